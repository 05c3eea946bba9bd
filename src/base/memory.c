#include "base/memory.h"

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

static void *or_exit(void *block, size_t count, size_t item_size) {
    if (!block) {
        fprintf(stderr, "carom: out of memory (asked for %.1f MB)\n",
                (double)count * (double)item_size / 1e6);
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
