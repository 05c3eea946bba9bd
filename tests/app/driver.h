// Plays the part of the platform and the user: an app with a folder, inputs and a clock of its own.
#pragma once

#include "app/bench.h"
#include "system/memory.h"
#include "support/check.h"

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

static inline Phrase name_by_number(Button button) {
    return text_format("#%d", button);
}

// At the title screen. The folder may be NULL, and must outlive the app.
static inline App *start(const char *folder) {
    App *app = memory_zeroed(1, sizeof *app);
    app_init(app, &(Launch){.broad = LAUNCH_UNSET,
                            .resolver = LAUNCH_UNSET,
                            .hz = SCENE_DEFAULT_HZ,
                            .seed = 1,
                            .scripted = true,
                            .folder = folder,
                            .name_button = name_by_number});
    app_open_title(app);
    return app;
}

static inline App *start_game(const char *folder) {
    App *app = start(folder);
    app_open_game(app);
    return app;
}

static inline void finish(App *app) {
    app_free(app);
    free(app);
}

static inline Game *game_of(App *app) {
    return &app->bench.session.game;
}

static inline void send(App *app, InputKind kind, Button button) {
    app_input(app, &(Input){.kind = kind, .button = button});
}

static inline void tap(App *app, Button button) {
    send(app, INPUT_PRESS, button);
    send(app, INPUT_RELEASE, button);
}

static inline void type(App *app, const char *text) {
    app_input(app, &(Input){.kind = INPUT_TEXT, .text = text});
}

static inline void drop(App *app, const char *path) {
    app_input(app, &(Input){.kind = INPUT_DROP, .text = path});
}

static inline void run_frames(App *app, int frames) {
    for (int frame = 0; frame < frames; frame++) {
        app_update(app, FRAME);
    }
}

static inline void run_until(App *app, const Screen *screen) {
    for (int frame = 0; frame < 600 && app_top(app) != screen; frame++) {
        app_update(app, FRAME);
    }
    assert_ptr_equal(app_top(app), screen);
}

// Moves down the top screen's menu to this item, and chooses it.
static inline void choose(App *app, const char *label) {
    Menu menu = {0};
    app_top(app)->menu(app, &menu);
    const int *selected = &app->layers[app->depth - 1].selected;
    for (int i = 0; i < menu.count && strcmp(menu.items[*selected].label.text, label) != 0; i++) {
        tap(app, KEY_DOWN);
    }
    assert_string_equal(menu.items[*selected].label.text, label);
    tap(app, KEY_ENTER);
}

// Draws a frame, and looks for these words within any one line of it.
static inline bool shows(App *app, const char *words) {
    app_draw(app);
    ARRAY_EACH (const Mark, mark, &app->picture.marks) {
        Text line = mark->kind == MARK_TEXT ? draw_mark_text(&app->picture, mark) : text_of("");
        for (; line.length; line = text_after(line, 1)) {
            if (text_starts_with(line, words)) {
                return true;
            }
        }
    }
    return false;
}
