// Many bodies under a large sensor: the table of pairs, and the shortcut for those well inside.

#include "core/api/handle.h"
#include "core/narrow/crossing.h"
#include "core/step/fast/sensor_margin.h"
#include "support/rig.h"

enum { SENSOR = 1, BODIES = 600, TICKS = 40 };

static const char *const sensors[] = {"circle r=170", "box w=330 h=250 angle=20",
                                      "polygon points=-190:-150/190:-100/0:190"};

static Rig open_under(const char *sensor) {
    return rig_open("arena w=400 h=400\n%s x=200 y=200 mass=fixed response=sensor\n"
                    "swarm count=%d r=2 r_max=4 speed=100 speed_max=300\n",
                    sensor, BODIES);
}

static void expect_just_those_inside(Rig *rig, const bool inside[]) {
    const carom_Body sensor = test_body(rig->world, SENSOR);
    const carom_Probe probe = {.shape = sensor.shape,
                               .position = sensor.motion.position,
                               .angle = sensor.motion.angle,
                               .skip_walls = true};
    carom_Hits hits;
    assert_true(carom_overlap(rig->world, &probe, 0, &hits, NULL));
    size_t count = 0;
    for (carom_Id id = 0; (id = carom_body_next(rig->world, id));) {
        count += inside[id];
    }
    assert_int_equal(hits.count, count);
    ARRAY_EACH (const carom_Hit, hit, &hits) {
        assert_true(inside[hit->id]);
    }
}

// Bodies are removed as it goes, and the world is swapped for a copy.
TEST(the_crossings_add_up_to_what_an_overlap_finds) {
    for (size_t i = 0; i < COUNT_OF(sensors); i++) {
        Rig rig = open_under(sensors[i]);
        bool inside[SENSOR + BODIES + 1] = {0};
        for (carom_Id tick = 1; tick <= TICKS; tick++) {
            rig_run(&rig, 60, 1);
            const carom_Crossings crossings = carom_crossings(rig.world);
            ARRAY_EACH (const carom_Crossing, crossing, &crossings) {
                assert_int_not_equal(inside[crossing->body], crossing->entered);
                inside[crossing->body] = crossing->entered;
            }
            expect_just_those_inside(&rig, inside);
            assert_true(carom_body_remove(rig.world, 7 * tick, NULL));
            if (tick % 10 == 0) {
                carom_World *copy = test_copy(rig.world);
                carom_world_destroy(rig.world);
                rig.world = copy;
            }
        }
        rig_close(&rig);
    }
}

TEST(a_body_that_surely_stays_inside_has_no_crossing_and_counts_the_same_work) {
    for (size_t i = 0; i < COUNT_OF(sensors); i++) {
        Rig rig = open_under(sensors[i]);
        assert_true(carom_step_begin(rig.world, 0.2, NULL));
        Stepper *stepper = &rig.world->stepper;
        const World *world = &stepper->world;
        const Body *sensor = world_find(world, SENSOR);
        int staying = 0;
        for (uint32_t slot = 0; slot < world_active(world); slot++) {
            stepper->work = 0;
            if (surely_stays_inside(stepper,
                                    (Candidate){.a = world_slot(world, sensor), .b = slot})) {
                const Toi toi = crossing_find(&sensor->mover, &world->bodies.items[slot].mover,
                                              (CrossingSearch){true, 0.2, 1e-9});
                assert_int_equal(toi.outcome, TOI_MISS);
                stepper_count_steps(stepper, -toi.steps);
                staying++;
            }
            assert_int_equal(stepper->work, 0);
        }
        assert_true(staying > BODIES / 5);
        rig_close(&rig);
    }
}

RUN_TESTS(CASE(the_crossings_add_up_to_what_an_overlap_finds),
          CASE(a_body_that_surely_stays_inside_has_no_crossing_and_counts_the_same_work))
