// Plays the part of the platform and the user: an app with a folder, inputs and a clock of its own.
#pragma once

#include "app/lab/layout.h"
#include "app/play/play.h"
#include "app/play/stage.h"
#include "app/screens.h"
#include "app/shell/flying.h"
#include "app/shell/shell.h"
#include "game/modes/run/upgrade.h"
#include "platform/platform.h"
#include "support/check.h"
#include "system/scenes.h"

#define FRAME (1.0 / 60)

typedef struct Path {
    char text[FILE_MAX_PATH];
} Path;

static inline Path path_in(const char *folder, const char *name) {
    Path path;
    assert_true(snprintf(path.text, sizeof path.text, "%s%s", folder, name) < FILE_MAX_PATH);
    return path;
}

static inline Path new_folder(void) {
    return path_in(scratch_folder(), "/");
}

static inline void put(const char *folder, const char *name, const char *text) {
    write_file(path_in(folder, name).text, text, strlen(text));
}

static inline void go(Shell *shell, ScreenId to) {
    Error error;
    assert_true(shell_open(shell, (Route){.to = to}, &error));
}

// At the title screen. The folder may be NULL, and must outlive the app.
static inline Shell *start(const char *folder) {
    Shell *shell = shell_create(
        &(Launch){
            .seed = 1, .scripted = true, .folder = folder, .name_button = platform_button_name},
        app_screens);
    go(shell, SCREEN_TITLE);
    return shell;
}

static inline Shell *start_game(const char *folder) {
    Shell *shell = start(folder);
    go(shell, SCREEN_PLAY);
    return shell;
}

static inline void finish(Shell *shell) {
    shell_destroy(shell);
}

static inline bool is_on(Shell *shell, ScreenId screen) {
    return shell_top(shell)->screen == app_screens[screen];
}

static inline Play *play_of(Shell *shell) {
    assert_ptr_equal(shell->layers[0].screen, app_screens[SCREEN_PLAY]);
    return shell->layers[0].state;
}

static inline Workspace *workspace_of(Shell *shell) {
    return shell->layers[0].screen == app_screens[SCREEN_PLAY] ? &play_of(shell)->workspace
                                                               : shell->layers[0].state;
}

static inline Simulation *sim_of(Shell *shell) {
    return &workspace_of(shell)->session.sim;
}

static inline Game *game_of(Shell *shell) {
    return must(sim_of(shell)->game);
}

static inline Stage stage_of(Shell *shell) {
    return stage_under(&shell->ui, layout_game_bar(workspace_of(shell), &shell->ui), true);
}

static inline const char *notice_of(const Shell *shell) {
    return shell->ui.notice.message.text;
}

static inline void send(Shell *shell, InputKind kind, Button button) {
    shell_input(shell, &(Input){.kind = kind, .button = button});
}

static inline void tap(Shell *shell, Button button) {
    send(shell, INPUT_PRESS, button);
    send(shell, INPUT_RELEASE, button);
}

static inline void touch(Shell *shell, InputKind kind, int finger, Vec2 point) {
    shell_input(shell, &(Input){.kind = kind, .finger = finger, .point = point});
}

static inline void type(Shell *shell, const char *text) {
    shell_input(shell, &(Input){.kind = INPUT_TEXT, .text = text});
}

static inline void drop(Shell *shell, const char *path) {
    shell_input(shell, &(Input){.kind = INPUT_DROP, .text = path});
}

// In the lab, on a scene with this text.
static inline Shell *start_lab(const char *folder, const char *scene, double hz) {
    Shell *shell = start(folder);
    shell->app.launch.view.hz = hz;
    put(folder, "test.scene", scene);
    drop(shell, path_in(folder, "test.scene").text);
    assert_true(is_on(shell, SCREEN_LAB));
    return shell;
}

static inline void run_frames(Shell *shell, int frames) {
    for (int frame = 0; frame < frames; frame++) {
        shell_update(shell, FRAME);
    }
}

static inline void run_until(Shell *shell, ScreenId screen) {
    for (int frame = 0; frame < 600 && !is_on(shell, screen); frame++) {
        shell_update(shell, FRAME);
    }
    assert_true(is_on(shell, screen));
}

static inline Race *wait_for_race(Shell *shell) {
    Race *race = &instruments_of(&workspace_of(shell)->session)->race;
    for (int frame = 0; frame < 600 && (!race->has_results || race->age == INFINITY); frame++) {
        shell_update(shell, FRAME);
    }
    assert_true(race->has_results);
    return race;
}

// Until a screen that came up in mid game takes presses.
static inline void rest_hands(Shell *shell) {
    while (input_guard_is_up(&shell->guard)) {
        shell_update(shell, FRAME);
    }
}

// Makes the run wait for an upgrade, as it does after a sector.
static inline void offer_upgrades(Shell *shell) {
    assert_true(upgrade_offer(game_of(shell)));
    run_state(game_of(shell))->wait = WAIT_CHOICE;
    run_until(shell, SCREEN_UPGRADES);
}

// Any of the screens that the editor leads to, with a circle placed and not saved.
static inline void go_by_editor(Shell *shell, ScreenId to) {
    go(shell, SCREEN_EDITOR);
    tap(shell, KEY_SPACE);
    if (to == SCREEN_NUMBER) {
        tap(shell, KEY_LEFT_BRACKET);
        tap(shell, KEY_ENTER);
    } else if (to == SCREEN_UNSAVED) {
        go(shell, SCREEN_TITLE);
    } else if (to != SCREEN_EDITOR) {
        tap(shell, to == SCREEN_SAVE ? KEY_F5 : PAD_START);
    }
    assert_true(is_on(shell, to));
}

// The top screen's first widget with this label, or NULL. It lasts until the next input.
static inline const Node *find_widget(Shell *shell, const char *label) {
    shell_draw(shell);
    ARRAY_EACH (const Node, node, &shell->ui.list.nodes) {
        if (node->widget.role != ROLE_SHORTCUT && strcmp(node->widget.label, label) == 0) {
            return node;
        }
    }
    return NULL;
}

static inline Node widget_called(Shell *shell, const char *label) {
    const Node *node = find_widget(shell, label);
    if (!node) {
        fail_msg("no widget is labelled \"%s\"", label);
        return (Node){0};
    }
    return *node;
}

static inline const char *focused_label(Shell *shell) {
    shell_draw(shell);
    const Node *node = ui_find(&shell->ui, shell->ui.focus);
    return node ? node->widget.label : "";
}

static inline bool focus_is_home(const Shell *shell) {
    const Node *home = ui_home(&shell->ui);
    return home && home->id == shell->ui.focus;
}

// Moves the focus to this widget with the keyboard.
static inline void focus_on(Shell *shell, const char *label) {
    const WidgetId id = widget_called(shell, label).id;
    for (size_t i = 0; i < shell->ui.list.nodes.count && shell->ui.focus != id; i++) {
        tap(shell, focus_is_home(shell) ? KEY_F6 : KEY_TAB);
        shell_draw(shell);
    }
    assert_int_equal(shell->ui.focus, id);
}

static inline void choose(Shell *shell, const char *label) {
    focus_on(shell, label);
    tap(shell, KEY_ENTER);
}

// Waits, as a person would before a press, with the screen itself standing still.
static inline void look(Shell *shell) {
    shell_draw(shell);
    ui_update(&shell->ui, 0.5, &(Input){0});
}

// With a finger if one was used last, and otherwise with the mouse. It does not wait.
static inline void press_at(Shell *shell, Vec2 point) {
    const bool finger = ui_on_touch(&shell->ui);
    touch(shell, finger ? INPUT_TOUCH : INPUT_CLICK, 0, point);
    touch(shell, finger ? INPUT_TOUCH_END : INPUT_UNCLICK, 0, point);
}

// Scrolls to the widget, and returns its middle.
static inline Vec2 place_of_widget(Shell *shell, const char *label) {
    const Node node = widget_called(shell, label);
    const Node *area = ui_find(&shell->ui, node.parent);
    if (area) {
        Scroll *scroll = area->widget.scroll;
        const double top = node.widget.rect.min.y - scroll->window.min.y + scroll->offset;
        scroll_show(scroll, top, top + rect_size(node.widget.rect).y);
    }
    return rect_centre(widget_called(shell, label).widget.rect);
}

static inline void press(Shell *shell, const char *label) {
    const Vec2 point = place_of_widget(shell, label);
    look(shell);
    press_at(shell, point);
}

// Draws a frame, and looks for these words within any one line of it.
static inline bool shows(Shell *shell, const char *words) {
    shell_draw(shell);
    ARRAY_EACH (const Mark, mark, &shell->ui.picture.marks) {
        Text line =
            mark->kind == MARK_TEXT ? draw_mark_text(&shell->ui.picture, mark) : text_of("");
        for (; line.length; line = text_after(line, 1)) {
            if (text_starts_with(line, words)) {
                return true;
            }
        }
    }
    return false;
}

// Draws a frame, and looks for a text block that starts with these words, as a screen reader has
// it.
static inline bool speaks(Shell *shell, const char *words) {
    shell_draw(shell);
    const DrawList *picture = &shell->ui.picture;
    for (size_t i = shell->ui.first_block; i < picture->blocks.count; i++) {
        if (text_starts_with(draw_block_words(picture, &picture->blocks.items[i]), words)) {
            return true;
        }
    }
    return false;
}
