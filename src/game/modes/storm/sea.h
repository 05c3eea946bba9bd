// The sea: thousands of pebbles that collide with each other and with all that drifts. They are
// bodies with no entity, and do no harm. Wakes and shock waves are not scripted: they emerge from
// the impacts.
#pragma once

#include "game/modes/storm/storm.h"

enum { SEA_COLUMNS = 128, SEA_ROWS = 64, SEA_PEBBLES = SEA_COLUMNS * SEA_ROWS };

// Makes the game's world, and fills it.
void sea_begin(Game *game, Vec2 size, double speed);

// Eases the pebbles towards this speed, and clears them out of whatever has just appeared.
void sea_update(Game *game, double speed);

// Throws the pebbles within reach outwards. They pass the blow on to the rest.
void sea_splash(Game *game, Vec2 centre, double reach, double speed);

static inline bool sea_has_pebble(const Game *game, carom_Id id) {
    return game_is_storm(game) && id && id <= storm_state(game)->pebbles;
}

// A new world that has only the entities' bodies, as they are at this instant.
carom_World *sea_drained(const Game *game);
