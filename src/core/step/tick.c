#include "core/step/tick.h"

#include "core/step/budget.h"
#include "core/step/classic.h"
#include "core/step/exact.h"
#include "core/world/storage.h"

// The boxes still hold the bodies, but the events that were found with them are no longer true.
static void forget_paths(Index *index) {
    index->coverage = index->coverage == COVERS_PATHS ? COVERS_PRESENT : index->coverage;
}

static void fall(World *world, double seconds) {
    for (uint32_t slot = 0; world_has_gravity(world) && slot < world_active(world); slot++) {
        Body *body = &world->bodies.items[slot];
        if (body_falls(body)) {
            Vec2 *velocity = &body->mover.motion.velocity;
            *velocity = vec2_step(*velocity, world->gravity, seconds);
        }
    }
}

static void end(Stepper *stepper) {
    stepper->tick.under_way = false;
    stepper->tick.reached = stepper->world.now;
    world_reset_clocks(&stepper->world);
    fall(&stepper->world, stepper->tick.reached - stepper->tick.seconds / 2);
    forget_paths(&stepper->index);
}

void tick_begin(Stepper *stepper, double seconds) {
    World *world = &stepper->world;
    if (stepper->tick.under_way) {
        end(stepper);
    }
    stepper->impacts.count = 0;
    sensor_state_begin_tick(&stepper->sensors, world);
    stepper->stats = (carom_Stats){.cell_size = stepper->stats.cell_size};
    trace_clear(&stepper->trace);

    const bool compacted = storage_compact(world);
    const bool settled = storage_settle(world, &stepper->sorting);
    if (spatial_sort(world, &stepper->sorting) || compacted || settled) {
        stepper->undisturbed = false;
        stepper->index.coverage = COVERS_NOTHING;
    }
    const carom_Resolver resolver = stepper->options.resolver;
    stepper->tick = (Tick){.under_way = world->allocator->refused == 0,
                           .resolver = resolver,
                           .seconds = seconds,
                           .longest = world_longest_sweep(world),
                           .work_left = budget_for(world),
                           .rewinds_left = resolver == CAROM_REWIND ? CLASSIC_REWINDS : 0};
    fall(world, stepper->tick.under_way ? seconds / 2 : 0);
    world->overshoots =
        stepper->tick.under_way && resolver != CAROM_EXACT && world->arena.edges == CAROM_WALLS;
}

static Goal goal_of(const Stepper *stepper, carom_Until until) {
    const bool bounded = until.work && until.work < INT64_MAX / 2;
    return (Goal){.time = real_clamp(until.time, stepper->world.now, stepper->tick.seconds),
                  .reports = until.impact ? stepper_reports(stepper) : SIZE_MAX,
                  .work = bounded ? stepper->work + (int64_t)until.work : INT64_MAX};
}

static void see_check(void *context, const Check *check) {
    Stepper *stepper = context;
    trace_check(&stepper->trace, &stepper->world, check, stepper->tick.seconds);
}

// The checks of queries, before and after, are not the tick's.
static carom_Stop run_resolver(Stepper *stepper, const Goal *goal) {
    Broad *broad = &stepper->index.broad;
    broad->checks = 0;
    broad->watcher =
        (Watcher){trace_wants(&stepper->trace, CAROM_TRACE_CHECK) ? see_check : NULL, stepper};
    const carom_Stop stop =
        (stepper->tick.resolver == CAROM_EXACT ? exact_run : classic_run)(stepper, goal);
    broad->watcher = (Watcher){0};
    stepper->stats.checks += broad->checks;
    return stop;
}

carom_Stop tick_run(Stepper *stepper, carom_Until until) {
    Tick *tick = &stepper->tick;
    if (!tick->under_way) {
        return CAROM_AT_END;
    }
    tick->has_run = true;
    stepper->undisturbed = false;
    const Goal goal = goal_of(stepper, until);
    stepper->stage_started = stepper->options.clock ? stepper->options.clock() : 0;
    carom_Stop stop = run_resolver(stepper, &goal);
    if (stop == CAROM_AT_TIME) {
        stepper->world.now = goal.time;
        stop = goal.time == tick->seconds ? CAROM_AT_END : stop;
    }
    if (stop == CAROM_FAILED) {
        stepper->index.coverage = COVERS_NOTHING;
    }
    if (stop == CAROM_FAILED || stop == CAROM_AT_END) {
        end(stepper);
    }
    stepper_end_stage(stepper, CAROM_STAGE_RESOLVE);
    return stop;
}

void tick_end_moved(Stepper *stepper) {
    stepper->tick.under_way = false;
    stepper->tick.reached = stepper->tick.seconds;
    stepper->undisturbed = true;
    stepper->index.coverage = COVERS_NOTHING;
}

void tick_before_change(Stepper *stepper) {
    stepper->undisturbed = false;
    forget_paths(&stepper->index);
    if (stepper->tick.under_way && stepper->tick.resolver != CAROM_EXACT) {
        classic_move_all(stepper);
    }
}
