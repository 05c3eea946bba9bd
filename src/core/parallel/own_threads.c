#include "core/parallel/own_threads.h"

static void run_alone(carom_Task task, void *argument, int count) {
    for (int index = 0; index < count; index++) {
        task(argument, index);
    }
}

#if defined(_WIN32) || defined(__wasi__)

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

#include <pthread.h>
#include <signal.h>

struct OwnThreads {
    Allocator allocator;
    pthread_t threads[CAROM_MOST_THREADS];
    int started;

    pthread_mutex_t lock; // over all that follows
    pthread_cond_t posted, finished;
    carom_Task task;
    void *argument;
    int count, taken, done;
    bool closing;
};

OwnThreads *own_threads_create(Allocator allocator) {
    OwnThreads *own = allocator_zeroed(&allocator, sizeof *own);
    if (own) {
        *own = (OwnThreads){.allocator = allocator,
                            .lock = PTHREAD_MUTEX_INITIALIZER,
                            .posted = PTHREAD_COND_INITIALIZER,
                            .finished = PTHREAD_COND_INITIALIZER};
    }
    return own;
}

// The lock is held before and after.
static void take_tasks(OwnThreads *own) {
    while (own->taken < own->count) {
        const int index = own->taken++;
        pthread_mutex_unlock(&own->lock);
        own->task(own->argument, index);
        pthread_mutex_lock(&own->lock);
        if (++own->done == own->count) {
            pthread_cond_signal(&own->finished);
        }
    }
}

static void *serve(void *argument) {
    OwnThreads *own = argument;
    pthread_mutex_lock(&own->lock);
    for (take_tasks(own); !own->closing; take_tasks(own)) {
        pthread_cond_wait(&own->posted, &own->lock);
    }
    pthread_mutex_unlock(&own->lock);
    return NULL;
}

// With signals blocked, so that the program's handlers run on threads that it knows of.
static void start_threads(OwnThreads *own, int wanted) {
    sigset_t all;
    sigset_t before;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &before);
    while (own->started < wanted &&
           pthread_create(&own->threads[own->started], NULL, serve, own) == 0) {
        own->started++;
    }
    pthread_sigmask(SIG_SETMASK, &before, NULL);
}

void own_threads_run(OwnThreads *own, carom_Task task, void *argument, int count) {
    if (!own) {
        run_alone(task, argument, count);
        return;
    }
    if (own->started < count - 1) {
        start_threads(own, count - 1);
    }
    pthread_mutex_lock(&own->lock);
    own->task = task;
    own->argument = argument;
    own->count = count;
    own->taken = own->done = 0;
    pthread_cond_broadcast(&own->posted);
    take_tasks(own);
    while (own->done < count) {
        pthread_cond_wait(&own->finished, &own->lock);
    }
    pthread_mutex_unlock(&own->lock);
}

void own_threads_destroy(OwnThreads *own) {
    if (!own) {
        return;
    }
    pthread_mutex_lock(&own->lock);
    own->closing = true;
    pthread_cond_broadcast(&own->posted);
    pthread_mutex_unlock(&own->lock);
    for (int i = 0; i < own->started; i++) {
        pthread_join(own->threads[i], NULL);
    }
    pthread_cond_destroy(&own->posted);
    pthread_cond_destroy(&own->finished);
    pthread_mutex_destroy(&own->lock);
    Allocator allocator = own->allocator;
    allocator_free(&allocator, own);
}

#endif
