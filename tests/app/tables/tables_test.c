// Tables on the screen: undo, solutions, stars, files and links.

#include "app/places.h"
#include "app/table_driver.h"

static Strokes solution_of(Shell *shell) {
    Strokes solution;
    Error error;
    assert_true(
        strokes_parse(text_of(attempt_caption(attempt_of(shell))->solution), &solution, &error));
    return solution;
}

// As the player would, who had found it.
static void play(Shell *shell, Stroke stroke) {
    attempt_of(shell)->cue.exact = stroke;
    tap(shell, KEY_SPACE);
    roll_to_rest(shell);
}

static void clear(Shell *shell) {
    const Strokes solution = solution_of(shell);
    for (size_t i = 0; i < solution.count; i++) {
        play(shell, solution.items[i]);
    }
    run_until(shell, SCREEN_TABLE_CLEARED);
    run_frames(shell, 30);
}

static int stars_on(const Shell *shell, size_t table) {
    return stars_of(&shell->app.profile.stars, scene_builtin_table(table).text).stars;
}

static void follow(Shell *shell, const char *link) {
    Error error = {0};
    places_follow(shell, text_of(link), &error);
    assert_string_equal(error.text, "");
}

TEST(a_dead_end_is_shown_and_spoken_once_and_undo_leads_out_of_it) {
    Shell *shell = start_two_targets();
    follow(shell, "table/keyhole");
    run_frames(shell, 30);
    assert_false(shows(shell, "No way to clear it"));
    play(shell, (Stroke){197, 0.3});
    assert_true(shows(shell, "No way to clear it"));
    assert_contains(shell->ui.notice.message.text, "has rolled away");
    const Notice spoken = shell->ui.notice;
    run_frames(shell, 30);
    assert_int_equal(shell->ui.notice.count, spoken.count);
    choose(shell, "Undo the stroke");
    assert_int_equal(table_state(game_of(shell))->strokes, 0);
    assert_false(shows(shell, "No way to clear it"));
    finish(shell);
}

TEST(undo_and_retry_are_instant_even_in_mid_stroke) {
    Shell *shell = start_two_targets();
    const uint64_t start = table_hash(game_of(shell));
    play(shell, (Stroke){0, 0.3});
    const uint64_t after_one = table_hash(game_of(shell));
    attempt_of(shell)->cue.exact = (Stroke){33, 1};
    tap(shell, KEY_SPACE);
    run_frames(shell, 10);
    tap(shell, KEY_RIGHT);
    tap(shell, KEY_Z);
    assert_int_equal(table_hash(game_of(shell)), after_one);
    assert_true(shows(shell, "33.0"));
    tap(shell, KEY_SPACE);
    run_frames(shell, 10);
    tap(shell, PAD_Y);
    assert_int_equal(table_hash(game_of(shell)), start);
    tap(shell, KEY_SPACE);
    roll_to_rest(shell);
    assert_int_equal(table_hash(game_of(shell)), after_one);
    finish(shell);
}

TEST(hurrying_waiting_and_the_broad_phase_change_no_bit) {
    Shell *shell = start_two_targets();
    tap(shell, KEY_SPACE);
    const int frames = roll_to_rest(shell);
    const uint64_t hash = table_hash(game_of(shell));
    tap(shell, KEY_R);
    tap(shell, KEY_B);
    tap(shell, KEY_1);
    run_frames(shell, 333);
    tap(shell, KEY_SPACE);
    tap(shell, KEY_SPACE);
    assert_true(roll_to_rest(shell) < frames / 3);
    assert_int_equal(table_hash(game_of(shell)), hash);
    assert_ptr_equal(carom_world_options(game_of(shell)->world).broad, carom_broad_method(1));
    finish(shell);
}

TEST(the_labs_keys_and_a_rewind_leave_the_strokes_sound) {
    Shell *shell = start_two_targets();
    play(shell, (Stroke){0, 0.2});
    play(shell, (Stroke){10, 0.05});
    tap(shell, KEY_TAB);
    while (table_state(game_of(shell))->strokes > 1) {
        tap(shell, KEY_COMMA);
    }
    tap(shell, KEY_K);
    roll_to_rest(shell);
    play(shell, (Stroke){20, 0.05});
    tap(shell, KEY_R);
    assert_int_equal(workspace_of(shell)->session.options.resolver, CAROM_REWIND);
    assert_played(shell, "0:0.2,20:0.05");
    tap(shell, KEY_F2);
    assert_played(shell, "");
    finish(shell);
}

TEST(no_table_opens_solved_and_each_solution_is_shown_for_no_stars) {
    for (size_t i = 0; scene_builtin_table(i).text[0]; i++) {
        Shell *shell = start_table(NULL, (Route){.index = i});
        play(shell, CUE_FIRST_STROKE);
        assert_false(table_is_cleared(game_of(shell)));
        tap(shell, KEY_T);
        for (int frame = 0; frame < 6000 && is_on(shell, SCREEN_TABLE); frame++) {
            shell_update(shell, FRAME);
        }
        assert_true(shows(shell, "Play it yourself"));
        assert_int_equal(shell->app.profile.stars.count, 0);
        finish(shell);
    }
}

TEST(stars_are_saved_and_the_list_opens_at_the_next_table) {
    const Path folder = new_folder();
    Shell *shell = start_table(folder.text, (Route){0});
    tap(shell, KEY_T);
    run_until(shell, SCREEN_TABLE_CLEARED);
    run_frames(shell, 30);
    tap(shell, KEY_R);
    run_until(shell, SCREEN_TABLE);
    clear(shell);
    tap(shell, KEY_ENTER);
    assert_int_equal(attempt_of(shell)->number, 2);
    finish(shell);
    shell = start(folder.text);
    go(shell, SCREEN_TABLES);
    assert_true(shows(shell, "3 of "));
    tap(shell, PAD_A);
    assert_int_equal(attempt_of(shell)->number, 2);
    finish(shell);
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
    Shell *shell = start(folder.text);
    assert_true(stars_on(shell, 0) == 3 && stars_on(shell, 1) == 3);
    finish(shell);
}

TEST(the_sample_opens_whole_and_is_written_the_same) {
    const Path folder = new_folder();
    char *sample = read_file("tests/samples/stars-v1.txt");
    put(folder.text, "stars.txt", sample);
    Shell *shell = start(folder.text);
    const TableResult worse = {"bank", 1, 9, 0};
    Error error;
    assert_string_equal(notice_of(shell), "");
    assert_int_equal(stars_of(&shell->app.profile.stars, "from-another-release").strokes, 3);
    assert_true(stars_add(&shell->app.profile.stars, &worse, folder.text, &error));
    char *saved = read_file(path_in(folder.text, "stars.txt").text);
    assert_string_equal(saved, sample);
    free(saved);
    free(sample);
    finish(shell);
}

TEST(a_dropped_table_is_played_and_wins_no_stars_by_its_name) {
    const Path folder = new_folder();
    Shell *shell = start(folder.text);
    put(folder.text, "two.scene", TWO_TARGETS);
    drop(shell, path_in(folder.text, "two.scene").text);
    assert_true(is_on(shell, SCREEN_TABLE) && shows(shell, "Take both."));
    put(folder.text, "bare.scene", "arena w=99 h=99 version=2\ncircle x=50 y=50 r=9 role=cue\n");
    drop(shell, path_in(folder.text, "bare.scene").text);
    assert_true(is_on(shell, SCREEN_EDITOR));
    press(shell, "Play table");
    assert_contains(notice_of(shell), "nothing to clear");
    shell_open_file(shell,
                    (Route){.source = scene_builtin_table(0).text, .text = text_of(TWO_TARGETS)});
    assert_string_equal(workspace_of(shell)->document->name.text, scene_builtin_table(0).text);
    assert_int_equal(attempt_of(shell)->number, 0);
    finish(shell);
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
    Shell *shell = start_table(NULL, (Route){0});
    const Phrase name = scene_builtin_table(0);
    follow(shell, text_format("table/%s?strokes=180:0.01", name.text).text);
    run_frames(shell, 120);
    clear(shell);
    assert_int_equal(stars_on(shell, 0), 0);
    Error error;
    assert_false(places_follow(shell, text_of("table?strokes=0:2"), &error));
    assert_non_null(strstr(error.text, "stroke 1: power"));
    assert_false(places_follow(shell, text_of("table/nowhere"), &error));
    assert_non_null(strstr(error.text, "not a built-in table"));
    finish(shell);
}

TEST(undo_brings_back_the_strokes_that_retry_or_the_solution_took) {
    for (int waits = 0; waits < 3; waits++) {
        Shell *shell = start_table(NULL, (Route){0});
        play(shell, (Stroke){180, 0.1});
        play(shell, (Stroke){100, 0.05});
        const uint64_t hash = table_hash(game_of(shell));
        press(shell, waits ? "Solution" : "Retry");
        assert_played(shell, "");
        if (waits == 2) {
            run_until(shell, SCREEN_TABLE_CLEARED);
            run_frames(shell, 30);
        }
        press(shell, waits == 2 ? "Back to mine" : "Undo");
        run_frames(shell, 100);
        assert_played(shell, "180:0.1,100:0.05");
        assert_int_equal(table_hash(game_of(shell)), hash);
        tap(shell, KEY_Z);
        tap(shell, KEY_Z);
        clear(shell);
        assert_int_equal(stars_on(shell, 0), 3);
        finish(shell);
    }
}

static Shell *reload(Shell *old) {
    Bytes link = {0};
    places_locate(old, &link);
    array_push(&link, '\0');
    finish(old);
    Shell *shell = start(NULL);
    follow(shell, link.items);
    array_free(&link);
    run_frames(shell, 20);
    return shell;
}

TEST(a_reload_keeps_the_strokes_and_the_stars_that_they_can_win) {
    Shell *shell = start_table(NULL, (Route){0});
    const Stroke winner = solution_of(shell).items[0];
    play(shell, (Stroke){180, 0.01});
    const uint64_t hash = table_hash(game_of(shell));
    shell = reload(shell);
    assert_int_equal(table_hash(game_of(shell)), hash);
    tap(shell, KEY_T);
    shell = reload(shell);
    tap(shell, KEY_Z);
    assert_played(shell, "180:0.01");
    attempt_of(shell)->cue.exact = winner;
    tap(shell, KEY_SPACE);
    shell = reload(shell); // in mid-stroke
    assert_int_equal(stars_on(shell, 0), 0);
    tap(shell, KEY_SPACE);
    run_until(shell, SCREEN_TABLE_CLEARED);
    assert_int_equal(stars_on(shell, 0), 2);
    Error error;
    assert_false(places_follow(shell, text_of("table?played=0:2"), &error));
    assert_contains(error.text, "stroke 1: power");
    finish(shell);
}

TEST(closing_the_lab_restores_the_view_and_lets_time_run) {
    Shell *shell = start_two_targets();
    const Workspace *workspace = workspace_of(shell);
    const Rect room = surround_of(attempt_of(shell), &shell->app).stage.room;
    press(shell, "Lab");
    run_frames(shell, 1);
    static const Button keys[] = {KEY_E, KEY_K, KEY_M, KEY_J, KEY_BACKQUOTE};
    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        tap(shell, keys[i]);
    }
    assert_true(workspace->framing.doublings > 0 && workspace->session.paused);
    press(shell, "Lab");
    run_frames(shell, 1);
    assert_true(workspace->framing.doublings == 0 && !workspace->session.paused);
    assert_int_equal(workspace->slowness, 0);
    assert_true(rect_encloses(surround_of(attempt_of(shell), &shell->app).stage.room, room));
    assert_string_equal(focused_label(shell), "The table");
    finish(shell);
}

TEST(a_screen_reader_has_all_that_it_takes_to_clear_a_table) {
    Shell *shell = start_two_targets();
    assert_true(speaks(shell, "Left to clear: 2 rocks."));
    assert_true(speaks(shell, "One rock at 0.0 degrees, 200 px away."));
    assert_true(speaks(shell, "One rock at 90.0 degrees, 200 px away."));
    ui_set_value(&shell->ui, widget_called(shell, "Power").id, 20);
    assert_true(speaks(shell, "The aim line clears nothing."));
    for (int left = 2; left > 0; left--) {
        for (int angle = 0; angle < 360 && !speaks(shell, "The aim line clears 1 rock."); angle++) {
            ui_set_value(&shell->ui, widget_called(shell, "Aim").id, angle);
            ui_set_value(&shell->ui, widget_called(shell, "Power").id, left == 2 ? 30 : 60);
        }
        ui_press(&shell->ui, widget_called(shell, "Strike").id);
        run_frames(shell, 1);
        assert_true(speaks(shell, "The balls are rolling."));
        roll_to_rest(shell);
    }
    run_until(shell, SCREEN_TABLE_CLEARED);
    assert_true(speaks(shell, "3 of 3 stars"));
    finish(shell);
}

TEST(the_list_shows_stars_that_another_copy_has_won) {
    const Path folder = new_folder();
    Shell *shell = start(folder.text);
    Shell *other = start_table(folder.text, (Route){0});
    clear(other);
    go(shell, SCREEN_TABLES);
    assert_true(shows(shell, "3 of "));
    finish(other);
    finish(shell);
}

TEST(on_a_phone_the_list_has_columns_glides_and_keeps_its_place) {
    Shell *shell = start(NULL);
    shell_resize(shell, (Vec2){360, 640});
    go(shell, SCREEN_TABLES);
    look(shell);
    const Scroll *scroll = &shell_top(shell)->scroll;
    const Rect first = ui_find(&shell->ui, shell->ui.focus)->widget.rect;
    assert_true(rect_size(first).x < 180);
    touch(shell, INPUT_TOUCH, 1, (Vec2){100, 500});
    for (int y = 480; y >= 300; y -= 20) {
        touch(shell, INPUT_TOUCH_MOVE, 1, (Vec2){100, y});
        run_frames(shell, 1);
    }
    touch(shell, INPUT_TOUCH_END, 1, (Vec2){100, 300});
    run_frames(shell, 120);
    shell_draw(shell);
    assert_at_least(scroll->offset, 400);
    const WidgetId top = scroll->anchor;
    shell_resize(shell, (Vec2){640, 360});
    shell_draw(shell);
    shell_draw(shell);
    assert_true(rect_encloses(rect_grow(scroll->window, 1), ui_find(&shell->ui, top)->widget.rect));
    finish(shell);
}

TEST(every_hint_and_the_power_are_whole_on_a_small_phone) {
    static const Vec2 phones[] = {{320, 568}, {360, 640}, {568, 280}, {844, 340}};
    for (size_t table = 0; scene_builtin_table(table).text[0]; table++) {
        Shell *shell = start_table(NULL, (Route){.index = table});
        const DrawList *picture = &shell->ui.picture;
        const char *hint = attempt_caption(attempt_of(shell))->text;
        attempt_of(shell)->cue.exact.power = 1;
        shell->ui.device = DEVICE_TOUCH;
        for (size_t i = 0; i < 2 * COUNT_OF(phones); i++) {
            shell->app.profile.settings.values[SETTING_TEXT_SIZE] = i % 2 ? 130 : 100;
            shell_resize(shell, phones[i / 2]);
            assert_true(shows(shell, "Power 100%") && speaks(shell, hint));
            ARRAY_EACH (const TextBlock, block, &picture->blocks) {
                assert_true(!text_is(draw_block_words(picture, block), hint) ||
                            rect_encloses(block->clip, block->rect));
            }
        }
        finish(shell);
    }
}

TEST(a_double_tap_on_tables_opens_only_the_list) {
    Shell *shell = start(NULL);
    const Vec2 point = place_of_widget(shell, "Tables");
    tap_at(shell, point);
    run_frames(shell, 15);
    press_at(shell, point);
    assert_true(is_on(shell, SCREEN_TABLES));
    finish(shell);
}

RUN_TESTS(CASE(a_dead_end_is_shown_and_spoken_once_and_undo_leads_out_of_it),
          CASE(every_hint_and_the_power_are_whole_on_a_small_phone),
          CASE(a_double_tap_on_tables_opens_only_the_list),
          CASE(undo_brings_back_the_strokes_that_retry_or_the_solution_took),
          CASE(a_reload_keeps_the_strokes_and_the_stars_that_they_can_win),
          CASE(closing_the_lab_restores_the_view_and_lets_time_run),
          CASE(a_screen_reader_has_all_that_it_takes_to_clear_a_table),
          CASE(the_list_shows_stars_that_another_copy_has_won),
          CASE(on_a_phone_the_list_has_columns_glides_and_keeps_its_place),
          CASE(undo_and_retry_are_instant_even_in_mid_stroke),
          CASE(hurrying_waiting_and_the_broad_phase_change_no_bit),
          CASE(the_labs_keys_and_a_rewind_leave_the_strokes_sound),
          CASE(no_table_opens_solved_and_each_solution_is_shown_for_no_stars),
          CASE(stars_are_saved_and_the_list_opens_at_the_next_table),
          CASE(two_running_copies_keep_the_best_of_both),
          CASE(the_sample_opens_whole_and_is_written_the_same),
          CASE(a_dropped_table_is_played_and_wins_no_stars_by_its_name),
          CASE(a_link_replays_the_strokes_to_the_bit),
          CASE(a_links_strokes_earn_no_stars_and_bad_ones_are_named))
