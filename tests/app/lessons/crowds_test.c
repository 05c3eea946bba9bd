// The lessons on broad phases: their numbers, their challenges, and their timing.

#include "app/lesson_driver.h"
#include "lessons/timings.h"

#define assert_says(shell, words) assert_true(formula_says(shell, words))

TEST(brute_force_checks_each_pair_once_and_steps_both_ways) {
    Shell *shell = open_page("grids", 1);
    assert_says(shell, "8 × 7 ÷ 2 = 28");
    step_to(shell, 3);
    assert_says(shell, "Next check: apart");
    step_to(shell, 28);
    set_slider(shell, "Bodies", 50);
    assert_says(shell, "= 1,225");
    assert_says(shell, "Done");
    finish(shell);
}

TEST(fifty_circles_take_1225_checks_then_600_then_about_300) {
    Shell *shell = open_page("grids", 2);
    assert_says(shell, "Grid: 1,225 checks");
    pick_option(shell, "Cells", "2");
    assert_says(shell, "300 + 300 = 600 checks");
    pick_option(shell, "Cells", "4");
    assert_says(shell, "78 + 78 + 66 + 66 = 288 checks");
    finish(shell);
}

TEST(a_body_on_a_corner_is_in_four_cells) {
    Shell *shell = open_page("grids", 3);
    drag_handle(shell, "Body", (Vec2){400, 200});
    assert_says(shell, "in 4 cells");
    drag_handle(shell, "Body", (Vec2){224, 100}); // its box starts just where the cell does
    assert_says(shell, "in 1 cell");
    drag_handle(shell, "Body", (Vec2){200, 260});
    assert_says(shell, "in 2 cells. Repeated checks: 1");
    finish(shell);
}

static void line_up(Shell *shell, Vec2 first, double spacing) {
    static const char *const names[] = {"A", "B", "C", "D"};
    for (size_t i = COUNT_OF(names); i-- > 0;) {
        drag_handle(shell, names[i], (Vec2){first.x, first.y + spacing * (double)i});
    }
}

TEST(the_grid_is_beaten_on_a_border_but_not_in_one_cell_or_in_a_heap) {
    Shell *shell = open_challenge("grids");
    line_up(shell, (Vec2){150, 30}, 45);
    assert_says(shell, "Grid: 6 checks");
    assert_false(is_solved(shell));
    line_up(shell, (Vec2){400, 40}, 30);
    assert_says(shell, "= 12 checks");
    assert_false(is_solved(shell));
    line_up(shell, (Vec2){200, 30}, 45);
    assert_true(is_solved(shell));
    finish(shell);
}

TEST(gathered_bodies_fill_two_cells) {
    Shell *shell = open_page("clusters", 1);
    set_slider(shell, "Gather", 100);
    assert_says(shell, "2 of 24 cells in use");
    assert_says(shell, "45 bodies, 990 pairs");
    assert_says(shell, "1,980 checks");
    finish(shell);
}

TEST(the_tree_rules_out_half_the_crowd_in_its_first_check) {
    Shell *shell = open_page("clusters", 4);
    step_to(shell, 0);
    assert_says(shell, "apart, so skip all inside");
    finish(shell);
}

TEST(the_sweep_dodges_rows_that_are_parallel_but_not_a_cross) {
    Shell *shell = open_challenge("clusters");
    turn_dial(shell, "Lower row", 60);
    assert_says(shell, "left to right");
    turn_dial(shell, "Upper row", 90);
    assert_says(shell, "top to bottom");
    assert_false(is_solved(shell));
    turn_dial(shell, "Lower row", 90);
    assert_false(is_solved(shell));
    turn_dial(shell, "Lower row", 0);
    assert_true(is_solved(shell));
    finish(shell);
}

TEST(the_sweep_turns_just_where_the_text_says) {
    Shell *shell = open_challenge("clusters");
    assert_non_null(strstr(reading_of(shell)->live->page->text, "over 14% greater"));
    for (int degrees = 0; degrees <= 90; degrees += 3) {
        turn_dial(shell, "Upper row", degrees);
        turn_dial(shell, "Lower row", degrees);
        const double gain = number_after(shell, "across, ") / number_after(shell, "Spread: ");
        assert_says(shell, gain > 1.14 ? "top to bottom" : "left to right");
    }
    finish(shell);
}

TEST(a_tick_goes_through_its_stages_in_order) {
    static const char *const stages[] = {"whole path", "Boxes of A and B", "A and B would hit",
                                         "A hits B",   "Boxes of",         "end of the tick"};
    Shell *shell = open_page("tick", 1);
    size_t seen = 0;
    for (int step = 0; step < 100 && seen < COUNT_OF(stages); step++) {
        step_to(shell, step);
        seen += formula_says(shell, stages[seen]);
    }
    assert_int_equal(seen, COUNT_OF(stages));
    assert_says(shell, "Queue: empty");
    finish(shell);
}

TEST(every_impact_of_a_tick_comes_off_its_queue) {
    static const Vec2 aims[] = {{500, 170}, {560, 240}, {400, 200}, {300, 320}, {570, 60}};
    Shell *shell = open_page("tick", 1);
    int walls = 0;
    for (size_t i = 0; i < COUNT_OF(aims); i++) {
        drag_handle(shell, "Aim", aims[i]);
        for (Phrase queue = {""}; !formula_says(shell, "end of the tick"); tap(shell, KEY_PERIOD)) {
            const Phrase *lines = must(reading_of(shell)->live->formula.items);
            const char *time =
                strstr(lines[0].text, " hits ") ? strstr(lines[0].text, "at ") : NULL;
            assert_true(!time || strstr(queue.text, text_format("%.9s", time).text));
            walls += formula_says(shell, "hits the wall");
            queue = lines[1];
        }
    }
    assert_true(walls > 0);
    finish(shell);
}

TEST(the_budget_takes_the_grid_and_a_tick_of_middling_length) {
    static const struct {
        const char *method;
        double rate;
    } misses[] = {{"Brute", 1}, {"Sweep", 5}, {"Quadtree", 3},
                  {"Grid", 1},  {"Grid", 60}, {"Grid", 30}};
    Shell *shell = open_challenge("tick");
    for (size_t i = 0; i < COUNT_OF(misses); i++) {
        pick_option(shell, "Method", misses[i].method);
        set_slider(shell, "Ticks a second", misses[i].rate);
        assert_says(shell, "for 146 impacts");
        assert_false(is_solved(shell));
    }
    set_slider(shell, "Ticks a second", 14);
    assert_true(is_solved(shell));
    finish(shell);
}

TEST(the_race_has_every_method_and_comes_to_an_end) {
    assert_non_null(carom_broad_method(TIMED_METHODS - 1));
    assert_null(carom_broad_method(TIMED_METHODS));
    Shell *shell = open_page("tick", 3);
    set_slider(shell, "Bodies", 20);
    pick_option(shell, "Crowd", "Cross");
    for (int frame = 0; frame < TIMED_METHODS * TIMING_ROUNDS; frame++) {
        shell_draw(shell);
    }
    assert_says(shell, "Timed on this machine");
    finish(shell);
}

// As in a browser, it steps by a whole millisecond: here, at every twentieth reading.
static double coarse_clock(void) {
    static int readings;
    return floor(readings++ / 20.0) / 1000;
}

TEST(a_coarse_clock_gives_every_method_a_time_and_no_frame_a_long_wait) {
    Timing timings[] = {{.count = 4}, {.count = 8}};
    for (double done = 0; done < 1;) {
        const double started = coarse_clock();
        const double before = done;
        done = timings_work(timings, COUNT_OF(timings), (Stopwatch){coarse_clock, 1e-3});
        assert_true(done > before);
        assert_at_most(coarse_clock() - started, 0.01);
    }
    for (size_t method = 0; method < TIMED_METHODS; method++) {
        assert_near(timings[1].seconds[method], 1e-3 / 20 / 2, 1e-6);
    }
    assert_int_equal(timings[1].checks[1], 28);
}

// In steps of 0.1 ms, as Chromium's. Each reading comes `search_seconds` after the last.
static double *search_seconds(void) {
    static double seconds;
    return &seconds;
}

static double chromium_clock(void) {
    static double now;
    now += *search_seconds();
    return floor(now / 1e-4) * 1e-4;
}

TEST(a_search_about_as_long_as_the_clocks_step_is_timed_to_a_few_percent) {
    for (int microseconds = 40; microseconds < 400; microseconds += 37) {
        Timing timing = {.count = 4};
        *search_seconds() = 1e-6 * microseconds;
        while (timings_work(&timing, 1, (Stopwatch){chromium_clock, 1e-4}) < 1) {
        }
        assert_near(2 * timing.seconds[0], *search_seconds(), 0.06 * *search_seconds());
    }
}

TEST(a_crossover_is_where_a_method_takes_the_lead_for_good) {
    const Timing timings[] = {{.count = 10, .seconds = {1, 2, 1, 3}},
                              {.count = 100, .seconds = {8, 4, 2, 3}},
                              {.count = 400, .seconds = {8, 16, 3, 17}}};
    assert_near(timings_crossover(timings, 3, 0, 1), 200, 1e-9);
    assert_near(timings_crossover(timings, 3, 2, 1), 0, 0);
    assert_true(isinf(timings_crossover(timings, 3, 3, 1)));
}

RUN_TESTS(CASE(the_sweep_turns_just_where_the_text_says),
          CASE(every_impact_of_a_tick_comes_off_its_queue),
          CASE(a_search_about_as_long_as_the_clocks_step_is_timed_to_a_few_percent),
          CASE(brute_force_checks_each_pair_once_and_steps_both_ways),
          CASE(fifty_circles_take_1225_checks_then_600_then_about_300),
          CASE(a_body_on_a_corner_is_in_four_cells),
          CASE(the_grid_is_beaten_on_a_border_but_not_in_one_cell_or_in_a_heap),
          CASE(gathered_bodies_fill_two_cells),
          CASE(the_tree_rules_out_half_the_crowd_in_its_first_check),
          CASE(the_sweep_dodges_rows_that_are_parallel_but_not_a_cross),
          CASE(a_tick_goes_through_its_stages_in_order),
          CASE(the_budget_takes_the_grid_and_a_tick_of_middling_length),
          CASE(the_race_has_every_method_and_comes_to_an_end),
          CASE(a_coarse_clock_gives_every_method_a_time_and_no_frame_a_long_wait),
          CASE(a_crossover_is_where_a_method_takes_the_lead_for_good))
