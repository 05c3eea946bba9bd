// Making and removing the things in a game. Each is a body, and an Entity that gives it meaning.
#pragma once

#include "game/state/state.h"

// Bits for carom_Filter, beside those in physics.h.
enum {
    GROUP_SHIP = 1U << 1U,
    GROUP_SHOT = 1U << 2U,
    GROUP_ROCK = 1U << 3U, // and all else that drifts and does harm
    GROUP_SAUCER = 1U << 4U,
    GROUP_SAUCER_SHOT = 1U << 5U,
    GROUP_PICKUP = 1U << 6U,
};

// Takes over the reference to the body's shape. NULL if there are too many entities already.
// Entities keep their addresses, whatever is spawned or removed, until entity_compact.
Entity *entity_spawn(Game *game, Kind kind, int variant, carom_Body body);
void entity_remove(Game *game, Entity *entity);

// Drops the entities that are gone, and makes room for as many as there can be.
void entity_compact(Game *game);

void entity_announce(Game *game, Happening what, const Entity *entity, double size);
