// The lessons on broad phases: their numbers, their challenges, and their timing.

#include "app/lesson_driver.h"
#include "app/lessons/timings.h"

#define assert_says(app, words) assert_true(formula_says(app, words))

TEST(brute_force_checks_each_pair_once_and_steps_both_ways) {
    Shell *app = open_page("grids", 1);
    assert_says(app, "8 × 7 ÷ 2 = 28");
    step_to(app, 3);
    assert_says(app, "Next check: apart");
    step_to(app, 28);
    set_slider(app, "Bodies", 50);
    assert_says(app, "= 1,225");
    assert_says(app, "Done");
    finish(app);
}

TEST(fifty_circles_take_1225_checks_then_600_then_about_300) {
    Shell *app = open_page("grids", 2);
    assert_says(app, "Grid: 1,225 checks");
    pick_option(app, "Cells", "2");
    assert_says(app, "300 + 300 = 600 checks");
    pick_option(app, "Cells", "4");
    assert_says(app, "78 + 78 + 66 + 66 = 288 checks");
    finish(app);
}

TEST(a_body_on_a_corner_is_in_four_cells) {
    Shell *app = open_page("grids", 3);
    drag_handle(app, "Body", (Vec2){400, 200});
    assert_says(app, "in 4 cells");
    drag_handle(app, "Body", (Vec2){224, 100}); // its box starts just where the cell does
    assert_says(app, "in 1 cell");
    drag_handle(app, "Body", (Vec2){200, 260});
    assert_says(app, "in 2 cells. Repeated checks: 1");
    finish(app);
}

static void line_up(Shell *app, Vec2 first, double spacing) {
    static const char *const names[] = {"A", "B", "C", "D"};
    for (size_t i = COUNT_OF(names); i-- > 0;) {
        drag_handle(app, names[i], (Vec2){first.x, first.y + spacing * (double)i});
    }
}

TEST(the_grid_is_beaten_on_a_border_but_not_in_one_cell_or_in_a_heap) {
    Shell *app = open_challenge("grids");
    line_up(app, (Vec2){150, 30}, 45);
    assert_says(app, "Grid: 6 checks");
    assert_false(is_solved(app));
    line_up(app, (Vec2){400, 40}, 30);
    assert_says(app, "= 12 checks");
    assert_false(is_solved(app));
    line_up(app, (Vec2){200, 30}, 45);
    assert_true(is_solved(app));
    finish(app);
}

TEST(gathered_bodies_fill_two_cells) {
    Shell *app = open_page("clusters", 1);
    set_slider(app, "Gather", 100);
    assert_says(app, "2 of 24 cells in use");
    assert_says(app, "45 bodies, 990 pairs");
    assert_says(app, "1,980 checks");
    finish(app);
}

TEST(the_tree_rules_out_half_the_crowd_in_its_first_check) {
    Shell *app = open_page("clusters", 4);
    step_to(app, 0);
    assert_says(app, "apart, so skip all inside");
    finish(app);
}

TEST(the_sweep_dodges_rows_that_are_parallel_but_not_a_cross) {
    Shell *app = open_challenge("clusters");
    assert_says(app, "left to right");
    turn_dial(app, "Upper row", 90);
    assert_says(app, "top to bottom");
    assert_false(is_solved(app));
    turn_dial(app, "Lower row", 90);
    assert_false(is_solved(app));
    turn_dial(app, "Lower row", 0);
    assert_true(is_solved(app));
    finish(app);
}

TEST(a_tick_goes_through_its_stages_in_order) {
    static const char *const stages[] = {"whole path", "Boxes of A and B", "A and B would hit",
                                         "A hits B",   "Boxes of",         "end of the tick"};
    Shell *app = open_page("tick", 1);
    size_t seen = 0;
    for (int step = 0; step < 100 && seen < COUNT_OF(stages); step++) {
        step_to(app, step);
        seen += formula_says(app, stages[seen]);
    }
    assert_int_equal(seen, COUNT_OF(stages));
    assert_says(app, "Queue: empty");
    finish(app);
}

TEST(the_budget_takes_the_grid_and_a_tick_of_middling_length) {
    static const struct {
        const char *method;
        double rate;
    } misses[] = {{"Brute", 1}, {"Sweep", 5}, {"Quadtree", 3},
                  {"Grid", 1},  {"Grid", 60}, {"Grid", 30}};
    Shell *app = open_challenge("tick");
    for (size_t i = 0; i < COUNT_OF(misses); i++) {
        pick_option(app, "Method", misses[i].method);
        set_slider(app, "Ticks a second", misses[i].rate);
        assert_says(app, "for 146 impacts");
        assert_false(is_solved(app));
    }
    set_slider(app, "Ticks a second", 14);
    assert_true(is_solved(app));
    finish(app);
}

TEST(the_race_has_every_method_and_comes_to_an_end) {
    assert_non_null(carom_broad_method(TIMED_METHODS - 1));
    assert_null(carom_broad_method(TIMED_METHODS));
    Shell *app = open_page("tick", 3);
    set_slider(app, "Bodies", 20);
    pick_option(app, "Crowd", "Cross");
    for (int frame = 0; frame < TIMED_METHODS * TIMING_ROUNDS; frame++) {
        shell_draw(app);
    }
    assert_says(app, "Timed on this machine");
    finish(app);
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

TEST(a_crossover_is_where_a_method_takes_the_lead_for_good) {
    const Timing timings[] = {{.count = 10, .seconds = {1, 2, 1, 3}},
                              {.count = 100, .seconds = {8, 4, 2, 3}},
                              {.count = 400, .seconds = {8, 16, 3, 17}}};
    assert_near(timings_crossover(timings, 3, 0, 1), 200, 1e-9);
    assert_near(timings_crossover(timings, 3, 2, 1), 0, 0);
    assert_true(isinf(timings_crossover(timings, 3, 3, 1)));
}

RUN_TESTS(CASE(brute_force_checks_each_pair_once_and_steps_both_ways),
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
