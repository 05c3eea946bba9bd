// Sorts a batch of the world's slots by region. Each body is owned by the region whose cell holds
// its centre, and is copied into every other whose halo its footprint meets.
#pragma once

#include "core/regions/layout.h"

typedef enum Membership { OWNED, COPIED, MEMBERSHIPS } Membership;

typedef struct Roster {
    SlotList slots;  // by region, then by membership, then in rising order
    SlotList starts; // of each such run
} Roster;

typedef struct Slots {
    const uint32_t *items;
    size_t count;
} Slots;

typedef ARRAY(uint64_t) KeyList;

// Takes the slots from `first` up to `end`. False if memory ran out, or there were too many copies.
bool roster_fill(Roster *roster, const World *world, const Layout *layout, uint32_t first,
                 uint32_t end, KeyList *scratch, Allocator *allocator);

static inline Slots roster_slots(const Roster *roster, size_t region, Membership membership) {
    const uint32_t *start = &roster->starts.items[region * MEMBERSHIPS + membership];
    return (Slots){roster->slots.items + start[0], start[1] - start[0]};
}

// The region that owns a body which is not inert. An inert one is owned only if it has no copies.
size_t roster_owner(const Layout *layout, const Body *body);

void roster_free(Roster *roster, Allocator *allocator);
