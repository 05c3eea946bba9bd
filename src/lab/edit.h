// Changes that the lab makes to a world, at any instant. None leaves a body inside another,
// except in a sensor.
#pragma once

#include "base/random.h"

// The tag of a body that started in the left half of the arena.
enum { EDIT_LEFT_TAG = 1 };

void edit_tag_sides(carom_World *world);

// Adds a body like the nearest moving one. Returns its id, or 0 if there is no room there.
carom_Id edit_add(carom_World *world, Vec2 point, Random *random);

// Does nothing to scenery, or to a body that is gone. The speed is limited to what a scene allows.
void edit_fling(carom_World *world, carom_Id id, Vec2 velocity);

// Copies each moving body to a free place, and returns how many found one.
size_t edit_double(carom_World *world, Random *random);

// Removes every second moving body.
void edit_halve(carom_World *world);
