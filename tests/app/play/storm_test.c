#include "app/driver.h"
#include "app/places.h"
#include "system/clock.h"

static Shell *start_storm(const char *link) {
    Shell *app = start(NULL);
    Error error;
    app->ui.launch.daily_seed = LAUNCH_UNSET;
    assert_true(places_follow(app, text_of(link), &error));
    assert_ptr_equal(game_of(app)->mode, &storm_mode);
    return app;
}

TEST(the_seed_is_the_date_unless_the_link_has_one) {
    const uint64_t today = clock_date();
    Shell *app = start_storm("play/storm");
    assert_in_range(workspace_of(app)->origin.seed, today, clock_date());
    assert_in_range(today, 20000101, 99991231);
    finish(app);
    app = start_storm("play/storm?seed=7");
    assert_int_equal(workspace_of(app)->origin.seed, 7);
    finish(app);
}

TEST(the_clock_runs_out_into_game_over) {
    Shell *app = start_storm("play/storm?seed=1");
    assert_true(shows(app, "3:00"));
    game_of(app)->ticks = (uint64_t)storm_mode.ticks - 10;
    assert_true(shows(app, "0:01"));
    run_until(app, SCREEN_GAME_OVER);
    finish(app);
}

TEST(brute_force_really_runs_and_a_line_says_what_it_costs) {
    Shell *app = start_storm("play/storm?seed=1&overlay=all");
    run_frames(app, 2);
    assert_false(shows(app, "million checks"));
    finish(app);
    app = start_storm("play/storm?seed=1");
    tap(app, KEY_B);
    run_frames(app, 2);
    assert_string_equal(instruments_running(&workspace_of(app)->session)->method->name, "brute");
    assert_true(shows(app, "million checks"));
    finish(app);
}

RUN_TESTS(CASE(the_seed_is_the_date_unless_the_link_has_one),
          CASE(the_clock_runs_out_into_game_over),
          CASE(brute_force_really_runs_and_a_line_says_what_it_costs))
