// Memory that may run out. A refusal is remembered, so deep code only has to stop, and the function
// that the user called reports it.
#pragma once

#include "base/array.h"
#include "base/error.h"

#define ALLOCATOR_UNKNOWN_SIZE (-1.0)

typedef struct Allocator {
    carom_Allocator source;
    double refused; // the bytes of the first request that failed; 0 if none has
} Allocator;

// NULL if refused.
void *allocator_zeroed(Allocator *allocator, size_t size);
void allocator_free(Allocator *allocator, void *block);

// False if a request has been refused since the last call.
bool allocator_check(Allocator *allocator, Error *error);

// Each of these returns false, and leaves the array as it was, if it cannot grow.
#define try_reserve(allocator, array, wanted)                                                      \
    allocator_reserve(allocator, &(array)->items, &(array)->capacity, wanted,                      \
                      sizeof *(array)->items)

// For a count that varies from tick to tick. Once the array is nearly full, it grows to twice that.
#define try_reserve_ample(allocator, array, wanted)                                                \
    try_reserve(allocator, array, allocator_ample((array)->capacity, wanted))

// New items are left uninitialised.
#define try_resize(allocator, array, length)                                                       \
    try_result(try_reserve(allocator, array, length) && ((array)->count = (length), true))

#define try_push(allocator, array, ...)                                                            \
    try_result(try_reserve(allocator, array, (array)->count + 1) &&                                \
               ((array)->items[(array)->count] = (__VA_ARGS__), ++(array)->count))

#define try_copy(allocator, to, from)                                                              \
    try_result(                                                                                    \
        try_resize(allocator, to, (from)->count) &&                                                \
        (array_copy_bytes((to)->items, (from)->items, (to)->count * sizeof *(to)->items), true))

#define array_release(allocator, array)                                                            \
    (allocator_free(allocator, (array)->items), (array)->items = NULL,                             \
     (array)->count = (array)->capacity = 0)

// `items` is the address of the array's pointer.
bool allocator_grow(Allocator *allocator, void *items, size_t *capacity, size_t wanted,
                    size_t item_size);

static inline bool allocator_reserve(Allocator *allocator, void *items, size_t *capacity,
                                     size_t wanted, size_t item_size) {
    return (*capacity && wanted <= *capacity) ||
           allocator_grow(allocator, items, capacity, wanted, item_size);
}

static inline size_t allocator_ample(size_t capacity, size_t wanted) {
    enum { SPARE = 32 };
    return wanted + wanted / 8 < capacity ? wanted : 2 * wanted + SPARE;
}

// Lets a caller that relies on the remembered refusal ignore a macro's value without a warning.
static inline bool try_result(bool done) {
    return done;
}

// Asks for memory to be brought into the cache.
static inline void prefetch(const void *address) {
    __builtin_prefetch(address);
    __asm__ volatile(""); // GCC drops the calls to a function that seems to do nothing
}
