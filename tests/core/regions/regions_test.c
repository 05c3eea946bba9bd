// A tick in regions gives the plain tick's bits. Tiny regions put nearly every body near a border.

#include "base/random.h"
#include "support/rig.h"
#include "support/shapes.h"

#include <carom/debug.h>

#define TICK (1.0 / 60)
enum { TINY = 40 };

// ---- Scenes

static carom_World *empty_world(double side, carom_Edges edges, carom_Allocator allocator) {
    return must(carom_world_create(
        &(carom_WorldDef){.size = {side, side}, .edges = edges, .allocator = allocator}, NULL));
}

static carom_Body ball(double x, double y, double radius, double vx, double vy) {
    return (carom_Body){.shape.radius = radius, .motion = {{x, y}, {vx, vy}}};
}

typedef struct Gas {
    int across; // bodies, 18 px apart
    carom_Edges edges;
    double speed;
    Rect clear; // where there are none
    bool mixed; // with every shape, response and type, and filters
    uint64_t seed;
    carom_Allocator allocator;
} Gas;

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

static carom_World *gas(Gas def) {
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

// ---- Comparing

typedef struct Outcome {
    int in_regions; // ticks
    uint64_t reruns, impacts, crossings, jams;
} Outcome;

static void run_backwards(void *calls, carom_Task task, void *argument, int count) {
    ++*(int *)calls;
    while (count-- > 0) {
        task(argument, count);
    }
}

static carom_World *in_regions(const carom_World *world, carom_Threads threads) {
    carom_World *copy = test_copy(world);
    test_set_options(copy, (carom_Options){.region_bodies = TINY});
    assert_true(carom_world_set_threads(copy, &threads, NULL));
    return copy;
}

static void assert_same_tick(const carom_World *a, const carom_World *b) {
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

// Runs the world whole, in regions on one thread, and in regions on three. Destroys it.
static Outcome compare(carom_World *whole, int ticks) {
    carom_World *one = in_regions(whole, (carom_Threads){.count = 1});
    carom_World *three = in_regions(whole, (carom_Threads){.count = 3});
    Outcome outcome = {0};
    for (int tick = 0; tick < ticks; tick++) {
        assert_true(carom_step(whole, TICK, NULL) && carom_step(one, TICK, NULL) &&
                    carom_step(three, TICK, NULL));
        assert_same_tick(whole, one);
        assert_same_tick(whole, three);
        const carom_Stats stats[] = {carom_world_stats(one), carom_world_stats(three)};
        assert_memory_equal(&stats[0], &stats[1], sizeof *stats);
        assert_int_equal(carom_world_stats(whole).regions, 0);
        outcome.in_regions += stats->regions > 0;
        outcome.reruns += stats->reruns;
        outcome.impacts += carom_impacts(whole).count;
        outcome.crossings += carom_crossings(whole).count;
        outcome.jams += stats->regions ? stats->jams : 0;
    }
    assert_same_bodies(whole, three);
    carom_world_destroy(whole);
    carom_world_destroy(one);
    carom_world_destroy(three);
    return outcome;
}

// ---- Kinds of scene

TEST(a_gas_between_walls_or_wrapped) {
    for (carom_Edges edges = CAROM_WALLS; edges <= CAROM_WRAP; edges++) {
        const Outcome outcome = compare(gas((Gas){.across = 30, .edges = edges, .speed = 150}), 30);
        assert_int_equal(outcome.in_regions, 30);
        assert_true(outcome.impacts > 1000);
    }
}

TEST(hulls_scenery_sensors_filters_and_bodies_that_vanish) {
    for (carom_Edges edges = CAROM_WALLS; edges <= CAROM_WRAP; edges++) {
        carom_World *world =
            gas((Gas){.across = 20, .edges = edges, .speed = 200, .mixed = true, .seed = edges});
        const Shape wall = test_shape(
            (carom_ShapeDef){.kind = CAROM_BOX, .size = {edges == CAROM_WRAP ? 170 : 340, 1}});
        test_add(world, (carom_Body){.type = CAROM_STATIC, .shape = wall, .motion = {{180, 108}}});
        carom_shape_release(wall);
        assert_int_equal(compare(world, 12).in_regions, 12);
    }
}

TEST(a_giant_needs_reruns) {
    carom_World *world =
        gas((Gas){.across = 36, .speed = 150, .clear = rect_around((Vec2){324, 324}, 90)});
    test_add(world, ball(324, 324, 90, 200, 100));
    const Outcome outcome = compare(world, 15);
    assert_int_equal(outcome.in_regions, 15);
    assert_true(outcome.reruns > 0);
}

// Down an empty lane, through a crowd, and through a crowd that it ignores but for one far body.
TEST(bullets_that_cross_the_arena_in_a_tick) {
    for (int seed = 0; seed < 12; seed++) {
        carom_World *world = gas((Gas){.across = 24,
                                       .edges = seed % 2 ? CAROM_WRAP : CAROM_WALLS,
                                       .speed = 100,
                                       .clear = rect_at(0, 90, 400, 36),
                                       .seed = (uint64_t)seed});
        carom_Body bullet = ball(5, 108, 1, 30000, seed < 4 ? 0 : 500 * seed);
        bullet.response = seed % 4 < 2 ? CAROM_BOUNCE : CAROM_VANISH;
        bullet.mass = 10 * seed;
        test_add(world, bullet);
        // A heavy one stirs up so much that the tick may run whole.
        assert_true(compare(world, 3).in_regions > 0 || seed > 8);
    }
}

// Only the bullet's owner knows of it, and the body that it hits is hit by nothing else.
TEST(a_runaway_is_noticed_by_the_region_that_it_enters) {
    carom_World *world = gas((Gas){.across = 24, .clear = rect_at(0, 90, 400, 36)});
    carom_Body bullet = ball(5, 108, 1, 24000, 0);
    bullet.response = CAROM_VANISH;
    carom_Body brick = ball(380, 108, 5, 0, 0);
    brick.response = CAROM_VANISH;
    brick.type = CAROM_STATIC;
    test_add(world, bullet);
    test_add(world, brick);
    const Outcome outcome = compare(world, 1);
    assert_true(outcome.in_regions == 1 && outcome.impacts == 1 && outcome.reruns > 0);
}

// Round numbers, so that hundreds of impacts share each instant, alone and in clusters.
TEST(a_lattice_with_impacts_at_one_instant) {
    for (int seed = 0; seed < 4; seed++) {
        carom_World *world =
            empty_world(288, seed % 2 ? CAROM_WRAP : CAROM_WALLS, (carom_Allocator){0});
        Random random = {(uint64_t)seed};
        for (int i = 0; i < 24 * 24; i++) {
            const int place = i * 235 % (24 * 24); // so that ids are in no order
            const int row = place / 24;
            const double speed = 128 * ((double)random_below(&random, 3) - 1);
            const bool across = random_below(&random, 2);
            test_add(world, ball(12 * (place % 24) + 6, 12 * row + 6, 5, across ? speed : 0,
                                 across ? 0 : speed));
        }
        const Outcome outcome = compare(world, 6);
        assert_true(outcome.in_regions == 6 && outcome.impacts > 500);
    }
}

// A row of touching balls from x = 40 to 390, among others at rest.
static carom_World *cradle(void) {
    carom_World *world = gas((Gas){.across = 24, .clear = rect_at(0, 72, 432, 72)});
    for (int i = 0; i < 36; i++) {
        test_add(world, ball(40 + 10 * (i * 11 % 36), 108, 5, 0, 0));
    }
    return world;
}

TEST(a_blow_runs_along_a_chain_through_many_regions) {
    carom_World *world = cradle();
    test_add(world, ball(29, 108, 5, 100, 0));
    const Outcome outcome = compare(world, 2);
    assert_true(outcome.in_regions == 2 && outcome.impacts == 36 && outcome.reruns > 0);
}

// Neither blow goes along the chain, but it makes one instant of them.
TEST(two_far_hits_are_linked_by_a_chain_at_rest) {
    carom_World *world = cradle();
    test_add(world, ball(40, 97, 5, 0, 100));
    test_add(world, ball(390, 97 - 1e-8, 5, 0, 100));
    const Outcome outcome = compare(world, 1);
    assert_true(outcome.in_regions == 1 && outcome.impacts == 2 && outcome.reruns > 0);
}

TEST(jams_are_held_and_counted_once) {
    carom_World *world = gas((Gas){.across = 24, .speed = 100, .clear = rect_at(0, 72, 432, 72)});
    for (int i = 0; i < 20; i++) {
        for (int side = -1; side <= 1; side++) {
            carom_Body body = ball(20 + 20 * i, 108 + 8 * side, 4, 0, side ? 0 : 50);
            body.type = side ? CAROM_STATIC : CAROM_DYNAMIC;
            test_add(world, body);
        }
    }
    const Outcome outcome = compare(world, 8);
    assert_true(outcome.in_regions == 8 && outcome.jams > 100);
}

TEST(sensors_small_large_and_moving) {
    for (carom_Edges edges = CAROM_WALLS; edges <= CAROM_WRAP; edges++) {
        carom_World *world = gas((Gas){.across = 20, .edges = edges, .speed = 200});
        for (int i = 0; i < 12; i++) {
            carom_Body sensor = ball(30 * i, 350 - 29 * i, 5 + 5 * i, i % 2 ? 300 : 0, 0);
            sensor.type = i % 2 ? CAROM_DYNAMIC : CAROM_STATIC;
            sensor.response = CAROM_SENSOR;
            test_add(world, sensor);
        }
        const Outcome outcome = compare(world, 15);
        assert_true(outcome.in_regions == 15 && outcome.crossings > 300);
    }
}

TEST(busy_worlds_with_some_of_everything) {
    for (int seed = 0; seed < 4; seed++) {
        Rig rig = rig_busy(seed);
        for (int i = 0; i < 40; i++) {
            test_add(rig.world, ball(5 + 9.7 * i, 20, 3, 7 * i - 140, 200));
        }
        assert_true(compare(test_copy(rig.world), 40).in_regions > 20);
        rig_close(&rig);
    }
}

// ---- When they are not used

static carom_World *with_tiny_regions(carom_World *world) {
    test_set_options(world, (carom_Options){.region_bodies = TINY});
    return world;
}

TEST(regions_that_keep_failing_are_tried_ever_less_often) {
    carom_World *whole =
        gas((Gas){.across = 60, .speed = 300, .clear = rect_around((Vec2){540, 540}, 390)});
    const Shape slab = test_shape((carom_ShapeDef){.kind = CAROM_BOX, .size = {770, 770}});
    test_add(whole, (carom_Body){.shape = slab, .motion = {{540, 540}, {100, 100}}});
    carom_shape_release(slab);
    int calls = 0;
    int tries = 0;
    carom_World *world = in_regions(whole, (carom_Threads){2, run_backwards, &calls, {0}});
    for (int tick = 0; tick < 50; tick++) {
        calls = 0;
        assert_true(carom_step(whole, TICK, NULL) && carom_step(world, TICK, NULL));
        assert_same_tick(world, whole);
        tries += calls > 0 && carom_world_stats(world).regions == 0;
    }
    assert_in_range(tries, 2, 5);
    carom_world_destroy(world);
    carom_world_destroy(whole);
}

TEST(a_crowd_is_refused_as_by_the_plain_tick) {
    carom_World *world = with_tiny_regions(gas((Gas){.across = 10}));
    for (int i = 0; i < 2400; i++) {
        test_add(world, ball(20 + 140 * (i % 8 == 0), 20, 5, 0, 0));
    }
    carom_Error error;
    assert_false(carom_step(world, TICK, &error));
    assert_int_equal(error.code, CAROM_ERROR_CROWDED);
    carom_world_destroy(world);
}

TEST(a_small_world_asks_for_no_thread_and_a_large_one_uses_the_callers) {
    for (int across = 100; across <= 500; across += 400) {
        carom_World *world = gas((Gas){.across = across, .speed = 100});
        carom_World *whole = test_copy(world);
        test_set_options(whole, (carom_Options){.region_bodies = UINT64_MAX});
        int calls = 0;
        assert_true(
            carom_world_set_threads(world, &(carom_Threads){4, run_backwards, &calls, {0}}, NULL));
        assert_true(carom_step(world, 3 * TICK, NULL) && carom_step(whole, 3 * TICK, NULL));
        assert_same_tick(world, whole);
        assert_int_equal(calls > 0, across > 100);
        assert_int_equal(carom_world_stats(whole).regions, 0);
        carom_world_destroy(world);
        carom_world_destroy(whole);
    }
}

TEST(only_a_tick_that_is_asked_for_all_at_once_runs_in_regions) {
    static const struct {
        carom_Until until;
        bool in_regions;
    } cases[] = {{{.time = TICK}, true},
                 {{.time = 1, .work = 1000000}, true},
                 {{.time = TICK / 2}, false},
                 {{.time = TICK, .impact = true}, false},
                 {{.time = TICK, .work = 100}, false},
                 {{.time = TICK, .work = 3000}, false}};
    carom_World *whole = gas((Gas){.across = 24, .speed = 600});
    carom_World *before = test_copy(whole);
    assert_true(carom_step(whole, TICK, NULL));
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        carom_World *world = in_regions(before, (carom_Threads){.count = 2});
        assert_true(carom_step_begin(world, TICK, NULL));
        assert_int_equal(carom_step_until(world, cases[i].until, NULL) == CAROM_AT_END,
                         cases[i].in_regions);
        assert_int_equal(carom_step_until(world, (carom_Until){.time = TICK}, NULL), CAROM_AT_END);
        assert_int_equal(carom_world_stats(world).regions > 0, cases[i].in_regions);
        assert_same_tick(world, whole);
        carom_world_destroy(world);
    }
    carom_world_destroy(whole);
    carom_world_destroy(before);
}

// ---- Around a tick

TEST(queries_and_changes_between_ticks) {
    carom_World *worlds[2] = {gas((Gas){.across = 20, .speed = 300})};
    worlds[1] = in_regions(worlds[0], (carom_Threads){.count = 2});
    for (carom_Id tick = 1; tick <= 10; tick++) {
        carom_Hits hits[2];
        for (int i = 0; i < 2; i++) {
            assert_true(carom_step(worlds[i], TICK, NULL));
            test_set(worlds[i], (carom_Body){.id = tick,
                                             .shape.radius = 2,
                                             .motion = {{200, 30.0 * tick}, {900, 0}}});
            assert_true(carom_body_remove(worlds[i], 100 + tick, NULL));
            const carom_Probe probe = {.shape.radius = 60, .position = {180, 180}};
            assert_true(carom_overlap(worlds[i], &probe, 0, &hits[i], NULL));
        }
        assert_true(carom_world_stats(worlds[1]).regions > 0);
        assert_same_tick(worlds[0], worlds[1]);
        assert_int_equal(hits[0].count, hits[1].count);
        for (size_t i = 0; i < hits[0].count; i++) {
            assert_int_equal(hits[0].items[i].id, hits[1].items[i].id);
        }
        assert_true(
            carom_world_set_threads(worlds[1], &(carom_Threads){.count = (int)tick % 4}, NULL));
    }
    carom_world_destroy(worlds[0]);
    carom_world_destroy(worlds[1]);
}

TEST(a_body_that_is_moved_far_from_its_sensor_leaves_it) {
    carom_World *world = gas((Gas){.across = 20});
    carom_Body sensor = ball(9, 9, 5, 0, 0);
    sensor.response = CAROM_SENSOR;
    test_add(world, sensor);
    assert_true(carom_step(world, TICK, NULL));
    test_set(world, (carom_Body){.id = 1, .shape.radius = 1, .motion = {{342, 342}}});
    assert_int_equal(compare(world, 1).crossings, 1);
}

TEST(the_impacts_can_be_traced) {
    for (size_t limit = 20; limit <= 2000; limit *= 100) {
        carom_World *worlds[2] = {gas((Gas){.across = 16, .speed = 400, .mixed = true})};
        worlds[1] = in_regions(worlds[0], (carom_Threads){.count = 2});
        carom_Trace traces[2];
        for (size_t i = 0; i < 2; i++) {
            test_set_options(worlds[i], (carom_Options){.trace = CAROM_TRACE_IMPACT,
                                                        .trace_limit = limit,
                                                        .region_bodies = i * TINY});
            assert_true(carom_step(worlds[i], TICK, NULL) && carom_step(worlds[i], TICK, NULL));
            traces[i] = carom_world_trace(worlds[i]);
        }
        assert_true(carom_world_stats(worlds[1]).regions > 0 && traces[0].count >= 20);
        assert_int_equal(traces[0].count, traces[1].count);
        assert_int_equal(traces[0].dropped, traces[1].dropped);
        for (size_t i = 0; i < traces[0].count; i++) {
            const carom_TraceEvent *a = &traces[0].items[i];
            const carom_TraceEvent *b = &traces[1].items[i];
            assert_true(a->a == b->a && a->b == b->b && a->round == b->round && a->time == b->time);
            assert_memory_equal(a->movers, b->movers, sizeof a->movers);
        }
        carom_world_destroy(worlds[0]);
        carom_world_destroy(worlds[1]);
    }
}

// Unguarded, so that ThreadSanitizer sees two calls at once.
typedef struct Heap {
    long requests, blocks;
    long refused; // the number of the one request that fails
} Heap;

static void *resize(void *context, void *block, size_t size) {
    Heap *heap = context;
    if (size == 0) {
        heap->blocks--;
        free(block);
        return NULL;
    }
    if (++heap->requests == heap->refused) {
        return NULL;
    }
    heap->blocks += !block;
    return realloc(block, size);
}

TEST(a_steady_tick_allocates_nothing) {
    Heap heap = {0};
    carom_World *world = gas((Gas){.across = 50, .speed = 100, .allocator = {resize, &heap}});
    test_set_options(world, (carom_Options){.region_bodies = 600});
    for (int tick = 0; tick < 30; tick++) {
        assert_true(carom_step(world, 2 * TICK, NULL)); // so that a rerun is nothing new
    }
    heap.requests = 0;
    for (int tick = 0; tick < 120; tick++) {
        assert_true(carom_step(world, TICK, NULL) && carom_world_stats(world).regions > 0);
    }
    assert_int_equal(heap.requests, 0);
    carom_world_destroy(world);
}

TEST(regions_without_memory_leave_the_tick_to_run_whole) {
    Heap heap = {0};
    carom_World *whole = gas((Gas){.across = 12, .speed = 500, .allocator = {resize, &heap}});
    carom_World *before = test_copy(whole);
    assert_true(carom_step(whole, TICK, NULL));
    bool refused = true;
    for (long request = 1; refused; request++) {
        carom_World *world = in_regions(before, (carom_Threads){.count = 2});
        assert_true(carom_step_begin(world, TICK, NULL));
        heap.refused = heap.requests + request;
        assert_int_equal(carom_step_until(world, (carom_Until){.time = TICK}, NULL), CAROM_AT_END);
        refused = heap.requests >= heap.refused;
        heap.refused = 0;
        assert_true(refused || carom_world_stats(world).regions > 0);
        assert_same_tick(world, whole);
        carom_world_destroy(world);
    }
    carom_world_destroy(whole);
    carom_world_destroy(before);
    assert_int_equal(heap.blocks, 0);
}

RUN_TESTS(CASE(a_gas_between_walls_or_wrapped),
          CASE(hulls_scenery_sensors_filters_and_bodies_that_vanish), CASE(a_giant_needs_reruns),
          CASE(bullets_that_cross_the_arena_in_a_tick),
          CASE(a_runaway_is_noticed_by_the_region_that_it_enters),
          CASE(a_lattice_with_impacts_at_one_instant),
          CASE(a_blow_runs_along_a_chain_through_many_regions),
          CASE(two_far_hits_are_linked_by_a_chain_at_rest), CASE(jams_are_held_and_counted_once),
          CASE(sensors_small_large_and_moving), CASE(busy_worlds_with_some_of_everything),
          CASE(regions_that_keep_failing_are_tried_ever_less_often),
          CASE(a_crowd_is_refused_as_by_the_plain_tick),
          CASE(a_small_world_asks_for_no_thread_and_a_large_one_uses_the_callers),
          CASE(only_a_tick_that_is_asked_for_all_at_once_runs_in_regions),
          CASE(queries_and_changes_between_ticks),
          CASE(a_body_that_is_moved_far_from_its_sensor_leaves_it), CASE(the_impacts_can_be_traced),
          CASE(a_steady_tick_allocates_nothing),
          CASE(regions_without_memory_leave_the_tick_to_run_whole))
