// Works a lesson's controls with the mouse, finding each by its name.
#pragma once

#include "app/driver.h"
#include "app/learn/reading.h"
#include "base/trig.h"

static inline Reading *reading_of(Shell *app) {
    assert_ptr_equal(app->layers[0].screen, app_screens[SCREEN_LESSON]);
    return app->layers[0].state;
}

static inline bool is_solved(Shell *app) {
    run_frames(app, 1);
    return reading_of(app)->solved;
}

// Pages count from 1.
static inline void go_to_page(Shell *app, size_t lesson, int page) {
    Error error;
    assert_true(
        shell_open(app, (Route){.to = SCREEN_LESSON, .index = lesson, .page = page}, &error));
    shell_draw(app);
}

static inline size_t lesson_named(const char *name) {
    size_t index = 0;
    Error error;
    assert_true(lessons_find(text_of(name), &index, &error));
    return index;
}

static inline Shell *open_page(const char *lesson, int page) {
    Shell *app = start(NULL);
    go_to_page(app, lesson_named(lesson), page);
    return app;
}

static inline Shell *open_challenge(const char *lesson) {
    Shell *app = open_page(lesson, lessons[lesson_named(lesson)]->page_count);
    assert_false(is_solved(app));
    return app;
}

static inline int control_index(Shell *app, const char *name) {
    shell_draw(app);
    const LivePage *live = &reading_of(app)->live;
    for (int i = 0; i < (int)live->controls.count; i++) {
        if (strcmp(live->controls.items[i].name.text, name) == 0) {
            return i;
        }
    }
    fail_msg("the page has no control named '%s'", name);
    return 0;
}

static inline PageControl control_named(Shell *app, const char *name) {
    const int index = control_index(app, name);
    return reading_of(app)->live.controls.items[index];
}

static inline void sweep_mouse(Shell *app, Vec2 from, Vec2 to) {
    touch(app, INPUT_CLICK, 0, from);
    touch(app, INPUT_POINT, 0, to);
    touch(app, INPUT_UNCLICK, 0, to);
    shell_draw(app);
}

// To a point of the figure.
static inline void drag_handle(Shell *app, const char *name, Vec2 to) {
    const Vec2 from = control_named(app, name).at;
    const Camera *camera = &reading_of(app)->live.figure.camera;
    sweep_mouse(app, camera_point(camera, from), camera_point(camera, to));
}

static inline void turn_dial(Shell *app, const char *name, double degrees) {
    drag_handle(app, name, vec2_step(control_named(app, name).centre, trig_heading(degrees), 100));
}

static inline void set_slider(Shell *app, const char *name, double value) {
    const PageControl control = control_named(app, name);
    const Rect track = reading_of(app)->live.slots.items[control_index(app, name)].track;
    const double along = control_share(&control, value) * (rect_size(track).x - 2 * TRACK_END);
    const Vec2 at = {track.min.x + TRACK_END + along, rect_centre(track).y};
    sweep_mouse(app, at, at);
}

static inline void step_to(Shell *app, int step) {
    set_slider(app, "Step", step);
}

// A button or a toggle.
static inline void press_control(Shell *app, const char *name) {
    const int index = control_index(app, name);
    const Vec2 at = rect_centre(reading_of(app)->live.slots.items[index].rect);
    sweep_mouse(app, at, at);
}

static inline void pick_option(Shell *app, const char *name, const char *option) {
    const int index = control_index(app, name);
    const Rect slot = reading_of(app)->live.slots.items[index].rect;
    ARRAY_EACH (const Mark, mark, &app->ui.picture.marks) {
        if (mark->kind == MARK_TEXT && rect_contains(slot, mark->at) &&
            text_is(draw_mark_text(&app->ui.picture, mark), option)) {
            sweep_mouse(app, mark->at, mark->at);
            return;
        }
    }
    fail_msg("'%s' has no option '%s'", name, option);
}

// Looks for these words within any one line of the formula, whatever their colours.
static inline bool formula_says(Shell *app, const char *words) {
    shell_draw(app);
    ARRAY_EACH (const Phrase, line, &reading_of(app)->live.formula) {
        const Words plain = words_parse(line->text, COLOR_TEXT);
        if (strstr(plain.text, words)) {
            return true;
        }
    }
    return false;
}
