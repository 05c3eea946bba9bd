#include "core/parallel/own_threads.h"

static void run_alone(carom_Task task, void *argument, int count) {
    for (int index = 0; index < count; index++) {
        task(argument, index);
    }
}

#ifdef __wasi__

OwnThreads *own_threads_create(Allocator allocator) {
    (void)allocator;
    return NULL;
}

void own_threads_destroy(OwnThreads *own) {
    (void)own;
}

void own_threads_run(OwnThreads *own, carom_Task task, void *argument, int count) {
    (void)own;
    run_alone(task, argument, count);
}

#else

#include "core/parallel/thread.h"

struct OwnThreads {
    Allocator allocator;
    Thread threads[CAROM_MOST_THREADS];
    int started;

    Mutex lock; // over all that follows
    Condition posted, finished;
    carom_Task task;
    void *argument;
    int count, taken, done;
    bool closing;
};

OwnThreads *own_threads_create(Allocator allocator) {
    OwnThreads *own = allocator_zeroed(&allocator, sizeof *own);
    if (own) {
        *own = (OwnThreads){.allocator = allocator,
                            .lock = MUTEX_INITIALIZER,
                            .posted = CONDITION_INITIALIZER,
                            .finished = CONDITION_INITIALIZER};
    }
    return own;
}

// The lock is held before and after.
static void take_tasks(OwnThreads *own) {
    while (own->taken < own->count) {
        const int index = own->taken++;
        mutex_unlock(&own->lock);
        own->task(own->argument, index);
        mutex_lock(&own->lock);
        if (++own->done == own->count) {
            condition_broadcast(&own->finished);
        }
    }
}

static THREAD_RESULT serve(void *argument) {
    OwnThreads *own = argument;
    mutex_lock(&own->lock);
    for (take_tasks(own); !own->closing; take_tasks(own)) {
        condition_wait(&own->posted, &own->lock);
    }
    mutex_unlock(&own->lock);
    return 0;
}

void own_threads_run(OwnThreads *own, carom_Task task, void *argument, int count) {
    if (!own) {
        run_alone(task, argument, count);
        return;
    }
    while (own->started < count - 1 && thread_start(&own->threads[own->started], serve, own)) {
        own->started++;
    }
    mutex_lock(&own->lock);
    own->task = task;
    own->argument = argument;
    own->count = count;
    own->taken = own->done = 0;
    condition_broadcast(&own->posted);
    take_tasks(own);
    while (own->done < count) {
        condition_wait(&own->finished, &own->lock);
    }
    mutex_unlock(&own->lock);
}

void own_threads_destroy(OwnThreads *own) {
    if (!own) {
        return;
    }
    mutex_lock(&own->lock);
    own->closing = true;
    condition_broadcast(&own->posted);
    mutex_unlock(&own->lock);
    for (int i = 0; i < own->started; i++) {
        thread_join(own->threads[i]);
    }
    condition_destroy(&own->posted);
    condition_destroy(&own->finished);
    mutex_destroy(&own->lock);
    Allocator allocator = own->allocator;
    allocator_free(&allocator, own);
}

#endif
