#include "lab/walkthrough.h"

#include "base/motion.h"
#include "game/state/physics.h"
#include "lab/boxes.h"
#include "lab/candidate.h"
#include "system/clock.h"

#define LOOK_AHEAD 10.0 // s

static void copy_world(carom_World **copy, const carom_World *world) {
    Error error;
    physics_insist(carom_world_copy(copy, world, &error), &error);
}

// Records, for each impact since the last stop, how its bodies are moving now.
static void note_aftermaths(Walkthrough *walk) {
    const carom_Trace trace = carom_world_trace(walk->after);
    while (walk->aftermaths.count < trace.count) {
        const carom_TraceEvent *event = &trace.items[walk->aftermaths.count];
        Aftermath aftermath = {0};
        for (int side = 0; side < 2 && event->kind == CAROM_TRACE_IMPACT; side++) {
            const carom_Id id = side ? event->b : event->a;
            carom_Body body = {0};
            aftermath.gone[side] = id && !carom_body_get(walk->after, id, &body, NULL);
            aftermath.velocities[side] = body.motion.velocity;
        }
        array_push(&walk->aftermaths, aftermath);
    }
}

static void run_tick(Walkthrough *walk, uint32_t kinds) {
    const carom_Until until = {.time = walk->seconds, .impact = true};
    Error error;
    walk->options.trace = kinds;
    walk->aftermaths.count = 0;
    walk->error = (Error){0};
    copy_world(&walk->after, walk->before);
    physics_insist(carom_world_set_options(walk->after, &walk->options, &error), &error);
    bool going = carom_step_begin(walk->after, walk->seconds, &walk->error);
    while (going) {
        going = carom_step_until(walk->after, until, &walk->error) == CAROM_AT_IMPACT;
        note_aftermaths(walk);
    }
}

static void list_tests(Walkthrough *walk, const carom_TraceEvent *event) {
    const size_t room = WALKTHROUGH_TESTS - walk->tests.count;
    const size_t most = room < WALKTHROUGH_TESTS_OF_PAIR ? room : WALKTHROUGH_TESTS_OF_PAIR;
    const size_t made =
        candidate_tests(event, walk->options.resolver, walk->tests.items + walk->tests.count, most);
    for (size_t i = 0; i < made && i < most; i++) {
        array_push(&walk->steps,
                   (Step){STEP_NARROW, event, &walk->tests.items[walk->tests.count++], NULL});
    }
    walk->left_out += made > most ? made - most : 0;
}

static StepStage stage_of(carom_TraceKind kind) {
    if (kind == CAROM_TRACE_CHECK) {
        return STEP_BROAD;
    }
    return kind == CAROM_TRACE_IMPACT || kind == CAROM_TRACE_JAM ? STEP_RESPONSE : STEP_NARROW;
}

static void record(Walkthrough *walk) {
    run_tick(walk, UINT32_MAX);
    const carom_Trace trace = carom_world_trace(walk->after);
    walk->steps.count = walk->tests.count = 0;
    walk->left_out = trace.dropped;
    array_reserve(&walk->tests, WALKTHROUGH_TESTS); // so that steps can point into it
    for (size_t i = 0; i < trace.count; i++) {
        const carom_TraceEvent *event = &trace.items[i];
        list_tests(walk, event);
        array_push(&walk->steps,
                   (Step){stage_of(event->kind), event, NULL, &walk->aftermaths.items[i]});
    }
    method_stats_search(&walk->structure,
                        boxes_search_of(walk->before, walk->seconds, walk->options.cell_size));
}

void walkthrough_start(Walkthrough *walk, const Simulation *sim, double hz,
                       const carom_Id picked[2]) {
    const carom_Options running = carom_world_options(sim->world);
    *walk = (Walkthrough){.options = {.broad = running.broad,
                                      .cell_size = running.cell_size,
                                      .resolver = running.resolver,
                                      .trace_limit = WALKTHROUGH_EVENTS,
                                      .trace_only = {picked[0], picked[1]}},
                          .tick_seconds = 1 / hz,
                          .tick = sim->ticks + !sim->under_way,
                          .seconds = simulation_look_ahead(sim, 1 / hz),
                          .structure.method = running.broad};
    copy_world(&walk->before, sim->world);
    record(walk);
}

void walkthrough_free(Walkthrough *walk) {
    carom_world_destroy(walk->before);
    carom_world_destroy(walk->after);
    method_stats_free(&walk->structure);
    array_free(&walk->steps);
    array_free(&walk->tests);
    array_free(&walk->aftermaths);
}

static void move_on(Walkthrough *walk) {
    copy_world(&walk->before, walk->after);
    walk->seconds = walk->tick_seconds;
    walk->tick++;
}

void walkthrough_next_tick(Walkthrough *walk) {
    move_on(walk);
    record(walk);
}

bool walkthrough_next_impact(Walkthrough *walk, double deadline) {
    bool found = false;
    double ahead = 0;
    do {
        move_on(walk);
        run_tick(walk, CAROM_TRACE_IMPACT);
        found = carom_world_trace(walk->after).count > 0;
        ahead += walk->seconds;
    } while (!found && !walk->error.code && ahead < LOOK_AHEAD && clock_seconds() < deadline);
    record(walk);
    return found;
}

size_t walkthrough_stage_start(const Walkthrough *walk, size_t index) {
    const Step *steps = walk->steps.items;
    while (index > 0 && steps[index - 1].stage == steps[index].stage) {
        index--;
    }
    return index;
}

size_t walkthrough_stage_end(const Walkthrough *walk, size_t index) {
    const Step *steps = walk->steps.items;
    size_t end = index;
    while (end < walk->steps.count && steps[end].stage == steps[index].stage) {
        end++;
    }
    return end;
}
