// The threads that a world starts for itself, if its user supplies none. They sleep between tasks.
#pragma once

#include "core/memory/allocator.h"

typedef struct OwnThreads OwnThreads;

// NULL if memory ran out, or the system has no threads. The other two accept that.
OwnThreads *own_threads_create(Allocator allocator);
void own_threads_destroy(OwnThreads *own);

// Calls task(argument, i) for each i below `count`. The calling thread joins in, and does all that
// no other thread could be started for.
void own_threads_run(OwnThreads *own, carom_Task task, void *argument, int count);
