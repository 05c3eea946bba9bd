// A tick in regions gives the plain tick's bits, on any number of threads.

#include "base/random.h"
#include "support/gas.h"
#include "support/rig.h"

// ---- Comparing

typedef struct Outcome {
    int in_regions; // ticks
    uint64_t reruns, impacts, crossings, jams;
} Outcome;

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
        test_add(world,
                 (carom_Body){.type = CAROM_STATIC, .shape = wall, .motion.position = {180, 108}});
        carom_shape_release(wall);
        // Soft bodies may collapse, and regions leave that to the plain tick.
        assert_at_least(compare(test_copy(world), 12).in_regions, 3);
        for (carom_Id id = 0; (id = carom_body_next(world, id));) {
            carom_Body body = test_body(world, id);
            body.restitution_loss = 0;
            test_set(world, body);
        }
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

// Each is knocked from rest to the middle, and is in no region but its own.
TEST(two_runaways_meet) {
    carom_World *world = gas((Gas){.across = 24, .clear = rect_at(0, 90, 432, 36)});
    for (int side = -1; side <= 1; side += 2) {
        carom_Body hammer = ball(216 + 163 * side, 108, 1, -5000 * side, 0);
        hammer.mass = 1e6;
        test_add(world, hammer);
        test_add(world, ball(216 + 160 * side, 108, 1, 0, 0));
    }
    const Outcome outcome = compare(world, 1);
    assert_true(outcome.in_regions == 1 && outcome.impacts == 3 && outcome.reruns > 0);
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

// ---- Around a tick

// Each kind of change by itself, since a tick in regions lists the bodies for the next.
static void disturb(carom_World *world, int kind, const carom_World *other) {
    if (kind == 0) {
        test_set(world, (carom_Body){.id = 1,
                                     .shape.radius = 9,
                                     .motion = {.position = {306, 306}, .velocity = {900, 0}}});
    } else if (kind == 1) {
        test_add(world, ball(50, 300, 9, 0, -900));
    } else if (kind == 2) {
        assert_true(carom_body_remove(world, 100, NULL));
    } else if (kind == 3) {
        assert_true(carom_world_copy(&world, other, NULL));
    } else if (kind == 4) {
        test_step_to(world, 1, 0.3);
    } else {
        assert_true(carom_step(world, 10 * TICK, NULL));
    }
}

TEST(queries_and_changes_between_ticks) {
    carom_World *other = gas((Gas){.across = 22, .speed = 300, .seed = 1});
    carom_World *worlds[2] = {gas((Gas){.across = 20, .speed = 300})};
    worlds[1] = in_regions(worlds[0], (carom_Threads){.count = 2});
    for (int kind = 0; kind < 6; kind++) {
        carom_Hits hits[2];
        for (int i = 0; i < 2; i++) {
            assert_true(carom_step(worlds[i], TICK, NULL));
            disturb(worlds[i], kind, other);
            assert_true(carom_step(worlds[i], TICK, NULL));
            const carom_Probe probe = {.shape.radius = 60, .position = {180, 180}};
            assert_true(carom_overlap(worlds[i], &probe, 0, &hits[i], NULL));
        }
        assert_true(carom_world_stats(worlds[1]).regions > 0);
        assert_same_tick(worlds[0], worlds[1]);
        assert_int_equal(hits[0].count, hits[1].count);
        for (size_t i = 0; i < hits[0].count; i++) {
            assert_int_equal(hits[0].items[i].id, hits[1].items[i].id);
        }
        assert_true(carom_world_set_threads(worlds[1], &(carom_Threads){.count = kind % 4}, NULL));
    }
    carom_world_destroy(worlds[0]);
    carom_world_destroy(worlds[1]);
    carom_world_destroy(other);
}

TEST(a_longer_tick_lists_its_bodies_afresh) {
    carom_World *whole = gas((Gas){.across = 24, .clear = rect_at(0, 90, 432, 36)});
    test_add(whole, ball(136, 108, 1, 90, 0));
    test_add(whole, ball(296, 108, 1, -90, 0));
    carom_World *world = in_regions(whole, (carom_Threads){0});
    assert_true(carom_step(whole, TICK, NULL) && carom_step(whole, 0.9, NULL));
    assert_true(carom_step(world, TICK, NULL) && carom_step(world, 0.9, NULL));
    assert_true(carom_world_stats(world).regions > 0 && carom_impacts(world).count == 1);
    assert_same_tick(world, whole);
    carom_world_destroy(world);
    carom_world_destroy(whole);
}

TEST(a_body_that_is_moved_far_from_its_sensor_leaves_it) {
    carom_World *world = gas((Gas){.across = 20});
    carom_Body sensor = ball(9, 9, 5, 0, 0);
    sensor.response = CAROM_SENSOR;
    test_add(world, sensor);
    assert_true(carom_step(world, TICK, NULL));
    test_set(world, (carom_Body){.id = 1, .shape.radius = 1, .motion.position = {342, 342}});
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
          CASE(bullets_that_cross_the_arena_in_a_tick), CASE(two_runaways_meet),
          CASE(a_lattice_with_impacts_at_one_instant),
          CASE(a_blow_runs_along_a_chain_through_many_regions),
          CASE(two_far_hits_are_linked_by_a_chain_at_rest), CASE(jams_are_held_and_counted_once),
          CASE(sensors_small_large_and_moving), CASE(busy_worlds_with_some_of_everything),
          CASE(queries_and_changes_between_ticks), CASE(a_longer_tick_lists_its_bodies_afresh),
          CASE(a_body_that_is_moved_far_from_its_sensor_leaves_it), CASE(the_impacts_can_be_traced),
          CASE(a_steady_tick_allocates_nothing),
          CASE(regions_without_memory_leave_the_tick_to_run_whole))
