// When to use regions, and how to learn from their failures.

#include "core/parallel/parallel.h"

#include "core/broad/methods.h"
#include "core/parallel/region.h"
#include "core/step/budget.h"
#include "core/step/tick.h"

enum {
    FEWEST_BODIES = 40000,   // from about here a second thread repays the copying
    MOST_SENSED = 1000,      // bodies inside sensors, since every region looks through them all
    LEAST_WORK_PER_BODY = 4, // a call that allows less would hardly finish the tick
    FIRST_REST = 4,
    LONGEST_REST = 256,
};

// A halo is at least this many times as wide as a typical body reaches in a tick.
#define HALO_REACHES 5.5
#define MOST_WIDENING 8.0 // in the same units

// Distant events can cause a search for links that regions have no need of, so the plain tick's
// work can be more than theirs, but by less than this factor.
enum { BUDGET_MARGIN = 4 };

static bool is_whole_tick(const Stepper *stepper, carom_Until until) {
    const Tick *tick = &stepper->tick;
    return tick->under_way && !tick->has_run && tick->resolver == CAROM_EXACT &&
           until.time >= tick->seconds && !until.impact &&
           (!until.work || until.work / LEAST_WORK_PER_BODY >= stepper->world.bodies.count);
}

// Whoever chooses a broad phase, or traces more than the impacts, wants to see the plain tick's.
static bool is_watched(const Stepper *stepper) {
    const Trace *trace = &stepper->trace;
    return stepper->options.broad != broad_method_at(0) ||
           (trace->kinds &&
            (trace->kinds != CAROM_TRACE_IMPACT || trace->only[0] || trace->only[1]));
}

// Scenery costs the plain tick nothing, but regions must copy it.
static bool suits_regions(const Stepper *stepper, const Pool *pool) {
    const World *world = &stepper->world;
    const uint64_t bodies = stepper->options.region_bodies;
    const bool pays = pool_size(pool) > 1 && world_active(world) >= FEWEST_BODIES &&
                      stepper->sensors.pairs.count <= MOST_SENSED;
    return (bodies ? world_active(world) > bodies : pays) &&
           world->statics <= world->bodies.count / 4 && !world->removed &&
           !world_has_gravity(world) && !world->kinematics && !world->lasting.count &&
           !is_watched(stepper);
}

static void rest_after_failure(Parallel *parallel) {
    const int doubled = parallel->last_rest ? 2 * parallel->last_rest : FIRST_REST;
    parallel->rest = parallel->last_rest = doubled < LONGEST_REST ? doubled : LONGEST_REST;
}

// It settles where about one region in 1,000 runs again. No halo would suit a giant or a bullet, so
// only near misses count.
static void fit_halos(Parallel *parallel) {
    const Partition *partition = parallel->partition;
    const double missed = (double)partition->near_misses / (double)layout_count(&partition->layout);
    parallel->widening =
        real_clamp(parallel->widening + 8 * (real_min(missed, 0.2) - 0.001), 0, MOST_WIDENING);
}

bool parallel_run(Parallel *parallel, Stepper *stepper, carom_Until until) {
    if (!is_whole_tick(stepper, until) || !suits_regions(stepper, &parallel->pool)) {
        return false;
    }
    if (parallel->rest > 0) {
        parallel->rest--;
        return false;
    }
    const Layout layout =
        layout_plan(&stepper->world, stepper->tick.seconds, stepper->options.region_bodies,
                    HALO_REACHES + parallel->widening);
    if (layout_count(&layout) < 2) {
        parallel->widening /= 2;
        return false;
    }
    const uint64_t safe = (uint64_t)stepper->tick.work_left / BUDGET_MARGIN;
    const int64_t most_work = (int64_t)(until.work && until.work < safe ? until.work : safe);
    Allocator allocator = pool_allocator(&parallel->pool);
    if (!parallel->partition) {
        parallel->partition = allocator_zeroed(&allocator, sizeof(Partition));
    }
    if (!parallel->partition) {
        return false;
    }
    const bool done =
        partition_run(parallel->partition, &parallel->pool, stepper, &layout, most_work);
    if (done) {
        tick_end_moved(stepper);
        parallel->last_rest -= parallel->last_rest > 0;
    } else {
        rest_after_failure(parallel);
    }
    fit_halos(parallel);
    return done;
}

void parallel_free(Parallel *parallel) {
    Allocator allocator = pool_allocator(&parallel->pool);
    if (parallel->partition) {
        partition_free(parallel->partition, &allocator);
    }
    allocator_free(&allocator, parallel->partition);
    pool_free(&parallel->pool);
}
