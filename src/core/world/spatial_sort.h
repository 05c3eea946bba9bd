// Stores active bodies that are near each other in the arena near each other in memory. A large
// world then runs at the speed of the cache. No result depends on the order, since ties are broken
// by id.
#pragma once

#include "core/world/world.h"

// Call it before each tick; it acts now and then. Returns whether any slot changed.
bool spatial_sort(World *world, SlotList *scratch);
