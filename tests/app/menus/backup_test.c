#include "app/driver.h"

TEST(a_dropped_backup_pauses_the_game_and_waits_for_an_answer) {
    const Path folder = new_folder();
    Shell *shell = start(folder.text);
    go(shell, SCREEN_PLAY);
    for (int i = 0; i < SHELL_DEEPEST; i++) {
        drop(shell, "tests/samples/backup-v1.txt");
    }
    assert_true(is_on(shell, SCREEN_IMPORT));
    choose(shell, "Cancel");
    assert_true(is_on(shell, SCREEN_GAME_PAUSE));
    assert_false(file_exists(path_in(folder.text, "stars.txt").text));

    drop(shell, "tests/samples/backup-v1.txt");
    choose(shell, "Import");
    assert_contains(shell->ui.notice.message.text, "Imported 16 settings");
    assert_int_equal(shell->app.profile.settings.values[SETTING_VOLUME], 40);
    finish(shell);
}

TEST(an_open_list_shows_what_was_imported) {
    const ScreenId lists[] = {SCREEN_SCENES, SCREEN_TABLES};
    for (size_t i = 0; i < COUNT_OF(lists); i++) {
        const Path folder = new_folder();
        Shell *shell = start(folder.text);
        go(shell, lists[i]);
        shell_draw(shell);
        drop(shell, "tests/samples/backup-v1.txt");
        choose(shell, "Import");
        choose(shell, "Zoë's table");
        assert_string_equal(shell->app.document->name.text, "Zoë's table");
        finish(shell);
    }
}

TEST(an_export_replaces_none_and_says_where_it_is) {
    const Path folder = new_folder();
    Shell *shell = start(folder.text);
    const char *said = shell->ui.notice.message.text;
    go(shell, SCREEN_SETTINGS);
    choose(shell, "Export a backup");
    choose(shell, "Export a backup");
    assert_contains(said, "-2.txt");
    drop(shell, path_in(said + strlen("Saved "), "").text);
    assert_string_equal(said, "The backup has nothing new.");
    finish(shell);
}

RUN_TESTS(CASE(a_dropped_backup_pauses_the_game_and_waits_for_an_answer),
          CASE(an_open_list_shows_what_was_imported),
          CASE(an_export_replaces_none_and_says_where_it_is))
