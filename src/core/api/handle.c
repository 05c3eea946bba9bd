#include "core/api/handle.h"

#include "core/broad/methods.h"

carom_World *handle_create(carom_Allocator source, Error *error) {
    Allocator allocator = {.source = source};
    carom_World *handle = allocator_zeroed(&allocator, sizeof *handle);
    if (!allocator_check(&allocator, error) || !handle) {
        return NULL;
    }
    Stepper *stepper = &handle->stepper;
    handle->allocator = allocator;
    stepper->world.allocator = stepper->index.broad.allocator = &handle->allocator;
    handle->parallel.pool.allocator = &handle->allocator;
    stepper->options.broad = stepper->index.broad.method = broad_method_at(0);
    handle->queries = (Queries){.world = &stepper->world, .index = &stepper->index};
    return handle;
}

void handle_destroy(carom_World *handle) {
    Allocator allocator = handle->allocator;
    queries_free(&handle->queries);
    parallel_free(&handle->parallel);
    stepper_free(&handle->stepper);
    array_release(&allocator, &handle->boxes);
    allocator_free(&allocator, handle);
}
