// Adding, reading, changing and copying bodies.

#include "support/rig.h"

static carom_Body ball_at(double x, double y) {
    return (carom_Body){.shape.radius = 2, .motion.position = {x, y}};
}

static carom_Id add_as(const Rig *rig, carom_Id id) {
    carom_Body ball = ball_at(9, 9);
    ball.id = id;
    ball.tag = 1000 + id;
    return test_add(rig->world, ball);
}

TEST(ids_are_not_reused_and_are_visited_in_order) {
    Rig rig = rig_open("arena w=99 h=99");
    assert_int_equal(carom_body_next(rig.world, 0), 0);
    assert_int_equal(add_as(&rig, 0), 1);
    assert_int_equal(add_as(&rig, 50), 50);
    assert_int_equal(add_as(&rig, 7), 7);
    assert_int_equal(add_as(&rig, 0), 51);
    assert_true(carom_body_remove(rig.world, 51, NULL));
    rig_run(&rig, 60, 1);
    Rig copy = {.world = test_copy(rig.world)};
    assert_int_equal(add_as(&rig, 0), 52);
    assert_int_equal(add_as(&copy, 0), 52);
    assert_true(carom_body_remove(rig.world, 50, NULL));
    static const carom_Id steps[][2] = {{0, 1},   {1, 7},  {3, 7},         {7, 52},
                                        {50, 52}, {52, 0}, {UINT32_MAX, 0}};
    for (size_t i = 0; i < COUNT_OF(steps); i++) {
        assert_int_equal(carom_body_next(rig.world, steps[i][0]), steps[i][1]);
    }
    assert_int_equal(carom_body_count(rig.world), 3);
    assert_int_equal(add_as(&rig, 50), 50);
    assert_int_equal(test_body(rig.world, 50).tag, 1050);
    rig_close(&rig);
    rig_close(&copy);
}

TEST(zero_means_the_default) {
    Rig rig = rig_open("arena w=99 h=99");
    const carom_Body ball = test_body(rig.world, test_add(rig.world, ball_at(9, 9)));
    assert_near(ball.mass, 4 * M_PI, 1e-12);
    assert_near(ball.inertia, 8 * M_PI, 1e-12);
    assert_int_equal(ball.type, CAROM_DYNAMIC);
    assert_int_equal(ball.response, CAROM_BOUNCE);
    assert_false(ball.fixed_rotation);
    rig_close(&rig);
}

TEST(setting_a_body_to_what_it_is_changes_nothing) {
    for (int seed = 0; seed < 2; seed++) {
        Rig rig = rig_busy(seed);
        rig_run(&rig, 10, 9);
        carom_World *before = test_copy(rig.world);
        for (carom_Id id = carom_body_next(before, 0); id; id = carom_body_next(before, id)) {
            test_set(rig.world, test_body(rig.world, id));
        }
        assert_same_bodies(rig.world, before);
        carom_world_destroy(before);
        rig_close(&rig);
    }
}

TEST(a_body_can_become_scenery_and_move_again) {
    Rig rig = rig_open("arena w=999 h=99\ncircle x=50 y=50 r=5 vx=40\ncircle x=80 y=50 r=5\n");
    carom_Body target = test_body(rig.world, 2);
    test_set(rig.world,
             (carom_Body){
                 .id = 2, .type = CAROM_STATIC, .shape = target.shape, .motion = target.motion});
    rig_run(&rig, 1, 1);
    assert_near(rig_motion(&rig, 1).velocity.x, -40, 0);
    target = test_body(rig.world, 2);
    target.type = CAROM_DYNAMIC;
    test_set(rig.world, target);
    rig_run(&rig, 1, 3);
    assert_near(rig_motion(&rig, 2).velocity.x, 40, 1e-12);
    rig_close(&rig);
}

TEST(bodies_pass_if_either_ignores_the_other) {
    static const struct {
        const char *first, *second;
        uint64_t impacts;
    } pairs[] = {{"groups=3", "ignores=3", 0},  {"ignores=31", "groups=0/31", 0},
                 {"groups=3", "ignores=4", 1},  {"groups=3", "groups=3", 1},
                 {"ignores=3", "ignores=3", 1}, {"groups=3 ignores=3", "", 1}};
    for (size_t i = 0; i < 6 * COUNT_OF(pairs); i++) {
        Rig rig = rig_open("arena w=999 h=99 version=2\ncircle x=50 y=50 r=5 vx=40 %s\n"
                           "box x=80 y=50 w=9 h=9 %s %s\n",
                           pairs[i / 6].first, pairs[i / 6].second, i % 2 ? "mass=fixed" : "");
        test_set_options(rig.world, (carom_Options){.resolver = (carom_Resolver)(i % 3)});
        rig_run(&rig, 60, 60);
        assert_int_equal(rig.impacts, pairs[i / 6].impacts);
        rig_close(&rig);
    }
}

TEST(samples_show_each_body_once_at_this_instant) {
    Rig rig = rig_busy(1);
    assert_true(carom_body_remove(rig.world, 3, NULL));
    add_as(&rig, 60);
    test_step_to(rig.world, 1, 0.7);
    uint64_t seen = 0;
    carom_Sample samples[7];
    for (size_t cursor = 0, count = 1; count;) {
        count = carom_body_samples(rig.world, &cursor, samples, COUNT_OF(samples));
        for (const carom_Sample *sample = samples; sample < samples + count; sample++) {
            const carom_Body body = test_body(rig.world, sample->id);
            assert_memory_equal(&sample->motion, &body.motion, sizeof body.motion);
            assert_memory_equal(&sample->shape, &body.shape, sizeof body.shape);
            assert_true(sample->tag == body.tag && sample->type == body.type);
            assert_false(seen >> sample->id & 1U);
            seen |= 1ULL << sample->id;
        }
    }
    assert_int_equal(__builtin_popcountll(seen), carom_body_count(rig.world));
    rig_close(&rig);
}

TEST(energy_counts_speed_and_spin_and_the_hash_sees_both) {
    Rig rig =
        rig_open("arena w=99 h=99\nbox x=50 y=50 w=9 h=9 vx=3 vy=4 spin=180 mass=2 inertia=6\n"
                 "box x=20 y=20 w=9 h=9 vx=1 mass=4 inertia=fixed\ncircle x=9 y=80 r=1 mass=fixed");
    assert_near(carom_world_energy(rig.world), 25 + 3 * M_PI * M_PI + 2, 1e-12);
    Motion motion = rig_motion(&rig, 1);
    double *const fields[] = {&motion.position.x, &motion.position.y, &motion.velocity.x,
                              &motion.velocity.y, &motion.angle,      &motion.spin};
    for (size_t i = 0; i < COUNT_OF(fields); i++) {
        const uint64_t before = carom_world_hash(rig.world);
        *fields[i] += 1e-12;
        rig_set_motion(&rig, 1, motion);
        assert_int_not_equal(carom_world_hash(rig.world), before);
    }
    rig_close(&rig);
}

TEST(a_copy_outlives_its_source_and_keeps_its_own_options) {
    Rig rig = rig_busy(1);
    Rig twin = rig_busy(1);
    Rig copy = rig_open("arena w=50 h=50\nswarm count=70 shape=rock r=2 speed=9\n");
    test_set_options(copy.world, (carom_Options){.broad = carom_broad_method(2)});
    test_set_options(rig.world, (carom_Options){.broad = carom_broad_method(1)});
    rig_run(&copy, 60, 1);
    assert_true(carom_world_copy(&copy.world, rig.world, NULL));
    assert_true(carom_world_copy(&copy.world, copy.world, NULL));
    rig_close(&rig);
    assert_ptr_equal(carom_world_options(copy.world).broad, carom_broad_method(2));
    rig_run(&copy, 60, 60);
    rig_run(&twin, 60, 60);
    assert_same_bodies(copy.world, twin.world);
    rig_close(&copy);
    rig_close(&twin);
}

TEST(a_shape_can_be_made_again_from_its_definition) {
    Rig rig = rig_busy(0);
    carom_World *copy = test_copy(rig.world);
    for (carom_Id id = carom_body_next(copy, 0); id; id = carom_body_next(copy, id)) {
        carom_Body body = test_body(copy, id);
        body.shape = test_shape(carom_shape_def(body.shape));
        test_set(copy, body);
        carom_shape_release(body.shape);
    }
    assert_same_bodies(copy, rig.world);
    carom_world_destroy(copy);
    rig_close(&rig);
}

TEST(the_energy_of_many_slow_bodies_is_not_lost_beside_a_fast_one) {
    Rig rig = rig_open("arena w=900 h=900\ncircle x=5 y=5 r=1 vx=1 mass=2e17\n");
    for (int i = 0; i < 128; i++) {
        test_add(
            rig.world,
            (carom_Body){.shape.radius = 1, .motion = {{50, 5.0 * i}, {1, 0}, 0, 0}, .mass = 2});
    }
    assert_near(carom_world_energy(rig.world) - 1e17, 128, 0);
    rig_close(&rig);
}

RUN_TESTS(CASE(ids_are_not_reused_and_are_visited_in_order), CASE(zero_means_the_default),
          CASE(setting_a_body_to_what_it_is_changes_nothing),
          CASE(a_body_can_become_scenery_and_move_again),
          CASE(bodies_pass_if_either_ignores_the_other),
          CASE(samples_show_each_body_once_at_this_instant),
          CASE(energy_counts_speed_and_spin_and_the_hash_sees_both),
          CASE(a_copy_outlives_its_source_and_keeps_its_own_options),
          CASE(a_shape_can_be_made_again_from_its_definition),
          CASE(the_energy_of_many_slow_bodies_is_not_lost_beside_a_fast_one))
