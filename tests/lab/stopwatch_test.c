#include "lab/stopwatch.h"
#include "support/check.h"

#include <math.h>

#define STEP 1e-3

static double pass(double seconds) {
    static double true_time;
    return true_time += seconds;
}

// Reading it takes a little time too.
static double coarse_now(void) {
    return floor(pass(1e-8) / STEP) * STEP;
}

static void spend(void *seconds) {
    pass(*(const double *)seconds);
}

TEST(brief_work_is_timed_by_repeating_it) {
    static const double costs[] = {1e-6, 2.2e-6, 3e-5, 2e-4};
    for (size_t i = 0; i < COUNT_OF(costs); i++) {
        double cost = costs[i];
        pass(0.37 * STEP);
        const double found = stopwatch_repeat((Stopwatch){coarse_now, STEP}, spend, &cost);
        assert_true(fabs(found / cost - 1) < 0.06);
    }
}

TEST(readings_that_are_mostly_zero_settle_on_their_mean) {
    Series series = {0};
    for (int tick = 0; tick < 1000; tick++) {
        stopwatch_record((Stopwatch){coarse_now, STEP}, &series, tick % 10 ? 0 : STEP);
    }
    assert_true(fabs(series_stats(&series).p50 - 0.1) < 0.01);
}

TEST(a_fine_clock_is_taken_at_its_word) {
    Series series = {0};
    stopwatch_record((Stopwatch){coarse_now, 1e-9}, &series, 0.25);
    stopwatch_record((Stopwatch){coarse_now, 1e-9}, &series, 0);
    assert_true(series_at(&series, 1) == 250 && series_at(&series, 0) == 0);
}

RUN_TESTS(CASE(brief_work_is_timed_by_repeating_it),
          CASE(readings_that_are_mostly_zero_settle_on_their_mean),
          CASE(a_fine_clock_is_taken_at_its_word))
