#include "core/parallel/pool.h"

typedef struct Loop {
    Job job;
    void *context;
    size_t count;
    atomic_size_t next;
} Loop;

// Each worker takes the next item as it comes free, so a slow item holds up no other.
static void work(void *argument, int worker) {
    Loop *loop = argument;
    for (size_t item; (item = atomic_fetch_add(&loop->next, 1)) < loop->count;) {
        loop->job(loop->context, item, worker);
    }
}

void pool_for(Pool *pool, size_t count, Job job, void *context) {
    Loop loop = {job, context, count, 0};
    const int workers = count < (size_t)pool_size(pool) ? (int)count : pool_size(pool);
    if (workers < 2) {
        work(&loop, 0);
    } else if (pool->threads.run) {
        pool->threads.run(pool->threads.context, work, &loop, workers);
    } else {
        pool->own = pool->own ? pool->own : own_threads_create(pool_allocator(pool));
        own_threads_run(pool->own, work, &loop, workers);
    }
}

void pool_set_threads(Pool *pool, const carom_Threads *threads) {
    if (threads->count < pool->threads.count || threads->run) {
        pool_free(pool);
    }
    pool->threads = *threads;
}

// A spin lock will do, since a steady tick allocates nothing.
static void *resize_in_turn(void *context, void *block, size_t size) {
    Pool *pool = context;
    const carom_Allocator *source = &pool->allocator->source;
    while (atomic_exchange(&pool->allocating, true)) {
    }
    void *resized = source->resize(source->context, block, size);
    atomic_store(&pool->allocating, false);
    return resized;
}

Allocator pool_allocator(Pool *pool) {
    return (Allocator){.source = {.resize = pool->allocator->source.resize ? resize_in_turn : NULL,
                                  .context = pool}};
}

void pool_free(Pool *pool) {
    own_threads_destroy(pool->own);
    pool->own = NULL;
}
