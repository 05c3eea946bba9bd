// Plays the part of the platform and the user: an app with a folder, inputs and a clock of its own.
#pragma once

#include "app/lab/layout.h"
#include "app/play/play.h"
#include "app/screens.h"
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

static inline void go(Shell *app, ScreenId to) {
    Error error;
    assert_true(shell_open(app, (Route){.to = to}, &error));
}

// At the title screen. The folder may be NULL, and must outlive the app.
static inline Shell *start(const char *folder) {
    Shell *app = shell_create(&(Launch){.resolver = LAUNCH_UNSET,
                                        .hz = SCENE_DEFAULT_HZ,
                                        .seed = 1,
                                        .scripted = true,
                                        .folder = folder,
                                        .name_button = platform_button_name},
                              app_screens);
    go(app, SCREEN_TITLE);
    return app;
}

static inline Shell *start_game(const char *folder) {
    Shell *app = start(folder);
    go(app, SCREEN_PLAY);
    return app;
}

static inline void finish(Shell *app) {
    shell_destroy(app);
}

static inline bool is_on(Shell *app, ScreenId screen) {
    return shell_top(app)->screen == app_screens[screen];
}

static inline Play *play_of(Shell *app) {
    assert_ptr_equal(app->layers[0].screen, app_screens[SCREEN_PLAY]);
    return app->layers[0].state;
}

static inline Workspace *workspace_of(Shell *app) {
    return app->layers[0].screen == app_screens[SCREEN_PLAY] ? &play_of(app)->workspace
                                                             : app->layers[0].state;
}

static inline Simulation *sim_of(Shell *app) {
    return &workspace_of(app)->session.sim;
}

static inline Game *game_of(Shell *app) {
    return must(sim_of(app)->game);
}

static inline const char *notice_of(const Shell *app) {
    return app->ui.notice.message.text;
}

static inline void send(Shell *app, InputKind kind, Button button) {
    shell_input(app, &(Input){.kind = kind, .button = button});
}

static inline void tap(Shell *app, Button button) {
    send(app, INPUT_PRESS, button);
    send(app, INPUT_RELEASE, button);
}

static inline void touch(Shell *app, InputKind kind, int finger, Vec2 point) {
    shell_input(app, &(Input){.kind = kind, .finger = finger, .point = point});
}

static inline void type(Shell *app, const char *text) {
    shell_input(app, &(Input){.kind = INPUT_TEXT, .text = text});
}

static inline void drop(Shell *app, const char *path) {
    shell_input(app, &(Input){.kind = INPUT_DROP, .text = path});
}

// In the lab, on a scene with this text.
static inline Shell *start_lab(const char *folder, const char *scene, double hz) {
    Shell *app = start(folder);
    app->ui.launch.hz = hz;
    put(folder, "test.scene", scene);
    drop(app, path_in(folder, "test.scene").text);
    assert_true(is_on(app, SCREEN_LAB));
    return app;
}

static inline void run_frames(Shell *app, int frames) {
    for (int frame = 0; frame < frames; frame++) {
        shell_update(app, FRAME);
    }
}

static inline void run_until(Shell *app, ScreenId screen) {
    for (int frame = 0; frame < 600 && !is_on(app, screen); frame++) {
        shell_update(app, FRAME);
    }
    assert_true(is_on(app, screen));
}

// Makes the run wait for an upgrade, as it does after a sector.
static inline void offer_upgrades(Shell *app) {
    assert_true(upgrade_offer(game_of(app)));
    run_state(game_of(app))->wait = WAIT_CHOICE;
    run_until(app, SCREEN_UPGRADES);
}

// Any of the screens that the editor leads to, with a circle placed and not saved.
static inline void go_by_editor(Shell *app, ScreenId to) {
    go(app, SCREEN_EDITOR);
    tap(app, KEY_SPACE);
    if (to == SCREEN_NUMBER) {
        tap(app, KEY_LEFT_BRACKET);
        tap(app, KEY_ENTER);
    } else if (to == SCREEN_UNSAVED) {
        go(app, SCREEN_TITLE);
    } else if (to != SCREEN_EDITOR) {
        tap(app, to == SCREEN_SAVE ? KEY_F5 : PAD_START);
    }
    assert_true(is_on(app, to));
}

// Moves down the top screen's menu to this item, and chooses it.
static inline void choose(Shell *app, const char *label) {
    Menu menu = {0};
    shell_top(app)->screen->menu(&app->ui, &menu);
    const int *selected = &shell_top(app)->selected;
    for (int i = 0; i < menu.count && strcmp(menu.items[*selected].label.text, label) != 0; i++) {
        tap(app, KEY_DOWN);
    }
    assert_string_equal(menu.items[*selected].label.text, label);
    tap(app, KEY_ENTER);
}

// Draws a frame, and looks for these words within any one line of it.
static inline bool shows(Shell *app, const char *words) {
    shell_draw(app);
    ARRAY_EACH (const Mark, mark, &app->ui.picture.marks) {
        Text line = mark->kind == MARK_TEXT ? draw_mark_text(&app->ui.picture, mark) : text_of("");
        for (; line.length; line = text_after(line, 1)) {
            if (text_starts_with(line, words)) {
                return true;
            }
        }
    }
    return false;
}
