// Changes that the lab makes to a world. None leaves a body inside another.
#pragma once

#include "base/random.h"
#include "physics/world.h"

// Adds a body like one of those already moving. Returns its id, or 0 if there is no room there.
uint32_t edit_add(World *world, Vec2 point, Random *random);

// Copies each moving body to a free place, and returns how many found one.
size_t edit_double(World *world, Random *random);

// Removes every second moving body.
void edit_halve(World *world);
