// One scene on its way through the editor, the lab, the tables and the list of scenes.

#include "app/editor_driver.h"
#include "app/places.h"

#include <unistd.h>

#define ONE_BALL "arena w=1080 h=600\ncircle x=100 y=100 r=20\n"
#define NO_POCKET                                                                                  \
    "arena w=1080 h=600\ncircle x=100 y=300 r=16 role=cue\ncircle x=500 y=300 r=16 role=ball\n"
#define TABLE NO_POCKET "circle x=900 y=300 r=30 mass=fixed response=sensor\n"

static void follow(Shell *shell, const char *link) {
    Error error;
    assert_true(places_follow(shell, text_of(link), &error));
}

static Shell *start_at(const char *folder, const char *link) {
    Shell *shell = start(folder);
    shell->app.launch.in_browser = true;
    follow(shell, link);
    shell_offer_draft(shell);
    return shell;
}

static void add_ball(Shell *shell, double x) {
    tap(shell, KEY_C);
    click_in_arena(shell, (Vec2){x, 500});
}

static size_t count_stored(const char *folder, const char *name) {
    Document *document =
        must(document_open(folder, (Source){.home = HOME_STORED, .name = name}, NULL));
    const size_t count = carom_body_count(document->scene.world);
    document_close(document);
    return count;
}

static void assert_address(Shell *shell, const char *expected) {
    Bytes link = {0};
    places_locate(shell, &link);
    array_push(&link, '\0');
    assert_string_equal(link.items, expected);
    array_free(&link);
}

TEST(any_table_opens_in_the_editor_even_an_unfinished_one) {
    const Path folder = new_folder();
    put(folder.text, "half.txt", NO_POCKET);
    put(folder.text, "whole.txt", TABLE);
    Shell *shell = start(folder.text);
    drop(shell, path_in(folder.text, "half.txt").text);
    assert_int_equal(carom_body_count(world_of(shell)), 2);
    drop(shell, path_in(folder.text, "whole.txt").text);
    tap(shell, KEY_ESCAPE);
    choose(shell, "Edit this table");
    assert_int_equal(carom_body_count(world_of(shell)), 3);
    go(shell, SCREEN_TABLE);
    tap(shell, KEY_ESCAPE);
    choose(shell, "Edit this table");
    const Phrase link = text_format("edit/%s", scene_builtin_table(0).text);
    assert_address(shell, link.text);
    Shell *reloaded = start_at(NULL, link.text);
    assert_int_equal(fingerprint(world_of(reloaded)), fingerprint(world_of(shell)));
    assert_false(shell_has_unsaved_work(shell));
    finish(reloaded);
    finish(shell);
}

TEST(ones_own_tables_are_listed_under_tables) {
    const Path folder = new_folder();
    put(folder.text, "Half.scene", NO_POCKET);
    put(folder.text, "Whole.scene", TABLE);
    put(folder.text, "Plain.scene", ONE_BALL);
    Shell *shell = start_at(folder.text, "tables");
    assert_null(find_widget(shell, "Plain"));
    press(shell, "Whole");
    assert_true(is_on(shell, SCREEN_TABLE));
    assert_address(shell, "table/Whole");
    go(shell, SCREEN_TABLES);
    press(shell, "Half");
    assert_true(is_on(shell, SCREEN_EDITOR));
    finish(shell);
}

TEST(a_download_is_a_copy_and_a_reload_offers_the_draft) {
    const Path folder = new_folder();
    const Path downloads = new_folder();
    assert_int_equal(chdir(downloads.text), 0);
    put(folder.text, "Maze.scene", ONE_BALL);
    Shell *shell = start_at(folder.text, "edit/Maze");
    add_ball(shell, 300);
    press(shell, "Menu");
    press(shell, "Save as, or download");
    press(shell, "Download");
    assert_int_equal(count_stored(downloads.text, "Maze"), 2);
    assert_true(shell_has_unsaved_work(shell));
    follow(shell, "lab/Maze");
    choose(shell, "Discard");
    tap(shell, KEY_Z);
    tap(shell, KEY_N);
    const size_t count = carom_body_count(sim_of(shell)->world);
    control(shell, KEY_S);
    assert_int_equal(count_stored(downloads.text, "saved-1"), count);
    assert_true(shell_has_unsaved_work(shell));
    send(shell, INPUT_HIDDEN, BUTTON_NONE);

    Shell *reloaded = start_at(folder.text, "lab/Maze");
    assert_true(is_on(reloaded, SCREEN_DRAFT));
    tap(reloaded, KEY_ESCAPE);
    go(reloaded, SCREEN_SCENES);
    choose(reloaded, "Draft of \"Maze\"");
    choose(reloaded, "Open");
    assert_int_equal(carom_body_count(world_of(reloaded)), count);
    control(reloaded, KEY_S);
    assert_int_equal(count_stored(folder.text, "Maze"), count);
    finish(reloaded);
    finish(shell);
}

TEST(the_draft_is_kept_while_the_scene_is_on_trial) {
    const Path folder = new_folder();
    Shell *shell = start_at(folder.text, "edit");
    add_ball(shell, 300);
    tap(shell, KEY_F4);
    run_frames(shell, 70);
    Shell *after_a_crash = start_at(folder.text, "");
    choose(after_a_crash, "Open");
    assert_int_equal(carom_body_count(world_of(after_a_crash)), 1);
    finish(after_a_crash);
    finish(shell);
}

TEST(a_double_click_on_save_replaces_nothing) {
    const Path folder = new_folder();
    put(folder.text, "Maze.scene", "arena w=9 h=9\n");
    Shell *shell = start_at(folder.text, "edit");
    add_ball(shell, 300);
    press(shell, "Save");
    type(shell, "Maze");
    const Vec2 point = place_of_widget(shell, "Save");
    press(shell, "Save");
    shell_draw(shell);
    run_frames(shell, 15);
    press_at(shell, point);
    assert_true(is_on(shell, SCREEN_SAVE) && shows(shell, "You already have"));
    assert_int_equal(count_stored(folder.text, "Maze"), 0);
    finish(shell);
}

TEST(what_is_saved_at_a_restart_is_what_the_editor_gets) {
    const Path folder = new_folder();
    Shell *shell = start_at(folder.text, "lab/fifty");
    for (int tries = 0; tries < 100 && carom_body_count(sim_of(shell)->world) < 52; tries++) {
        run_frames(shell, 10);
        tap(shell, KEY_N);
    }
    tap(shell, KEY_F2);
    choose(shell, "Save");
    enter_text(shell, "plus two");
    tap(shell, KEY_F4);
    assert_int_equal(carom_body_count(world_of(shell)), 52);
    control(shell, KEY_S);
    assert_int_equal(count_stored(folder.text, "plus two"), 52);
    finish(shell);
}

TEST(a_save_over_another_windows_change_asks_and_can_keep_both) {
    const Path folder = new_folder();
    put(folder.text, "Maze.scene", ONE_BALL);
    Shell *first = start_at(folder.text, "edit/Maze");
    Shell *second = start_at(folder.text, "edit/Maze");
    add_ball(first, 300);
    add_ball(first, 600);
    add_ball(second, 900);
    control(first, KEY_S);
    control(second, KEY_S);
    assert_true(is_on(first, SCREEN_EDITOR) && shows(second, "changed in another window"));
    choose(second, "Keep both");
    assert_int_equal(count_stored(folder.text, "Maze"), 3);
    assert_int_equal(count_stored(folder.text, "Maze 2"), 2);
    finish(first);
    finish(second);
}

TEST(a_stored_scene_is_never_shown_stale) {
    const Path folder = new_folder();
    put(folder.text, "Maze.scene", ONE_BALL);
    Shell *shell = start_at(folder.text, "lab/Maze");
    assert_address(shell, "lab/Maze");
    tap(shell, KEY_F4);
    add_ball(shell, 300);
    assert_address(shell, "edit/Maze");
    follow(shell, "lab/Maze");
    choose(shell, "Save");
    assert_true(is_on(shell, SCREEN_LAB));
    assert_int_equal(carom_body_count(sim_of(shell)->world), 2);
    finish(shell);
}

static void choose_for(Shell *shell, const char *name, const char *deed) {
    press(shell, text_format("More for %s", name).text);
    press(shell, deed);
}

TEST(scenes_are_renamed_duplicated_deleted_and_brought_back) {
    const Path folder = new_folder();
    put(folder.text, "Maze.scene", ONE_BALL);
    Shell *shell = start_at(folder.text, "edit/Maze");
    go(shell, SCREEN_SCENES);
    choose_for(shell, "Maze", "Duplicate");
    choose_for(shell, "Maze", "Rename");
    enter_text(shell, "Maze 2");
    assert_true(shows(shell, "You already have"));
    control(shell, KEY_A);
    enter_text(shell, "Garden");
    assert_string_equal(shell->app.document->name.text, "Garden");
    choose_for(shell, "Garden", "Delete");
    choose_for(shell, "Maze 2", "Delete");
    assert_true(!find_widget(shell, "Garden") && !stored_exists(folder.text, "Maze 2"));
    press(shell, "Undo");
    control(shell, KEY_Z);
    assert_true(find_widget(shell, "Garden") && !find_widget(shell, "Undo"));
    assert_int_equal(count_stored(folder.text, "Maze 2"), 1);
    finish(shell);
}

static double size_of_text(Shell *shell, const char *words) {
    shell_draw(shell);
    ARRAY_EACH (const Mark, mark, &shell->ui.picture.marks) {
        if (mark->kind == MARK_TEXT && text_is(draw_mark_text(&shell->ui.picture, mark), words)) {
            return mark->style.size;
        }
    }
    fail_msg("\"%s\" is not drawn", words);
    return 0;
}

TEST(a_long_name_shrinks_no_other_and_open_a_file_stays_in_view) {
    const Path folder = new_folder();
    Shell *shell = start_at(folder.text, "scenes");
    const double size = size_of_text(shell, "Tunnelling");
    put(folder.text, "WWWWWWWWWW WWWWWWWWWW WWWWWWWWWW WWWWWWWWWW WWWWWWWWWW.scene", ONE_BALL);
    tap(shell, KEY_ESCAPE);
    go(shell, SCREEN_SCENES);
    assert_near(size_of_text(shell, "Tunnelling"), size, 0);
    assert_int_equal(widget_called(shell, "Open a file").parent, 0);
    finish(shell);
}

RUN_TESTS(CASE(a_long_name_shrinks_no_other_and_open_a_file_stays_in_view),
          CASE(any_table_opens_in_the_editor_even_an_unfinished_one),
          CASE(ones_own_tables_are_listed_under_tables),
          CASE(a_download_is_a_copy_and_a_reload_offers_the_draft),
          CASE(the_draft_is_kept_while_the_scene_is_on_trial),
          CASE(a_double_click_on_save_replaces_nothing),
          CASE(what_is_saved_at_a_restart_is_what_the_editor_gets),
          CASE(a_save_over_another_windows_change_asks_and_can_keep_both),
          CASE(a_stored_scene_is_never_shown_stale),
          CASE(scenes_are_renamed_duplicated_deleted_and_brought_back))
