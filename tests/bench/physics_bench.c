// Times the physics on one thread, beside Chipmunk when that is installed. Engines that are
// compared take turns, a round at a time, so that a busy machine slows them alike. An argument
// picks one part.

#include "base/array.h"
#include "base/number.h"
#include "base/stats.h"
#include "base/text.h"
#include "bench/gas.h"
#include "system/clock.h"

#include <assert.h>
#include <stdio.h>
#include <sys/resource.h>

enum { ROUNDS = 7, MOST_ENGINES = 16, SETTLING_TICKS = 30 };

typedef struct Heat {
    Engine engines[MOST_ENGINES];
    size_t count;
    double milliseconds[MOST_ENGINES]; // a tick, in the median round
} Heat;

static void enter(Heat *heat, Engine engine, const char *name) {
    engine.name = name ? name : engine.name;
    assert(heat->count < MOST_ENGINES);
    heat->engines[heat->count++] = engine;
}

static double time_ticks(const Engine *engine, int ticks) {
    const double started = clock_seconds();
    for (int tick = 0; tick < ticks; tick++) {
        engine->step(engine->state);
    }
    return 1000 * (clock_seconds() - started) / ticks;
}

static void run_heat(Heat *heat, int ticks_per_round) {
    double times[MOST_ENGINES][ROUNDS];
    for (size_t i = 0; i < heat->count; i++) {
        time_ticks(&heat->engines[i], SETTLING_TICKS);
    }
    for (int round = 0; round < ROUNDS; round++) {
        for (size_t i = 0; i < heat->count; i++) {
            times[i][round] = time_ticks(&heat->engines[i], ticks_per_round);
        }
    }
    for (size_t i = 0; i < heat->count; i++) {
        heat->milliseconds[i] = stats_of(times[i], ROUNDS).p50;
    }
}

static void close_heat(Heat *heat) {
    for (size_t i = 0; i < heat->count; i++) {
        heat->engines[i].close(heat->engines[i].state);
    }
}

static void compare_on_gas(uint32_t count, bool every_method, int ticks_per_round) {
    carom_World *start = gas_make(count);
    Heat heat = {0};
    for (size_t i = 0; carom_broad_method(i) && (every_method || i == 0); i++) {
        if (strcmp(carom_broad_method(i)->name, "brute") != 0) {
            enter(&heat, engine_carom(start, carom_broad_method(i)), NULL);
        }
    }
    const size_t ours = heat.count;
#ifdef HAVE_CHIPMUNK
    enter(&heat, engine_chipmunk(start, true), NULL);
    enter(&heat, engine_chipmunk(start, false), NULL);
#endif
    run_heat(&heat, ticks_per_round);
    double peer = NAN;
    for (size_t i = ours; i < heat.count; i++) {
        peer = fmin(peer, heat.milliseconds[i]);
    }
    printf("\n%s circles\n  %-16s %10s %10s %10s %14s %14s\n", number_grouped(count).text, "",
           "ms a tick", "ns a body", "speed-up", "energy drift", "overlap, px");
    for (size_t i = 0; i < heat.count; i++) {
        carom_World *end = gas_in_arena(start, arena_of(start).size);
        heat.engines[i].read(heat.engines[i].state, end);
        printf("  %-16s %10.3f %10.1f %10.2f %14.1e %14.1e\n", heat.engines[i].name,
               heat.milliseconds[i], 1e6 * heat.milliseconds[i] / count,
               peer / heat.milliseconds[i], carom_world_energy(end) / carom_world_energy(start) - 1,
               gas_worst_overlap(end));
        carom_world_destroy(end);
    }
    close_heat(&heat);
    carom_world_destroy(start);
}

static void ten_thousand(void) {
    compare_on_gas(10000, true, 60);
}

static void hundred_thousand(void) {
    compare_on_gas(100000, false, 20);
}

static void enter_gas(Heat *heat, uint32_t count) {
    carom_World *world = gas_make(count);
    enter(heat, engine_carom(world, NULL), NULL);
    carom_world_destroy(world);
}

// Comes first, while the program's peak memory is still this scene's.
static void million(void) {
    static const uint32_t counts[] = {1000000, 100000, 10000};
    Heat heat = {0};
    enter_gas(&heat, counts[0]);
    time_ticks(&heat.engines[0], 2 * SETTLING_TICKS);
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    enter_gas(&heat, counts[1]);
    enter_gas(&heat, counts[2]);
    run_heat(&heat, 16);
    puts("\nScaling");
    for (size_t i = heat.count; i-- > 0;) {
        printf("  %9s circles: %6.1f ns a body\n", number_grouped(counts[i]).text,
               1e6 * heat.milliseconds[i] / counts[i]);
    }
    printf("  peak memory of the whole program at a million: %.0f bytes a body\n",
           1024.0 * (double)usage.ru_maxrss / counts[0]);
    close_heat(&heat);
}

static void awkward_scenes(void) {
    carom_World *gas = gas_make(10000);
    const double side = arena_of(gas).size.x;
    const Vec2 middle = {1.5 * side, side / 2};
    const struct {
        const char *name;
        Vec2 size;
        carom_Body extra;
    } scenes[] = {
        {"alone in one half", {2 * side, side}, {.mass = 0}},
        {"a radius of 600", {2 * side, side}, {.shape.radius = 600, .motion.position = middle}},
        {"60,000 px/s",
         {2 * side, side},
         {.shape.radius = 5, .motion = {middle, {0, 60000}, 0, 0}}},
        {"1,000,000 px a side", {1e6, 1e6}, {.mass = 0}},
    };
    Heat heat = {0};
    for (size_t i = 0; i < COUNT_OF(scenes); i++) {
        carom_World *world = gas_in_arena(gas, scenes[i].size);
        Error error;
        if (scenes[i].extra.shape.radius > 0) {
            gas_require(carom_body_add(world, &scenes[i].extra, &error), &error);
        }
        enter(&heat, engine_carom(world, NULL), scenes[i].name);
        carom_world_destroy(world);
    }
    run_heat(&heat, 20); // short enough that the gas does not reach the other body
    puts("\n10,000 circles in awkward arenas");
    for (size_t i = 0; i < heat.count; i++) {
        printf("  %-20s %7.3f ms a tick, %.2f times the first\n", heat.engines[i].name,
               heat.milliseconds[i], heat.milliseconds[i] / heat.milliseconds[0]);
    }
    close_heat(&heat);
    carom_world_destroy(gas);
}

static void hulls(void) {
    static const struct {
        const char *shape;
        double side; // so that a fifth is covered
    } swarms[] = {{"mixed", 1560}, {"rock", 1500}};
    puts("\n1,000 spinning bodies");
    for (size_t i = 0; i < COUNT_OF(swarms); i++) {
        const double side = swarms[i].side;
        const Phrase text = text_format(
            "arena w=%g h=%g\n"
            "swarm count=1000 shape=%s r=11 r_max=18 speed=45 speed_max=135 spin=360 seed=0\n",
            side, side, swarms[i].shape);
        carom_Scene scene = {0};
        Error error;
        gas_require(carom_scene_parse(&scene, "hulls", text.text, strlen(text.text), &error),
                    &error);
        carom_World *world = scene.world;
        double area = 0;
        for (carom_Id id = 0; (id = carom_body_next(world, id));) {
            area += gas_body(world, id).mass; // which is the area unless a scene says otherwise
        }
        Heat heat = {0};
        enter(&heat, engine_carom(world, NULL), NULL);
        run_heat(&heat, 60);
        printf("  %-6s covering %.0f%%: %.3f ms a tick\n", swarms[i].shape,
               100 * area / (side * side), heat.milliseconds[0]);
        close_heat(&heat);
        carom_world_destroy(world);
    }
}

int main(int argc, char **argv) {
    static const struct {
        const char *name;
        void (*run)(void);
    } parts[] = {{"million", million},
                 {"10k", ten_thousand},
                 {"100k", hundred_thousand},
                 {"awkward", awkward_scenes},
                 {"hulls", hulls}};
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        if (argc < 2 || strcmp(argv[1], parts[i].name) == 0) {
            parts[i].run();
        }
    }
    return 0;
}
