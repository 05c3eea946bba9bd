// Many bodies under a large sensor: the table of pairs, and the shortcut for those far from its
// edge.

#include "base/random.h"
#include "core/api/handle.h"
#include "core/narrow/crossing.h"
#include "core/step/fast/sensor_margin.h"
#include "support/rig.h"
#include "support/shapes.h"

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

static Mover random_mover(double size, Random *random) {
    const Shape shape =
        test_random_shape((TestShape)random_below(random, TEST_SHAPES), size, random);
    const Motion motion = {vec2_add((Vec2){1000, 1000}, random_vector(random, 0, 150)),
                           random_vector(random, 0, 300), random_between(random, -360, 360),
                           random_below(random, 2) * random_between(random, -200, 200)};
    return (Mover){shape, motion};
}

// Each tick is drawn out until the shortcut only just answers.
TEST(where_there_is_surely_no_crossing_the_search_finds_none_for_the_same_work) {
    enum { TRIALS = 4000 };
    Random random = {1};
    int answers[2] = {0};
    for (int trial = 0; trial < TRIALS; trial++) {
        carom_World *world =
            must(carom_world_create(&(carom_WorldDef){.size = {2000, 2000}}, NULL));
        const Mover pair[2] = {random_mover(150, &random),
                               random_mover(random_between(&random, 1, 20), &random)};
        for (int i = 0; i < 2; i++) {
            test_add(world, (carom_Body){.shape = pair[i].shape, .motion = pair[i].motion});
        }
        Stepper *stepper = &world->stepper;
        const bool inside = trial % 2;
        double seconds = 0.001;
        for (int halvings = 0; halvings < 12; halvings++) {
            stepper->tick.seconds = seconds;
            const bool none = surely_no_crossing(stepper, (Candidate){.a = 0, .b = 1}, inside);
            if (none) {
                const Toi toi =
                    crossing_find(&pair[0], &pair[1], (CrossingSearch){inside, seconds, 1e-9});
                assert_int_equal(toi.outcome, TOI_MISS);
                stepper_count_steps(stepper, -toi.steps);
            }
            assert_int_equal(stepper->work, 0);
            answers[inside] += none && halvings == 0;
            seconds += none ? ldexp(0.5, -halvings) : -real_min(ldexp(0.5, -halvings), seconds / 2);
        }
        carom_shape_release(pair[0].shape);
        carom_shape_release(pair[1].shape);
        carom_world_destroy(world);
    }
    assert_true(answers[0] > TRIALS / 20 && answers[1] > TRIALS / 50);
}

RUN_TESTS(CASE(the_crossings_add_up_to_what_an_overlap_finds),
          CASE(where_there_is_surely_no_crossing_the_search_finds_none_for_the_same_work))
