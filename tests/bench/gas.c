#include "bench/gas.h"

#include "system/memory.h"
#include "base/random.h"

#define COVER 0.2

World gas_make(uint32_t count) {
    Random random = {1};
    World world = {0};
    double area = 0;
    for (uint32_t i = 0; i < count; i++) {
        const double radius = random_between(&random, 3, 6);
        world_add(&world, &(BodyDef){.shape = shape_circle(radius), .mass = radius * radius});
        area += shape_area(shape_circle(radius));
    }
    const double side = sqrt(area / COVER);
    const uint32_t columns = (uint32_t)ceil(sqrt(count));
    const double pitch = side / columns;
    world.arena.size = (Vec2){side, side};

    // Each body draws a different cell of a lattice.
    uint32_t *cells = memory_zeroed((size_t)columns * columns, sizeof *cells);
    for (uint32_t i = 0; i < columns * columns; i++) {
        const uint32_t other = random_below(&random, i + 1);
        cells[i] = cells[other];
        cells[other] = i;
    }
    for (uint32_t i = 0; i < count; i++) {
        Mover *mover = &world.bodies.items[i].mover;
        const uint32_t row = cells[i] / columns;
        const Rect room = rect_grow(rect_at(cells[i] % columns * pitch, row * pitch, pitch, pitch),
                                    -mover->shape.radius - 1e-3);
        mover->motion.position = vec2_add(room.min, random_point(&random, rect_size(room)));
        mover->motion.velocity = random_vector(&random, 45, 135);
    }
    free(cells);
    return world;
}

double gas_worst_overlap(const World *world) {
    Neighbours neighbours = {0};
    ARRAY_EACH (const Body, body, &world->bodies) {
        array_push(&neighbours.boxes, bounds_around(mover_box(&body->mover)));
    }
    neighbours_find_all(&neighbours, &world->arena);
    double worst = 0;
    ARRAY_EACH (const Candidate, pair, &neighbours.candidates) {
        const Mover *a = &world->bodies.items[pair->a].mover;
        const Mover *b = &world->bodies.items[pair->b].mover;
        worst = real_max(worst, a->shape.radius + b->shape.radius -
                                    vec2_distance(a->motion.position, b->motion.position));
    }
    neighbours_free(&neighbours);
    return worst;
}

static void step(void *state) {
    CaromState *carom = state;
    Error error;
    if (!physics_tick(&carom->physics, &carom->world, GAS_TICK, &error)) {
        abort();
    }
}

static void read_back(const void *state, World *world) {
    world_copy(world, &((const CaromState *)state)->world);
}

static void release(void *state) {
    CaromState *carom = state;
    physics_free(&carom->physics);
    world_free(&carom->world);
    free(carom);
}

Engine engine_carom(const World *world, BroadKind broad) {
    CaromState *carom = memory_zeroed(1, sizeof *carom);
    world_copy(&carom->world, world);
    carom->physics.options.broad = broad;
    return (Engine){broad_title(broad), carom, step, read_back, release};
}
