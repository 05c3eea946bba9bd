#include "render/lookup.h"

enum { FIRST_CAPACITY = 256 }; // a power of two

static void grow(Lookup *lookup) {
    const Lookup old = *lookup;
    lookup->capacity = old.capacity ? 2 * old.capacity : FIRST_CAPACITY;
    lookup->slots = memory_zeroed(lookup->capacity, sizeof *lookup->slots);
    for (size_t i = 0; i < old.capacity; i++) {
        if (old.slots[i].key) {
            *lookup_slot(lookup, old.slots[i].key) = old.slots[i];
        }
    }
    free(old.slots);
}

void lookup_add(Lookup *lookup, uint64_t key, size_t place) {
    if (2 * lookup->count >= lookup->capacity) {
        grow(lookup);
    }
    *lookup_slot(lookup, key) = (LookupSlot){key, place};
    lookup->count++;
}

void lookup_free(Lookup *lookup) {
    free(lookup->slots);
    *lookup = (Lookup){0};
}
