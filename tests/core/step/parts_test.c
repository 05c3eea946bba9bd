// A tick in parts: stopping changes no bit, and an edit takes effect from its instant.

#include "base/random.h"
#include "support/oracle.h"
#include "support/rig.h"

#define TICK 0.25 // s

static void finish(carom_World *world) {
    assert_int_equal(carom_step_until(world, (carom_Until){.time = INFINITY}, NULL), CAROM_AT_END);
}

static void check_same_tick(const carom_World *a, const carom_World *b) {
    assert_int_equal(carom_world_hash(a), carom_world_hash(b));
    assert_same_bodies(a, b);
    const carom_Impacts impacts = carom_impacts(a);
    assert_int_equal(carom_impacts(b).count, impacts.count);
    assert_memory_equal(carom_impacts(b).items, impacts.items,
                        impacts.count * sizeof *impacts.items);
}

// Runs one random part, and checks that it stopped for the reason that it gives.
static carom_Stop run_part(carom_World *world, Random *random) {
    const double from = carom_step_time(world);
    const size_t before = carom_impacts(world).count;
    carom_Until until = {.time = from + random_between(random, 0, TICK / 4)};
    until.impact = random_chance(random, 0.3);
    until.work = random_chance(random, 0.4) ? 1 + random_below(random, 2000) : 0;
    const carom_Stop stop = carom_step_until(world, until, NULL);
    const double now = carom_step_time(world);
    const carom_Impacts impacts = carom_impacts(world);
    assert_between(now, from, fmin(until.time, TICK));
    assert_true(!impacts.count || impacts.items[impacts.count - 1].time <= now);
    assert_int_equal(carom_step_is_under_way(world), stop != CAROM_AT_END);
    assert_true((stop == CAROM_AT_END && now == TICK) ||
                (stop == CAROM_AT_TIME && now == until.time) ||
                (stop == CAROM_AT_IMPACT && until.impact && impacts.count > before) ||
                (stop == CAROM_OUT_OF_WORK && until.work));
    return stop;
}

// Anything that should leave the tick alone. `whole` has already run it to its end.
static void meddle(carom_World *world, const carom_World *whole, carom_World **copy,
                   Random *random) {
    const carom_Probe probe = {.shape.radius = 20,
                               .position = random_point(random, (Vec2){400, 300})};
    carom_Options options = carom_world_options(world);
    carom_Hits hits;
    carom_Aabbs boxes;
    switch (random_below(random, 12)) {
    case 0:
        assert_true(carom_overlap(world, &probe, 5, &hits, NULL));
        break;
    case 1:
        assert_true(carom_cast(world, &probe, random_vector(random, 0, 900), &hits, NULL));
        break;
    case 2:
        assert_true(carom_world_boxes(world, TICK, &boxes, NULL));
        break;
    case 3:
        options.broad = carom_broad_method(random_below(random, 6));
        options.cell_size = random_below(random, 3) * 20;
        options.trace = random_below(random, 128);
        options.resolver = (carom_Resolver)random_below(random, 3);
        test_set_options(world, options);
        break;
    case 4:
        assert_true(carom_world_copy(copy, world, NULL));
        assert_same_bodies(*copy, world);
        finish(*copy);
        check_same_tick(*copy, whole);
        break;
    case 5:
        carom_world_destroy(rig_reloaded(&(Rig){.world = world}).world);
        break;
    default:
        break;
    }
}

TEST(stopping_changes_no_bit) {
    for (int seed = 0; seed < 12; seed++) {
        Random random = {(uint64_t)seed};
        Rig whole = rig_busy(seed);
        Rig parted = rig_busy(seed);
        carom_World *copy = NULL;
        const carom_Options options = {.resolver = (carom_Resolver)(seed % 3)};
        for (int tick = 0; tick < 6; tick++) {
            test_set_options(whole.world, options);
            test_set_options(parted.world, options);
            rig_run(&whole, 1 / TICK, 1);
            assert_true(carom_step_begin(parted.world, TICK, NULL));
            do {
                meddle(parted.world, whole.world, &copy, &random);
            } while (run_part(parted.world, &random) != CAROM_AT_END);
            check_same_tick(parted.world, whole.world);
        }
        assert_true(whole.impacts > 20);
        carom_world_destroy(copy);
        rig_close(&whole);
        rig_close(&parted);
    }
}

TEST(a_stop_at_an_impact_shows_the_two_touching) {
    Rig rig = rig_open("arena w=999 h=99\ncircle x=10 y=50 r=5 vx=40 mass=3 id=7\n"
                       "circle x=40 y=50 r=5 mass=3 id=4\n");
    assert_true(carom_step_begin(rig.world, 1, NULL));
    const carom_Until next = {.time = 1, .impact = true};
    assert_int_equal(carom_step_until(rig.world, next, NULL), CAROM_AT_IMPACT);
    assert_near(carom_step_time(rig.world), 0.5, 1e-15);
    assert_near(rig_motion(&rig, 7).position.x, 30, 1e-12);
    assert_near(rig_motion(&rig, 4).velocity.x, 40, 1e-12);
    assert_int_equal(carom_impacts(rig.world).count, 1);
    const carom_Impact impact = carom_impacts(rig.world).items[0];
    assert_true(impact.a == 4 && impact.b == 7);
    assert_near(vec2_distance(impact.point, (Vec2){35, 50}), 0, 1e-12);
    assert_near(impact.normal.x, -1, 0);
    assert_near(impact.impulse, 120, 1e-12);
    assert_int_equal(carom_step_until(rig.world, next, NULL), CAROM_AT_END);
    assert_int_equal(carom_step_until(rig.world, next, NULL), CAROM_AT_END);
    assert_near(rig_motion(&rig, 4).position.x, 60, 1e-12);
    rig_close(&rig);
}

TEST(time_does_not_go_back_and_a_new_tick_drops_the_rest_of_the_old) {
    Rig rig = rig_open("arena w=999 h=99\ncircle x=10 y=50 r=5 vx=40\n");
    test_step_to(rig.world, 1, 0.5);
    carom_step_until(rig.world, (carom_Until){.time = 0.25}, NULL);
    assert_near(carom_step_time(rig.world), 0.5, 0);
    rig_run(&rig, 1, 1);
    assert_near(rig_motion(&rig, 1).position.x, 70, 0);
    assert_true(carom_step(rig.world, 0, NULL));
    assert_near(rig_motion(&rig, 1).position.x, 70, 0);
    rig_close(&rig);
}

TEST(edits_take_effect_from_their_instant) {
    for (int resolver = 0; resolver <= CAROM_DISCRETE; resolver++) {
        Rig rig = rig_open("arena w=999 h=999\ncircle x=10 y=50 r=5 vx=40\ncircle x=55 y=50 r=5\n"
                           "circle x=10 y=150 r=5 vx=40\ncircle x=10 y=250 r=5 vx=40\n");
        test_set_options(rig.world, (carom_Options){.resolver = (carom_Resolver)resolver});
        test_step_to(rig.world, 1, 0.5);
        assert_true(carom_body_remove(rig.world, 2, NULL));
        test_add(
            rig.world,
            (carom_Body){.type = CAROM_STATIC, .shape.radius = 5, .motion.position = {55, 150}});
        const carom_Id added = test_add(
            rig.world, (carom_Body){.shape.radius = 5, .motion = {{10, 350}, {40, 0}, 0, 0}});
        rig_set_motion(&rig, 4, (Motion){rig_motion(&rig, 4).position, {0, 40}, 0, 0});
        finish(rig.world);
        assert_near(rig_motion(&rig, 1).position.x, 50, 1e-12);
        assert_near(rig_motion(&rig, 3).velocity.x, -40, 1e-12);
        assert_near(vec2_distance(rig_motion(&rig, 4).position, (Vec2){30, 270}), 0, 1e-12);
        assert_near(rig_motion(&rig, added).position.x, 30, 1e-12);
        assert_int_equal(carom_impacts(rig.world).count, 1);
        assert_near(carom_impacts(rig.world).items[0].time, resolver == CAROM_DISCRETE ? 1 : 0.875,
                    1e-9);
        rig_close(&rig);
    }
}

TEST(a_crowd_that_is_edited_in_mid_tick_keeps_apart) {
    for (int seed = 0; seed < 4; seed++) {
        Random random = {(uint64_t)seed};
        Rig rig = rig_busy(seed);
        test_set_options(rig.world, (carom_Options){.broad = carom_broad_method((size_t)seed + 1)});
        assert_true(carom_body_remove(rig.world, 36, NULL)); // scenery that crosses an edge
        assert_true(carom_step_begin(rig.world, TICK, NULL));
        for (int part = 0; part < 100; part++) {
            if (run_part(rig.world, &random) == CAROM_AT_END) {
                assert_true(carom_step_begin(rig.world, TICK, NULL));
            }
            assert_at_most(oracle_worst_overlap(rig.world), 1e-3);
            carom_Body body = test_body(rig.world, 1 + random_below(&random, 32));
            body.motion.velocity = random_vector(&random, 0, 600);
            if (part % 2) {
                test_set(rig.world, body);
            } else {
                carom_shape_retain(body.shape);
                assert_true(carom_body_remove(rig.world, body.id, NULL));
                test_add(rig.world, body);
                carom_shape_release(body.shape);
            }
        }
        rig_close(&rig);
    }
}

TEST(a_held_body_reads_saves_and_copies_with_its_velocity) {
    Rig rig = rig_open("arena w=20 h=600\ncircle x=10 y=100 r=10 vx=5 vy=3 mass=2\n"
                       "circle x=10 y=400 r=2 vy=50\n");
    const double energy = carom_world_energy(rig.world);
    test_step_to(rig.world, 1, 0.5);
    assert_int_equal(carom_world_stats(rig.world).jams, 1);
    Rig copies[] = {
        rig, rig_reloaded(&rig), {.world = test_copy(rig.world)}, {.world = test_copy(rig.world)}};
    test_set(copies[3].world, test_body(rig.world, 2));
    for (size_t i = 0; i < 2 * COUNT_OF(copies); i++) {
        carom_World *world = copies[i / 2].world;
        const carom_Body held = test_body(world, 1);
        assert_near(held.motion.position.y, i % 2 && i / 2 != 1 ? 103 : 101.5, 1e-6);
        assert_true(fabs(held.motion.velocity.x) == 5 && held.motion.velocity.y == 3);
        assert_true(held.type == CAROM_DYNAMIC && held.mass == 2 && !held.fixed_rotation);
        assert_near(carom_world_energy(world), energy, 1e-9);
        finish(world);
    }
    for (size_t i = 0; i < COUNT_OF(copies); i++) {
        rig_close(&copies[i]);
    }
}

TEST(a_bounce_under_the_discrete_resolver_survives_a_save) {
    Rig rig = rig_open("arena w=999 h=99\ncircle x=10 y=50 r=5 vx=25\ncircle x=40 y=50 r=5\n");
    test_set_options(rig.world, (carom_Options){.resolver = CAROM_DISCRETE});
    rig_run(&rig, 1, 1);
    Rig saved = rig_reloaded(&rig);
    assert_near(rig_motion(&saved, 2).velocity.x, 25, 1e-12);
    rig_close(&rig);
    rig_close(&saved);
}

RUN_TESTS(CASE(stopping_changes_no_bit), CASE(a_stop_at_an_impact_shows_the_two_touching),
          CASE(time_does_not_go_back_and_a_new_tick_drops_the_rest_of_the_old),
          CASE(edits_take_effect_from_their_instant),
          CASE(a_crowd_that_is_edited_in_mid_tick_keeps_apart),
          CASE(a_held_body_reads_saves_and_copies_with_its_velocity),
          CASE(a_bounce_under_the_discrete_resolver_survives_a_save))
