// All that moves bodies from slot to slot. No result depends on their order.
//
// The active bodies come first: they are the ones that a tick visits, and that the broad phase
// holds. The scenery follows. A static body that is new or changed is active too, until it settles.
#pragma once

#include "core/world/world.h"

// The definition must be legal, and have an id that no stored body has. The body becomes the last
// active one. False if memory ran out.
bool storage_insert(World *world, const carom_Body *def);

// Makes a body of the scenery the last active one, so that it can be changed. Returns where any
// body now is.
Body *storage_activate(World *world, Body *body);

// Drops the removed bodies. Returns whether there were any.
bool storage_compact(World *world);

// Call it between ticks, with no removed bodies. Makes scenery of every static body, unless that
// would cost more than leaving the active ones as they are has. Returns whether it did.
bool storage_settle(World *world, SlotList *scratch);

// Sends each of the first `count` slots to the one that `places` gives, which it uses up.
void storage_permute(World *world, uint32_t *places, uint32_t count);
