// What an impact does to the two bodies.
#pragma once

#include "core/narrow/contact.h"
#include "core/world/world.h"

// Changes the velocities and spins, or removes a body that vanishes, and returns the size of the
// impulse. Both bodies must be at the instant of the contact. `a` is NULL for a wall.
double response_apply(World *world, Body *a, Body *b, const Contact *contact);
