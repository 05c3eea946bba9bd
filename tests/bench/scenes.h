// The benchmark scenes, all in walled arenas. In the first three, bodies fly at 45 to 135 px/s, and
// their order in storage has nothing to do with where they are.
#pragma once

#include "base/error.h"
#include "system/world_arena.h"

// Circles of radius 3 to 6 that cover a fifth of a square.
carom_World *scenes_gas(uint32_t count);

// Spinning boxes, 6 to 12 px a side, that cover as much.
carom_World *scenes_crates(uint32_t count);

// Spinning concave rocks of radius 11 to 18, that cover as much.
carom_World *scenes_rocks(uint32_t count);

// Fixed bricks, flush in shelves of ten, and a ball at 135 px/s for every fifty.
carom_World *scenes_level(uint32_t bricks);

// Balls of radius 5 to 8 and restitution 0.5, about to fall into a pile that is 15 deep.
carom_World *scenes_pit(uint32_t count);

// Bullets that ignore each other, and leave one point at 300 px/s.
carom_World *scenes_burst(uint32_t count);

// The same bodies in an arena of another size.
carom_World *scenes_in_arena(const carom_World *world, Vec2 size);

// A benchmark has no use for a run that went wrong, so this reports the error and exits.
void require(bool succeeded, const Error *error);

carom_Body require_body(const carom_World *world, carom_Id id);
carom_Shape require_box(Vec2 size);
