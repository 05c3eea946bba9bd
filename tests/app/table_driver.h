// A small table of the tests' own, and ways to look at it.
#pragma once

#include "app/driver.h"
#include "app/tables/surround.h"

// Straight ahead takes one target. The other lies straight down.
#define TWO_TARGETS                                                                                \
    "arena w=1080 h=600 version=2\n"                                                               \
    "caption title=\"Two\" text=\"Take both.\" par=2\n"                                            \
    "circle x=200 y=300 r=16 role=cue\n"                                                           \
    "circle x=400 y=300 r=20 role=target\n"                                                        \
    "circle x=200 y=500 r=20 role=target\n"

static inline Attempt *attempt_of(Shell *shell) {
    assert_ptr_equal(shell->layers[0].screen, app_screens[SCREEN_TABLE]);
    return shell->layers[0].state;
}

static inline Shell *start_table(const char *folder, Route route) {
    Shell *shell = start(folder);
    Error error;
    route.to = SCREEN_TABLE;
    assert_true(shell_open(shell, route, &error));
    run_frames(shell, 20);
    look(shell);
    return shell;
}

static inline Shell *start_two_targets(void) {
    return start_table(NULL, (Route){.source = "two", .text = text_of(TWO_TARGETS)});
}

// Returns the frames that it took, and then waits until the next stroke would be heard.
static inline int roll_to_rest(Shell *shell) {
    int frames = 0;
    for (; !table_is_at_rest(game_of(shell)); frames++) {
        assert_true(frames < 6000);
        shell_update(shell, FRAME);
    }
    run_frames(shell, 30);
    return frames;
}

// Everything that has been played, as --strokes takes it.
#define assert_played(shell, expected)                                                             \
    do {                                                                                           \
        const Strokes played = attempt_strokes(attempt_of(shell));                                 \
        const StrokesText written = strokes_format(&played);                                       \
        assert_string_equal(written.text, expected);                                               \
    } while (0)

static inline void tap_at(Shell *shell, Vec2 point) {
    look(shell);
    touch(shell, INPUT_TOUCH, 1, point);
    touch(shell, INPUT_TOUCH_END, 1, point);
}
