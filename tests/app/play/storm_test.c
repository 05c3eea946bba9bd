#include "app/driver.h"
#include "app/places.h"
#include "system/clock.h"

static Shell *start_storm(const char *link) {
    Shell *shell = start(NULL);
    Error error;
    shell->app.launch.daily_seed = LAUNCH_UNSET;
    assert_true(places_follow(shell, text_of(link), &error));
    assert_ptr_equal(game_of(shell)->mode, &storm_mode);
    return shell;
}

TEST(the_seed_is_the_date_unless_the_link_has_one) {
    const uint64_t today = clock_date();
    Shell *shell = start_storm("play/storm");
    assert_in_range(workspace_of(shell)->origin.seed, today, clock_date());
    assert_in_range(today, 20000101, 99991231);
    finish(shell);
    shell = start_storm("play/storm?seed=7");
    assert_int_equal(workspace_of(shell)->origin.seed, 7);
    finish(shell);
}

TEST(the_clock_runs_out_into_game_over) {
    Shell *shell = start_storm("play/storm?seed=1");
    assert_true(shows(shell, "3:00"));
    game_of(shell)->ticks = (uint64_t)storm_mode.ticks - 10;
    assert_true(shows(shell, "0:01"));
    run_until(shell, SCREEN_GAME_OVER);
    finish(shell);
}

TEST(brute_force_really_runs_and_a_line_says_what_it_costs) {
    Shell *shell = start_storm("play/storm?seed=1&overlay=all");
    run_frames(shell, 2);
    assert_false(shows(shell, "million checks"));
    finish(shell);
    shell = start_storm("play/storm?seed=1");
    tap(shell, KEY_B);
    run_frames(shell, 2);
    assert_string_equal(instruments_running(&workspace_of(shell)->session)->method->name, "brute");
    assert_true(shows(shell, "million checks"));
    finish(shell);
}

RUN_TESTS(CASE(the_seed_is_the_date_unless_the_link_has_one),
          CASE(the_clock_runs_out_into_game_over),
          CASE(brute_force_really_runs_and_a_line_says_what_it_costs))
