// What a carom_World is. The files of this folder check their user's arguments, call the rest of
// the core, and report what it could not allocate.
#pragma once

#include "core/geometry/limits.h"
#include "core/parallel/parallel.h"
#include "core/query/nearby.h"

struct carom_World {
    Allocator allocator;
    Stepper stepper;
    Parallel parallel;
    Queries queries;
    AabbList boxes; // see carom_world_boxes
};

// A world with no arena yet.
carom_World *handle_create(carom_Allocator source, Error *error);
void handle_destroy(carom_World *handle);
