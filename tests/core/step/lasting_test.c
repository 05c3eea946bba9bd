// Contact that lasts, with nothing to drive it: pinches, soft lattices and spent budgets.

#include "core/api/handle.h"
#include "support/laws.h"
#include "support/pile.h"
#include "support/shapes.h"

enum { SEEDS = 24 };

static double random_loss(Random *random) {
    return random_below(random, 5) / 4.0;
}

// Two heavy bodies close on a few light ones, in a wrapped arena or against a wall.
static Rig pinch(int seed) {
    Random random = {(uint64_t)seed};
    const double loss = random_loss(&random);
    const Rig rig = rig_open("arena w=700 h=700 edges=%s\n", seed % 2 ? "walls" : "wrap");
    const double middle = seed % 2 ? 690 : 350;
    for (int side = -1; side <= (seed % 2 ? -1 : 1); side += 2) {
        const Shape shape = random_chance(&random, 0.7) ? test_box(100, 100) : shape_circle(50);
        carom_Body body = {.shape = shape, .restitution_loss = loss};
        body.motion.position = (Vec2){middle + 70 * side, 350 + 5.0 * random_below(&random, 3)};
        body.motion.velocity.x = -side * 100.0 * (1 + random_below(&random, 3));
        test_add(rig.world, body);
        carom_shape_release(shape);
    }
    for (uint32_t i = 0, count = 1 + random_below(&random, 4); i < count; i++) {
        const TestShape kind = (TestShape)random_below(&random, TEST_SHAPES);
        const double radius = 2 + random_below(&random, 4);
        const Shape shape = test_random_shape(kind, radius, &random);
        test_add(rig.world, (carom_Body){.shape = shape,
                                         .motion.position = {middle, 336 + 14.0 * i},
                                         .restitution_loss = loss});
        carom_shape_release(shape);
    }
    return rig;
}

TEST(a_pinch_keeps_momentum_and_gains_no_energy) {
    for (int seed = 0; seed < 5 * SEEDS; seed++) {
        Rig rig = pinch(seed);
        run_lawfully(&rig, 30, (Laws){.momentum = seed % 2 == 0, .energy = true, .overlap = 5e-3});
        assert_true(rig.impacts > 0);
        rig_close(&rig);
    }
}

typedef enum Surround { IN_THE_OPEN, WRAPPED_TIGHT, WALLED_TIGHT, AMONG_FIXED, SURROUNDS } Surround;

// Circles, boxes and diamonds that touch, all moving.
static Rig lattice(Surround surround, int columns, double loss, Random *random) {
    static const char *const shapes[] = {"circle r=10", "box w=20 h=20",
                                         "polygon points=-10:0/0:-10/10:0/0:10"};
    const bool tight = surround == WRAPPED_TIGHT || surround == WALLED_TIGHT;
    char text[8192];
    size_t used = (size_t)snprintf(text, sizeof text, "arena w=%d h=%d edges=%s\n",
                                   tight ? 20 * columns : 500, tight ? 100 : 500,
                                   surround == WALLED_TIGHT ? "walls" : "wrap");
    for (int i = 0; i < 5 * columns; i++) {
        const bool fixed = surround == AMONG_FIXED && random_chance(random, 0.3);
        const Vec2 velocity = random_vector(random, 0, 120);
        const Phrase rest =
            fixed ? text_format("mass=fixed")
                  : text_format("vx=%g vy=%g restitution=%g", velocity.x, velocity.y, 1 - loss);
        used += (size_t)snprintf(text + used, sizeof text - used, "%s x=%d y=%d %s\n",
                                 shapes[fixed ? 1 : random_below(random, COUNT_OF(shapes))],
                                 10 + 20 * (i / 5), 10 + 20 * (i % 5), rest.text);
    }
    return rig_open("%s", text);
}

static Laws laws_of(Surround surround, double loss) {
    return (Laws){.momentum = surround == IN_THE_OPEN || surround == WRAPPED_TIGHT,
                  .energy = true,
                  .elastic = loss == 0,
                  .overlap = 1e-3};
}

TEST(a_lattice_keeps_momentum_and_gains_no_energy) {
    for (int seed = 0; seed < 3 * SEEDS; seed++) {
        Random random = {(uint64_t)seed};
        const Surround surround = (Surround)(seed % SURROUNDS);
        const double loss = random_loss(&random);
        Rig rig = lattice(surround, 4, loss, &random);
        run_lawfully(&rig, 8, laws_of(surround, loss));
        rig_close(&rig);
    }
}

TEST(a_spent_budget_keeps_momentum_and_adds_no_energy) {
    uint64_t jams = 0;
    for (int seed = 0; seed < 2 * SEEDS; seed++) {
        Random random = {(uint64_t)seed};
        Rig rig = lattice((Surround)(seed % 2), 6, random_loss(&random), &random);
        const Totals start = totals_of(rig.world);
        for (int tick = 0; tick < 5; tick++) {
            assert_true(carom_step_begin(rig.world, 1.0 / 60, NULL));
            Tick *under_way = &rig.world->stepper.tick;
            under_way->lasting_work_left = seed % 3 ? 0 : 30000;
            under_way->work_left = seed % 3 == 1 ? 40000 : under_way->work_left;
            const double energy = carom_world_energy(rig.world);
            assert_int_equal(carom_step_until(rig.world, (carom_Until){.time = 1}, NULL),
                             CAROM_AT_END);
            assert_at_most(carom_world_energy(rig.world), energy * (1 + 1e-11));
            jams += carom_world_stats(rig.world).jams;
        }
        assert_at_most(vec2_distance(totals_of(rig.world).momentum, start.momentum) / start.mass,
                       1e-6);
        rig_close(&rig);
    }
    assert_at_least((double)jams, 100);
}

// Work is counted, not timed: see budget.h. 100,000 takes about a millisecond.
static double most_work_in_a_tick(Rig *rig, int ticks) {
    int64_t most = 0;
    for (int tick = 0; tick < ticks; tick++) {
        const int64_t before = rig->world->stepper.work;
        rig_run(rig, 60, 1);
        const int64_t work = rig->world->stepper.work - before;
        most = work > most ? work : most;
    }
    return (double)most;
}

TEST(a_tight_lattice_takes_little_work) {
    for (int seed = 0; seed < 4; seed++) {
        Random random = {(uint64_t)seed};
        Rig rig = lattice(seed % 2 ? WRAPPED_TIGHT : WALLED_TIGHT, 10, seed < 2 ? 0 : 0.5, &random);
        assert_at_most(most_work_in_a_tick(&rig, 10), 3e6);
        rig_close(&rig);
    }
}

// Corners that sink into each other leave gaps of a hair, in which elastic bodies could rattle.
TEST(elastic_shapes_that_are_jammed_among_fixed_ones_take_little_work) {
    for (int seed = 0; seed < 4 * SEEDS; seed++) {
        Random random = {(uint64_t)seed};
        Rig rig = lattice(AMONG_FIXED, 5, 0, &random);
        const double energy = carom_world_energy(rig.world);
        assert_at_most(most_work_in_a_tick(&rig, 3), 3e6);
        assert_near(carom_world_energy(rig.world) / energy, 1, 1e-9);
        rig_close(&rig);
    }
}

TEST(circles_that_start_overlapped_take_little_work) {
    for (int side = 60; side < 400; side *= 2) {
        Random random = {(uint64_t)side};
        Rig rig = rig_open("arena w=400 h=400\n");
        for (int i = 0; i < 300; i++) {
            const Vec2 place = vec2_add((Vec2){10, 10}, random_point(&random, (Vec2){side, side}));
            const Motion motion = {.position = place, .velocity = random_vector(&random, 0, 100)};
            test_add(rig.world, (carom_Body){.shape.radius = 10, .motion = motion});
        }
        const double energy = carom_world_energy(rig.world);
        assert_at_most(most_work_in_a_tick(&rig, 5), 4e6);
        assert_near(carom_world_energy(rig.world) / energy, 1, 1e-11);
        rig_close(&rig);
    }
}

TEST(a_block_of_soft_crates_keeps_its_momentum) {
    char *text = read_file("tests/costly/block-of-soft-crates.scene");
    Rig rig = rig_open("%s", text);
    const Totals start = totals_of(rig.world);
    assert_at_most(most_work_in_a_tick(&rig, 8), 4e6);
    assert_at_most(vec2_distance(totals_of(rig.world).momentum, start.momentum) / start.mass, 1e-9);
    assert_at_least(totals_of(rig.world).fastest, 15); // the row that was hit slides on
    rig_close(&rig);
    free(text);
}

TEST(a_row_that_does_not_bounce_goes_on_as_one) {
    for (int count = 2; count <= 16; count += 7) {
        Rig rig = rig_open("arena w=4000 h=600\ncircle x=100 y=300 r=10 vx=300 restitution=0\n");
        for (int i = 0; i < count; i++) {
            test_add(rig.world, (carom_Body){.shape.radius = 10,
                                             .motion.position = {150 + 20 * i, 300},
                                             .restitution_loss = 1});
        }
        rig_run(&rig, 60, 60);
        for (carom_Id id = 1; id <= (carom_Id)count + 1; id++) {
            assert_near(rig_motion(&rig, id).velocity.x, 300.0 / (count + 1), 1e-6);
        }
        rig_close(&rig);
    }
}

TEST(a_symmetric_collapse_stays_symmetric) {
    for (int quarters = 0; quarters < 4; quarters++) {
        Rig rig = rig_open("arena w=800 h=600\n");
        for (int side = -1; side <= 1; side += 2) {
            for (int i = 0; i < 6; i++) {
                const Motion motion = {.position = {400 + side * (i < 5 ? 10 + 20 * i : 160), 300},
                                       .velocity.x = i < 5 ? 0 : -200 * side};
                test_add(rig.world, (carom_Body){.shape.radius = i < 5 ? 10 : 40,
                                                 .motion = motion,
                                                 .restitution_loss = 1 - quarters / 4.0});
            }
        }
        rig_run(&rig, 60, 60);
        for (carom_Id id = 1; id <= 6; id++) {
            assert_near(rig_motion(&rig, id).position.x + rig_motion(&rig, id + 6).position.x, 800,
                        1e-5);
        }
        rig_close(&rig);
    }
}

TEST(a_soft_box_slides_out_of_a_row_that_has_no_room_to_turn) {
    for (int tenths = 0; tenths < 10; tenths += 3) {
        Rig rig = rig_open("arena w=400 h=300 edges=wrap\ncircle x=105 y=100 r=10 vx=40 vy=300\n");
        const Shape box = test_box(40, 40);
        for (int i = 0; i < 10; i++) {
            test_add(rig.world, (carom_Body){.shape = box,
                                             .motion.position = {20 + 40 * i, 150},
                                             .restitution_loss = 1 - tenths / 10.0});
        }
        run_lawfully(&rig, 40, (Laws){.momentum = true, .energy = true, .overlap = 1e-3});
        assert_at_least(rig_motion(&rig, 4).position.y, 178);
        carom_shape_release(box);
        rig_close(&rig);
    }
}

// A pile that falls on a turning bar, with a piston that comes to crush it.
static Rig machine(int seed) {
    return rig_open("arena w=120 h=160 gy=900 edges=%s\n"
                    "box x=60 y=156 w=56 h=8 mass=fixed\n"
                    "box x=60 y=130 w=40 h=6 spin=200 mass=kinematic\n"
                    "box x=60 y=5 w=50 h=6 vy=250 mass=kinematic\n"
                    "swarm count=40 shape=mixed r=5 y=60 h=90 restitution=0.3 seed=%d\n",
                    seed % 2 ? "wrap" : "walls", seed);
}

TEST(stops_copies_and_every_broad_phase_give_one_hash) {
    enum { TICKS = 45 };
    for (int seed = 0; seed < SEEDS / 6; seed++) {
        Rig plain = machine(seed);
        rig_run(&plain, 60, TICKS);
        for (size_t i = 1; carom_broad_method(i); i++) {
            Rig rig = machine(seed);
            test_set_options(rig.world, (carom_Options){.broad = carom_broad_method(i)});
            rig_run(&rig, 60, TICKS);
            assert_int_equal(carom_world_hash(rig.world), carom_world_hash(plain.world));
            rig_close(&rig);
        }
        Rig rig = machine(seed);
        for (int tick = 0; tick < TICKS; tick++) {
            assert_true(carom_step_begin(rig.world, 1.0 / 60, NULL));
            for (double time = 0.004; carom_step_is_under_way(rig.world);) {
                carom_World *copy = test_copy(rig.world);
                rig_close(&rig);
                rig.world = copy;
                const carom_Until until = {.time = time, .work = 150000};
                time += carom_step_until(rig.world, until, NULL) == CAROM_AT_TIME ? 0.004 : 0;
            }
        }
        assert_int_equal(carom_world_hash(rig.world), carom_world_hash(plain.world));
        rig_close(&rig);
        rig_close(&plain);
    }
}

RUN_TESTS(CASE(a_pinch_keeps_momentum_and_gains_no_energy),
          CASE(a_lattice_keeps_momentum_and_gains_no_energy),
          CASE(a_spent_budget_keeps_momentum_and_adds_no_energy),
          CASE(a_tight_lattice_takes_little_work),
          CASE(elastic_shapes_that_are_jammed_among_fixed_ones_take_little_work),
          CASE(circles_that_start_overlapped_take_little_work),
          CASE(a_block_of_soft_crates_keeps_its_momentum),
          CASE(a_row_that_does_not_bounce_goes_on_as_one),
          CASE(a_symmetric_collapse_stays_symmetric),
          CASE(a_soft_box_slides_out_of_a_row_that_has_no_room_to_turn),
          CASE(stops_copies_and_every_broad_phase_give_one_hash))
