// Arrays of any type. A zeroed array is empty and ready to use. Arrays never shrink, so one that is
// refilled every tick soon stops allocating. The core grows them through core/memory/allocator.h,
// which reports a failure, and the program through system/memory.h, which exits.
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

#define array_sort(array, compare)                                                                 \
    ((array)->count ? qsort((array)->items, (array)->count, sizeof *(array)->items, compare)       \
                    : (void)0)

#define array_bytes(array) ((array)->capacity * sizeof *(array)->items)

// -1, 0 or 1, for writing the comparisons that array_sort takes.
#define ORDER_OF(a, b) (((a) > (b)) - ((a) < (b)))

// Such a comparison, for an array of uint64_t.
int array_order_keys(const void *a, const void *b);

// memcpy may not be given the null pointer of an empty array.
static inline void array_copy_bytes(void *to, const void *from, size_t size) {
    if (size) {
        memcpy(to, from, size);
    }
}

// What to grow an array to, so that pushing costs a constant on average.
static inline size_t array_next_capacity(size_t capacity, size_t wanted) {
    const size_t roomy = capacity + capacity / 2 + 4;
    return wanted > roomy ? wanted : roomy;
}
