// The lessons on tunnelling, backing up and responses: what their figures say is checked against
// sums done here, and each challenge is solved by mouse and by keys.

#include "app/lesson_driver.h"

#define assert_says(shell, ...)                                                                    \
    do {                                                                                           \
        if (!formula_says(shell, text_format(__VA_ARGS__).text)) {                                 \
            fail_msg("the formula does not say '%s'", text_format(__VA_ARGS__).text);              \
        }                                                                                          \
    } while (0)

static void tap_times(Shell *shell, Button key, int times) {
    for (int i = 0; i < times; i++) {
        tap(shell, key);
    }
}

// ---- Tunnelling

TEST(a_bullet_is_caught_exactly_when_a_snapshot_touches_the_wall) {
    Shell *shell = open_page("tunnelling", 2);
    assert_says(shell, "No snapshot");
    for (int start = 20; start <= 100; start++) {
        drag_handle(shell, "Start", (Vec2){start, 200});
        const int tick = (360 - start) / 96 + 1; // the first with its centre past 360
        if (start + 96 * tick <= 400) {
            assert_says(shell, "Tick %d ends in the wall", tick);
        } else {
            assert_says(shell, "No snapshot");
        }
    }
    finish(shell);
}

TEST(the_share_of_a_volley_that_is_caught_is_the_zone_over_the_step) {
    Shell *shell = open_page("tunnelling", 3);
    for (int speed = 1800; speed <= 9000; speed += 1200) {
        for (int rate = 40; rate <= 160; rate += 20) {
            set_slider(shell, "Speed", speed);
            set_slider(shell, "Tick rate", rate);
            const double expected = real_min(10.0 * 40 * rate / speed, 10);
            assert_true(formula_says(shell, text_format("%.0f caught", floor(expected)).text) ||
                        formula_says(shell, text_format("%.0f caught", ceil(expected)).text));
            assert_int_equal(formula_says(shell, "certain"), speed <= 40 * rate);
        }
    }
    finish(shell);
}

TEST(no_speed_gets_through_a_test_of_the_whole_path) {
    Shell *shell = open_page("tunnelling", 4);
    assert_says(shell, "51 / 6780 ≈ 7.5 ms into tick 3");
    pick_option(shell, "Test", "snapshots");
    assert_says(shell, "No snapshot");
    pick_option(shell, "Test", "whole path");
    for (int speed = 1800; speed <= 9000; speed += 60) {
        set_slider(shell, "Speed", speed);
        assert_says(shell, "into tick %d", 277 * 60 / speed + 1);
    }
    finish(shell);
}

TEST(the_fort_falls_to_the_right_step_and_start_and_not_to_speed) {
    Shell *shell = open_challenge("tunnelling");
    set_slider(shell, "Speed", 9000);
    for (int start = 20; start <= 100; start++) {
        drag_handle(shell, "Start", (Vec2){start, 200});
        assert_false(is_solved(shell));
    }
    drag_handle(shell, "Start", (Vec2){74, 200});
    set_slider(shell, "Speed", 7200);
    assert_false(is_solved(shell));
    drag_handle(shell, "Start", (Vec2){90, 200});
    assert_true(is_solved(shell));
    assert_says(shell, "4 of 4");
    finish(shell);
}

TEST(the_fort_falls_to_keys) {
    Shell *shell = open_challenge("tunnelling");
    tap(shell, KEY_TAB);
    tap_times(shell, KEY_RIGHT, 60);
    tap(shell, KEY_TAB);
    assert_false(is_solved(shell));
    tap_times(shell, KEY_RIGHT, 70);
    assert_true(is_solved(shell));
    finish(shell);
}

TEST(the_last_page_keeps_a_comments_paragraphs_and_opens_a_lab_that_tunnels) {
    Shell *shell = open_page("tunnelling", 6);
    assert_true(shows(shell, "// The time solves"));
    assert_false(shows(shell, "there. //"));
    tap(shell, KEY_L);
    run_frames(shell, 1);
    assert_int_equal(carom_world_options(sim_of(shell)->world).resolver, CAROM_DISCRETE);
    finish(shell);
}

// ---- Backing up

TEST(the_clock_can_be_backed_up_to_the_touch) {
    Shell *shell = open_page("backing-up", 1);
    assert_says(shell, "40 px deep");
    set_slider(shell, "Back up", 3.2);
    assert_says(shell, "Just touching");
    set_slider(shell, "Back up", 4);
    assert_says(shell, "10 px apart");
    finish(shell);
}

TEST(depth_over_speed_is_right_head_on_and_short_otherwise) {
    Shell *shell = open_page("backing-up", 2);
    for (int x = 275; x <= 390; x += 5) {
        drag_handle(shell, "Ball", (Vec2){x, 200});
        assert_says(shell, "just touching");
    }
    go_to_page(shell, lesson_named("backing-up"), 3);
    for (int aside = 20; aside <= 120; aside += 20) {
        drag_handle(shell, "Ball", (Vec2){380, 200 - aside});
        const double guess = 380 - (140 - hypot(30, aside));
        assert_says(shell, "leaves it %.1f px deep", 140 - hypot(410 - guess, aside));
        assert_says(shell, "touch: %.1f ms", (sqrt(140 * 140 - aside * aside) - 30) / 16);
    }
    finish(shell);
}

TEST(pythagoras_gives_the_engines_time_of_impact) {
    Shell *shell = open_page("backing-up", 4);
    for (int aside = 0; aside < 140; aside += 13) {
        drag_handle(shell, "Ball", (Vec2){60, 200 - aside});
        assert_says(shell, " %.1f ms", (350 - sqrt(140 * 140 - aside * aside)) / 20);
    }
    drag_handle(shell, "Ball", (Vec2){60, 60});
    assert_says(shell, "a miss");
    finish(shell);
}

TEST(the_loop_plays_forwards_and_back) {
    static const char *const steps[] = {"in the floor", "Back up",   "Respond",      "in the rock",
                                        "Back up",      "Respond",   "in the floor", "Back up",
                                        "Respond",      "no overlap"};
    Shell *shell = open_page("backing-up", 5);
    for (size_t i = 0; i < COUNT_OF(steps); i++) {
        assert_says(shell, "%s", steps[i]);
        tap(shell, KEY_PERIOD);
    }
    assert_says(shell, "one tick: 3");
    for (size_t i = COUNT_OF(steps); i-- > 0;) {
        assert_says(shell, "%s", steps[i]);
        tap(shell, KEY_COMMA);
    }
    for (int i = 0; i < 100; i++) {
        drag_handle(shell, "Aim", (Vec2){200 + 40 * (i % 10), 180 + 2 * i});
        step_to(shell, 99);
        assert_says(shell, "no overlap");
    }
    finish(shell);
}

TEST(the_shortcut_is_fooled_only_deep_and_far_along_the_edge) {
    static const Vec2 misses[] = {{470, 200}, {410, 200}, {440, 110}, {460, 95}, {240, 100}};
    Shell *shell = open_challenge("backing-up");
    for (size_t i = 0; i < COUNT_OF(misses); i++) {
        drag_handle(shell, "Ball", misses[i]);
        assert_false(is_solved(shell));
    }
    drag_handle(shell, "Ball", (Vec2){460, 290});
    assert_true(is_solved(shell));
    finish(shell);
}

TEST(the_shortcut_is_fooled_by_keys) {
    Shell *shell = open_challenge("backing-up");
    tap(shell, KEY_TAB);
    tap_times(shell, KEY_UP, 90);
    assert_false(is_solved(shell));
    tap_times(shell, KEY_RIGHT, 150);
    assert_true(is_solved(shell));
    finish(shell);
}

// ---- Responses

static bool says_whole(Shell *shell, int mass, long speed) {
    return formula_says(shell, text_format("/ %d = %ld px/s", mass, speed).text) ||
           formula_says(shell, text_format("/ %d ≈ %ld px/s", mass, speed).text);
}

// An exact half may be rounded either way.
static bool says_speed(Shell *shell, int mass, double speed) {
    return says_whole(shell, mass, lround(speed - 1e-9)) ||
           says_whole(shell, mass, lround(speed + 1e-9));
}

TEST(a_bounce_follows_the_textbook_for_every_pair_of_masses) {
    Shell *shell = open_page("responses", 1);
    for (int left = 1; left <= 9; left++) {
        for (int right = 1; right <= 9; right++) {
            set_slider(shell, "Left mass", left);
            set_slider(shell, "Right mass", right);
            assert_true(says_speed(shell, left, 100.0 * (left - right) / (left + right)));
            assert_true(says_speed(shell, right, 200.0 * left / (left + right)));
        }
    }
    finish(shell);
}

TEST(the_part_along_the_normal_is_passed_on_and_the_rest_is_kept) {
    Shell *shell = open_page("responses", 2);
    assert_says(shell, "80 px/s along");
    assert_says(shell, "60 px/s across");
    drag_handle(shell, "Ball", (Vec2){50, 200});
    assert_says(shell, "100² = 100² + 0²");
    finish(shell);
}

TEST(a_wall_gives_back_a_share_of_one_part_and_leaves_the_other) {
    Shell *shell = open_page("responses", 3);
    drag_handle(shell, "Ball", (Vec2){150, 90}); // a 3-4-5 triangle
    for (int quarters = 0; quarters <= 4; quarters++) {
        set_slider(shell, "Restitution", quarters / 4.0);
        assert_says(shell, "× 80 = %d px/s", 20 * quarters);
        assert_says(shell, "stays 60");
    }
    finish(shell);
}

TEST(a_bullet_hits_the_earliest_rock_and_no_other) {
    Shell *shell = open_page("responses", 4);
    assert_says(shell, "A at 1.50 s: too late");
    assert_says(shell, "B at 1.08 s: the earliest");
    drag_handle(shell, "Aim", (Vec2){580, 20});
    assert_says(shell, "A is not in the way");
    assert_says(shell, "the earliest");
    drag_handle(shell, "Aim", (Vec2){580, 190});
    assert_says(shell, "C at 0.70 s: the earliest");
    assert_false(formula_says(shell, "not in the way"));
    finish(shell);
}

TEST(rounds_keep_the_energy_and_a_row_takes_one_for_each_ball) {
    static const char *const layouts[] = {"row", "pair", "rack"};
    static const int rounds[] = {4, 1, 5};
    Shell *shell = open_page("responses", 5);
    for (size_t i = 0; i < COUNT_OF(layouts); i++) {
        pick_option(shell, "Balls", layouts[i]);
        assert_says(shell, "just arrived");
        for (int round = 1; round <= rounds[i]; round++) {
            tap(shell, KEY_PERIOD);
            assert_says(shell, "Round %d of %d", round, rounds[i]);
            assert_says(shell, "energy: 100%%");
        }
    }
    finish(shell);
}

TEST(both_rings_need_the_aim_and_the_mass) {
    Shell *shell = open_challenge("responses");
    drag_handle(shell, "Ball", (Vec2){50, 170});
    for (int mass = 1; mass <= 5; mass++) {
        set_slider(shell, "Left mass", mass);
        assert_says(shell, "right ball goes through");
        assert_false(is_solved(shell));
    }
    drag_handle(shell, "Ball", (Vec2){50, 176});
    set_slider(shell, "Left mass", 6);
    assert_false(is_solved(shell));
    drag_handle(shell, "Ball", (Vec2){50, 170});
    assert_true(is_solved(shell));
    finish(shell);
}

TEST(both_rings_can_be_hit_by_keys) {
    Shell *shell = open_challenge("responses");
    tap(shell, KEY_TAB);
    tap_times(shell, KEY_UP, 44);
    tap(shell, KEY_TAB);
    assert_false(is_solved(shell));
    tap_times(shell, KEY_RIGHT, 4);
    assert_true(is_solved(shell));
    finish(shell);
}

RUN_TESTS(CASE(a_bullet_is_caught_exactly_when_a_snapshot_touches_the_wall),
          CASE(the_share_of_a_volley_that_is_caught_is_the_zone_over_the_step),
          CASE(no_speed_gets_through_a_test_of_the_whole_path),
          CASE(the_fort_falls_to_the_right_step_and_start_and_not_to_speed),
          CASE(the_fort_falls_to_keys),
          CASE(the_last_page_keeps_a_comments_paragraphs_and_opens_a_lab_that_tunnels),
          CASE(the_clock_can_be_backed_up_to_the_touch),
          CASE(depth_over_speed_is_right_head_on_and_short_otherwise),
          CASE(pythagoras_gives_the_engines_time_of_impact), CASE(the_loop_plays_forwards_and_back),
          CASE(the_shortcut_is_fooled_only_deep_and_far_along_the_edge),
          CASE(the_shortcut_is_fooled_by_keys),
          CASE(a_bounce_follows_the_textbook_for_every_pair_of_masses),
          CASE(the_part_along_the_normal_is_passed_on_and_the_rest_is_kept),
          CASE(a_wall_gives_back_a_share_of_one_part_and_leaves_the_other),
          CASE(a_bullet_hits_the_earliest_rock_and_no_other),
          CASE(rounds_keep_the_energy_and_a_row_takes_one_for_each_ball),
          CASE(both_rings_need_the_aim_and_the_mass), CASE(both_rings_can_be_hit_by_keys))
