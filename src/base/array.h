// Growable arrays of any type. A zeroed array is empty and ready to use. Arrays never shrink, so
// one that is refilled every tick soon stops allocating.
//
// These macros evaluate `array` more than once, and growing an array moves its items.
#pragma once

#include <stddef.h>
#include <stdlib.h>
#include <string.h>

#define COUNT_OF(table) (sizeof(table) / sizeof((table)[0]))

// NOLINTBEGIN(bugprone-macro-parentheses): a type cannot stand in parentheses
#define ARRAY(Type)                                                                                \
    struct {                                                                                       \
        Type *items;                                                                               \
        size_t count, capacity;                                                                    \
    }

// Loops with `item` pointing at each element in turn.
#define ARRAY_EACH(Type, item, array)                                                              \
    for (Type *item = (array)->items; item && item < (array)->items + (array)->count; item++)
// NOLINTEND(bugprone-macro-parentheses)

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

#define array_sort(array, compare)                                                                 \
    ((array)->count ? qsort((array)->items, (array)->count, sizeof *(array)->items, compare)       \
                    : (void)0)

#define array_bytes(array) ((array)->capacity * sizeof *(array)->items)

#define array_free(array)                                                                          \
    (free((array)->items), (array)->items = NULL, (array)->count = (array)->capacity = 0)

// -1, 0 or 1, for writing the comparisons that array_sort takes.
#define ORDER_OF(a, b) (((a) > (b)) - ((a) < (b)))

// Such a comparison, for an array of uint64_t.
int array_order_keys(const void *a, const void *b);

void *array_grow(void *items, size_t *capacity, size_t wanted, size_t item_size)
    __attribute__((returns_nonnull));

static inline void *array_room(void *items, size_t *capacity, size_t wanted, size_t item_size) {
    return items && wanted <= *capacity ? items : array_grow(items, capacity, wanted, item_size);
}

// memcpy may not be given the null pointer of an empty array.
static inline void array_copy_bytes(void *to, const void *from, size_t size) {
    if (size) {
        memcpy(to, from, size);
    }
}
