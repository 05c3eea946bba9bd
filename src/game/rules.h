// What the files of rules share. Private to this folder and its tests.
//
// Entities and bodies keep their addresses throughout each half of a tick, whatever is spawned.
#pragma once

#include "game/tuning.h"

// Bits for Body.groups.
enum {
    GROUP_SCENERY = 1U << 0U,
    GROUP_SHIP = 1U << 1U,
    GROUP_SHOT = 1U << 2U,
    GROUP_ROCK = 1U << 3U, // and all else that drifts and does harm
    GROUP_SAUCER = 1U << 4U,
    GROUP_SAUCER_SHOT = 1U << 5U,
    GROUP_PICKUP = 1U << 6U,
};

// What breaks a thing: where it struck, which way it was going, and who gets the credit.
typedef struct Blow {
    Vec2 point, direction;
    bool by_player;
    Carom carom; // of the striker, if that was live
} Blow;

// entity.c
// Takes over the shape's hull. NULL if there are too many entities already.
Entity *entity_spawn(Game *game, Kind kind, int variant, BodyDef def);
void entity_remove(Game *game, Entity *entity);
Body *entity_body(const Game *game, const Entity *entity);
Motion *entity_motion(const Game *game, const Entity *entity);
void entity_announce(Game *game, Happening what, const Entity *entity, double size);
// A hull of these points, scaled.
Shape entity_shape(const Vec2 *points, size_t count, double scale);
// Moves the mover to a random place with room, at least `distance` from `avoid`.
bool entity_find_room(Game *game, Mover *mover, Vec2 avoid, double distance);

// ship.c
void ship_update(Game *game, GameInput input);
// Puts a fresh ship there.
void ship_launch(Game *game, Vec2 position);
void ship_kill(Game *game, Death death);
// Where the ship is, or else where it will appear.
Vec2 ship_position(const Game *game);

// gun.c
void gun_update(Game *game, GameInput input);
// Lets a rail shot carry on from what it has just broken.
void gun_pierce(Game *game, const Entity *shot, const Blow *blow);

// rock.c
void rock_spawn(Game *game, Kind kind);
void rock_update(Game *game, Entity *rock);
// Replaces the rock with the pieces on either side of the blow's line.
void rock_split(Game *game, Entity *rock, const Blow *blow, Carom pieces_carom);

// saucer.c
void saucer_spawn(Game *game, Size size);
void saucer_update(Game *game, Entity *saucer);

// hazard.c
void mine_update(Game *game, Entity *mine);
void well_update(Game *game, Entity *well);
void hazard_blast(Game *game, Kind source, Vec2 centre, const Blow *cause);

// pickup.c
void pickup_drop(Game *game, Vec2 point);
void pickup_collect(Game *game, Entity *pickup);

// strike.c
// Applies the rules for one impact of the tick that has just run.
void strike_resolve(Game *game, const Impact *impact);
bool strike_can_break(Kind kind);
void strike_break(Game *game, Entity *victim, const Blow *blow);
void strike_make_live(Game *game, Entity *entity);
void strike_award(Game *game, int points);

// wave.c
void wave_begin(Game *game, int number);
void wave_update(Game *game);
// 1 in the first wave, and rising.
double wave_pace(const Game *game);
int wave_sector_count(void);
