// Bodies with no room: they are noticed early, and keep the motion that they have room for.

#include "core/api/handle.h"
#include "support/oracle.h"
#include "support/rig.h"

TEST(what_exactly_fits_a_channel_slides_along_it) {
    static const char *const bodies[] = {"circle r=10", "box w=20 h=30", "box w=20 h=30 spin=40"};
    for (size_t i = 0; i < COUNT_OF(bodies); i++) {
        Rig rig = rig_open("arena w=20 h=600\n%s x=10 y=100 vx=5 vy=30\n", bodies[i]);
        const double energy = carom_world_energy(rig.world);
        rig_run(&rig, 60, 120);
        assert_int_equal(rig.jams, 120);
        assert_near(rig_motion(&rig, 1).position.y, 160, 1e-6);
        assert_near(carom_world_energy(rig.world) / energy, 1, 1e-12);
        assert_at_most(oracle_worst_overlap(rig.world), 1e-6);
        rig_close(&rig);
    }
}

TEST(a_piston_recoils_from_a_ball_that_rests_on_the_wall) {
    static const double masses[] = {1, 100, 1e6, 1e12};
    for (size_t i = 0; i < COUNT_OF(masses); i++) {
        Rig rig = rig_open("arena w=900 h=100\ncircle x=10 y=50 r=10 mass=1\n"
                           "circle x=50 y=50 r=20 vx=-60 mass=%g\n",
                           masses[i]);
        const double energy = carom_world_energy(rig.world);
        rig_run(&rig, 60, 20);
        assert_int_equal(rig.jams, 0);
        assert_between(rig_motion(&rig, 2).velocity.x, 59, 60 + 1e-9);
        assert_near(carom_world_energy(rig.world) / energy, 1, 1e-12);
        rig_close(&rig);
    }
}

TEST(a_dump_of_a_jam_resumes_on_the_same_hash) {
    char *text = read_file("tests/costly/brick-row.scene");
    for (int ticks = 15; ticks < 45; ticks += 5) {
        Rig rig = rig_open("%s", text);
        rig_run(&rig, 60, ticks);
        Rig resumed = rig_reloaded(&rig);
        rig_run(&rig, 60, 40);
        rig_run(&resumed, 60, 40);
        assert_int_equal(carom_world_hash(resumed.world), carom_world_hash(rig.world));
        rig_close(&rig);
        rig_close(&resumed);
    }
    free(text);
}

// Work is counted, not timed: see budget.h.
TEST(tight_scenes_take_little_work) {
    static const struct {
        const char *path;
        double most_work; // in any tick
    } scenes[] = {{"tests/costly/box-in-a-maze.scene", 1e5},
                  {"tests/costly/brick-row.scene", 1e5},
                  {"tests/costly/block-of-boxes.scene", 4e6}};
    for (size_t i = 0; i < COUNT_OF(scenes); i++) {
        char *text = read_file(scenes[i].path);
        Rig rig = rig_open("%s", text);
        for (int tick = 0; tick < 45; tick++) {
            const int64_t before = rig.world->stepper.work;
            rig_run(&rig, 60, 1);
            assert_at_most((double)(rig.world->stepper.work - before), scenes[i].most_work);
        }
        assert_true(rig.impacts > 0);
        assert_at_most(oracle_worst_overlap(rig.world), 1e-3);
        rig_close(&rig);
        free(text);
    }
}

TEST(bodies_that_start_buried_take_little_work) {
    static const char *const paths[] = {"tests/costly/box-buried-in-tiles.scene",
                                        "tests/costly/swarm-over-tiles.scene"};
    for (size_t i = 0; i < COUNT_OF(paths); i++) {
        char *text = read_file(paths[i]);
        Rig rig = rig_open("%s", text);
        rig_run(&rig, 60, 120);
        assert_at_most((double)rig.world->stepper.work, 120 * 2e4);
        rig_close(&rig);
        free(text);
    }
}

RUN_TESTS(CASE(bodies_that_start_buried_take_little_work),
          CASE(what_exactly_fits_a_channel_slides_along_it),
          CASE(a_piston_recoils_from_a_ball_that_rests_on_the_wall),
          CASE(a_dump_of_a_jam_resumes_on_the_same_hash), CASE(tight_scenes_take_little_work))
