// A hash table that finds a place in some array by a key. All bits zero is an empty one.
#pragma once

#include "system/memory.h"

#include <stdint.h>

#define LOOKUP_ABSENT SIZE_MAX

typedef struct LookupSlot {
    uint64_t key; // 0 in an empty slot
    size_t place;
} LookupSlot;

typedef struct Lookup {
    LookupSlot *slots;
    size_t capacity, count;
} Lookup;

// The key must be new, and not 0.
void lookup_add(Lookup *lookup, uint64_t key, size_t place);
void lookup_free(Lookup *lookup);

// The slot that holds a key, or else the one that would.
static inline LookupSlot *lookup_slot(const Lookup *lookup, uint64_t key) {
    for (size_t i = (size_t)(key * 0x9E3779B97F4A7C15U >> 40U);; i++) {
        LookupSlot *slot = &lookup->slots[i & (lookup->capacity - 1)];
        if (slot->key == key || !slot->key) {
            return slot;
        }
    }
}

static inline size_t lookup_find(const Lookup *lookup, uint64_t key) {
    const LookupSlot *slot = lookup->count ? lookup_slot(lookup, key) : NULL;
    return slot && slot->key ? slot->place : LOOKUP_ABSENT;
}
