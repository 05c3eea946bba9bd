#include "base/array.h"

#include "base/memory.h"

#include <stdint.h>

enum { SMALLEST_CAPACITY = 4 };

int array_order_keys(const void *a, const void *b) {
    return ORDER_OF(*(const uint64_t *)a, *(const uint64_t *)b);
}

void *array_grow(void *items, size_t *capacity, size_t wanted, size_t item_size) {
    const size_t roomy = *capacity + *capacity / 2 + SMALLEST_CAPACITY;
    *capacity = wanted > roomy ? wanted : roomy;
    return memory_resize(items, *capacity, item_size);
}
