// Works a lesson's controls with the mouse, finding each by its name.
#pragma once

#include "app/driver.h"
#include "app/learn/reading.h"
#include "base/trig.h"
#include "ui/parts.h"

static inline Reading *reading_of(Shell *shell) {
    assert_ptr_equal(shell->layers[0].screen, app_screens[SCREEN_LESSON]);
    return shell->layers[0].state;
}

static inline bool is_solved(Shell *shell) {
    run_frames(shell, 1);
    return reading_of(shell)->live->solved;
}

// Pages count from 1.
static inline void go_to_page(Shell *shell, size_t lesson, int page) {
    Error error;
    assert_true(
        shell_open(shell, (Route){.to = SCREEN_LESSON, .index = lesson, .page = page}, &error));
    shell_draw(shell);
}

static inline size_t lesson_named(const char *name) {
    size_t index = 0;
    Error error;
    assert_true(lessons_find(text_of(name), &index, &error));
    return index;
}

static inline Shell *open_page(const char *lesson, int page) {
    Shell *shell = start(NULL);
    go_to_page(shell, lesson_named(lesson), page);
    return shell;
}

static inline Shell *open_challenge(const char *lesson) {
    Shell *shell = open_page(lesson, lessons[lesson_named(lesson)]->page_count);
    assert_false(is_solved(shell));
    return shell;
}

static inline int control_index(Shell *shell, const char *name) {
    shell_draw(shell);
    const LivePage *live = reading_of(shell)->live;
    for (int i = 0; i < (int)live->controls.count; i++) {
        if (strcmp(live->controls.items[i].name.text, name) == 0) {
            return i;
        }
    }
    fail_msg("the page has no control named '%s'", name);
    return 0;
}

static inline PageControl control_named(Shell *shell, const char *name) {
    const int index = control_index(shell, name);
    return reading_of(shell)->live->controls.items[index];
}

static inline void sweep_mouse(Shell *shell, Vec2 from, Vec2 to) {
    look(shell);
    touch(shell, INPUT_CLICK, 0, from);
    touch(shell, INPUT_POINT, 0, to);
    touch(shell, INPUT_UNCLICK, 0, to);
    shell_draw(shell);
}

// To a point of the figure.
static inline void drag_handle(Shell *shell, const char *name, Vec2 to) {
    const Vec2 from = control_named(shell, name).at;
    const Camera *camera = &reading_of(shell)->live->figure.camera;
    sweep_mouse(shell, camera_point(camera, from), camera_point(camera, to));
}

static inline void turn_dial(Shell *shell, const char *name, double degrees) {
    drag_handle(shell, name,
                vec2_step(control_named(shell, name).centre, trig_heading(degrees), 100));
}

static inline void set_slider(Shell *shell, const char *name, double value) {
    const Widget slider = widget_called(shell, name).widget;
    SliderRange range = slider.range;
    range.value = value;
    const Vec2 at = {slider.track.min.x + slider_share(range) * rect_size(slider.track).x,
                     rect_centre(slider.track).y};
    sweep_mouse(shell, at, at);
}

static inline void step_to(Shell *shell, int step) {
    set_slider(shell, "Step", step);
}

static inline void pick_option(Shell *shell, const char *name, const char *option) {
    assert_string_equal(widget_called(shell, option).group, name);
    press(shell, option);
}

// Looks for these words within any one line of the formula, whatever their colours.
static inline bool formula_says(Shell *shell, const char *words) {
    shell_draw(shell);
    ARRAY_EACH (const Phrase, line, &reading_of(shell)->live->formula) {
        const Words plain = words_parse(line->text, COLOR_TEXT);
        if (strstr(plain.text, words)) {
            return true;
        }
    }
    return false;
}

// The number that follows these words in the formula.
static inline double number_after(Shell *shell, const char *words) {
    shell_draw(shell);
    ARRAY_EACH (const Phrase, line, &reading_of(shell)->live->formula) {
        const Words plain = words_parse(line->text, COLOR_TEXT);
        const char *found = strstr(plain.text, words);
        if (found) {
            return strtod(found + strlen(words), NULL);
        }
    }
    fail_msg("the formula does not say '%s'", words);
    return 0;
}
