// Allocation that cannot fail: without memory, the program says so and exits with status 1.
#pragma once

#include "base/array.h"

// Room for `count` items, all bits zero. Release it with free().
void *memory_zeroed(size_t count, size_t item_size) __attribute__((returns_nonnull));

// Like realloc, for `count` items.
void *memory_resize(void *block, size_t count, size_t item_size) __attribute__((returns_nonnull));

#define array_reserve(array, wanted)                                                               \
    ((array)->items =                                                                              \
         array_room((array)->items, &(array)->capacity, wanted, sizeof *(array)->items))

// New items are left uninitialised.
#define array_resize(array, length) (array_reserve(array, length), (array)->count = (length))

#define array_push(array, ...)                                                                     \
    (array_reserve(array, (array)->count + 1), (array)->items[(array)->count] = (__VA_ARGS__),     \
     (void)(array)->count++)

#define array_append(array, source, length)                                                        \
    (array_reserve(array, (array)->count + (length)),                                              \
     array_copy_bytes((array)->items + (array)->count, source, (length) * sizeof *(array)->items), \
     (array)->count += (length))

#define array_copy(to, from) ((to)->count = 0, array_append(to, (from)->items, (from)->count))

#define array_free(array)                                                                          \
    (free((array)->items), (array)->items = NULL, (array)->count = (array)->capacity = 0)

void *array_grow(void *items, size_t *capacity, size_t wanted, size_t item_size)
    __attribute__((returns_nonnull));

static inline void *array_room(void *items, size_t *capacity, size_t wanted, size_t item_size) {
    return items && wanted <= *capacity ? items : array_grow(items, capacity, wanted, item_size);
}
