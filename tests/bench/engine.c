#include "bench/engine.h"

#include "base/stats.h"
#include "system/clock.h"
#include "system/memory.h"

enum { ROUNDS = 7, SETTLING_TICKS = 30 };

static void step(void *state) {
    Error error;
    require(carom_step(state, ENGINE_TICK, &error), &error);
}

static void read_back(const void *state, carom_World *world) {
    Error error;
    require(carom_world_copy(&world, state, &error), &error);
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
                    .close = release};
}

double engine_time(const Engine *engine, int ticks) {
    const double started = clock_seconds();
    for (int tick = 0; tick < ticks; tick++) {
        engine->step(engine->state);
    }
    return 1000 * (clock_seconds() - started) / ticks;
}

void heat_run(Heat *heat, int ticks_per_round) {
    double(*times)[ROUNDS] = memory_zeroed(heat->count, sizeof *times);
    ARRAY_EACH (const Engine, engine, heat) {
        engine_time(engine, SETTLING_TICKS);
    }
    for (int round = 0; round < ROUNDS; round++) {
        for (size_t i = 0; i < heat->count; i++) {
            times[i][round] = engine_time(&heat->items[i], ticks_per_round);
        }
    }
    for (size_t i = 0; i < heat->count; i++) {
        heat->items[i].milliseconds = stats_of(times[i], ROUNDS).p50;
    }
    free(times);
}

void heat_close(Heat *heat) {
    ARRAY_EACH (const Engine, engine, heat) {
        engine->close(engine->state);
    }
    array_free(heat);
}
