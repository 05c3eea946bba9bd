// Tables on the screen: undo, solutions, stars, files and links.

#include "app/places.h"
#include "app/table_driver.h"

static Strokes solution_of(Shell *app) {
    Strokes solution;
    Error error;
    assert_true(
        strokes_parse(text_of(attempt_caption(attempt_of(app))->solution), &solution, &error));
    return solution;
}

// As the player would, who had found it.
static void play(Shell *app, Stroke stroke) {
    attempt_of(app)->cue.exact = stroke;
    tap(app, KEY_SPACE);
    roll_to_rest(app);
}

static void clear(Shell *app) {
    const Strokes solution = solution_of(app);
    for (size_t i = 0; i < solution.count; i++) {
        play(app, solution.items[i]);
    }
    run_until(app, SCREEN_TABLE_CLEARED);
    run_frames(app, 30);
}

static int stars_on(const Shell *app, size_t table) {
    return stars_of(&app->ui.profile.stars, scene_builtin_table(table).text).stars;
}

static void follow(Shell *app, const char *link) {
    Error error = {0};
    places_follow(app, text_of(link), &error);
    assert_string_equal(error.text, "");
}

TEST(undo_and_retry_are_instant_even_in_mid_stroke) {
    Shell *app = start_two_targets();
    const uint64_t start = table_hash(game_of(app));
    play(app, (Stroke){0, 0.3});
    const uint64_t after_one = table_hash(game_of(app));
    attempt_of(app)->cue.exact = (Stroke){33, 1};
    tap(app, KEY_SPACE);
    run_frames(app, 10);
    tap(app, KEY_RIGHT);
    tap(app, KEY_Z);
    assert_int_equal(table_hash(game_of(app)), after_one);
    assert_true(shows(app, "33.0"));
    tap(app, KEY_SPACE);
    run_frames(app, 10);
    tap(app, PAD_Y);
    assert_int_equal(table_hash(game_of(app)), start);
    tap(app, KEY_Z);
    tap(app, KEY_SPACE);
    roll_to_rest(app);
    assert_int_equal(table_hash(game_of(app)), after_one);
    finish(app);
}

TEST(hurrying_waiting_and_the_broad_phase_change_no_bit) {
    Shell *app = start_two_targets();
    tap(app, KEY_SPACE);
    const int frames = roll_to_rest(app);
    const uint64_t hash = table_hash(game_of(app));
    tap(app, KEY_R);
    tap(app, KEY_B);
    tap(app, KEY_1);
    run_frames(app, 333);
    tap(app, KEY_SPACE);
    tap(app, KEY_SPACE);
    assert_true(roll_to_rest(app) < frames / 3);
    assert_int_equal(table_hash(game_of(app)), hash);
    assert_ptr_equal(carom_world_options(game_of(app)->world).broad, carom_broad_method(1));
    finish(app);
}

TEST(the_labs_keys_and_a_rewind_leave_the_strokes_sound) {
    Shell *app = start_two_targets();
    play(app, (Stroke){0, 0.2});
    play(app, (Stroke){10, 0.05});
    tap(app, KEY_TAB);
    while (table_state(game_of(app))->strokes > 1) {
        tap(app, KEY_COMMA);
    }
    tap(app, KEY_K);
    roll_to_rest(app);
    play(app, (Stroke){20, 0.05});
    tap(app, KEY_R);
    assert_int_equal(workspace_of(app)->session.options.resolver, CAROM_REWIND);
    assert_played(app, "0:0.2,20:0.05");
    tap(app, KEY_F2);
    assert_played(app, "");
    finish(app);
}

TEST(no_table_opens_solved_and_each_solution_is_shown_for_no_stars) {
    for (size_t i = 0; scene_builtin_table(i).text[0]; i++) {
        Shell *app = start_table(NULL, (Route){.index = i});
        play(app, CUE_FIRST_STROKE);
        assert_false(table_is_cleared(game_of(app)));
        tap(app, KEY_T);
        for (int frame = 0; frame < 6000 && is_on(app, SCREEN_TABLE); frame++) {
            shell_update(app, FRAME);
        }
        assert_true(shows(app, "Play it yourself"));
        assert_int_equal(app->ui.profile.stars.count, 0);
        finish(app);
    }
}

TEST(stars_are_saved_and_the_list_opens_at_the_next_table) {
    const Path folder = new_folder();
    Shell *app = start_table(folder.text, (Route){0});
    tap(app, KEY_T);
    run_until(app, SCREEN_TABLE_CLEARED);
    tap(app, KEY_R);
    clear(app);
    tap(app, KEY_ENTER);
    assert_int_equal(attempt_of(app)->number, 2);
    finish(app);
    app = start(folder.text);
    go(app, SCREEN_TABLES);
    assert_true(shows(app, "3 of "));
    tap(app, PAD_A);
    assert_int_equal(attempt_of(app)->number, 2);
    finish(app);
}

TEST(two_running_copies_keep_the_best_of_both) {
    const Path folder = new_folder();
    Shell *one = start_table(folder.text, (Route){0});
    Shell *other = start_table(folder.text, (Route){0});
    Shell *third = start_table(folder.text, (Route){.index = 1});
    clear(one);
    clear(third);
    play(other, (Stroke){180, 0.01});
    clear(other);
    assert_int_equal(attempt_of(other)->outcome.result.stars, 2);
    finish(one);
    finish(other);
    finish(third);
    Shell *app = start(folder.text);
    assert_true(stars_on(app, 0) == 3 && stars_on(app, 1) == 3);
    finish(app);
}

TEST(the_sample_opens_whole_and_is_written_the_same) {
    const Path folder = new_folder();
    char *sample = read_file("tests/samples/stars-v1.txt");
    put(folder.text, "stars.txt", sample);
    Shell *app = start(folder.text);
    const TableResult worse = {"bank", 1, 9, 0};
    Error error;
    assert_string_equal(notice_of(app), "");
    assert_int_equal(stars_of(&app->ui.profile.stars, "from-another-release").strokes, 3);
    assert_true(stars_add(&app->ui.profile.stars, &worse, folder.text, &error));
    char *saved = read_file(path_in(folder.text, "stars.txt").text);
    assert_string_equal(saved, sample);
    free(saved);
    free(sample);
    finish(app);
}

TEST(a_dropped_table_is_played_and_wins_no_stars_by_its_name) {
    const Path folder = new_folder();
    Shell *app = start(folder.text);
    put(folder.text, "two.scene", TWO_TARGETS);
    drop(app, path_in(folder.text, "two.scene").text);
    assert_true(is_on(app, SCREEN_TABLE) && shows(app, "Take both."));
    put(folder.text, "bare.scene", "arena w=99 h=99 version=2\ncircle x=50 y=50 r=9 role=cue\n");
    drop(app, path_in(folder.text, "bare.scene").text);
    assert_non_null(strstr(notice_of(app), "nothing to clear"));
    assert_true(shows(app, "Take both."));
    shell_open_file(app,
                    (Route){.source = scene_builtin_table(0).text, .text = text_of(TWO_TARGETS)});
    assert_string_equal(workspace_of(app)->origin.name.text, scene_builtin_table(0).text);
    assert_int_equal(attempt_of(app)->number, 0);
    finish(app);
}

TEST(a_link_replays_the_strokes_to_the_bit) {
    Shell *const apps[] = {start_two_targets(), start_table(NULL, (Route){.index = 1})};
    for (size_t i = 0; i < COUNT_OF(apps); i++) {
        play(apps[i], (Stroke){190.123456, 0.12345});
        play(apps[i], (Stroke){-91.06, 0.2});
        Bytes link = {0};
        Error error;
        assert_true(places_share(apps[i], &link, &error));
        array_push(&link, '\0');
        assert_non_null(strstr(link.items, "strokes=190.1:0.12,268.9:0.2"));
        Shell *friend = start(NULL);
        follow(friend, link.items);
        run_frames(friend, 600);
        assert_int_equal(table_hash(game_of(friend)), table_hash(game_of(apps[i])));
        array_free(&link);
        finish(friend);
        finish(apps[i]);
    }
}

TEST(a_links_strokes_earn_no_stars_and_bad_ones_are_named) {
    Shell *app = start_table(NULL, (Route){0});
    const Phrase name = scene_builtin_table(0);
    follow(app, text_format("table/%s?strokes=180:0.01", name.text).text);
    run_frames(app, 120);
    clear(app);
    assert_int_equal(stars_on(app, 0), 0);
    Error error;
    assert_false(places_follow(app, text_of("table?strokes=0:2"), &error));
    assert_non_null(strstr(error.text, "stroke 1: power"));
    assert_false(places_follow(app, text_of("table/nowhere"), &error));
    assert_non_null(strstr(error.text, "not a built-in table"));
    finish(app);
}

RUN_TESTS(CASE(undo_and_retry_are_instant_even_in_mid_stroke),
          CASE(hurrying_waiting_and_the_broad_phase_change_no_bit),
          CASE(the_labs_keys_and_a_rewind_leave_the_strokes_sound),
          CASE(no_table_opens_solved_and_each_solution_is_shown_for_no_stars),
          CASE(stars_are_saved_and_the_list_opens_at_the_next_table),
          CASE(two_running_copies_keep_the_best_of_both),
          CASE(the_sample_opens_whole_and_is_written_the_same),
          CASE(a_dropped_table_is_played_and_wins_no_stars_by_its_name),
          CASE(a_link_replays_the_strokes_to_the_bit),
          CASE(a_links_strokes_earn_no_stars_and_bad_ones_are_named))
