// Changing bodies: what is worked out again, what it costs, tags, and sensors that follow.

#include "base/hash.h"
#include "base/random.h"
#include "support/rig.h"

#define TICK (1.0 / 60)

static const carom_Until next_impact = {.impact = true};

// ---- Setters

TEST(a_default_mass_or_inertia_is_worked_out_again) {
    Rig rig = rig_open("arena w=400 h=400\nbox x=50 y=50 w=30 h=30\ncircle x=150 y=50 r=10\n"
                       "circle x=250 y=50 r=10 mass=7\ncircle x=350 y=50 r=10 mass=7 inertia=9\n");
    carom_Body box = test_body(rig.world, 1);
    box.mass = 10;
    test_set(rig.world, box);
    assert_near(test_body(rig.world, 1).inertia, 1500, 1e-9);

    const double wanted[][2] = {{400 * TRIG_PI, 80000 * TRIG_PI}, {7, 1400}, {7, 9}};
    for (carom_Id id = 2; id <= 4; id++) {
        carom_Body ball = test_body(rig.world, id);
        ball.shape.radius = 20;
        test_set(rig.world, ball);
        assert_near(test_body(rig.world, id).mass, wanted[id - 2][0], 1e-9);
        assert_near(test_body(rig.world, id).inertia, wanted[id - 2][1], 1e-9);
    }
    rig_close(&rig);
}

TEST(an_impulse_pushes_and_turns_only_what_can_move) {
    Rig rig =
        rig_open("arena w=400 h=400 edges=wrap\nbox x=5 y=50 w=30 h=30 mass=2 inertia=100 vx=1\n"
                 "box x=105 y=50 w=30 h=30 mass=2 inertia=fixed\n"
                 "box x=205 y=50 w=30 h=30 mass=kinematic\nbox x=305 y=50 w=9 h=9 mass=fixed\n");
    const Motion wanted[] = {{.velocity = {1, 5}, .spin = trig_degrees(-1)},
                             {.velocity = {0, 5}},
                             {.spin = 0},
                             {.spin = 0}};
    for (carom_Id id = 1; id <= 4; id++) {
        assert_true(carom_body_apply_impulse(rig.world, id, (Vec2){0, 10}, &(Vec2){395, 50}, NULL));
        assert_near(vec2_distance(rig_motion(&rig, id).velocity, wanted[id - 1].velocity), 0, 0);
        assert_near(rig_motion(&rig, id).spin, wanted[id - 1].spin, 1e-12);
    }
    assert_true(carom_body_set_spin(rig.world, 1, 30, NULL));
    assert_true(carom_body_set_velocity(rig.world, 1, (Vec2){3, 4}, NULL));
    assert_true(carom_body_apply_impulse(rig.world, 1, (Vec2){2, 0}, NULL, NULL));
    assert_near(vec2_distance(rig_motion(&rig, 1).velocity, (Vec2){4, 4}), 0, 0);
    assert_near(rig_motion(&rig, 1).spin, 30, 0);

    carom_Error error;
    assert_false(carom_body_set_velocity(rig.world, 4, (Vec2){1, 0}, &error));
    assert_contains(error.text, "static");
    assert_false(carom_body_apply_impulse(rig.world, 1, (Vec2){NAN, 0}, NULL, &error));
    assert_contains(error.text, "impulse.x");
    assert_false(carom_body_set_spin(rig.world, 9, 1, &error));
    assert_int_equal(error.code, CAROM_ERROR_NO_BODY);
    rig_close(&rig);
}

// ---- In mid tick

TEST(a_stop_at_an_impact_needs_no_time) {
    Rig rig = rig_open("arena w=100 h=100\ncircle x=50 y=50 r=10 vx=80\n");
    assert_true(carom_step_begin(rig.world, 1, NULL));
    const carom_Until start = {.time = CAROM_TICK_START, .impact = true};
    assert_int_equal(carom_step_until(rig.world, start, NULL), CAROM_AT_TIME);
    assert_int_equal(carom_step_until(rig.world, (carom_Until){0}, NULL), CAROM_AT_TIME);
    assert_near(carom_step_time(rig.world), 0, 0);
    assert_int_equal(carom_step_until(rig.world, next_impact, NULL), CAROM_AT_IMPACT);
    assert_near(carom_step_time(rig.world), 0.5, 1e-12);
    assert_int_equal(carom_step_until(rig.world, (carom_Until){.work = 1000000}, NULL),
                     CAROM_AT_END);
    rig_close(&rig);
}

// Counts the checks of a tick that does this to the bodies of every impact.
static uint64_t checks_with(void (*rule)(carom_World *world, carom_Id id)) {
    Rig rig = rig_open("arena w=2000 h=2000\nswarm count=4000 r=5 speed=200 y=900 h=1800\n"
                       "box x=1000 y=1805 w=2000 h=10 mass=fixed\n");
    rig_run(&rig, 60, 10);
    assert_true(carom_step_begin(rig.world, TICK, NULL));
    while (carom_step_until(rig.world, next_impact, NULL) == CAROM_AT_IMPACT) {
        const carom_Impacts impacts = carom_impacts(rig.world);
        if (rule) {
            rule(rig.world, impacts.items[impacts.count - 1].b);
        }
    }
    assert_at_least((double)carom_impacts(rig.world).count, 100);
    const uint64_t checks = carom_world_stats(rig.world).checks;
    rig_close(&rig);
    return checks;
}

static void retag(carom_World *world, carom_Id id) {
    const carom_Id ids[2] = {id, 4001};
    for (int i = 0; i < 2; i++) {
        carom_Body body = test_body(world, ids[i]);
        body.tag++;
        test_set(world, body);
    }
}

static void take_away(carom_World *world, carom_Id id) {
    carom_body_remove(world, id, NULL);
}

TEST(only_the_body_that_is_changed_is_planned_again) {
    const uint64_t plain = checks_with(NULL);
    assert_true(checks_with(retag) < 2 * plain);
    assert_true(checks_with(take_away) < 2 * plain);
}

static void meddle(carom_World *world, Random random) {
    carom_Body body;
    if (!carom_body_get(world, 1 + random_below(&random, 48), &body, NULL)) {
        return;
    }
    const uint32_t kind = random_below(&random, 12);
    if (kind == 0) {
        assert_true(carom_body_remove(world, body.id, NULL));
        return;
    }
    if (kind < 4) {
        body.motion.position = random_point(&random, (Vec2){400, 200});
    } else if (kind < 8 && body.type != CAROM_STATIC) {
        body.motion.velocity = random_vector(&random, 0, 900);
    } else if (kind == 8) {
        body.filter.ignores ^= 2;
    }
    body.tag++;
    test_set(world, body);
}

static uint64_t news_of(const carom_World *world) {
    uint64_t sum = hash_integer(carom_world_hash(world), carom_impacts(world).count);
    const carom_Crossings crossings = carom_crossings(world);
    ARRAY_EACH (const carom_Crossing, crossing, &crossings) {
        sum = hash_real(hash_integer(sum, crossing->body), crossing->time);
    }
    return sum;
}

// A copy has no queue, so it plans every body afresh.
TEST(planning_one_body_again_gives_the_same_bits_as_planning_all) {
    for (int seed = 0; seed < 24; seed++) {
        Random random = {(uint64_t)seed};
        Rig rig = rig_busy(seed);
        test_set_options(rig.world, (carom_Options){.broad = carom_broad_method((size_t)seed / 4)});
        assert_true(carom_world_set_gravity(rig.world, (Vec2){0, seed % 3 ? 0 : 500}, NULL));
        for (carom_Id i = 1; i <= 10; i++) {
            test_add(rig.world, (carom_Body){.shape.radius = 30,
                                             .response = CAROM_SENSOR,
                                             .motion.position = {35 * i, 100},
                                             .follows = i % 2 * i});
        }
        for (int tick = 0; tick < 10; tick++) {
            assert_true(carom_step_begin(rig.world, 0.1, NULL));
            while (carom_step_until(rig.world, next_impact, NULL) == CAROM_AT_IMPACT) {
                carom_World *copy = test_copy(rig.world);
                for (uint32_t i = random_below(&random, 3); i > 0; i--) {
                    const Random same = {random_below(&random, 1000000)};
                    meddle(rig.world, same);
                    meddle(copy, same);
                }
                for (int i = 0; i < 3; i++) {
                    assert_int_equal(carom_step_until(rig.world, next_impact, NULL),
                                     carom_step_until(copy, next_impact, NULL));
                    assert_int_equal(news_of(rig.world), news_of(copy));
                }
                carom_world_destroy(copy);
            }
        }
        rig_close(&rig);
    }
}

TEST(removing_scenery_lays_bare_the_edge_that_it_buried) {
    Rig rig =
        rig_open("arena w=400 h=400\nbox x=100 y=191 w=20 h=20 vx=100 inertia=fixed\n"
                 "box x=100 y=210 w=100 h=20 mass=fixed\nbox x=200 y=210 w=100 h=20 mass=fixed\n");
    test_step_to(rig.world, 1, 0.1);
    assert_true(carom_body_remove(rig.world, 2, NULL));
    assert_int_equal(carom_step_until(rig.world, next_impact, NULL), CAROM_AT_IMPACT);
    assert_near(carom_step_time(rig.world), 0.4, 1e-6);
    rig_close(&rig);
}

// ---- Tags

static uint32_t tag_of(const carom_World *world, carom_Id id) {
    uint32_t tag = 0;
    return carom_body_tag(world, id, &tag, NULL) ? tag : UINT32_MAX;
}

TEST(a_tag_outlasts_its_body_until_the_next_tick) {
    for (int resolver = CAROM_EXACT; resolver <= CAROM_REWIND; resolver++) {
        Rig rig =
            rig_open("arena w=400 h=400\ncircle x=100 y=100 r=5 vx=100 response=vanish tag=7\n"
                     "circle x=200 y=100 r=20 tag=8\ncircle x=300 y=300 r=5 tag=9\n");
        test_set_options(rig.world, (carom_Options){.resolver = (carom_Resolver)resolver});
        assert_true(carom_step_begin(rig.world, 1, NULL));
        assert_int_equal(carom_step_until(rig.world, next_impact, NULL), CAROM_AT_IMPACT);
        assert_int_equal(tag_of(rig.world, 1), 7);
        assert_true(carom_body_remove(rig.world, 2, NULL));
        test_add(rig.world, (carom_Body){.shape.radius = 1, .motion.position = {9, 9}});
        carom_World *copy = test_copy(rig.world);
        assert_int_equal(carom_step_until(rig.world, next_impact, NULL), CAROM_AT_END);
        for (carom_Id id = 1; id <= 3; id++) {
            assert_int_equal(tag_of(rig.world, id), 6 + id);
            assert_int_equal(tag_of(copy, id), 6 + id);
        }
        rig_run(&rig, 60, 1);
        assert_int_equal(tag_of(rig.world, 1), UINT32_MAX);
        carom_world_destroy(copy);
        rig_close(&rig);
    }
}

// ---- Sensors that follow

static void assert_follows(const Rig *rig, carom_Id sensor, carom_Id leader) {
    const Motion motions[2] = {rig_motion(rig, sensor), rig_motion(rig, leader)};
    assert_near(vec2_distance(motions[0].position, motions[1].position), 0, 1e-9);
    assert_near(remainder(motions[0].angle - motions[1].angle, 360), 0, 1e-9);
}

TEST(a_sensor_stays_on_the_body_that_it_follows) {
    for (int i = 0; i < 6; i++) {
        Rig rig =
            rig_open("arena w=300 h=300 gy=%d\nbox x=150 y=250 w=20 h=10 vx=400 vy=-170 spin=50 "
                     "restitution=0.8\ncircle x=0 y=0 r=60 response=sensor follows=1\n"
                     "swarm count=20 r=8 speed=100 y=100 h=200 restitution=0.5\n",
                     i % 2 * 600);
        test_set_options(rig.world, (carom_Options){.resolver = (carom_Resolver)(i / 2)});
        size_t crossings = 0;
        for (int tick = 0; tick < 300; tick++) {
            test_step_to(rig.world, TICK, TICK / 3);
            if (i / 2 == CAROM_EXACT) {
                assert_follows(&rig, 2, 1);
            }
            assert_int_equal(carom_step_until(rig.world, (carom_Until){.time = 1}, NULL),
                             CAROM_AT_END);
            assert_follows(&rig, 2, 1);
            const carom_Crossings listed = carom_crossings(rig.world);
            ARRAY_EACH (const carom_Crossing, crossing, &listed) {
                assert_int_not_equal(crossing->body, 1);
                crossings++;
            }
        }
        assert_at_least((double)crossings, 10);
        rig_close(&rig);
    }
}

TEST(a_follower_senses_along_its_leaders_bounce_and_stops_when_that_is_gone) {
    Rig rig =
        rig_open("arena w=400 h=400\ncircle x=300 y=100 r=10 vx=300\ncircle x=200 y=130 r=10\n");
    const carom_Id sensor = test_add(
        rig.world, (carom_Body){.shape.radius = 40, .response = CAROM_SENSOR, .follows = 1});
    assert_int_equal(test_body(rig.world, sensor).follows, 1);
    rig_run(&rig, 1, 1);
    assert_int_equal(carom_crossings(rig.world).count, 1);
    assert_near(carom_crossings(rig.world).items[0].time, (90 + 150) / 300.0, 1e-9);

    rig_set_motion(&rig, 1, (Motion){.position = {50, 50}, .velocity = {10, 0}});
    assert_follows(&rig, sensor, 1);
    assert_true(carom_body_remove(rig.world, 1, NULL));
    rig_run(&rig, 1, 1);
    assert_int_equal(test_body(rig.world, sensor).follows, 0);
    assert_near(rig_motion(&rig, sensor).position.x, 50, 0);
    rig_close(&rig);
}

TEST(only_a_sensor_follows_and_only_a_body_that_follows_nothing) {
    Rig rig = rig_open("arena w=400 h=400\ncircle x=300 y=100 r=10\n"
                       "circle x=0 y=0 r=20 response=sensor follows=1\n");
    static const struct {
        carom_Body body;
        const char *cause;
    } cases[] = {{{.shape.radius = 1, .follows = 1}, "only a sensor"},
                 {{.shape.radius = 1, .response = CAROM_SENSOR, .follows = 9}, "no body with id 9"},
                 {{.shape.radius = 1, .response = CAROM_SENSOR, .follows = 2}, "be followed"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        carom_Error error;
        assert_false(carom_body_add(rig.world, &cases[i].body, &error));
        assert_contains(error.text, cases[i].cause);
    }
    rig_close(&rig);
}

RUN_TESTS(CASE(a_default_mass_or_inertia_is_worked_out_again),
          CASE(an_impulse_pushes_and_turns_only_what_can_move),
          CASE(a_stop_at_an_impact_needs_no_time),
          CASE(only_the_body_that_is_changed_is_planned_again),
          CASE(planning_one_body_again_gives_the_same_bits_as_planning_all),
          CASE(removing_scenery_lays_bare_the_edge_that_it_buried),
          CASE(a_tag_outlasts_its_body_until_the_next_tick),
          CASE(a_sensor_stays_on_the_body_that_it_follows),
          CASE(a_follower_senses_along_its_leaders_bounce_and_stops_when_that_is_gone),
          CASE(only_a_sensor_follows_and_only_a_body_that_follows_nothing))
