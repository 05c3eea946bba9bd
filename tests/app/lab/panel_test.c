// The lab's panes, buttons and captions, by finger, key and gamepad, in windows of every shape.

#include "app/driver.h"
#include "app/lab/bars.h"
#include "app/lab/caption.h"
#include "app/lab/commands.h"
#include "support/worlds.h"
#include "view/lab/panels.h"

#define TWO_BALLS "arena w=800 h=600\ncircle x=200 y=300 r=20\ncircle x=600 y=300 r=20\n"

static const Vec2 windows[] = {{390, 844}, {844, 390}, {1280, 720}, {3440, 1440}};

static Layout layout(Shell *shell) {
    return layout_of(workspace_of(shell), &shell->app);
}

static Shell *start_by_touch(const Path *folder, const char *scene, Vec2 window) {
    Shell *shell = start_lab(folder->text, scene, 60);
    shell->ui.window = window;
    shell->ui.device = DEVICE_TOUCH;
    shell_draw(shell);
    return shell;
}

static void finger(Shell *shell, InputKind kind, int which, Vec2 point) {
    shell_input(shell, &(Input){.kind = kind, .finger = which, .point = point});
    shell_draw(shell);
}

static void swipe(Shell *shell, Vec2 from, Vec2 to) {
    look(shell);
    finger(shell, INPUT_TOUCH, 1, from);
    finger(shell, INPUT_TOUCH_MOVE, 1, to);
    finger(shell, INPUT_TOUCH_END, 1, to);
}

static Vec2 on_page(Shell *shell, double x, double y) {
    const Camera camera = layout(shell).camera;
    return camera_point(&camera, (Vec2){x, y});
}

// Taps the button with this label, if it is in sight.
static bool tap_label(Shell *shell, const char *label) {
    shell_draw(shell);
    ARRAY_EACH (const Node, node, &shell->ui.list.nodes) {
        const Vec2 middle = rect_centre(node->widget.rect);
        if (node->widget.role < ROLE_SLIDER && strcmp(node->widget.label, label) == 0 &&
            rect_contains(node->clip, middle)) {
            swipe(shell, middle, middle);
            return true;
        }
    }
    return false;
}

static bool scroll_to_and_tap(Shell *shell, const char *label) {
    const Vec2 middle = rect_centre(layout(shell).panes[PANE_TOOLS]);
    for (int swipes = 0; swipes < 60; swipes++) {
        if (tap_label(shell, label)) {
            return true;
        }
        finger(shell, INPUT_TOUCH, 1, middle);
        finger(shell, INPUT_TOUCH_MOVE, 1, vec2_add(middle, (Vec2){0, -40}));
        run_frames(shell, 30); // so that it is no flick
        finger(shell, INPUT_TOUCH_END, 1, vec2_add(middle, (Vec2){0, -40}));
    }
    return false;
}

static Phrase name_in_german(Button button) {
    return text_format("%s", button == KEY_Y ? "Z" : "?");
}

TEST(a_caption_shows_the_readers_key_or_the_buttons_label_and_keeps_other_braces) {
    static const char text[] = "{{faster-ticks}} {discrete} {nothing} {} %s {freeze";
    Shell *shell = start(NULL);
    shell->app.launch.name_button = name_in_german;
    assert_string_equal(caption_for(&shell->app, text).text,
                        "{Z} \"Discrete\" {nothing} {} %s {freeze");
    shell->ui.device = DEVICE_TOUCH;
    assert_string_equal(caption_for(&shell->app, "{faster-ticks} raises").text,
                        "\"Rate +\" raises");
    finish(shell);
}

TEST(every_action_has_its_own_name_and_the_built_in_captions_use_them) {
    Shell *shell = start(NULL);
    for (size_t i = 0; i < commands_count(); i++) {
        assert_int_equal(commands_find(text_of(commands_at(i).name)), i);
    }
    for (size_t i = 0; scene_builtin(i).text[0]; i++) {
        const carom_Caption caption = scene_builtin_caption(scene_builtin(i).text);
        assert_null(strchr(caption_for(&shell->app, caption.text).text, '{'));
        for (const char *at = caption.text; (at = strstr(at, "ress ")); at++) {
            assert_int_equal(at[strlen("ress ")], '{');
        }
    }
    finish(shell);
}

TEST(the_toolbar_features_what_the_scene_is_about_and_folds_the_rest) {
    const Path folder = new_folder();
    Shell *shell = start_by_touch(&folder, TWO_BALLS "caption text=\"{halve}\" setup=swept\n",
                                  (Vec2){1280, 720});
    assert_false(shows(shell, "Hierarchy") || shows(shell, "Double"));
    assert_true(tap_label(shell, "Swept") && tap_label(shell, "Halve"));
    assert_int_equal(workspace_of(shell)->overlays, 0);
    assert_int_equal(carom_body_count(sim_of(shell)->world), 1);
    assert_true(tap_label(shell, "Overlays") && shows(shell, "Hierarchy"));
    assert_true(tap_label(shell, "Overlays") && !shows(shell, "Hierarchy"));
    finish(shell);
}

TEST(every_scene_opens_with_a_dozen_buttons_at_most_and_the_rest_folded) {
    const Path folder = new_folder();
    Shell *shell = start_lab(folder.text, TWO_BALLS, 60);
    assert_true(shows(shell, "Structure"));
    for (size_t i = 0;; i++) {
        assert_int_equal(workspace_of(shell)->unfolded, 0);
        assert_between((double)workspace_of(shell)->featured.count, 3, 12);
        if (!scene_builtin(i).text[0]) {
            break;
        }
        assert_true(shell_open(shell, (Route){.to = SCREEN_LAB, .index = i}, &(Error){0}));
    }
    finish(shell);
}

TEST(the_cell_keys_cut_fifty_into_one_two_and_four_cells) {
    static const struct {
        double cell, fewest, most;
    } steps[] = {{800, 1225, 1225}, {600, 700, 900}, {400, 300, 420}};
    const Path folder = new_folder();
    char *scene = read_file("assets/scenes/fifty.scene");
    Shell *shell = start_by_touch(&folder, scene, windows[2]);
    free(scene);
    assert_true(tap_label(shell, "Textbook grid"));
    for (int i = 0; i < 12; i++) {
        tap(shell, KEY_RIGHT_BRACKET);
    }
    for (size_t i = 0; i < COUNT_OF(steps); i++) {
        const carom_Search *search = &instruments_running(&workspace_of(shell)->session)->search;
        assert_true(shows(shell, text_format("%g px cells", steps[i].cell).text));
        assert_between((double)search->checks, steps[i].fewest, steps[i].most);
        tap(shell, KEY_LEFT_BRACKET);
    }
    finish(shell);
}

TEST(a_finger_reaches_every_command_on_a_phone) {
    const Path folder = new_folder();
    for (size_t i = 0; i < 2 * commands_count(); i++) {
        Shell *shell = start_by_touch(&folder, TWO_BALLS, windows[i % 2]);
        workspace_of(shell)->unfolded = ~0U;
        assert_true(tap_label(shell, "Tools"));
        const Command command = commands_at(i / 2);
        assert_true(!commands_is_available(workspace_of(shell), &command) ||
                    scroll_to_and_tap(shell, command.label));
        finish(shell);
    }
}

TEST(an_instrument_scrolls_into_sight_as_it_is_turned_on) {
    const Path folder = new_folder();
    Shell *shell =
        start_by_touch(&folder, TWO_BALLS "caption setup=\"compare plots\"\n", windows[1]);
    assert_true(tap_label(shell, "Tools") && scroll_to_and_tap(shell, "Instruments"));
    assert_true(scroll_to_and_tap(shell, "Funnel"));
    const double width = rect_size(layout(shell).panes[PANE_READINGS]).x;
    assert_int_equal(workspace_of(shell)->tab, PANE_READINGS);
    assert_near(workspace_of(shell)->scrolls[PANE_READINGS].offset,
                bars_height(workspace_of(shell), &shell->app, width), 0);
    finish(shell);
}

static double area(Rect rect) {
    return rect_size(rect).x * rect_size(rect).y;
}

TEST(the_world_is_the_largest_part_with_everything_on) {
    const Path folder = new_folder();
    char *scene = read_file("assets/scenes/break.scene");
    Shell *shell = start_lab(folder.text, scene, 60);
    workspace_show(workspace_of(shell), (1U << OVERLAY_SPLIT) - 1);
    for (int size = 80; size <= 130; size += 10) {
        shell->app.profile.settings.values[SETTING_TEXT_SIZE] = size;
        for (size_t i = 0; i < 2 * COUNT_OF(windows); i++) {
            shell->ui.window = windows[i / 2];
            shell->ui.device = i % 2 ? DEVICE_TOUCH : DEVICE_KEYS;
            shell_draw(shell);
            const Layout parts = layout(shell);
            for (int pane = 0; pane < PANES; pane++) {
                assert_at_least(area(parts.world), area(parts.panes[pane]));
            }
        }
    }
    free(scene);
    finish(shell);
}

TEST(one_finger_picks_flings_and_holds_to_add_or_remove) {
    const Path folder = new_folder();
    Shell *shell = start_by_touch(&folder, TWO_BALLS, windows[0]);
    const carom_World *world = sim_of(shell)->world;
    workspace_of(shell)->session.paused = true;
    swipe(shell, on_page(shell, 200, 300), on_page(shell, 203, 300));
    swipe(shell, on_page(shell, 600, 300), on_page(shell, 600, 300));
    assert_true(shows(shell, "Bodies 1 and 2"));
    swipe(shell, on_page(shell, 200, 300), on_page(shell, 300, 300));
    assert_near(test_body(world, 1).motion.velocity.x, 250, 1e-9);
    for (size_t i = 0; i < 2; i++) {
        finger(shell, INPUT_TOUCH, 1, on_page(shell, 400, 100));
        run_frames(shell, 120);
        finger(shell, INPUT_TOUCH_END, 1, on_page(shell, 400, 100));
        assert_int_equal(carom_body_count(world), 3 - i);
    }
    finish(shell);
}

TEST(a_pinch_keeps_the_world_under_both_fingers_and_edits_nothing) {
    const Path folder = new_folder();
    Shell *shell = start_by_touch(&folder, TWO_BALLS, windows[0]);
    const Vec2 from[] = {on_page(shell, 200, 300), on_page(shell, 400, 300)};
    const Vec2 to[] = {vec2_add(from[0], (Vec2){-20, 30}), vec2_add(from[1], (Vec2){90, 30})};
    finger(shell, INPUT_TOUCH, 7, from[0]);
    finger(shell, INPUT_TOUCH, 9, from[1]);
    run_frames(shell, 120);
    finger(shell, INPUT_TOUCH_MOVE, 7, to[0]);
    finger(shell, INPUT_TOUCH_MOVE, 9, to[1]);
    finger(shell, INPUT_TOUCH_END, 7, to[0]);
    finger(shell, INPUT_TOUCH_END, 9, to[1]);
    assert_near(vec2_distance(on_page(shell, 200, 300), to[0]), 0, 2);
    assert_near(vec2_distance(on_page(shell, 400, 300), to[1]), 0, 2);
    assert_near(test_body(sim_of(shell)->world, 1).motion.velocity.x, 0, 0);
    assert_int_equal(workspace_of(shell)->picked[0], 0);
    assert_false(workspace_of(shell)->drag.flinging);
    finish(shell);
}

TEST(a_gamepad_reaches_the_last_section_of_a_small_window) {
    const Path folder = new_folder();
    Shell *shell = start_by_touch(&folder, TWO_BALLS, windows[1]);
    static const Button presses[] = {PAD_DOWN, PAD_DOWN, PAD_LEFT, PAD_A};
    for (size_t i = 0; i < 40 && strcmp(focused_label(shell), "View and scene") != 0; i++) {
        tap(shell, i < COUNT_OF(presses) ? presses[i] : PAD_DOWN);
    }
    assert_false(shows(shell, "Zoom in"));
    const Rect focus = widget_called(shell, "View and scene").widget.rect;
    assert_true(rect_encloses(layout(shell).panes[PANE_TOOLS], focus));
    tap(shell, PAD_A);
    assert_true(shows(shell, "Zoom in"));
    finish(shell);
}

static void steer_cursor(Shell *shell, double x, const Button arrows[2]) {
    const Cursor *cursor = &workspace_of(shell)->cursor;
    for (int i = 0; i < 500 && fabs(cursor->point.x - x) > 6; i++) {
        tap(shell, arrows[cursor->point.x < x]);
        shell_draw(shell);
    }
    assert_near(cursor->point.x, x, 6);
}

TEST(the_cursor_picks_flings_adds_and_removes_by_keys_or_a_gamepad) {
    static const Button devices[][3] = {{KEY_LEFT, KEY_RIGHT, KEY_ENTER},
                                        {PAD_LEFT, PAD_RIGHT, PAD_A}};
    const Path folder = new_folder();
    for (size_t i = 0; i < COUNT_OF(devices); i++) {
        Shell *shell = start_lab(folder.text, TWO_BALLS, 60);
        const carom_World *world = sim_of(shell)->world;
        tap(shell, KEY_E);
        tap(shell, KEY_E);
        tap(shell, KEY_E); // so that the bodies are out of sight
        choose(shell, "Bodies");
        choose(shell, "Cursor");
        for (int body = 0; body < 2; body++) {
            steer_cursor(shell, body ? 600 : 200, devices[i]);
            tap(shell, devices[i][2]);
        }
        assert_true(shows(shell, "Bodies 1 and 2"));
        steer_cursor(shell, 500, devices[i]);
        tap(shell, KEY_U);
        assert_near(test_body(world, 2).motion.velocity.x, -250, 15);
        tap(shell, KEY_N);
        assert_near(test_body(world, 3).motion.position.x, 500, 6);
        tap(shell, KEY_Z);
        tap(shell, KEY_Z);
        assert_true(carom_body_count(world) == 1 && test_body(world, 1).id == 1);
        tap(shell, KEY_BACKQUOTE);
        assert_string_equal(focused_label(shell), "The world");
        finish(shell);
    }
}

RUN_TESTS(CASE(the_cursor_picks_flings_adds_and_removes_by_keys_or_a_gamepad),
          CASE(a_caption_shows_the_readers_key_or_the_buttons_label_and_keeps_other_braces),
          CASE(every_action_has_its_own_name_and_the_built_in_captions_use_them),
          CASE(the_toolbar_features_what_the_scene_is_about_and_folds_the_rest),
          CASE(every_scene_opens_with_a_dozen_buttons_at_most_and_the_rest_folded),
          CASE(the_cell_keys_cut_fifty_into_one_two_and_four_cells),
          CASE(a_finger_reaches_every_command_on_a_phone),
          CASE(an_instrument_scrolls_into_sight_as_it_is_turned_on),
          CASE(the_world_is_the_largest_part_with_everything_on),
          CASE(one_finger_picks_flings_and_holds_to_add_or_remove),
          CASE(a_pinch_keeps_the_world_under_both_fingers_and_edits_nothing),
          CASE(a_gamepad_reaches_the_last_section_of_a_small_window))
