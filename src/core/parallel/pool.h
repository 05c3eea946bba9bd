// A parallel for, on the caller's threads or on POSIX threads of the world's own.
#pragma once

#include "core/parallel/own_threads.h"

#include <stdatomic.h>

// Give a zeroed one an allocator, and it is ready.
typedef struct Pool {
    Allocator *allocator;
    carom_Threads threads; // change it with pool_set_threads
    OwnThreads *own;       // NULL until they are first needed
    atomic_bool allocating;
} Pool;

// No two calls that run at once have the same `worker`, which is below pool_size.
typedef void (*Job)(void *context, size_t item, int worker);

static inline int pool_size(const Pool *pool) {
    return pool->threads.count ? pool->threads.count : 1;
}

void pool_set_threads(Pool *pool, const carom_Threads *threads);

// Does the job for each item below `count`, and returns when all are done.
void pool_for(Pool *pool, size_t count, Job job, void *context);

// An allocator for one worker. Its memory is the pool's, which it asks for under a lock.
Allocator pool_allocator(Pool *pool);

void pool_free(Pool *pool);
