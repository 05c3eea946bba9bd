// The screen of a lesson.

#include "app/figure/control_input.h"
#include "app/learn/learn.h"
#include "app/learn/page_layout.h"
#include "app/shell/screen.h"

static void *lesson_open(App *app, const Route *route, Error *error) {
    (void)app;
    const Lesson *lesson = lessons[route->index];
    double page = route->page ? route->page : 1;
    if (route->address && !record_whole(&route->address->record, "page",
                                        (Range){1, lesson_pages(lesson)}, &page, error)) {
        return NULL;
    }
    Reading *reading = memory_zeroed(1, sizeof *reading);
    reading->index = route->index;
    reading_open_page(reading, (int)page - 1);
    return reading;
}

static void lesson_close(Layer *layer, App *app) {
    (void)app;
    reading_free(layer->state);
    free(layer->state);
}

static void lesson_let_go(Layer *layer) {
    Reading *reading = layer->state;
    reading->live.hold = (Hold){0};
}

static void press(Reading *reading, App *app, const Input *input) {
    const Button key = input->button;
    const Button meaning = ui_meaning(input);
    const bool on_code = reading_is_on_code(reading);
    if (meaning == KEY_RIGHT || meaning == KEY_ENTER || key == KEY_N || key == PAD_RIGHT_TRIGGER) {
        reading_turn((Call){app, reading, reading->page + 1});
    } else if (meaning == KEY_LEFT || key == KEY_B || key == PAD_LEFT_TRIGGER) {
        reading_turn((Call){app, reading, reading->page - (reading->page > 0)});
    } else if (key == KEY_R || key == PAD_Y) {
        reading_turn((Call){app, reading, reading->page});
    } else if (key == KEY_L || (key == PAD_X && on_code)) {
        reading_go_to_lab((Call){app, reading, 0});
    } else if (key == KEY_H || key == PAD_X) {
        reading_hint((Call){app, reading, 0});
    } else if (meaning == KEY_ESCAPE) {
        reading_go_to_list((Call){app, reading, 0});
    }
}

static bool lesson_input(Layer *layer, App *app, const Input *input) {
    Reading *reading = layer->state;
    const Button meaning = ui_meaning(input);
    const bool focused = reading->live.focus_shown && reading->live.focus != NO_CONTROL;
    if (control_input(&reading->live, input)) {
        reading_judge(reading, app);
    } else if (!focused && (meaning == KEY_UP || meaning == KEY_DOWN)) {
        scroll_by(&reading->text, meaning == KEY_UP ? -SCROLL_STEP : SCROLL_STEP);
        scroll_by(&reading->code, meaning == KEY_UP ? -SCROLL_STEP : SCROLL_STEP);
    } else if (input->kind == INPUT_PRESS && !input->modifier) {
        press(reading, app, input);
    }
    return true;
}

static void lesson_update(Layer *layer, App *app, double seconds) {
    Reading *reading = layer->state;
    LivePage *live = &reading->live;
    if (live->figure.seconds > 0) {
        live_page_run(live, NULL); // the last frame was not drawn
    }
    control_repeat(live, seconds);
    live->figure.seconds = seconds;
    reading_judge(reading, app);
}

static void lesson_draw(Layer *layer, App *app) {
    page_layout_draw(layer->state, app);
}

const Screen lesson_screen = {.open = lesson_open,
                              .close = lesson_close,
                              .draw = lesson_draw,
                              .input = lesson_input,
                              .update = lesson_update,
                              .let_go = lesson_let_go,
                              .root = true};
