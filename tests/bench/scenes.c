#include "bench/scenes.h"

#include "base/random.h"
#include "base/text.h"
#include "base/trig.h"
#include "system/memory.h"

#define COVER 0.2

void require(bool succeeded, const Error *error) {
    if (!succeeded) {
        fprintf(stderr, "%s\n", error->text);
        exit(EXIT_FAILURE);
    }
}

carom_Body require_body(const carom_World *world, carom_Id id) {
    carom_Body body;
    Error error;
    require(carom_body_get(world, id, &body, &error), &error);
    return body;
}

static carom_World *world_of(carom_WorldDef def) {
    Error error;
    carom_World *world = carom_world_create(&def, &error);
    require(world, &error);
    return world;
}

static carom_World *empty_world(Vec2 size) {
    return world_of((carom_WorldDef){.size = size});
}

static void add(carom_World *world, carom_Body body) {
    Error error;
    require(carom_body_add(world, &body, &error), &error);
}

carom_Shape require_box(Vec2 size) {
    carom_Shape shape;
    Error error;
    require(
        carom_shape_make(&(carom_ShapeDef){.kind = CAROM_BOX, .size = size}, &shape, NULL, &error),
        &error);
    return shape;
}

// Makes a body, but for its place and velocity, and returns its area.
typedef double (*DrawBody)(Random *random, carom_Body *body);

static double draw_circle(Random *random, carom_Body *body) {
    const double radius = random_between(random, 3, 6);
    *body = (carom_Body){.shape.radius = radius, .mass = radius * radius};
    return TRIG_PI * radius * radius;
}

static double draw_crate(Random *random, carom_Body *body) {
    const Vec2 size = vec2_add((Vec2){6, 6}, random_point(random, (Vec2){6, 6}));
    *body = (carom_Body){.shape = require_box(size)};
    body->motion.angle = random_between(random, 0, 360);
    body->motion.spin = random_between(random, -180, 180);
    return size.x * size.y;
}

static carom_World *scatter(uint32_t count, DrawBody draw) {
    Random random = {1};
    Random bodies = random; // to draw them again, once their area has decided the arena
    carom_Body body;
    double area = 0;
    for (uint32_t i = 0; i < count; i++) {
        area += draw(&random, &body);
        carom_shape_release(body.shape);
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
        draw(&bodies, &body);
        const uint32_t row = cells[i] / columns;
        const Rect room = rect_grow(rect_at(cells[i] % columns * pitch, row * pitch, pitch, pitch),
                                    -body.shape.radius - 1e-3);
        body.motion.position = vec2_add(room.min, random_point(&random, rect_size(room)));
        body.motion.velocity = random_vector(&random, 45, 135);
        add(world, body);
        carom_shape_release(body.shape);
    }
    free(cells);
    return world;
}

carom_World *scenes_gas(uint32_t count) {
    return scatter(count, draw_circle);
}

carom_World *scenes_crates(uint32_t count) {
    return scatter(count, draw_crate);
}

carom_World *scenes_rocks(uint32_t count) {
    const double mean_area = 450;
    const double side = round(sqrt(count * mean_area / COVER));
    const Phrase text = text_format(
        "arena w=%g h=%g\n"
        "swarm count=%u shape=rock r=11 r_max=18 speed=45 speed_max=135 spin=360 seed=0\n",
        side, side, count);
    carom_Scene scene = {0};
    Error error;
    require(carom_scene_parse(&scene, "rocks", text.text, strlen(text.text), &error), &error);
    return scene.world;
}

carom_World *scenes_level(uint32_t bricks) {
    const Vec2 room = {240, 60}; // of each shelf
    const uint32_t shelves = bricks / 10;
    const uint32_t columns = (uint32_t)ceil(sqrt(shelves / 4.0));
    carom_World *world =
        empty_world((Vec2){columns * room.x, ceil((double)shelves / columns) * room.y});
    Random random = {1};
    for (uint32_t shelf = 0; shelf < shelves; shelf++) {
        const uint32_t row = shelf / columns;
        const Vec2 corner = {shelf % columns * room.x, row * room.y};
        for (int i = 0; i < 10; i++) {
            carom_Body brick = {.type = CAROM_STATIC, .shape = require_box((Vec2){20, 10})};
            brick.motion.position = vec2_add(corner, (Vec2){30 + 20 * i, 45});
            add(world, brick);
            carom_shape_release(brick.shape);
        }
        if (shelf % 5 == 0) {
            carom_Body ball = {.shape.radius = 5, .mass = 25};
            ball.motion.position = vec2_add(corner, (Vec2){120, 15});
            ball.motion.velocity = random_vector(&random, 135, 135);
            add(world, ball);
        }
    }
    return world;
}

carom_World *scenes_pit(uint32_t count) {
    const uint32_t columns = (count + 14) / 15;
    carom_World *world = world_of(
        (carom_WorldDef){.size = {20.0 * columns, 600}, .gravity.y = 500, .restitution_loss = 0.5});
    Random random = {1};
    for (uint32_t i = 0; i < count; i++) {
        const uint32_t row = i / columns;
        carom_Body ball = {.shape.radius = random_between(&random, 5, 8), .restitution_loss = 0.5};
        ball.motion.position =
            (Vec2){20.0 * (i % columns) + random_between(&random, 9, 11), 400 - 20.0 * row};
        ball.motion.velocity = vec2_sub(random_point(&random, (Vec2){100, 100}), (Vec2){50, 50});
        add(world, ball);
    }
    return world;
}

carom_World *scenes_burst(uint32_t count) {
    carom_World *world = empty_world((Vec2){1280, 720});
    Random random = {1};
    for (uint32_t i = 0; i < count; i++) {
        add(world, (carom_Body){.shape.radius = 2,
                                .motion = {{640, 360}, random_vector(&random, 300, 300), 0, 0},
                                .filter = {.groups = 1, .ignores = 1}});
    }
    return world;
}

carom_World *scenes_in_arena(const carom_World *world, Vec2 size) {
    carom_World *moved = empty_world(size);
    for (carom_Id id = 0; (id = carom_body_next(world, id));) {
        add(moved, require_body(world, id));
    }
    return moved;
}
