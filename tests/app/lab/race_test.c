// The race and the readout, as they are used in a game and in the lab.

#include "app/driver.h"
#include "app/places.h"
#include "app/shell/thumbs.h"
#include "base/number.h"
#include "system/methods.h"
#include "view/lab/method.h"
#include "view/lab/race_words.h"

static Shell *follow(const char *link) {
    Shell *shell = start(NULL);
    Error error;
    assert_true(places_follow(shell, text_of(link), &error));
    return shell;
}

static const char *method_in_use(Shell *shell) {
    return workspace_of(shell)->session.options.broad->name;
}

// Gives the first methods these times, and the rest slower ones.
static void set_times(Race *race, double grid, double brute, double sap) {
    const double times[] = {grid, brute, sap};
    for (size_t i = 0; i < race->entries.count; i++) {
        RaceResult *result = &race->entries.items[i].result;
        result->milliseconds = i < COUNT_OF(times) ? times[i] : 50 + 10 * (double)i;
        result->gave_up = result->estimated = result->disagrees = false;
    }
    race_rank(race);
}

static void assert_verdict(const Race *race, size_t method, const char *words) {
    assert_string_equal(race_words_verdict(race, methods_at(method)).text, words);
}

TEST(in_a_run_the_race_is_over_the_dust) {
    Shell *shell = follow("play?seed=1");
    workspace_of(shell)->dust_chosen = true;
    workspace_of(shell)->session.dust.most = 3000;
    run_frames(shell, 2);
    tap(shell, KEY_C);
    const Race *race = wait_for_race(shell);
    const uint64_t bodies = race->bodies;
    const uint64_t grid = race->entries.items[COMPARE_GRID].result.checks;
    const uint64_t brute = race->entries.items[COMPARE_BRUTE].result.checks;
    assert_at_least((double)bodies, 2000);
    assert_true(brute >= bodies * (bodies - 1) / 2 && brute > 20 * grid);
    assert_true(shows(shell, text_format("Grid: %s checks, ", number_grouped(grid).text).text));
    finish(shell);
}

TEST(on_gas_the_counts_are_of_one_tick_and_the_bars_are_sorted_in_one_unit) {
    Shell *shell = follow("lab/gas");
    workspace_show(workspace_of(shell), 1U << OVERLAY_COMPARE | 1U << OVERLAY_FUNNEL);
    const Race *race = wait_for_race(shell);
    const uint64_t first_tick = race->tick;
    for (int frame = 0; frame < 3000 && race->tick < first_tick + 90; frame++) {
        run_frames(shell, 1);
        double time = 0;
        ARRAY_EACH (const size_t, index, &race->order) {
            const RaceResult *result = &race->entries.items[*index].result;
            assert_int_equal(result->pairs, race->entries.items[0].result.pairs);
            assert_true(race_finished(result));
            assert_between(result->milliseconds, time, race->scale);
            time = result->milliseconds;
        }
    }
    assert_true(race->tick >= first_tick + 90);
    double top = 0;
    ARRAY_EACH (const size_t, index, &race->order) {
        const Node bar = widget_called(shell, method_title(methods_at(*index)));
        assert_contains(bar.widget.text, race_words_unit(race));
        assert_true(bar.widget.rect.min.y > top);
        top = bar.widget.rect.min.y;
    }
    const char *winner = method_title(methods_at(race->order.items[0]));
    assert_contains(widget_called(shell, winner).widget.text, "fastest");
    const Phrase checks = number_grouped(race->entries.items[0].result.checks);
    assert_true(speaks(shell, text_format("Checks made: %s", checks.text).text));
    assert_false(shows(shell, "Memory"));
    press(shell, "Full table");
    assert_true(shows(shell, "Memory") && speaks(shell, "Grid (in use): Time"));
    finish(shell);
}

TEST(the_verdict_is_true_however_the_race_comes_out) {
    Shell *shell = follow("lab/fifty?overlay=compare");
    Race *race = wait_for_race(shell);
    RaceResult *brute = &race->entries.items[COMPARE_BRUTE].result;
    set_times(race, 1, 23.2, 2);
    assert_verdict(race, COMPARE_GRID, "23 times faster than brute force");
    assert_verdict(race, COMPARE_BRUTE, "23 times slower than Grid");
    assert_string_equal(race_words_note(race).text, "");
    set_times(race, 2.4, 1.5, 2);
    assert_verdict(race, COMPARE_GRID, "1.6 times slower than brute force");
    assert_verdict(race, COMPARE_BRUTE, "1.3 times faster than Sweep and prune");
    assert_contains(race_words_note(race).text, "about 80 bodies");
    set_times(race, 1, 1.08, 2);
    assert_verdict(race, COMPARE_GRID, "about as fast as brute force");
    set_times(race, 1, 12.9, 20);
    brute->gave_up = true;
    assert_verdict(race, COMPARE_GRID, "over 12 times faster than brute force");
    assert_verdict(race, COMPARE_BRUTE, "over 12 times slower than Grid");
    assert_verdict(race, 2, "and brute force is too slow to time");
    brute->estimated = true;
    assert_verdict(race, COMPARE_GRID, "about 13 times faster than brute force");
    set_times(race, 1, 9, 0.1);
    race->entries.items[2].result.disagrees = true;
    race_rank(race);
    assert_verdict(race, 2, "but it finds the wrong pairs");
    assert_ptr_equal(race_fastest(race, NULL), &race->entries.items[COMPARE_GRID]);
    assert_int_equal(race->order.items[race->order.count - 1], 2);
    finish(shell);
}

TEST(bars_keep_their_places_through_noise_and_under_the_pointer) {
    Shell *shell = follow("play?seed=1&overlay=compare");
    Race *race = wait_for_race(shell);
    set_times(race, 1, 9, 2);
    const double scale = race->scale;
    set_times(race, 1.02, 9, 1);
    assert_int_equal(race->order.items[0], COMPARE_GRID);
    assert_near(race->scale, scale, 0);
    const Vec2 bar = place_of_widget(shell, "Sweep and prune");
    touch(shell, INPUT_POINT, 0, bar);
    look(shell);
    set_times(race, 5, 1, 9);
    look(shell);
    press_at(shell, bar);
    assert_string_equal(method_in_use(shell), "sap");
    assert_true(focus_is_home(shell)); // so that Space fires
    touch(shell, INPUT_POINT, 0, (Vec2){900, 400});
    look(shell);
    set_times(race, 5, 1, 9);
    assert_int_equal(race->order.items[0], COMPARE_BRUTE);
    finish(shell);
}

TEST(any_overlay_brings_the_readout_and_methods_step_both_ways) {
    Shell *shell = follow("play?seed=1");
    assert_false(shows(shell, "Resolver: exact"));
    for (unsigned overlay = 0; overlay < OVERLAYS; overlay++) {
        workspace_show(workspace_of(shell), 1U << overlay);
        assert_true(shows(shell, "Resolver: exact") && speaks(shell, "Grid: "));
    }
    tap(shell, KEY_F3);
    assert_ptr_equal(workspace_of(shell)->session.options.broad, methods_at(methods_count() - 1));
    press(shell, "Next method");
    assert_string_equal(method_in_use(shell), "grid");
    tap(shell, KEY_B);
    press(shell, "Previous method");
    assert_string_equal(method_in_use(shell), "grid");
    finish(shell);
}

TEST(on_a_phone_the_race_keeps_clear_of_the_thumbs) {
    Shell *shell = follow("play?seed=1&overlay=compare");
    shell->ui.window = (Vec2){390, 844};
    shell->ui.device = DEVICE_TOUCH;
    wait_for_race(shell);
    const Layout layout = layout_of(workspace_of(shell), &shell->app);
    assert_true(layout.panes[PANE_READINGS].max.y <= layout.world.min.y);
    assert_at_least(844 - THUMBS_HEIGHT, layout.world.max.y);
    assert_at_least(rect_size(layout.world).y, rect_size(layout.world).x);
    assert_true(speaks(shell, "Quadtree: "));
    finish(shell);
}

static void find_nothing(carom_Broad *broad) {
    (void)broad;
}

// This comes last, since methods cannot be taken off the list.
TEST(a_class_of_forty_methods_can_be_raced_picked_and_replaced) {
    static Phrase names[40];
    const size_t first = methods_count();
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        names[i] = text_format("pupil%zu", i + 1);
        carom_BroadMethod method = *methods_at(COMPARE_BRUTE);
        method.name = names[i].text;
        method.title = NULL;
        methods_set(first + i, &method);
    }
    Shell *shell = follow("lab/fifty?overlay=compare,split");
    run_frames(shell, 60); // until some boxes overlap
    assert_int_equal(wait_for_race(shell)->order.count, first + COUNT_OF(names));
    press(shell, "pupil40");
    assert_string_equal(method_in_use(shell), "pupil40");
    assert_true(shows(shell, "41 to 46 of 46") && speaks(shell, "pupil35: "));

    methods_set(first + 39, &(carom_BroadMethod){.name = "pupil40", .find_pairs = find_nothing});
    for (int frame = 0; frame < 600 && !shows(shell, "wrong pairs"); frame++) {
        run_frames(shell, 1);
    }
    assert_true(shows(shell, "pupil40: 0 checks, but it finds the wrong pairs"));
    finish(shell);
}

RUN_TESTS(CASE(in_a_run_the_race_is_over_the_dust),
          CASE(on_gas_the_counts_are_of_one_tick_and_the_bars_are_sorted_in_one_unit),
          CASE(the_verdict_is_true_however_the_race_comes_out),
          CASE(bars_keep_their_places_through_noise_and_under_the_pointer),
          CASE(any_overlay_brings_the_readout_and_methods_step_both_ways),
          CASE(on_a_phone_the_race_keeps_clear_of_the_thumbs),
          CASE(a_class_of_forty_methods_can_be_raced_picked_and_replaced))
