// Saving figures from the window, and choosing the theme.

#include "app/driver.h"
#include "app/places.h"
#include "app/shell/loop.h"

static void run_loop(Shell *shell) {
    Error error;
    Platform *platform = must(platform_open(640, 480, false, &error));
    assert_true(loop_frame(shell, platform, FRAME, &error));
    platform_close(platform);
}

static bool file_has(const char *folder, const char *name, const char *words) {
    char *text = read_file(path_in(folder, name).text);
    const bool found = strstr(text, words);
    free(text);
    return found;
}

static bool is_light(Shell *shell) {
    shell_draw(shell);
    return shell->ui.picture.negative;
}

TEST(a_key_saves_both_formats_and_replaces_nothing) {
    const Path folder = new_folder();
    put(folder.text, "figure-1.png", "mine");
    put(folder.text, "figure-3.svg", "mine");
    Shell *shell = start(folder.text);
    for (int i = 0; i < 2; i++) {
        tap(shell, KEY_F9);
        run_loop(shell);
    }
    assert_contains(notice_of(shell), path_in(folder.text, "figure-4.png and figure-4.svg").text);
    assert_true(file_has(folder.text, "figure-1.png", "mine"));
    assert_true(file_has(folder.text, "figure-3.svg", "mine"));
    assert_true(file_has(folder.text, "figure-2.png", "PNG"));
    assert_true(file_has(folder.text, "figure-4.svg", "Settings"));
    assert_false(file_has(folder.text, "figure-4.svg", "Saved"));
    finish(shell);
}

TEST(a_pause_menu_saves_what_is_beneath_it_and_stays_open) {
    const ScreenId roots[] = {SCREEN_PLAY, SCREEN_TABLE, SCREEN_LAB};
    for (size_t i = 0; i < COUNT_OF(roots); i++) {
        const Path folder = new_folder();
        Shell *shell = start(folder.text);
        go(shell, roots[i]);
        tap(shell, KEY_ESCAPE);
        choose(shell, "Save figure");
        run_loop(shell);
        assert_true(file_has(folder.text, "figure-1.svg", "<text"));
        assert_false(file_has(folder.text, "figure-1.svg", "Resume"));
        assert_true(shows(shell, "Resume"));
        finish(shell);
    }
}

TEST(a_figure_that_cannot_be_written_is_reported) {
    const Path folder = path_in(new_folder().text, "gone/");
    Shell *shell = start(folder.text);
    tap(shell, KEY_F9);
    run_loop(shell);
    assert_contains(notice_of(shell), "figure-1.png: cannot write");
    finish(shell);
}

TEST(svg_escapes_any_text_and_leaves_out_what_is_not_seen) {
    const Path folder = new_folder();
    const TextStyle style = {FONT_MONO, 10, COLOR_TEXT, ALIGN_LEFT, 0};
    DrawList list = {0};
    draw_begin(&list, (Vec2){640, 480}, COLOR_SPACE);
    draw_text(&list, (Vec2){9, 9}, style, "<&>\x01\xFF\xEF\xBF\xBF\xED\xA0\x80é");
    draw_text(&list, (Vec2){9, 29}, style, "12345");
    draw_line(&list, (Vec2){-1e12, 50}, (Vec2){1e12, 50}, (Pen){COLOR_TEXT, 1, 0});
    draw_clip(&list, rect_at(0, 0, 100, 100));
    draw_text(&list, (Vec2){9, 200}, style, "Unseen");
    draw_disc(&list, (Vec2){200, 200}, 9, COLOR_TEXT);
    Error error;
    Platform *platform = must(platform_open(640, 480, false, &error));
    assert_true(platform_save_picture(platform, &list, path_in(folder.text, "a.svg").text, &error));
    char *svg = read_file(path_in(folder.text, "a.svg").text);
    assert_contains(svg, ">&#60;&#38;&#62; &#xFFFD;&#xFFFD;&#xFFFD;&#xFFFD;&#xFFFD;é<");
    assert_contains(svg, "textLength=\"30\"");
    assert_contains(svg, "M-1 50L641 50");
    assert_null(strstr(svg, "Unseen"));
    assert_null(strstr(svg, "<circle"));
    free(svg);
    platform_close(platform);
    draw_free(&list);
}

TEST(the_theme_is_kept_unless_its_key_is_a_control) {
    const Path folder = new_folder();
    Shell *shell = start(folder.text);
    tap(shell, KEY_F8);
    finish(shell);
    shell = start(folder.text);
    assert_true(is_light(shell));
    assert_true(settings_bind(&shell->app.profile.settings, CONTROL_FIRE, KEY_F8));
    shell_draw(shell);
    tap(shell, KEY_F8);
    assert_true(is_light(shell));
    finish(shell);
}

TEST(a_link_lends_its_theme_and_going_back_keeps_the_game) {
    const Path folder = new_folder();
    Shell *shell = start(folder.text);
    Error error;
    assert_false(places_follow(shell, text_of("help?theme=pink"), &error));
    assert_contains(error.text, "dark or light");
    assert_true(places_follow(shell, text_of("play?seed=5&theme=light"), &error));
    assert_true(is_light(shell));
    app_save_settings(&shell->app);
    assert_true(file_has(folder.text, "settings.txt", "light_theme value=0"));
    game_of(shell)->lives = 99;
    go(shell, SCREEN_SETTINGS);
    choose(shell, "Light theme");
    assert_true(places_follow(shell, text_of("play?seed=5&theme=light"), &error));
    assert_int_equal(game_of(shell)->lives, 99);
    assert_false(is_light(shell));
    finish(shell);
}

RUN_TESTS(CASE(a_key_saves_both_formats_and_replaces_nothing),
          CASE(a_pause_menu_saves_what_is_beneath_it_and_stays_open),
          CASE(a_figure_that_cannot_be_written_is_reported),
          CASE(svg_escapes_any_text_and_leaves_out_what_is_not_seen),
          CASE(the_theme_is_kept_unless_its_key_is_a_control),
          CASE(a_link_lends_its_theme_and_going_back_keeps_the_game))
