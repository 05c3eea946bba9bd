// Times the physics, beside Chipmunk when that is installed. An argument picks one part. With
// `--print` after it, a part that is one scene prints that instead.

#include "base/number.h"
#include "base/random.h"
#include "bench/engine.h"
#include "system/memory.h"

#include <sys/resource.h>
#include <unistd.h>

typedef struct Part Part;
struct Part {
    const char *name;
    void (*run)(const Part *part);
    carom_World *(*make)(uint32_t count);
    uint32_t count;
    Rounds rounds;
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

// Adds Chipmunk, with its tree and with hashes of several sizes.
static void enter_peers(Heat *heat, const carom_World *world) {
#ifdef HAVE_CHIPMUNK
    static const double cells[] = {0, 16, 24, 36};
    for (size_t i = 0; i < COUNT_OF(cells); i++) {
        array_push(heat, engine_chipmunk(world, cells[i]));
    }
#else
    (void)heat;
    (void)world;
#endif
}

// Over the fastest engine after the first.
static double speed_up(const Heat *heat, const Engine *engine) {
    double best_peer = NAN;
    for (size_t i = 1; i < heat->count; i++) {
        best_peer = fmin(best_peer, heat->items[i].milliseconds);
    }
    return best_peer / engine->milliseconds;
}

static void beside_chipmunk(const Part *part) {
    carom_World *start = part->make(part->count);
    Heat heat = {0};
    array_push(&heat, engine_carom(start, NULL, 1));
    enter_peers(&heat, start);
    heat_run(&heat, part->rounds, engine_tick, NULL);
    printf("\n%s: %s bodies\n  %-24s %10s %10s %14s %14s\n", part->name,
           number_grouped(carom_body_count(start)).text, "", "ms a tick", "speed-up",
           "energy drift", "overlap, px");
    ARRAY_EACH (const Engine, engine, &heat) {
        carom_World *end = scenes_in_arena(start, arena_of(start).size);
        engine->read(engine->state, end);
        printf("  %-24s %10.3f %10.2f %14.1e %14.1e\n", engine->name.text, engine->milliseconds,
               speed_up(&heat, engine), carom_world_energy(end) / carom_world_energy(start) - 1,
               worst_overlap(end));
        carom_world_destroy(end);
    }
    heat_close(&heat);
    carom_world_destroy(start);
}

enum { RAYS = 10000 };

typedef struct Rays {
    Vec2 starts[RAYS], paths[RAYS];
} Rays;

// They start in the open, since the engines differ on what a ray from inside a body hits.
static void aim_rays(Rays *rays, carom_World *world, double length) {
    Random random = {1};
    for (size_t i = 0; i < RAYS;) {
        rays->starts[i] = random_point(&random, arena_of(world).size);
        rays->paths[i] = random_vector(&random, length, length);
        carom_Hits hits;
        Error error;
        require(carom_overlap(world, &(carom_Probe){.position = rays->starts[i]}, 0, &hits, &error),
                &error);
        i += hits.count == 0;
    }
}

static double mean_reach(const Engine *engine, const Rays *rays) {
    double sum = 0;
    for (size_t i = 0; i < RAYS; i++) {
        sum += engine->cast(engine->state, rays->starts[i], rays->paths[i]);
    }
    return sum / RAYS;
}

static void cast_rays(const Engine *engine, const void *rays) {
    mean_reach(engine, rays);
}

// The world has just had a tick, as in a game.
static void rays_beside_chipmunk(const Part *part) {
    static const double lengths[] = {50, 1500};
    static Rays rays;
    carom_World *start = part->make(part->count);
    Heat heat = {0};
    array_push(&heat, engine_carom(start, NULL, 1));
    carom_World *world = heat.items[0].state;
    engine_tick(heat.items, NULL);
    enter_peers(&heat, world);
    for (size_t i = 0; i < COUNT_OF(lengths); i++) {
        aim_rays(&rays, world, lengths[i]);
        heat_run(&heat, part->rounds, cast_rays, &rays);
        printf("\n%s: %g px long\n  %-24s %10s %10s %14s\n", part->name, lengths[i], "", "ns a ray",
               "speed-up", "mean reach, px");
        ARRAY_EACH (const Engine, engine, &heat) {
            printf("  %-24s %10.0f %10.2f %14.6f\n", engine->name.text,
                   1e6 * engine->milliseconds / RAYS, speed_up(&heat, engine),
                   mean_reach(engine, &rays));
        }
    }
    heat_close(&heat);
    carom_world_destroy(start);
}

// Runs a heat, and sets each engine against the first.
static void race(const Part *part, const char *title, Heat *heat) {
    heat_run(heat, part->rounds, engine_tick, NULL);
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
    heat_run(&heat, part->rounds, engine_tick, NULL);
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

// Each sensor is fixed, and covers nearly all of the gas.
static void under_sensors(const Part *part) {
    carom_World *gas = part->make(part->count);
    const Vec2 size = arena_of(gas).size;
    const carom_Shape shapes[] = {{.radius = 0.6 * size.x}, require_box(vec2_scale(size, 0.98))};
    Heat heat = {0};
    enter(&heat, gas, 1, text_format("no sensor"));
    for (size_t i = 0; i < COUNT_OF(shapes); i++) {
        enter(&heat, gas, 1, text_format("a %s sensor", shapes[i].compound ? "square" : "round"));
        const carom_Body sensor = {.type = CAROM_STATIC,
                                   .shape = shapes[i],
                                   .motion.position = vec2_scale(size, 0.5),
                                   .response = CAROM_SENSOR};
        Error error;
        require(carom_body_add(heat.items[heat.count - 1].state, &sensor, &error), &error);
        carom_shape_release(shapes[i]);
    }
    race(part, "a gas under one large sensor", &heat);
    carom_world_destroy(gas);
}

static void beside_gas(const Part *part) {
    carom_World *worlds[] = {scenes_gas(part->count), part->make(part->count)};
    Heat heat = {0};
    for (size_t i = 0; i < COUNT_OF(worlds); i++) {
        enter(&heat, worlds[i], 1, text_format("%s", i ? part->name : "gas"));
        carom_world_destroy(worlds[i]);
    }
    race(part, "beside a gas of as many bodies", &heat);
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
    // The awkward rounds are too short for the gas to reach the other body. A burst's one round
    // lasts until its bullets have met the walls.
    static const Part parts[] = {{"gas-1m", by_threads, scenes_gas, 1000000, {30, 7, 16}},
                                 {"gas-100k", beside_chipmunk, scenes_gas, 100000, {30, 7, 16}},
                                 {"gas-10k", beside_chipmunk, scenes_gas, 10000, {30, 7, 60}},
                                 {"crates", beside_chipmunk, scenes_crates, 10000, {30, 7, 60}},
                                 {"level", beside_chipmunk, scenes_level, 100000, {30, 7, 120}},
                                 {"pit-300", beside_chipmunk, scenes_pit, 300, {0, 600, 1}},
                                 {"pit-3k", beside_chipmunk, scenes_pit, 3000, {0, 600, 1}},
                                 {"rays", rays_beside_chipmunk, scenes_gas, 10000, {1, 7, 3}},
                                 {"sensors", under_sensors, scenes_gas, 20000, {30, 7, 30}},
                                 {"burst-20k", beside_gas, scenes_burst, 20000, {0, 1, 180}},
                                 {"burst-100k", beside_gas, scenes_burst, 100000, {0, 1, 180}},
                                 {"rocks", alone, scenes_rocks, 1000, {30, 7, 60}},
                                 {"methods", by_method, scenes_gas, 10000, {30, 7, 60}},
                                 {"awkward", awkward_scenes, scenes_gas, 100000, {30, 7, 16}}};
    const bool printing = argc > 2 && strcmp(argv[2], "--print") == 0;
    for (const Part *part = parts; part < parts + COUNT_OF(parts); part++) {
        if (argc < 2 || strcmp(argv[1], part->name) == 0) {
            (printing ? print_scene : part->run)(part);
            fflush(stdout);
        }
    }
    return 0;
}
