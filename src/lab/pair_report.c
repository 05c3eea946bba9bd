#include "lab/pair_report.h"

#include "base/array.h"
#include "lab/candidate.h"
#include "session/instant.h"
#include "system/world_arena.h"

// The look ahead goes in long ticks, and gives up on one that takes much work.
#define LONG_TICK 0.25 // s
enum { MOST_WORK = 20000, MOST_STOPS = 1000, MOST_TESTS = 4096 };

static PairStage stage_of(carom_TraceKind kind) {
    switch (kind) {
    case CAROM_TRACE_FILTERED:
        return PAIR_FILTERED;
    case CAROM_TRACE_CIRCLES_MISS:
        return PAIR_CIRCLES;
    case CAROM_TRACE_IMPACT:
        return PAIR_HIT;
    default:
        return PAIR_SHAPES;
    }
}

static void note_impact(PairReport *report, const Arena *arena, const carom_TraceEvent *event,
                        double time) {
    report->toi = time;
    report->point = arena_wrap(arena, event->point);
    for (int i = 0; i < 2; i++) {
        Mover *mover = &report->at_impact[i];
        *mover = event->movers[i];
        mover->motion.position = arena_nearest_image(arena, mover->motion.position, report->point);
    }
}

// Gives the furthest stage that the pair reached, and notes its first impact.
static PairStage play_back(PairReport *report, const carom_World *world, double start) {
    const Arena arena = arena_of(world);
    const carom_Trace trace = carom_world_trace(world);
    PairStage furthest = PAIR_BOXES;
    ARRAY_EACH (const carom_TraceEvent, event, &trace) {
        const PairStage stage = stage_of(event->kind);
        if (event->a && event->b && stage > furthest) { // neither is a wall
            furthest = stage;
            if (stage == PAIR_HIT) {
                note_impact(report, &arena, event, start + event->time);
            }
        }
    }
    return furthest;
}

// False if it did not get to the end.
static bool run_tick(carom_World *world, double seconds) {
    const carom_Until until = {.time = seconds, .work = MOST_WORK};
    return carom_step_begin(world, seconds, NULL) &&
           carom_step_until(world, until, NULL) == CAROM_AT_END;
}

// Counts the tests of convex pieces in the pair's first call of the narrow phase.
static int count_piece_tests(const carom_World *world) {
    const carom_Trace trace = carom_world_trace(world);
    const carom_Resolver resolver = carom_world_options(world).resolver;
    int pieces = 0;
    ARRAY_EACH (const carom_TraceEvent, event, &trace) {
        const size_t count = candidate_tests(event, resolver, NULL, 0);
        if (count) {
            const size_t kept = count < MOST_TESTS ? count : MOST_TESTS;
            carom_Test *tests = memory_zeroed(kept, sizeof *tests);
            candidate_tests(event, resolver, tests, kept);
            for (size_t i = 0; i < kept; i++) {
                pieces += tests[i].kind == CAROM_TEST_PIECES;
            }
            free(tests);
            break;
        }
    }
    return pieces;
}

// Runs the tick under the classic resolver, whose result replaces the exact one's in the report.
static void run_classic(PairReport *report, carom_World *world, double tick_seconds) {
    const bool touch = report->stage == PAIR_HIT;
    run_tick(world, tick_seconds);
    report->stage = play_back(&(PairReport){0}, world, 0);
    report->piece_tests = count_piece_tests(world);
    report->tunnels = touch && report->stage != PAIR_HIT;
    for (int i = 0; i < 2; i++) {
        const Mover end = mover_after(&report->movers[i], tick_seconds);
        report->boxes[i] = carom_mover_box(&end, 0);
    }
}

static void run_pair(PairReport *report, carom_World *world, double tick_seconds) {
    bool going = run_tick(world, tick_seconds);
    report->stage = play_back(report, world, 0);
    report->piece_tests = count_piece_tests(world);
    for (int tick = 0; going && isinf(report->toi) && tick < PAIR_LOOK_AHEAD / LONG_TICK; tick++) {
        going = run_tick(world, LONG_TICK);
        play_back(report, world, tick_seconds + tick * LONG_TICK);
    }
}

static void note_crossing(PairReport *report, const carom_World *world, carom_Crossing crossing,
                          double start) {
    const Arena arena = arena_of(world);
    const carom_Id ids[2] = {crossing.sensor, crossing.body};
    Mover *movers = report->at_impact;
    for (int i = 0; i < 2; i++) {
        carom_Body body = {0};
        carom_body_get(world, ids[i], &body, NULL);
        movers[i] = (Mover){body.shape, body.motion};
    }
    movers[1].motion.position =
        arena_nearest_image(&arena, movers[1].motion.position, movers[0].motion.position);
    report->point = carom_mover_separation(&movers[0], &movers[1]).point;
    report->toi = start + crossing.time;
}

// A body that is in the sensor already enters the new world's at once, which does not count.
static void run_sensor(PairReport *report, carom_World *world) {
    const carom_Until until = {.time = LONG_TICK, .impact = true, .work = MOST_WORK};
    carom_Stop stop = CAROM_AT_END;
    int stops = 0;
    report->stage = PAIR_SENSED;
    for (int tick = 0; stop == CAROM_AT_END && tick < PAIR_LOOK_AHEAD / LONG_TICK &&
                       carom_step_begin(world, LONG_TICK, NULL);
         tick++) {
        while ((stop = carom_step_until(world, until, NULL)) == CAROM_AT_IMPACT &&
               stops++ < MOST_STOPS) {
            const carom_Crossings all = carom_crossings(world);
            const carom_Crossing *last = all.count ? &all.items[all.count - 1] : NULL;
            if (last && carom_body_count(world) == 2 && (tick || last->time > INSTANT_SECONDS)) {
                note_crossing(report, world, *last, tick * LONG_TICK);
                return;
            }
        }
    }
}

static PairReport describe(const Arena *arena, const carom_Body bodies[2], double tick_seconds) {
    PairReport report = {.toi = INFINITY};
    for (int i = 0; i < 2; i++) {
        Mover *mover = &report.movers[i];
        *mover = (Mover){bodies[i].shape, bodies[i].motion};
        mover->motion.position =
            arena_nearest_image(arena, mover->motion.position, bodies[0].motion.position);
        report.boxes[i] = carom_mover_box(mover, tick_seconds);
    }
    report.across_edge =
        vec2_distance(report.movers[1].motion.position, bodies[1].motion.position) > 1;
    report.separation = carom_mover_separation(&report.movers[0], &report.movers[1]);
    return report;
}

static bool have_just_hit(const carom_World *world, const carom_Id ids[2]) {
    const carom_Impacts impacts = carom_impacts(world);
    const double since = carom_step_time(world) - INSTANT_SECONDS;
    const int lower = ids[1] < ids[0];
    for (size_t i = impacts.count; i-- > 0 && impacts.items[i].time >= since;) {
        if (impacts.items[i].a == ids[lower] && impacts.items[i].b == ids[!lower]) {
            return true;
        }
    }
    return false;
}

// NULL if there is no memory for it.
static carom_World *world_of_two(const carom_World *like, const carom_Body bodies[2],
                                 carom_Resolver resolver) {
    const carom_WorldDef def = carom_world_def(like);
    const carom_Options options = {.resolver = resolver,
                                   .trace = ~(uint32_t)(CAROM_TRACE_CHECK | CAROM_TRACE_JAM)};
    carom_World *world = carom_world_create(&def, NULL);
    if (world && carom_world_set_options(world, &options, NULL) &&
        carom_body_add(world, &bodies[0], NULL) && carom_body_add(world, &bodies[1], NULL)) {
        return world;
    }
    carom_world_destroy(world);
    return NULL;
}

static bool try_alone(PairReport *report, const carom_World *world, const carom_Body bodies[2],
                      double tick_seconds) {
    const bool sensed = bodies[0].response == CAROM_SENSOR || bodies[1].response == CAROM_SENSOR;
    carom_World *exact = world_of_two(world, bodies, CAROM_EXACT);
    carom_World *classic = exact && !sensed && report->resolver != CAROM_EXACT
                               ? world_of_two(world, bodies, report->resolver)
                               : NULL;
    const bool made = exact;
    if (made && sensed) {
        run_sensor(report, exact);
    } else if (made) {
        run_pair(report, exact, tick_seconds);
    }
    if (classic) {
        run_classic(report, classic, tick_seconds);
    }
    carom_world_destroy(exact);
    carom_world_destroy(classic);
    return made;
}

bool pair_report_make(PairReport *report, const carom_World *world, const carom_Id ids[2],
                      double tick_seconds) {
    carom_Body bodies[2];
    if (!carom_body_get(world, ids[0], &bodies[0], NULL) ||
        !carom_body_get(world, ids[1], &bodies[1], NULL)) {
        return false;
    }
    const Arena arena = arena_of(world);
    *report = describe(&arena, bodies, tick_seconds);
    report->resolver = carom_world_options(world).resolver;
    report->just_hit = have_just_hit(world, ids);
    if (!candidate_is_possible(&bodies[0], &bodies[1])) {
        report->stage = PAIR_FILTERED; // a tick never tests them
        return true;
    }
    return try_alone(report, world, bodies, tick_seconds);
}
