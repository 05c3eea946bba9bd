#include "support/gas.h"

#include "base/random.h"
#include "support/shapes.h"

carom_World *empty_world(double side, carom_Edges edges, carom_Allocator allocator) {
    return must(carom_world_create(
        &(carom_WorldDef){.size = {side, side}, .edges = edges, .allocator = allocator}, NULL));
}

carom_Body ball(double x, double y, double radius, double vx, double vy) {
    return (carom_Body){.shape.radius = radius,
                        .motion = {.position = {x, y}, .velocity = {vx, vy}}};
}

static void vary(carom_Body *body, Random *random) {
    const TestShape kind = (TestShape)random_below(random, TEST_SHAPES);
    body->shape = test_random_shape(kind, body->shape.radius + 2, random);
    body->motion.spin = random_between(random, -300, 300);
    body->restitution_loss = random_below(random, 4) ? 0 : 0.6;
    body->filter = random_below(random, 8) ? (carom_Filter){0} : (carom_Filter){1, 1};
    body->response =
        random_below(random, 8) ? CAROM_BOUNCE : (carom_Response)random_below(random, 4);
    if (random_below(random, 8) == 0) {
        body->type = CAROM_STATIC;
        body->motion = (Motion){.position = body->motion.position};
    }
}

carom_World *gas(Gas def) {
    carom_World *world = empty_world(18 * def.across, def.edges, def.allocator);
    Random random = {def.seed};
    for (int i = 0; i < def.across * def.across; i++) {
        const int row = i / def.across;
        carom_Body body = ball(18 * (i % def.across) + 9, 18 * row + 9, 0, 0, 0);
        body.shape.radius = random_between(&random, 3, 6);
        body.motion.velocity.x = random_between(&random, -def.speed, def.speed);
        body.motion.velocity.y = random_between(&random, -def.speed, def.speed);
        if (def.mixed) {
            vary(&body, &random);
        }
        if (!rect_contains(def.clear, body.motion.position)) {
            test_add(world, body);
        }
        carom_shape_release(body.shape);
    }
    return world;
}

carom_World *in_regions(const carom_World *world, carom_Threads threads) {
    carom_World *copy = test_copy(world);
    test_set_options(copy, (carom_Options){.region_bodies = TINY});
    assert_true(carom_world_set_threads(copy, &threads, NULL));
    return copy;
}

void assert_same_tick(const carom_World *a, const carom_World *b) {
    assert_int_equal(carom_world_hash(a), carom_world_hash(b));
    assert_int_equal(carom_world_stats(a).jams, carom_world_stats(b).jams);
    assert_int_equal(carom_world_stats(a).pairs, carom_world_stats(b).pairs);
    assert_true(carom_step_time(a) == carom_step_time(b));
    const carom_Impacts impacts = carom_impacts(a);
    assert_int_equal(impacts.count, carom_impacts(b).count);
    if (impacts.count) {
        assert_memory_equal(impacts.items, carom_impacts(b).items,
                            impacts.count * sizeof(carom_Impact));
    }
    const carom_Crossings crossings = carom_crossings(a);
    assert_int_equal(crossings.count, carom_crossings(b).count);
    for (size_t i = 0; i < crossings.count; i++) {
        const carom_Crossing *first = &crossings.items[i];
        const carom_Crossing *second = &carom_crossings(b).items[i];
        assert_true(first->time == second->time && first->sensor == second->sensor &&
                    first->body == second->body && first->entered == second->entered);
    }
}
