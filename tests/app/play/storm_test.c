#include "app/driver.h"
#include "app/places.h"
#include "base/number.h"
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

// Each frame lasts a tenth of a second, and has time for one tick at most.
static void run_slow_frames(Shell *shell, int frames) {
    shell->app.tick_budget = 0;
    for (int frame = 0; frame < frames; frame++) {
        shell_update(shell, 0.1);
    }
}

TEST(brute_force_really_runs_and_its_banner_and_the_funnel_give_one_count) {
    Shell *shell = start_storm("play/storm?seed=1");
    const Session *session = &workspace_of(shell)->session;
    tap(shell, KEY_B);
    for (int frame = 0; frame < 200 && !shows(shell, "checks a tick"); frame++) {
        run_slow_frames(shell, 1);
    }
    assert_string_equal(instruments_running(session)->method->name, "brute");
    assert_true(shows(shell, "checks a tick"));
    assert_at_least((double)instruments_counts(session).checks, 1e7);
    tap(shell, KEY_F);
    run_slow_frames(shell, 1);
    const Phrase checks = number_grouped(instruments_counts(session).checks);
    assert_true(speaks(shell, text_format("Brute force: %s checks a tick, so", checks.text).text));
    assert_true(speaks(shell, text_format("Checks made: %s", checks.text).text));
    finish(shell);
}

TEST(a_storm_is_practice_once_brute_force_slows_it_but_not_on_a_slow_machine) {
    Shell *shell = start_storm("play/storm?seed=1");
    run_slow_frames(shell, 25);
    assert_false(workspace_of(shell)->session.assisted || shows(shell, "checks a tick"));
    tap(shell, KEY_B);
    run_slow_frames(shell, 5);
    assert_false(workspace_of(shell)->session.assisted); // a mistyped key can be put right
    run_slow_frames(shell, 20);
    assert_true(workspace_of(shell)->session.assisted);
    finish(shell);
}

RUN_TESTS(CASE(the_seed_is_the_date_unless_the_link_has_one),
          CASE(the_clock_runs_out_into_game_over),
          CASE(brute_force_really_runs_and_its_banner_and_the_funnel_give_one_count),
          CASE(a_storm_is_practice_once_brute_force_slows_it_but_not_on_a_slow_machine))
