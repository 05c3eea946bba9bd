// Times the physics, beside Chipmunk when that is installed. An argument picks one part. With
// `--print` after it, a part that is one scene prints that instead.

#include "base/number.h"
#include "bench/engine.h"
#include "system/memory.h"

#include <sys/resource.h>
#include <time.h>
#include <unistd.h>

typedef struct Part Part;
struct Part {
    const char *name;
    void (*run)(const Part *part);
    carom_World *(*make)(uint32_t count);
    uint32_t count;
    int ticks_per_round;
};

// The deepest that a moving body lies in another, in px.
static double worst_overlap(carom_World *world) {
    double worst = 0;
    for (carom_Id id = 0; (id = carom_body_next(world, id));) {
        const carom_Body body = require_body(world, id);
        const carom_Probe probe = {.shape = body.shape,
                                   .position = body.motion.position,
                                   .angle = body.motion.angle,
                                   .skip = id,
                                   .skip_walls = true};
        carom_Hits hits = {0};
        Error error;
        require(body.type == CAROM_STATIC || carom_overlap(world, &probe, 0, &hits, &error),
                &error);
        ARRAY_EACH (const carom_Hit, hit, &hits) {
            worst = real_max(worst, -hit->distance);
        }
    }
    return worst;
}

// The speed-up is over `reference`, in ms a tick.
static void report(const Part *part, const carom_World *start, const Heat *heat, double reference) {
    printf("\n%s: %s bodies\n  %-24s %10s %10s %14s %14s\n", part->name,
           number_grouped(carom_body_count(start)).text, "", "ms a tick", "speed-up",
           "energy drift", "overlap, px");
    ARRAY_EACH (const Engine, engine, heat) {
        carom_World *end = scenes_in_arena(start, arena_of(start).size);
        engine->read(engine->state, end);
        printf("  %-24s %10.3f %10.2f %14.1e %14.1e\n", engine->name.text, engine->milliseconds,
               reference / engine->milliseconds,
               carom_world_energy(end) / carom_world_energy(start) - 1, worst_overlap(end));
        carom_world_destroy(end);
    }
}

static void beside_chipmunk(const Part *part) {
    carom_World *start = part->make(part->count);
    Heat heat = {0};
    array_push(&heat, engine_carom(start, NULL, 1));
#ifdef HAVE_CHIPMUNK
    static const double cells[] = {0, 16, 24, 36};
    for (size_t i = 0; i < COUNT_OF(cells); i++) {
        array_push(&heat, engine_chipmunk(start, cells[i]));
    }
#endif
    heat_run(&heat, part->ticks_per_round);
    double best_peer = NAN;
    for (size_t i = 1; i < heat.count; i++) {
        best_peer = fmin(best_peer, heat.items[i].milliseconds);
    }
    report(part, start, &heat, best_peer);
    heat_close(&heat);
    carom_world_destroy(start);
}

// Runs a heat, and sets each engine against the first.
static void race(const Part *part, const char *title, Heat *heat) {
    heat_run(heat, part->ticks_per_round);
    printf("\n%s: %s\n", part->name, title);
    ARRAY_EACH (const Engine, engine, heat) {
        printf("  %-24s %10.3f ms a tick, %.2f times the first\n", engine->name.text,
               engine->milliseconds, engine->milliseconds / heat->items[0].milliseconds);
    }
    heat_close(heat);
}

static void enter(Heat *heat, const carom_World *world, int threads, Phrase name) {
    array_push(heat, engine_carom(world, NULL, threads));
    heat->items[heat->count - 1].name = name;
}

static int cores(void) {
    return (int)real_clamp((double)sysconf(_SC_NPROCESSORS_ONLN), 1, CAROM_MOST_THREADS);
}

static void by_method(const Part *part) {
    carom_World *start = part->make(part->count);
    Heat heat = {0};
    for (size_t i = 0; carom_broad_method(i); i++) {
        if (strcmp(carom_broad_method(i)->name, "brute") != 0) {
            array_push(&heat, engine_carom(start, carom_broad_method(i), 1));
        }
    }
    race(part, "each broad phase but brute force", &heat);
    carom_world_destroy(start);
}

// Comes first, while the program's peak memory is still this scene's.
static void by_threads(const Part *part) {
    carom_World *start = part->make(part->count);
    Heat heat = {0};
    enter(&heat, start, cores(), text_format("%d threads", cores()));
    carom_world_destroy(start);
    engine_time(heat.items, 60);
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    enter(&heat, heat.items[0].state, 1, text_format("1 thread"));
    race(part, "on every core, and on one", &heat);
    printf("  peak memory of the whole program: %.0f bytes a body\n",
           1024.0 * (double)usage.ru_maxrss / part->count);
}

// The gas has one half of an arena, and the other holds something awkward.
static void awkward_scenes(const Part *part) {
    carom_World *gas = part->make(part->count);
    const double side = arena_of(gas).size.x;
    const Vec2 twice = {2 * side, side};
    const Vec2 middle = {1.5 * side, side / 2};
    const struct {
        const char *name;
        Vec2 size;
        carom_Body extra;
    } scenes[] = {
        {"nothing", twice, {.mass = 0}},
        {"a giant", twice, {.shape.radius = side / 3, .motion.position = middle}},
        {"a bullet", twice, {.shape.radius = 5, .motion = {middle, {0, 60 * side}, 0, 0}}},
        {"1,000,000 px a side", {1e6, 1e6}, {.mass = 0}},
    };
    Heat heat = {0};
    for (size_t i = 0; i < COUNT_OF(scenes); i++) {
        carom_World *world = scenes_in_arena(gas, scenes[i].size);
        Error error;
        if (scenes[i].extra.shape.radius > 0) {
            require(carom_body_add(world, &scenes[i].extra, &error), &error);
        }
        enter(&heat, world, cores(), text_format("%s", scenes[i].name));
        carom_world_destroy(world);
    }
    race(part, "a gas beside something else, on every core", &heat);
    carom_world_destroy(gas);
}

// Balls of radius 5 to 8 and restitution 0.5, about to fall into a pile that is 15 deep.
static carom_World *make_pit(uint32_t count) {
    const uint32_t width = 20 * ((count + 14) / 15);
    const Phrase text =
        text_format("arena w=%u h=600 gy=500 restitution=0.5\n"
                    "swarm count=%u r=5 r_max=8 speed=40 y=260 h=300 restitution=0.5\n",
                    width, count);
    carom_Scene scene = {0};
    Error error;
    require(carom_scene_parse(&scene, "pit", text.text, strlen(text.text), &error), &error);
    return scene.world;
}

static double processor_milliseconds(const Engine *engine, int ticks) {
    const clock_t started = clock();
    engine_time(engine, ticks);
    return 1000.0 * (double)(clock() - started) / CLOCKS_PER_SEC / ticks;
}

// Times the fall, the settling and the rest apart. The engines cannot take turns within those, so
// this uses processor time, which a busy machine disturbs less.
static void pit(const Part *part) {
    static const int ends[] = {120, 480, 900};
    carom_World *start = part->make(part->count);
    Heat heat = {0};
    array_push(&heat, engine_carom(start, NULL, 1));
#ifdef HAVE_CHIPMUNK
    array_push(&heat, engine_chipmunk(start, 16));
#endif
    printf("\n%s: ms a tick in the first 2 s, the next 6 and the next 7\n", part->name);
    ARRAY_EACH (const Engine, engine, &heat) {
        printf("  %-24s", engine->name.text);
        for (size_t i = 0; i < COUNT_OF(ends); i++) {
            printf(" %10.3f", processor_milliseconds(engine, ends[i] - (i ? ends[i - 1] : 0)));
        }
        carom_World *end = scenes_in_arena(start, arena_of(start).size);
        engine->read(engine->state, end);
        printf("   overlap %.1e px\n", worst_overlap(end));
        carom_world_destroy(end);
    }
    heat_close(&heat);
    carom_world_destroy(start);
}

static void alone(const Part *part) {
    carom_World *start = part->make(part->count);
    Heat heat = {0};
    array_push(&heat, engine_carom(start, NULL, 1));
    race(part, "with no peer", &heat);
    carom_world_destroy(start);
}

static void print_scene(const Part *part) {
    const carom_Scene scene = {.world = part->make(part->count)};
    Error error;
    require(carom_scene_write(&scene, stdout, &error), &error);
    carom_world_destroy(scene.world);
}

int main(int argc, char **argv) {
    // The awkward rounds are too short for the gas to reach the other body.
    static const Part parts[] = {{"gas-1m", by_threads, scenes_gas, 1000000, 16},
                                 {"gas-100k", beside_chipmunk, scenes_gas, 100000, 16},
                                 {"gas-10k", beside_chipmunk, scenes_gas, 10000, 60},
                                 {"crates", beside_chipmunk, scenes_crates, 10000, 60},
                                 {"level", beside_chipmunk, scenes_level, 100000, 120},
                                 {"pit-300", pit, make_pit, 300, 0},
                                 {"pit-3k", pit, make_pit, 3000, 0},
                                 {"rocks", alone, scenes_rocks, 1000, 60},
                                 {"methods", by_method, scenes_gas, 10000, 60},
                                 {"awkward", awkward_scenes, scenes_gas, 100000, 16}};
    const bool printing = argc > 2 && strcmp(argv[2], "--print") == 0;
    for (const Part *part = parts; part < parts + COUNT_OF(parts); part++) {
        if (argc < 2 || strcmp(argv[1], part->name) == 0) {
            (printing ? print_scene : part->run)(part);
            fflush(stdout);
        }
    }
    return 0;
}
