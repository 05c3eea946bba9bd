// Saving under a name, and every way of leaving work that is not saved.

#include "app/editor_driver.h"
#include "app/places.h"

static Shell *start_working(const char *folder) {
    Shell *app = start_editor(folder);
    click_in_arena(app, (Vec2){300, 300});
    return app;
}

static void follow(Shell *app, const char *link) {
    Error error;
    assert_true(places_follow(app, text_of(link), &error));
}

enum { WAYS_OUT = 6 };

static void leave(Shell *app, int way) {
    if (way == 0) {
        send(app, INPUT_QUIT, BUTTON_NONE);
    } else if (way == 1) {
        drop(app, "cradle");
    } else if (way == 2) {
        follow(app, "play");
    } else if (way == 3) {
        go(app, SCREEN_SCENES);
        choose(app, "New scene");
    } else {
        tap(app, PAD_START);
        choose(app, way == 4 ? "Quit" : "Title screen");
    }
}

TEST(every_way_out_asks_from_the_editor_and_from_a_trial) {
    for (int i = 0; i < 2 * WAYS_OUT; i++) {
        Shell *app = start_working(NULL);
        if (i % 2) {
            click_on(app, "Run");
        }
        const void *root = app->layers[0].state;
        leave(app, i / 2);
        assert_true(is_on(app, SCREEN_UNSAVED));
        choose(app, "Cancel");
        assert_true(app->depth == 1 && app->layers[0].state == root && !app->ui.quit);
        assert_true(shell_has_unsaved_work(app));
        leave(app, i / 2);
        choose(app, "Discard");
        assert_true(app->depth == 1 && (app->ui.quit || app->layers[0].state != root));
        finish(app);
    }
}

TEST(saving_at_the_question_goes_on_and_failing_to_stays) {
    const Path folder = new_folder();
    const Path missing = path_in(folder.text, "missing/");
    Shell *app = start_working(missing.text);
    send(app, INPUT_QUIT, BUTTON_NONE);
    choose(app, "Save");
    enter_text(app, "last words");
    assert_true(is_on(app, SCREEN_SAVE) && !app->ui.quit);
    app->ui.launch.folder = folder.text;
    tap(app, KEY_ENTER);
    assert_true(app->ui.quit && file_exists(path_in(folder.text, "last words.scene").text));
    finish(app);
}

TEST(a_bad_file_and_going_back_from_a_trial_ask_nothing) {
    Shell *app = start_working(NULL);
    drop(app, "/no/such/file");
    assert_true(is_on(app, SCREEN_EDITOR));
    click_on(app, "Run");
    follow(app, "edit");
    assert_true(is_on(app, SCREEN_EDITOR));
    assert_int_equal(carom_body_count(world_of(app)), 1);
    finish(app);
}

TEST(a_shared_link_opens_the_work_as_it_stands) {
    Shell *app = start_editor(NULL);
    follow(app, "edit/cradle");
    tap(app, KEY_TAB);
    tap(app, KEY_DOWN);
    Bytes link = {0};
    Error error;
    assert_true(places_share(app, &link, &error));
    array_push(&link, '\0');
    Shell *other = start(NULL);
    follow(other, link.items);
    assert_int_equal(carom_body_count(world_of(other)), 6);
    assert_int_equal(fingerprint(world_of(other)), fingerprint(world_of(app)));
    array_free(&link);
    finish(other);
    finish(app);
}

TEST(a_name_stays_text) {
    static const char *const names[] = {"../../up", "/etc/x", ".",           "..",   "-",
                                        "a\\b:c*?", "%2F %s", "\"q\" # x=1", "Юя 🚀", "x.scene"};
    const Path folder = new_folder();
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        Shell *app = start_working(folder.text);
        save_as(app, names[i]);
        go(app, SCREEN_SCENES);
        assert_int_equal(app->ui.saved.count, i + 1);
        choose(app, names[i]);
        assert_string_equal(workspace_of(app)->opened.caption.title, names[i]);
        finish(app);
    }
}

TEST(only_another_scenes_name_asks_before_replacing) {
    const Path folder = new_folder();
    put(folder.text, "taken.scene", "arena w=9 h=9\n");
    Shell *app = start_working(folder.text);
    save_as(app, "cradle");
    assert_true(shows(app, "is built in"));
    tap(app, KEY_ESCAPE);
    save_as(app, "taken");
    char *kept = read_file(path_in(folder.text, "taken.scene").text);
    assert_string_equal(kept, "arena w=9 h=9\n");
    free(kept);
    click_on(app, "Replace");
    tap(app, KEY_DELETE);
    control(app, KEY_S);
    tap(app, KEY_ENTER);
    assert_true(is_on(app, SCREEN_EDITOR) && !shell_has_unsaved_work(app));
    finish(app);
}

TEST(changes_in_the_lab_undo_ask_before_a_restart_and_go_to_the_editor) {
    const Path folder = new_folder();
    Shell *app = start_lab(folder.text, "arena w=400 h=300\ncircle x=50 y=50 r=9\n", 60);
    tap(app, KEY_N);
    tap(app, KEY_Z);
    control(app, KEY_Z);
    assert_int_equal(carom_body_count(sim_of(app)->world), 2);
    control(app, KEY_Z);
    assert_false(shell_has_unsaved_work(app));
    control(app, KEY_Y);
    tap(app, KEY_F2);
    choose(app, "Discard");
    assert_int_equal(carom_body_count(sim_of(app)->world), 1);
    tap(app, KEY_N);
    tap(app, KEY_F4);
    assert_int_equal(carom_body_count(world_of(app)), 2);
    assert_true(shell_has_unsaved_work(app));
    finish(app);
}

RUN_TESTS(CASE(every_way_out_asks_from_the_editor_and_from_a_trial),
          CASE(saving_at_the_question_goes_on_and_failing_to_stays),
          CASE(a_bad_file_and_going_back_from_a_trial_ask_nothing),
          CASE(a_shared_link_opens_the_work_as_it_stands), CASE(a_name_stays_text),
          CASE(only_another_scenes_name_asks_before_replacing),
          CASE(changes_in_the_lab_undo_ask_before_a_restart_and_go_to_the_editor))
