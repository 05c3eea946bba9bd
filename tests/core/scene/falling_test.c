// The built-in scenes that have gravity do what their captions say.

#include "support/oracle.h"
#include "support/rig.h"

static Rig run_file(const char *path, int seconds) {
    char *text = read_file(path);
    Rig rig = rig_open("%s", text);
    free(text);
    rig_run(&rig, 60, 60 * seconds);
    return rig;
}

TEST(the_ball_pit_comes_to_rest) {
    Rig rig = run_file("assets/scenes/pit.scene", 12);
    const uint64_t impacts = rig.impacts;
    rig_run(&rig, 60, 60);
    assert_int_equal(rig.impacts, impacts);
    assert_at_most(oracle_worst_overlap(rig.world), 1e-6);
    const TestBodies bodies = test_bodies(rig.world);
    ARRAY_EACH (const carom_Body, body, &bodies) {
        assert_at_most(vec2_length(body->motion.velocity), 1);
    }
    free(bodies.items);
    rig_close(&rig);
}

TEST(the_galton_boards_bins_fill_to_a_bell_curve) {
    enum { BINS = 19, BIN_WIDTH = 24, BIN_TOP = 420, BALLS = 400 };
    Rig rig = run_file("assets/scenes/galton.scene", 22);
    double counts[BINS] = {0};
    double mean = 0;
    double squares = 0;
    const TestBodies bodies = test_bodies(rig.world);
    ARRAY_EACH (const carom_Body, body, &bodies) {
        if (body->type == CAROM_DYNAMIC) {
            assert_at_least(body->motion.position.y, BIN_TOP);
            const int bin = (int)(body->motion.position.x / BIN_WIDTH);
            counts[bin]++;
            mean += (double)bin / BALLS;
            squares += (double)bin * bin / BALLS;
        }
    }
    const double spread = sqrt(squares - mean * mean);
    assert_near(mean, (BINS - 1) / 2.0, 0.5);
    assert_between(spread, 2, 3.5);
    // Kolmogorov and Smirnov's test against the normal curve, at the 1% level.
    double share = 0;
    for (int bin = 0; bin < BINS; bin++) {
        share += counts[bin] / BALLS;
        assert_near(share, erfc((mean - bin - 0.5) / (spread * sqrt(2))) / 2, 1.63 / sqrt(BALLS));
    }
    // Which two humps, or a flat top, might pass.
    assert_at_least(counts[8] + counts[9] + counts[10], 0.33 * BALLS);
    free(bodies.items);
    rig_close(&rig);
}

RUN_TESTS(CASE(the_ball_pit_comes_to_rest), CASE(the_galton_boards_bins_fill_to_a_bell_curve))
