// Allocation that cannot fail: without memory, the program says so and exits with status 1.
#pragma once

#include <stddef.h>

// Room for `count` items, all bits zero. Release it with free().
void *memory_zeroed(size_t count, size_t item_size) __attribute__((returns_nonnull));

// Asks for memory to be brought into the cache.
static inline void memory_fetch(const void *address) {
    __builtin_prefetch(address);
    __asm__ volatile(""); // GCC drops the calls to a function that seems to do nothing
}

// Like realloc, for `count` items.
void *memory_resize(void *block, size_t count, size_t item_size) __attribute__((returns_nonnull));
