// Saving under a name, and every way of leaving work that is not saved.

#include "app/editor_driver.h"
#include "app/menus/scenes.h"
#include "app/places.h"

static Shell *start_working(const char *folder) {
    Shell *shell = start_editor(folder);
    click_in_arena(shell, (Vec2){300, 300});
    return shell;
}

static void follow(Shell *shell, const char *link) {
    Error error;
    assert_true(places_follow(shell, text_of(link), &error));
}

enum { WAYS_OUT = 6 };

static void leave(Shell *shell, int way) {
    if (way == 0) {
        send(shell, INPUT_QUIT, BUTTON_NONE);
    } else if (way == 1) {
        drop(shell, "cradle");
    } else if (way == 2) {
        follow(shell, "play");
    } else if (way == 3) {
        go(shell, SCREEN_SCENES);
        choose(shell, "New scene");
    } else {
        tap(shell, PAD_START);
        choose(shell, way == 4 ? "Quit" : "Title screen");
    }
}

TEST(every_way_out_asks_from_the_editor_and_from_a_trial) {
    for (int i = 0; i < 2 * WAYS_OUT; i++) {
        Shell *shell = start_working(NULL);
        if (i % 2) {
            press(shell, "Run");
        }
        const void *root = shell->layers[0].state;
        leave(shell, i / 2);
        assert_true(is_on(shell, SCREEN_UNSAVED));
        choose(shell, "Cancel");
        assert_true(shell->depth == 1 && shell->layers[0].state == root && !shell->app.quit);
        assert_true(shell_has_unsaved_work(shell));
        leave(shell, i / 2);
        choose(shell, "Discard");
        assert_true(shell->depth == 1 && (shell->app.quit || shell->layers[0].state != root));
        finish(shell);
    }
}

TEST(saving_at_the_question_goes_on_and_failing_to_stays) {
    const Path folder = new_folder();
    const Path missing = path_in(folder.text, "missing/");
    Shell *shell = start_working(missing.text);
    send(shell, INPUT_QUIT, BUTTON_NONE);
    choose(shell, "Save");
    enter_text(shell, "last words");
    assert_true(is_on(shell, SCREEN_SAVE) && !shell->app.quit);
    shell->app.document->folder = folder.text;
    tap(shell, KEY_ENTER);
    assert_true(shell->app.quit && file_exists(path_in(folder.text, "last words.scene").text));
    finish(shell);
}

TEST(a_bad_file_and_going_back_from_a_trial_ask_nothing) {
    Shell *shell = start_working(NULL);
    drop(shell, "/no/such/file");
    assert_true(is_on(shell, SCREEN_EDITOR));
    press(shell, "Run");
    follow(shell, "edit");
    assert_true(is_on(shell, SCREEN_EDITOR));
    assert_int_equal(carom_body_count(world_of(shell)), 1);
    finish(shell);
}

TEST(a_shared_link_opens_the_work_as_it_stands) {
    Shell *shell = start_editor(NULL);
    follow(shell, "edit/cradle");
    tap(shell, KEY_TAB);
    tap(shell, KEY_DOWN);
    Bytes link = {0};
    Error error;
    assert_true(places_share(shell, &link, &error));
    array_push(&link, '\0');
    Shell *other = start(NULL);
    follow(other, link.items);
    assert_int_equal(carom_body_count(world_of(other)), 6);
    assert_int_equal(fingerprint(world_of(other)), fingerprint(world_of(shell)));
    array_free(&link);
    finish(other);
    finish(shell);
}

TEST(a_name_stays_text) {
    static const char *const names[] = {"../../up", "/etc/x", ".",           "..",   "-",
                                        "a\\b:c*?", "%2F %s", "\"q\" # x=1", "Юя 🚀", "x.scene"};
    const Path folder = new_folder();
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        Shell *shell = start_working(folder.text);
        save_as(shell, names[i]);
        go(shell, SCREEN_SCENES);
        shell_draw(shell);
        assert_int_equal(((SceneList *)shell_top(shell)->state)->stored.count, i + 1);
        choose(shell, names[i]);
        assert_string_equal(workspace_of(shell)->opened.caption.title, names[i]);
        finish(shell);
    }
}

TEST(only_another_scenes_name_asks_before_replacing) {
    const Path folder = new_folder();
    put(folder.text, "taken.scene", "arena w=9 h=9\n");
    Shell *shell = start_working(folder.text);
    save_as(shell, "cradle");
    assert_true(shows(shell, "is built in"));
    tap(shell, KEY_ESCAPE);
    save_as(shell, "taken");
    char *kept = read_file(path_in(folder.text, "taken.scene").text);
    assert_string_equal(kept, "arena w=9 h=9\n");
    free(kept);
    press(shell, "Replace");
    tap(shell, KEY_DELETE);
    control(shell, KEY_S);
    assert_true(is_on(shell, SCREEN_EDITOR) && !shell_has_unsaved_work(shell));
    finish(shell);
}

TEST(changes_in_the_lab_undo_ask_before_a_restart_and_go_to_the_editor) {
    const Path folder = new_folder();
    Shell *shell = start_lab(folder.text, "arena w=400 h=300\ncircle x=50 y=50 r=9\n", 60);
    tap(shell, KEY_N);
    tap(shell, KEY_Z);
    control(shell, KEY_Z);
    assert_int_equal(carom_body_count(sim_of(shell)->world), 2);
    control(shell, KEY_Z);
    assert_false(shell_has_unsaved_work(shell));
    control(shell, KEY_Y);
    tap(shell, KEY_F2);
    choose(shell, "Discard");
    assert_int_equal(carom_body_count(sim_of(shell)->world), 1);
    tap(shell, KEY_N);
    tap(shell, KEY_F4);
    assert_int_equal(carom_body_count(world_of(shell)), 2);
    assert_true(shell_has_unsaved_work(shell));
    finish(shell);
}

RUN_TESTS(CASE(every_way_out_asks_from_the_editor_and_from_a_trial),
          CASE(saving_at_the_question_goes_on_and_failing_to_stays),
          CASE(a_bad_file_and_going_back_from_a_trial_ask_nothing),
          CASE(a_shared_link_opens_the_work_as_it_stands), CASE(a_name_stays_text),
          CASE(only_another_scenes_name_asks_before_replacing),
          CASE(changes_in_the_lab_undo_ask_before_a_restart_and_go_to_the_editor))
