// Falling, bouncing and coming to rest.

#include "core/api/handle.h"
#include "support/laws.h"
#include "support/oracle.h"

#define ROOM "arena w=400 h=600 gy=900\n"

TEST(a_fall_is_on_the_parabola_at_every_tick_rate_and_under_every_resolver) {
    for (int i = 0; i < 9; i++) {
        const int hz = 10 << (2 * (i % 3));
        Rig rig = rig_open("arena w=800 h=600 gx=-40 gy=900\nbox x=100 y=50 w=9 h=9 vx=50\n"
                           "circle x=700 y=50 r=8 vy=10 gravity=no\n");
        test_set_options(rig.world, (carom_Options){.resolver = (carom_Resolver)(i / 3)});
        rig_run(&rig, hz, hz);
        assert_near(rig_motion(&rig, 1).position.x, 130, 1e-9);
        assert_near(rig_motion(&rig, 1).position.y, 500, 1e-9);
        assert_near(rig_motion(&rig, 1).velocity.y, 900, 1e-9);
        assert_near(rig_motion(&rig, 2).position.y, 60, 1e-9);
        rig_close(&rig);
    }
}

TEST(a_tick_that_is_dropped_gives_the_speed_of_the_time_that_passed) {
    Rig rig = rig_open(ROOM "circle x=100 y=50 r=8\n");
    test_step_to(rig.world, 0.1, 0.02);
    assert_true(carom_step_begin(rig.world, 0.1, NULL));
    assert_true(carom_step_begin(rig.world, 0.1, NULL));
    assert_near(rig_motion(&rig, 1).velocity.y, 18, 1e-9);
    rig_close(&rig);
}

TEST(an_elastic_body_keeps_its_height_for_a_minute) {
    static const char *const bodies[] = {
        "circle x=100 y=100 r=8 vx=30", "circle x=100 y=589 r=8", "box x=100 y=300 w=20 h=20",
        "circle x=100 y=100 r=8\nbox x=100 y=400 w=90 h=9 mass=kinematic",
        "circle x=100 y=100 r=8\ncircle x=100 y=400 r=20"};
    for (size_t i = 0; i < COUNT_OF(bodies); i++) {
        Rig rig = rig_open(ROOM "%s\n", bodies[i]);
        const Totals start = totals_of(rig.world);
        rig_run(&rig, 60, 3600);
        const double height_gained =
            (totals_of(rig.world).energy - start.energy) / start.mass / 900;
        assert_near(height_gained, 0, i < 4 ? 1e-6 : 1);
        assert_true(rig.impacts > 10);
        rig_close(&rig);
    }
}

TEST(without_a_force_between_them_slow_bodies_still_bounce) {
    Rig rig = rig_open(ROOM "circle x=100 y=592 r=8 vx=5\ncircle x=118 y=592 r=8\n");
    rig_run(&rig, 60, 60);
    assert_near(rig_motion(&rig, 1).velocity.x, 0, 1e-9);
    assert_near(rig_motion(&rig, 2).velocity.x, 5, 1e-9);
    rig_close(&rig);
}

TEST(a_ball_slides_down_a_slope_as_it_should) {
    Rig rig = rig_open("arena w=800 h=600 gx=300 gy=400\ncircle x=100 y=592 r=8\n");
    rig_run(&rig, 60, 60);
    assert_near(rig_motion(&rig, 1).position.x, 250, 1e-9);
    assert_near(rig_motion(&rig, 1).velocity.x, 300, 1e-9);
    assert_near(rig_motion(&rig, 1).velocity.y, 0, 1e-9);
    assert_int_equal(rig.impacts, 1);
    rig_close(&rig);
}

TEST(a_tick_stops_at_the_impact_of_a_contact_that_begins_to_press) {
    for (int quarters = 0; quarters < 8; quarters++) {
        Rig rig = rig_open(ROOM "circle x=100 y=592 r=8\ncircle x=200 y=%g r=8 restitution=0\n",
                           591.9 - quarters / 4.0);
        for (int tick = 0; tick < 10; tick++) {
            size_t seen = 0;
            assert_true(carom_step_begin(rig.world, 1.0 / 60, NULL));
            while (carom_step_until(rig.world, (carom_Until){.time = 1, .impact = true}, NULL) ==
                   CAROM_AT_IMPACT) {
                seen = carom_impacts(rig.world).count;
            }
            assert_int_equal(seen, carom_impacts(rig.world).count);
            rig.impacts += seen;
        }
        assert_at_least((double)rig.impacts, 2);
        rig_close(&rig);
    }
}

TEST(a_deep_pile_comes_to_rest) {
    Rig rig = rig_open("arena w=70 h=1200 gy=900 restitution=0.3\n"
                       "swarm count=200 r=5 r_max=7 speed=30 restitution=0.3 y=750 h=900\n");
    rig_run(&rig, 60, 360);
    assert_at_most(totals_of(rig.world).fastest, 1);
    assert_int_equal(carom_world_stats(rig.world).jams, 0);
    assert_at_most(oracle_worst_overlap(rig.world), 1e-6);
    rig_close(&rig);
}

TEST(a_soft_body_of_any_shape_comes_to_rest) {
    static const char *const shapes[] = {"circle", "box", "stick", "rock"};
    for (size_t seed = 0; seed < 4 * COUNT_OF(shapes); seed++) {
        Rig rig = rig_open(ROOM "swarm count=1 shape=%s r=30 spin=200 restitution=0.5 seed=%zu\n",
                           shapes[seed % COUNT_OF(shapes)], seed);
        run_lawfully(&rig, 900, (Laws){.overlap = 1e-3});
        assert_at_most(totals_of(rig.world).fastest, 0.01);
        assert_near(rig_motion(&rig, 1).spin, 0, 0.1);
        assert_int_equal(rig.jams, 0);
        rig_close(&rig);
    }
}

TEST(bodies_slide_over_joins_under_their_weight) {
    for (int tiles = 0; tiles < 2; tiles++) {
        Rig rig = rig_open(ROOM "box x=60 y=388 w=30 h=24 vx=60 restitution=0\n"
                                "circle x=20 y=380 r=8 vx=20 restitution=0\n%s",
                           tiles ? "tiles size=20 y=410\nrow tiles=XXXXXXXXXXXXXXXXXXXX\n" : "");
        const Shape brick = test_shape((carom_ShapeDef){.kind = CAROM_BOX, .size = {20, 20}});
        for (int i = 0; i < 20 && !tiles; i++) {
            test_add(rig.world, (carom_Body){.type = CAROM_STATIC,
                                             .shape = brick,
                                             .motion.position = {10 + 20 * i, 410}});
        }
        rig_run(&rig, 60, 240);
        assert_near(rig_motion(&rig, 1).position.x, 300, 1e-6);
        assert_near(rig_motion(&rig, 1).angle, 0, 1e-6);
        assert_near(rig_motion(&rig, 2).position.x, 100, 1e-4);
        carom_shape_release(brick);
        rig_close(&rig);
    }
}

// The top row is a million times as heavy as the others.
TEST(crates_that_are_stacked_exactly_stay_exactly) {
    static const int widths[] = {1, 20};
    for (size_t i = 0; i < COUNT_OF(widths); i++) {
        Rig rig = rig_open(ROOM);
        const Shape crate = test_shape((carom_ShapeDef){.kind = CAROM_BOX, .size = {20, 20}});
        for (int row = 0; row < 10; row++) {
            for (int column = 0; column < widths[i]; column++) {
                test_add(rig.world,
                         (carom_Body){.shape = crate,
                                      .motion.position = {10 + 20 * column, 590 - 20 * row},
                                      .mass = row == 9 ? 1e6 : 1,
                                      .restitution_loss = 0.8});
            }
        }
        rig_run(&rig, 60, 120);
        const Motion top = rig_motion(&rig, (carom_Id)(9 * widths[i] + 1));
        assert_near(top.position.x, 10, 1e-4);
        assert_near(top.position.y, 410, 1e-4);
        assert_at_most(totals_of(rig.world).fastest, 1e-4);
        carom_shape_release(crate);
        rig_close(&rig);
    }
}

TEST(a_pyramid_falls_apart_symmetrically) {
    Rig rig = rig_open(ROOM);
    for (int row = 0; row < 4; row++) {
        for (int i = 0; i <= row; i++) {
            const Vec2 place = {200 + 20 * i - 10 * row, 590 - sqrt(300) * (3 - row)};
            test_add(rig.world, (carom_Body){.shape.radius = 10,
                                             .motion.position = place,
                                             .restitution_loss = 0.7});
        }
    }
    rig_run(&rig, 60, 30);
    for (int row = 0, first = 1; row < 4; first += ++row) {
        const Vec2 left = rig_motion(&rig, (carom_Id)first).position;
        const Vec2 right = rig_motion(&rig, (carom_Id)(first + row)).position;
        assert_near(left.x + right.x, 400, 1e-4);
        assert_near(left.y, right.y, 1e-4);
    }
    assert_at_most(rig_motion(&rig, 7).position.x, 160);
    rig_close(&rig);
}

static void pull_by_hand(Rig *rig, double speed) {
    for (carom_Id id = 0; speed > 0 && (id = carom_body_next(rig->world, id));) {
        Motion motion = rig_motion(rig, id);
        motion.velocity.y += speed;
        rig_set_motion(rig, id, motion);
    }
}

// Work is counted, not timed: see budget.h. 100,000 takes about a millisecond.
TEST(a_pit_of_balls_comes_to_rest_and_is_then_cheap) {
    for (int by_hand = 0; by_hand < 2; by_hand++) {
        Rig rig = rig_open("arena w=400 h=600 gy=%d restitution=0.5\n"
                           "swarm count=300 r=5 r_max=8 speed=30 y=260 h=300 restitution=0.5\n",
                           by_hand ? 0 : 500);
        double work = 0;
        for (int tick = 0; tick < 600; tick++) {
            const int64_t before = rig.world->stepper.work;
            pull_by_hand(&rig, by_hand * 500 / 60.0);
            rig_run(&rig, 60, 1);
            work = (double)(rig.world->stepper.work - before);
            assert_at_most(work, 1.8e6);
            assert_at_most(tick % 20 ? 0 : oracle_worst_overlap(rig.world), 1e-6);
        }
        assert_at_most(work, by_hand ? 1e5 : 3e4);
        assert_at_most(totals_of(rig.world).fastest, by_hand ? 500 / 60.0 : 1);
        rig_close(&rig);
    }
}

TEST(a_pile_of_every_shape_comes_to_rest) {
    Rig rig =
        rig_open("arena w=150 h=300 gy=900\n"
                 "swarm count=40 shape=mixed r=10 r_max=15 spin=100 speed=30 restitution=0.3\n");
    run_lawfully(&rig, 600, (Laws){.overlap = 1e-3});
    assert_at_most(totals_of(rig.world).fastest, 1);
    rig_close(&rig);
}

TEST(a_pile_at_rest_falls_when_its_floor_is_taken_away) {
    Rig rig = rig_open("arena w=100 h=600 gy=900\nbox x=50 y=200 w=100 h=10 mass=fixed\n"
                       "swarm count=60 r=5 y=100 h=180 restitution=0.2\n");
    rig_run(&rig, 60, 400);
    const double before = rig_motion(&rig, 2).position.y;
    assert_true(carom_body_remove(rig.world, 1, NULL));
    rig_run(&rig, 60, 30);
    assert_near(rig_motion(&rig, 2).position.y - before, 112.5, 1);
    rig_close(&rig);
}

RUN_TESTS(CASE(a_fall_is_on_the_parabola_at_every_tick_rate_and_under_every_resolver),
          CASE(a_tick_that_is_dropped_gives_the_speed_of_the_time_that_passed),
          CASE(an_elastic_body_keeps_its_height_for_a_minute),
          CASE(without_a_force_between_them_slow_bodies_still_bounce),
          CASE(a_ball_slides_down_a_slope_as_it_should),
          CASE(a_tick_stops_at_the_impact_of_a_contact_that_begins_to_press),
          CASE(a_deep_pile_comes_to_rest), CASE(a_soft_body_of_any_shape_comes_to_rest),
          CASE(bodies_slide_over_joins_under_their_weight),
          CASE(crates_that_are_stacked_exactly_stay_exactly),
          CASE(a_pyramid_falls_apart_symmetrically),
          CASE(a_pit_of_balls_comes_to_rest_and_is_then_cheap),
          CASE(a_pile_of_every_shape_comes_to_rest),
          CASE(a_pile_at_rest_falls_when_its_floor_is_taken_away))
