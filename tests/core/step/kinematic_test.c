// Bodies that push and are not pushed: paddles, doors, lifts and motors.

#include "core/api/handle.h"
#include "support/laws.h"
#include "support/oracle.h"

TEST(it_passes_through_walls_scenery_and_its_own_kind) {
    Rig rig =
        rig_open("arena w=400 h=300\nbox x=100 y=150 w=20 h=60 vx=600 spin=90 mass=kinematic\n"
                 "box x=200 y=150 w=20 h=60 mass=fixed\ncircle x=300 y=150 r=9 mass=kinematic\n");
    rig_run(&rig, 60, 60);
    assert_near(rig_motion(&rig, 1).position.x, 700, 1e-9);
    assert_near(rig_motion(&rig, 1).angle, 90, 1e-9);
    assert_int_equal(rig.impacts, 0);
    rig_close(&rig);
}

TEST(one_that_flies_off_can_still_be_saved) {
    Rig rig = rig_open("arena w=400 h=300\ncircle x=100 y=150 r=9 vx=1000000 mass=kinematic\n");
    rig_run(&rig, 1, 12);
    Rig reloaded = rig_reloaded(&rig);
    assert_near(rig_motion(&reloaded, 1).position.x, 1e7, 0);
    rig_close(&reloaded);
    rig_close(&rig);
}

static void set_velocity(Rig *rig, carom_Id id, Vec2 velocity) {
    Motion motion = rig_motion(rig, id);
    motion.velocity = velocity;
    rig_set_motion(rig, id, motion);
}

TEST(a_crush_waits_is_reported_and_ends_when_the_pusher_turns_back) {
    static const char *const victims[] = {"circle r=8", "box w=16 h=16",
                                          "circle r=8 restitution=0.4", "circle r=8 response=stop",
                                          "circle r=8 mass=1e9"};
    for (size_t i = 0; i < 3 * COUNT_OF(victims); i++) {
        const double speed = (double[]){20, 600, 50000}[i % 3];
        Rig rig = rig_open("arena w=800 h=600\nbox x=760 y=300 w=20 h=100 vx=%g mass=kinematic\n"
                           "%s x=785 y=300\n",
                           speed, victims[i / 3]);
        run_lawfully(&rig, 60, (Laws){.overlap = 1e-3});
        const int64_t work = rig.world->stepper.work;
        rig_run(&rig, 60, 1);
        assert_at_most((double)(rig.world->stepper.work - work), 5000);
        const carom_Crushes crushes = carom_crushes(rig.world);
        assert_int_equal(crushes.count, 1);
        assert_true(crushes.items[0].pusher == 1 && crushes.items[0].body == 2);
        assert_between(rig_motion(&rig, 1).position.x, 773.5, 774 + 1e-6);
        assert_near(rig_motion(&rig, 1).velocity.x, speed, 0);
        assert_at_most(totals_of(rig.world).fastest, 1);

        set_velocity(&rig, 1, (Vec2){-60, 0});
        rig_run(&rig, 60, 10);
        assert_int_equal(carom_crushes(rig.world).count, 0);
        assert_between(rig_motion(&rig, 1).position.x, 763.5, 764 + 1e-6);
        rig_close(&rig);
    }
}

TEST(a_crush_of_very_unequal_bodies_throws_nothing_about) {
    for (int vy = 0; vy <= 60; vy += 20) {
        Rig rig = rig_open("arena w=200 h=200 restitution=0.5\n"
                           "circle r=20 x=180 y=180 mass=kinematic vx=-100 vy=%d\n"
                           "box w=40 h=40 x=140 y=180 vy=60 mass=0.01\n"
                           "box w=40 h=40 x=100 y=180 vx=60 mass=1e6\n"
                           "box w=40 h=40 x=60 y=180 mass=fixed\n",
                           vy);
        for (int tick = 0; tick < 10; tick++) {
            rig_run(&rig, 60, 1);
            assert_at_most(carom_world_energy(rig.world), 1e11);
        }
        rig_close(&rig);
    }
}

TEST(two_doors_that_close_on_a_ball_both_wait) {
    Rig rig =
        rig_open("arena w=800 h=600\nbox x=300 y=300 w=20 h=100 vx=200 mass=kinematic\n"
                 "box x=500 y=300 w=20 h=100 vx=-200 mass=kinematic\ncircle x=400 y=300 r=10\n");
    run_lawfully(&rig, 60, (Laws){.overlap = 1e-6});
    assert_int_equal(carom_crushes(rig.world).count, 2);
    assert_near(rig_motion(&rig, 1).position.x, 380, 1e-6);
    assert_near(rig_motion(&rig, 2).position.x, 420, 1e-6);
    rig_close(&rig);
}

TEST(a_ball_that_can_get_away_is_not_crushed) {
    Rig rig = rig_open("arena w=800 h=600\ncircle x=700 y=300 r=30 vx=100 mass=kinematic\n"
                       "circle x=792 y=312 r=8 restitution=0\n");
    run_lawfully(&rig, 60, (Laws){.overlap = 1e-6});
    assert_near(rig_motion(&rig, 1).position.x, 800, 1e-9);
    rig_close(&rig);
}

TEST(a_lift_carries_a_stack_and_a_body_that_stops) {
    for (int speed = -40; speed <= 40; speed += 40) {
        Rig rig =
            rig_open("arena w=400 h=900 gy=900\nbox x=200 y=500 w=300 h=20 vy=%d mass=kinematic\n"
                     "box x=100 y=400 w=20 h=28 response=stop inertia=fixed\n"
                     "box x=300 y=470 w=20 h=20 restitution=0.2\n"
                     "box x=300 y=440 w=20 h=20 restitution=0.2\n",
                     speed);
        run_lawfully(&rig, 180, (Laws){.overlap = 1e-3});
        assert_near(rig_motion(&rig, 1).position.y, 500 + 3 * speed, 1e-9);
        assert_near(rig_motion(&rig, 2).position.y, 476 + 3 * speed, 0.2);
        assert_near(rig_motion(&rig, 4).position.y, 460 + 3 * speed, 0.3);
        for (carom_Id id = 2; id <= 4; id++) {
            assert_near(rig_motion(&rig, id).velocity.y, speed, 1e-6);
        }
        rig_close(&rig);
    }
}

TEST(a_kinematic_hero_pushes_a_crate_smoothly) {
    Rig rig = rig_open("arena w=800 h=600 gy=900\nbox x=100 y=586 w=20 h=28 vx=90 mass=kinematic\n"
                       "box x=150 y=585 w=30 h=30 restitution=0\n");
    rig_run(&rig, 60, 30);
    for (int tick = 0; tick < 60; tick++) {
        rig_run(&rig, 60, 1);
        assert_near(rig_motion(&rig, 2).velocity.x, 90, 1e-3);
    }
    rig_close(&rig);
}

TEST(a_piston_waits_cheaply_on_a_pile) {
    Rig rig = rig_open("arena w=150 h=300 gy=900\nbox x=75 y=20 w=170 h=20 vy=100 mass=kinematic\n"
                       "swarm count=100 r=6 y=200 h=200 restitution=0.3\n");
    rig_run(&rig, 60, 300);
    const int64_t work = rig.world->stepper.work;
    rig_run(&rig, 60, 10);
    assert_at_most((double)(rig.world->stepper.work - work), 10 * 4e4);
    assert_true(carom_crushes(rig.world).count > 0);
    assert_between(rig_motion(&rig, 1).position.y, 185, 215);
    assert_at_most(oracle_worst_overlap(rig.world), 1e-6);
    rig_close(&rig);
}

TEST(a_turning_bar_stirs_a_pile) {
    Rig rig =
        rig_open("arena w=200 h=200 gy=900\nbox x=100 y=130 w=70 h=8 spin=120 mass=kinematic\n"
                 "swarm count=100 r=5 y=45 h=90 w=200 restitution=0.3\n");
    run_lawfully(&rig, 150, (Laws){.overlap = 1e-3});
    assert_near(rig_motion(&rig, 1).angle, 300, 10);
    rig_close(&rig);
}

RUN_TESTS(CASE(it_passes_through_walls_scenery_and_its_own_kind),
          CASE(one_that_flies_off_can_still_be_saved),
          CASE(a_crush_waits_is_reported_and_ends_when_the_pusher_turns_back),
          CASE(a_crush_of_very_unequal_bodies_throws_nothing_about),
          CASE(two_doors_that_close_on_a_ball_both_wait),
          CASE(a_ball_that_can_get_away_is_not_crushed),
          CASE(a_lift_carries_a_stack_and_a_body_that_stops),
          CASE(a_kinematic_hero_pushes_a_crate_smoothly), CASE(a_piston_waits_cheaply_on_a_pile),
          CASE(a_turning_bar_stirs_a_pile))
