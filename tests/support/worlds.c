#include "support/worlds.h"

static void insist(bool done, const Error *error) {
    if (!done) {
        fail_msg("%s", error->text);
    }
}

static bool same_vec2(Vec2 a, Vec2 b) {
    return a.x == b.x && a.y == b.y;
}

static bool same_shape(Shape first, Shape second) {
    const carom_ShapeDef a = carom_shape_def(first);
    const carom_ShapeDef b = carom_shape_def(second);
    bool same = first.radius == second.radius && a.kind == b.kind && a.radius == b.radius &&
                same_vec2(a.size, b.size) && a.point_count == b.point_count &&
                a.columns == b.columns && a.rows == b.rows && a.tile_size == b.tile_size;
    for (int i = 0; same && i < a.point_count; i++) {
        same = same_vec2(a.points[i], b.points[i]);
    }
    for (int i = 0; same && i < a.columns * a.rows; i++) {
        same = a.tiles[i] == b.tiles[i];
    }
    return same;
}

static const char *first_difference(const carom_Body *a, const carom_Body *b) {
    const struct {
        const char *field;
        bool same;
    } fields[] = {
        {"id", a->id == b->id},
        {"type", a->type == b->type},
        {"shape", same_shape(a->shape, b->shape)},
        {"position", same_vec2(a->motion.position, b->motion.position)},
        {"velocity", same_vec2(a->motion.velocity, b->motion.velocity)},
        {"angle", a->motion.angle == b->motion.angle},
        {"spin", a->motion.spin == b->motion.spin},
        {"mass", a->mass == b->mass},
        {"inertia", a->inertia == b->inertia},
        {"fixed_rotation", a->fixed_rotation == b->fixed_rotation},
        {"response", a->response == b->response},
        {"restitution", a->restitution_loss == b->restitution_loss},
        {"groups", a->filter.groups == b->filter.groups},
        {"ignores", a->filter.ignores == b->filter.ignores},
    };
    for (size_t i = 0; i < COUNT_OF(fields); i++) {
        if (!fields[i].same) {
            return fields[i].field;
        }
    }
    return NULL;
}

void assert_same_bodies(const carom_World *a, const carom_World *b) {
    assert_true(same_vec2(carom_world_def(a).size, carom_world_def(b).size));
    assert_int_equal(carom_world_def(a).edges, carom_world_def(b).edges);
    assert_near(carom_world_def(a).restitution_loss, carom_world_def(b).restitution_loss, 0);
    assert_int_equal(carom_body_count(a), carom_body_count(b));
    for (carom_Id id = carom_body_next(a, 0); id; id = carom_body_next(a, id)) {
        const carom_Body first = test_body(a, id);
        const carom_Body second = test_body(b, id);
        const char *field = first_difference(&first, &second);
        if (field) {
            fail_msg("body %u differs in its %s", id, field);
        }
    }
}

TestBodies test_bodies(const carom_World *world) {
    TestBodies bodies = {must(calloc(carom_body_count(world) + 1, sizeof *bodies.items)), 0};
    for (carom_Id id = carom_body_next(world, 0); id; id = carom_body_next(world, id)) {
        bodies.items[bodies.count++] = test_body(world, id);
    }
    assert_int_equal(bodies.count, carom_body_count(world));
    return bodies;
}

carom_Body test_body(const carom_World *world, carom_Id id) {
    carom_Body body = {0};
    Error error;
    insist(carom_body_get(world, id, &body, &error), &error);
    return body;
}

carom_Id test_add(carom_World *world, carom_Body body) {
    Error error;
    const carom_Id id = carom_body_add(world, &body, &error);
    insist(id != 0, &error);
    return id;
}

void test_set(carom_World *world, carom_Body body) {
    Error error;
    insist(carom_body_set(world, &body, &error), &error);
}

void test_set_options(carom_World *world, carom_Options options) {
    Error error;
    insist(carom_world_set_options(world, &options, &error), &error);
}

void test_step_to(carom_World *world, double seconds, double time) {
    Error error;
    insist(carom_step_begin(world, seconds, &error) &&
               carom_step_until(world, (carom_Until){.time = time}, &error),
           &error);
}

Shape test_shape(carom_ShapeDef def) {
    Shape shape = {0};
    Error error;
    insist(carom_shape_make(&def, &shape, NULL, &error), &error);
    return shape;
}

carom_World *test_copy(const carom_World *world) {
    carom_World *copy = NULL;
    Error error;
    insist(carom_world_copy(&copy, world, &error), &error);
    return must(copy);
}
