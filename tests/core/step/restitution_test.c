// Impacts that lose energy, which must never become endless.

#include "support/oracle.h"
#include "support/pile.h"

enum { SEEDS = 90 };

static void set_losses(const Rig *rig, double loss) {
    for (carom_Id id = 0; (id = carom_body_next(rig->world, id));) {
        carom_Body body = test_body(rig->world, id);
        body.restitution_loss = loss;
        test_set(rig->world, body);
    }
}

TEST(one_impact_parts_at_the_restitution_times_its_closing_speed) {
    for (int eighths = 0; eighths <= 8; eighths++) {
        const double restitution = eighths / 8.0;
        Rig rig = rig_open("arena w=900 h=200\ncircle x=400 y=100 r=10 vx=100 mass=1\n"
                           "circle x=430 y=100 r=10 vx=-20 mass=3\n");
        set_losses(&rig, 1 - restitution);
        rig_run(&rig, 1, 1);
        assert_near(rig_motion(&rig, 1).velocity.x, 10 - 90 * restitution, 1e-9);
        assert_near(rig_motion(&rig, 2).velocity.x, 10 + 30 * restitution, 1e-9);
        assert_int_equal(rig.impacts, 1);
        rig_close(&rig);
    }
}

// False if the energy rose in any tick.
static bool cools(Rig *rig, int ticks) {
    for (int tick = 0; tick < ticks; tick++) {
        const double before = carom_world_energy(rig->world);
        rig_run(rig, 1 / PILE_TICK, 1);
        if (carom_world_energy(rig->world) > before * (1 + 1e-12)) {
            return false;
        }
    }
    return true;
}

TEST(the_energy_of_a_soft_pile_never_rises) {
    for (int seed = 0; seed < SEEDS; seed++) {
        Random random = {(uint64_t)seed};
        Pile pile = pile_random(seed);
        ARRAY_EACH (carom_Body, body, &pile) {
            body->restitution_loss = seed % 5 ? random_below(&random, 5) / 4.0 : 1;
        }
        Rig rig = pile_open(&pile);
        pile_insist(cools(&rig, 10), &pile, seed, "the energy rose");
        pile_insist(oracle_worst_overlap(rig.world) <= 1e-3, &pile, seed, "bodies overlap");
        pile_insist(rig.impacts < 20000, &pile, seed, "it collapsed");
        rig_close(&rig);
        pile_free(&pile);
    }
}

TEST(a_cooling_gas_does_not_collapse) {
    static const double losses[] = {0.1, 0.5, 0.9, 1};
    for (size_t i = 0; i < COUNT_OF(losses); i++) {
        Rig rig = rig_open("arena w=200 h=200 edges=%s\nswarm count=100 r=7 speed=300 seed=%zu\n",
                           i % 2 ? "wrap" : "walls", i);
        const double energy = carom_world_energy(rig.world);
        set_losses(&rig, losses[i]);
        assert_true(cools(&rig, 1000));
        assert_at_most(carom_world_energy(rig.world), energy / 10);
        assert_at_most((double)rig.impacts, 200 * 1000); // two a body in each tick
        assert_at_most(oracle_worst_overlap(rig.world), 1e-6);
        rig_close(&rig);
    }
}

TEST(a_ball_that_is_pulled_down_bounces_to_rest) {
    enum { TICKS = 1200, PULL = 10 };
    for (int quarters = 1; quarters <= 4; quarters++) {
        Rig rig = rig_open("arena w=200 h=200\ncircle x=100 y=50 r=10\n");
        set_losses(&rig, quarters / 4.0);
        for (int tick = 0; tick < TICKS; tick++) {
            Motion motion = rig_motion(&rig, 1);
            motion.velocity.y += PULL;
            rig_set_motion(&rig, 1, motion);
            rig_run(&rig, 60, 1);
        }
        assert_between(rig_motion(&rig, 1).position.y, 189.5, 190 + 1e-6);
        assert_at_most(fabs(rig_motion(&rig, 1).velocity.y), PULL);
        assert_at_most((double)rig.impacts, TICKS);
        assert_int_equal(rig.jams, 0);
        rig_close(&rig);
    }
}

RUN_TESTS(CASE(one_impact_parts_at_the_restitution_times_its_closing_speed),
          CASE(the_energy_of_a_soft_pile_never_rises), CASE(a_cooling_gas_does_not_collapse),
          CASE(a_ball_that_is_pulled_down_bounces_to_rest))
