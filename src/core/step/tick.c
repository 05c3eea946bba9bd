#include "core/step/tick.h"

#include "core/step/budget.h"
#include "core/step/classic.h"
#include "core/step/exact.h"
#include "core/step/lasting.h"
#include "core/step/sensor_follow.h"
#include "core/world/storage.h"

// The boxes still hold the bodies, but the events that were found with them are no longer true.
static void forget_paths(Index *index) {
    index->coverage = index->coverage == COVERS_PATHS ? COVERS_PRESENT : index->coverage;
}

// A tick that is dropped part way gives only the gravity of the time that has passed.
static void end(Stepper *stepper) {
    Tick *tick = &stepper->tick;
    tick->under_way = false;
    tick->reached = stepper->world.now;
    if (tick->has_run && tick_has_gravity(tick)) {
        gravity_pull(&stepper->world, vec2_scale(tick->gravity, tick->reached - tick->seconds / 2));
    }
    if (tick->has_run && tick->resolver == CAROM_EXACT && stepper->world.allocator->refused == 0) {
        lasting_end_tick(stepper);
    }
    world_reset_clocks(&stepper->world);
    follow_move_all(&stepper->sensors, &stepper->world);
    forget_paths(&stepper->index);
}

void tick_begin(Stepper *stepper, double seconds) {
    World *world = &stepper->world;
    if (stepper->tick.under_way) {
        end(stepper);
    }
    stepper->impacts.count = stepper->crushes.count = stepper->gone.count = 0;
    sensor_state_begin_tick(&stepper->sensors);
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
                           .gravity = world->gravity,
                           .longest = world_longest_sweep(world),
                           .work_left = budget_for(world),
                           .lasting_work_left = budget_for_lasting(world),
                           .rewinds_left = resolver == CAROM_REWIND ? CLASSIC_REWINDS : 0};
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

// Gravity and lasting contact come first, and then the events.
static carom_Stop run_resolver(Stepper *stepper, const Goal *goal) {
    Tick *tick = &stepper->tick;
    if (!tick->has_run) {
        tick->has_run = true;
        if (tick_has_gravity(tick)) {
            gravity_pull(&stepper->world, vec2_scale(tick->gravity, tick->seconds / 2));
        }
        if (tick->resolver == CAROM_EXACT && !lasting_begin_tick(stepper)) {
            return CAROM_FAILED;
        }
        follow_move_all(&stepper->sensors, &stepper->world);
        if (stepper_reports(stepper) > goal->reports) {
            return CAROM_AT_IMPACT;
        }
    }
    return (tick->resolver == CAROM_EXACT ? exact_run : classic_run)(stepper, goal);
}

static carom_Stop run_to_goal(Stepper *stepper, const Goal *goal) {
    carom_Stop stop = run_resolver(stepper, goal);
    if (stop == CAROM_AT_TIME) {
        stepper->world.now = goal->time;
        stop = goal->time == stepper->tick.seconds ? CAROM_AT_END : stop;
    }
    if (stop == CAROM_FAILED) {
        stepper->index.coverage = COVERS_NOTHING;
    }
    if (stop == CAROM_FAILED || stop == CAROM_AT_END) {
        end(stepper);
    }
    // The tick's last solve may have listed impacts. The next call will say that it is over.
    stop =
        stop == CAROM_AT_END && stepper_reports(stepper) > goal->reports ? CAROM_AT_IMPACT : stop;
    return stepper->world.allocator->refused != 0 ? CAROM_FAILED : stop;
}

carom_Stop tick_run(Stepper *stepper, carom_Until until) {
    if (!stepper->tick.under_way) {
        return CAROM_AT_END;
    }
    const Goal goal = goal_of(stepper, until);
    stepper->undisturbed = false;
    stepper->stage_started = stepper->options.clock ? stepper->options.clock() : 0;

    // The checks of queries, before and after, are not the tick's.
    Broad *broad = &stepper->index.broad;
    broad->checks = 0;
    broad->watcher =
        (Watcher){trace_wants(&stepper->trace, CAROM_TRACE_CHECK) ? see_check : NULL, stepper};
    const carom_Stop stop = run_to_goal(stepper, &goal);
    broad->watcher = (Watcher){0};
    stepper->stats.checks += broad->checks;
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
