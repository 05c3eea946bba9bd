#include "system/memory.h"

#include "base/error.h"

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

static void *or_exit(void *block, size_t count, size_t item_size) {
    if (!block) {
        Error error;
        error_out_of_memory(&error, (double)count * (double)item_size);
        fprintf(stderr, "carom: %s\n", error.text);
        exit(EXIT_FAILURE);
    }
    return block;
}

void *memory_zeroed(size_t count, size_t item_size) {
    return or_exit(calloc(count ? count : 1, item_size), count, item_size);
}

void *memory_resize(void *block, size_t count, size_t item_size) {
    void *resized =
        count <= SIZE_MAX / item_size ? realloc(block, (count ? count : 1) * item_size) : NULL;
    return or_exit(resized, count, item_size);
}

void *array_grow(void *items, size_t *capacity, size_t wanted, size_t item_size) {
    *capacity = array_next_capacity(*capacity, wanted);
    return memory_resize(items, *capacity, item_size);
}
