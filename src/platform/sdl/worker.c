#include "platform/sdl/parts.h"

static int serve(void *data) {
    Worker *worker = data;
    while (SDL_SemWait(worker->begun) == 0 && worker->job.run) {
        worker->job.run(worker->job.context);
        SDL_SemPost(worker->done);
    }
    return 0;
}

// The thread is kept, since a new one tends to start on the core of the one that made it.
void worker_begin(Worker *worker, Job job) {
    if (!worker->begun && !worker->done) {
        worker->begun = SDL_CreateSemaphore(0);
        worker->done = SDL_CreateSemaphore(0);
        worker->thread =
            worker->begun && worker->done ? SDL_CreateThread(serve, "carom worker", worker) : NULL;
    }
    worker->job = job;
    if (worker->thread) {
        SDL_SemPost(worker->begun);
    }
}

void worker_finish(Worker *worker) {
    if (worker->thread) {
        SDL_SemWait(worker->done);
    } else {
        worker->job.run(worker->job.context);
    }
}

// On Windows, SDL cannot be asked to destroy nothing until it has made a semaphore.
static void destroy(SDL_sem *semaphore) {
    if (semaphore) {
        SDL_DestroySemaphore(semaphore);
    }
}

void worker_close(Worker *worker) {
    if (worker->thread) {
        worker_begin(worker, (Job){0});
        SDL_WaitThread(worker->thread, NULL);
    }
    destroy(worker->begun);
    destroy(worker->done);
}
