// carom.h: stepping. debug.h: options, statistics and traces.

#include "core/api/handle.h"
#include "core/broad/methods.h"
#include "core/step/tick.h"

enum { DEFAULT_TRACE_LIMIT = 65536 };

bool carom_step_begin(carom_World *world, double seconds, carom_Error *error) {
    if (!LIMIT_CHECK_GIVEN(world, error) || !limit_check("seconds", seconds, LIMIT_TICKS, error)) {
        return false;
    }
    tick_begin(&world->stepper, seconds);
    return allocator_check(&world->allocator, error);
}

carom_Stop carom_step_until(carom_World *world, carom_Until until, carom_Error *error) {
    if (!LIMIT_CHECK_GIVEN(world, error) || !LIMIT_CHECK_RESERVED(&until, error) ||
        !limit_check("time", until.time, (Range){0, INFINITY}, error)) {
        return CAROM_FAILED;
    }
    if (until.time == 0 && (until.impact || until.work)) {
        until.time = INFINITY;
    } else if (until.time == CAROM_TICK_START) {
        until.time = 0;
    }
    const carom_Stop stop = parallel_run(&world->parallel, &world->stepper, until)
                                ? CAROM_AT_END
                                : tick_run(&world->stepper, until);
    if (allocator_check(&world->allocator, error) && stop == CAROM_FAILED) {
        error_set(error, "the bodies are too crowded: more pairs may touch than one tick can test; "
                         "spread them out, or raise the tick rate");
        error_set_code(error, CAROM_ERROR_CROWDED);
    }
    return stop;
}

bool carom_step(carom_World *world, double seconds, carom_Error *error) {
    return carom_step_begin(world, seconds, error) &&
           carom_step_until(world, (carom_Until){.time = seconds}, error) == CAROM_AT_END;
}

bool carom_step_is_under_way(const carom_World *world) {
    return world->stepper.tick.under_way;
}

double carom_step_time(const carom_World *world) {
    const Stepper *stepper = &world->stepper;
    return stepper->tick.under_way ? stepper->world.now : stepper->tick.reached;
}

carom_Impacts carom_impacts(const carom_World *world) {
    return (carom_Impacts){world->stepper.impacts.items, world->stepper.impacts.count};
}

carom_Crushes carom_crushes(const carom_World *world) {
    return (carom_Crushes){world->stepper.crushes.items, world->stepper.crushes.count};
}

carom_Crossings carom_crossings(const carom_World *world) {
    const SensorState *sensors = &world->stepper.sensors;
    return (carom_Crossings){sensors->crossings.items, sensors->crossings.count};
}

bool carom_world_set_threads(carom_World *world, const carom_Threads *threads, carom_Error *error) {
    if (!LIMIT_CHECK_GIVEN(world, error) || !LIMIT_CHECK_GIVEN(threads, error) ||
        !LIMIT_CHECK_RESERVED(threads, error) ||
        !limit_check("count", threads->count, (Range){0, CAROM_MOST_THREADS}, error)) {
        return false;
    }
    parallel_set_threads(&world->parallel, threads);
    return true;
}

carom_Options carom_world_options(const carom_World *world) {
    return world->stepper.options;
}

bool carom_world_set_options(carom_World *world, const carom_Options *options, carom_Error *error) {
    if (!LIMIT_CHECK_GIVEN(world, error) || !LIMIT_CHECK_GIVEN(options, error) ||
        !LIMIT_CHECK_RESERVED(options, error) ||
        !limit_check_enum("resolver", (int)options->resolver, CAROM_DISCRETE, error) ||
        !limit_check("cell_size", options->cell_size, LIMIT_CELLS, error) ||
        (options->broad && !broad_method_check(options->broad, error))) {
        return false;
    }
    Stepper *stepper = &world->stepper;
    Broad *broad = &stepper->index.broad;
    stepper->options = *options;
    stepper->options.broad = options->broad ? options->broad : broad_method_at(0);
    stepper->trace.kinds = options->trace;
    stepper->trace.limit = options->trace_limit ? options->trace_limit : DEFAULT_TRACE_LIMIT;
    memcpy(stepper->trace.only, options->trace_only, sizeof options->trace_only);
    if (broad->method != stepper->options.broad || broad->cell_size != options->cell_size) {
        broad_select(broad, stepper->options.broad);
        broad->cell_size = options->cell_size;
        stepper->index.coverage = COVERS_NOTHING;
    }
    return true;
}

carom_Stats carom_world_stats(const carom_World *world) {
    const Stepper *stepper = &world->stepper;
    carom_Stats stats = stepper->stats;
    stats.copy_bytes = sizeof *world +
                       stepper->world.bodies.count * (sizeof(Body) + sizeof(uint32_t)) +
                       scenery_memory(&stepper->world.scenery);
    return stats;
}

carom_Trace carom_world_trace(const carom_World *world) {
    const Trace *trace = &world->stepper.trace;
    return (carom_Trace){trace->events.items, trace->events.count, trace->dropped};
}
