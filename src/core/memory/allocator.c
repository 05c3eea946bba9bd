#include "core/memory/allocator.h"

static void *resize(Allocator *allocator, void *block, size_t count, size_t item_size) {
    const carom_Allocator *source = &allocator->source;
    void *resized = NULL;
    if (count <= SIZE_MAX / item_size) {
        resized = source->resize ? source->resize(source->context, block, count * item_size)
                                 : realloc(block, count * item_size);
    }
    if (!resized && allocator->refused == 0) {
        allocator->refused = (double)count * (double)item_size;
    }
    return resized;
}

void *allocator_zeroed(Allocator *allocator, size_t size) {
    void *block = resize(allocator, NULL, 1, size);
    return block ? memset(block, 0, size) : NULL;
}

void allocator_free(Allocator *allocator, void *block) {
    if (!allocator->source.resize) {
        free(block);
    } else if (block) {
        allocator->source.resize(allocator->source.context, block, 0);
    }
}

bool allocator_check(Allocator *allocator, Error *error) {
    if (allocator->refused == 0) {
        return true;
    }
    error_out_of_memory(error, allocator->refused);
    allocator->refused = 0;
    return false;
}

bool allocator_grow(Allocator *allocator, void *items, size_t *capacity, size_t wanted,
                    size_t item_size) {
    const size_t grown = array_next_capacity(*capacity, wanted);
    void *block = NULL;
    memcpy(&block, items, sizeof block);
    block = resize(allocator, block, grown, item_size);
    if (block) {
        memcpy(items, &block, sizeof block);
        *capacity = grown;
    }
    return block;
}
