// Work to be done on another thread.
#pragma once

typedef struct Job {
    void (*run)(void *context);
    void *context;
} Job;
