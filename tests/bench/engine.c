#include "bench/engine.h"

#include "base/stats.h"
#include "system/clock.h"
#include "system/memory.h"

static void step(void *state) {
    Error error;
    require(carom_step(state, ENGINE_TICK, &error), &error);
}

static void read_back(const void *state, carom_World *world) {
    Error error;
    require(carom_world_copy(&world, state, &error), &error);
}

static double cast(void *state, Vec2 from, Vec2 path) {
    carom_Hits hits;
    Error error;
    require(carom_cast(state, &(carom_Probe){.position = from}, path, &hits, &error), &error);
    return hits.count ? hits.items->distance : vec2_length(path);
}

static void release(void *state) {
    carom_world_destroy(state);
}

Engine engine_carom(const carom_World *world, const carom_BroadMethod *broad, int threads) {
    carom_World *copy = NULL;
    Error error;
    require(carom_world_copy(&copy, world, &error) &&
                carom_world_set_options(copy, &(carom_Options){.broad = broad}, &error) &&
                carom_world_set_threads(copy, &(carom_Threads){.count = threads}, &error),
            &error);
    return (Engine){.name = text_format("Carom, %s", carom_world_options(copy).broad->name),
                    .state = copy,
                    .step = step,
                    .read = read_back,
                    .cast = cast,
                    .close = release};
}

void engine_tick(const Engine *engine, const void *context) {
    (void)context;
    engine->step(engine->state);
}

static double milliseconds_of(const Engine *engine, int times, Task task, const void *context) {
    const double started = clock_seconds();
    for (int i = 0; i < times; i++) {
        task(engine, context);
    }
    return 1000 * (clock_seconds() - started);
}

void heat_run(Heat *heat, Rounds rounds, Task task, const void *context) {
    const size_t count = (size_t)rounds.count;
    double *times = memory_zeroed(heat->count * count, sizeof *times);
    ARRAY_EACH (const Engine, engine, heat) {
        milliseconds_of(engine, rounds.warm_up, task, context);
    }
    for (size_t round = 0; round < count; round++) {
        for (size_t i = 0; i < heat->count; i++) {
            times[i * count + round] =
                milliseconds_of(&heat->items[i], rounds.tasks, task, context) / rounds.tasks;
        }
    }
    for (size_t i = 0; i < heat->count; i++) {
        heat->items[i].milliseconds = stats_of(times + i * count, count).p50;
    }
    free(times);
}

void heat_close(Heat *heat) {
    ARRAY_EACH (const Engine, engine, heat) {
        engine->close(engine->state);
    }
    array_free(heat);
}
