#include "bench/gas.h"

#include "base/random.h"
#include "base/trig.h"
#include "system/memory.h"

#define COVER 0.2

void gas_require(bool succeeded, const Error *error) {
    if (!succeeded) {
        fprintf(stderr, "%s\n", error->text);
        exit(EXIT_FAILURE);
    }
}

carom_Body gas_body(const carom_World *world, carom_Id id) {
    carom_Body body;
    Error error;
    gas_require(carom_body_get(world, id, &body, &error), &error);
    return body;
}

static carom_World *empty_world(Vec2 size) {
    Error error;
    carom_World *world = carom_world_create(&(carom_WorldDef){.size = size}, &error);
    gas_require(world, &error);
    return world;
}

static void add(carom_World *world, carom_Body body) {
    Error error;
    gas_require(carom_body_add(world, &body, &error), &error);
}

static double draw_radius(Random *random) {
    return random_between(random, 3, 6);
}

carom_World *gas_make(uint32_t count) {
    Random random = {1};
    Random radii = random; // to draw them again, once their area has decided the arena
    double area = 0;
    for (uint32_t i = 0; i < count; i++) {
        const double radius = draw_radius(&random);
        area += TRIG_PI * radius * radius;
    }
    const double side = sqrt(area / COVER);
    const uint32_t columns = (uint32_t)ceil(sqrt(count));
    const double pitch = side / columns;
    carom_World *world = empty_world((Vec2){side, side});

    // Each body draws a different cell of a lattice.
    uint32_t *cells = memory_zeroed((size_t)columns * columns, sizeof *cells);
    for (uint32_t i = 0; i < columns * columns; i++) {
        const uint32_t other = random_below(&random, i + 1);
        cells[i] = cells[other];
        cells[other] = i;
    }
    for (uint32_t i = 0; i < count; i++) {
        const double radius = draw_radius(&radii);
        const uint32_t row = cells[i] / columns;
        const Rect room = rect_grow(rect_at(cells[i] % columns * pitch, row * pitch, pitch, pitch),
                                    -radius - 1e-3);
        carom_Body body = {.shape.radius = radius, .mass = radius * radius};
        body.motion.position = vec2_add(room.min, random_point(&random, rect_size(room)));
        body.motion.velocity = random_vector(&random, 45, 135);
        add(world, body);
    }
    free(cells);
    return world;
}

carom_World *gas_in_arena(const carom_World *gas, Vec2 size) {
    carom_World *world = empty_world(size);
    for (carom_Id id = 0; (id = carom_body_next(gas, id));) {
        add(world, gas_body(gas, id));
    }
    return world;
}

double gas_worst_overlap(carom_World *world) {
    double worst = 0;
    for (carom_Id id = 0; (id = carom_body_next(world, id));) {
        const carom_Body body = gas_body(world, id);
        const carom_Probe probe = {
            .shape = body.shape, .position = body.motion.position, .skip = id, .skip_walls = true};
        carom_Hits hits;
        Error error;
        gas_require(carom_overlap(world, &probe, 0, &hits, &error), &error);
        ARRAY_EACH (const carom_Hit, hit, &hits) {
            worst = real_max(worst, -hit->distance);
        }
    }
    return worst;
}

static void step(void *state) {
    Error error;
    gas_require(carom_step(state, GAS_TICK, &error), &error);
}

static void read_back(const void *state, carom_World *world) {
    Error error;
    gas_require(carom_world_copy(&world, state, &error), &error);
}

static void release(void *state) {
    carom_world_destroy(state);
}

Engine engine_carom(const carom_World *world, const carom_BroadMethod *broad) {
    carom_World *copy = NULL;
    Error error;
    gas_require(carom_world_copy(&copy, world, &error) &&
                    carom_world_set_options(copy, &(carom_Options){.broad = broad}, &error),
                &error);
    return (Engine){carom_world_options(copy).broad->title, copy, step, read_back, release};
}
