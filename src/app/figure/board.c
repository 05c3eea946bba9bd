#include "app/figure/board.h"

#include "base/trig.h"

#include <string.h>

void board_open(Board *board, const Page *page) {
    const Vec2 size = page->size.x > 0 ? page->size : (Vec2){FIGURE_WIDTH, FIGURE_HEIGHT};
    *board = (Board){.page = page,
                     .state = memory_zeroed(1, page->start_size + 1),
                     .figure = {.camera = {{{0, 0}, size}, {0, 0}, 1},
                                .size = size,
                                .text_size = WIDGET_TEXT,
                                .board = board},
                     .focus = NO_KNOB,
                     .edited = NO_KNOB};
    if (page->start) {
        memcpy(board->state, page->start, page->start_size);
    }
    board_run(board, NULL);
}

void board_close(Board *board) {
    if (board->page->release) {
        board->page->release(board->state);
    }
    free(board->state);
    draw_free(&board->unseen);
    array_free(&board->knobs);
    array_free(&board->slots);
    array_free(&board->labels);
    array_free(&board->formula);
}

void board_run(Board *board, DrawList *list) {
    draw_begin(&board->unseen, board->figure.camera.window.max, COLOR_SPACE);
    board->figure.list = list ? list : &board->unseen;
    board->knobs.count = board->labels.count = board->formula.count = 0;
    board->met = false;
    if (board->page->show) {
        board->page->show(&board->figure, board->state);
    }
    board->figure.seconds = 0;
    board->edited = NO_KNOB;
    while (board->slots.count < board->knobs.count) {
        array_push(&board->slots, (Slot){RECT_EMPTY, RECT_EMPTY});
    }
    if (board->focus >= (int)board->knobs.count) {
        board->focus = NO_KNOB;
        board->grip = (Grip){0};
    }
}

static double snap(double value, double low, double high, double step) {
    const double steps = real_min(round((value - low) / step), floor((high - low) / step + 1e-9));
    return low + step * real_max(steps, 0);
}

void board_set(Board *board, int index, Vec2 value) {
    const Knob *knob = &board->knobs.items[index];
    const Rect range = knob->range;
    if (knob->kind == KNOB_DIAL) {
        value.x = round(value.x) - 360 * floor(round(value.x) / 360);
    }
    board->playing &= knob->kind != KNOB_STEPPER;
    board->edited = index;
    board->edit = (Vec2){snap(value.x, range.min.x, range.max.x, knob->step),
                         snap(value.y, range.min.y, range.max.y, knob->step)};
    board_run(board, NULL);
    board_run(board, NULL); // knobs that were named before this one may depend on it
}

int board_find(const Board *board, KnobKind kind) {
    ARRAY_EACH (const Knob, knob, &board->knobs) {
        if (knob->kind == kind) {
            return (int)(knob - board->knobs.items);
        }
    }
    return NO_KNOB;
}

double knob_share(const Knob *knob, double value) {
    const double low = knob->range.min.x;
    const double high = knob->range.max.x;
    if (high <= low) {
        return 0;
    }
    return real_clamp(
        knob->logarithmic ? log(value / low) / log(high / low) : (value - low) / (high - low), 0, 1);
}

double knob_value_at(const Knob *knob, double share) {
    const double low = knob->range.min.x;
    const double high = knob->range.max.x;
    return knob->logarithmic ? low * pow(high / low, share) : low + (high - low) * share;
}

// ---- The controls of figure.h

// Lists the knob, with any edit that is waiting for it.
static Knob *add_knob(Figure *figure, const char *name, Knob knob, bool *changed) {
    Board *board = figure->board;
    const bool edited = board->edited == (int)board->knobs.count;
    *changed = edited && vec2_distance(knob.value, board->edit) > 0;
    knob.value = edited ? board->edit : knob.value;
    knob.name = text_format("%s", name);
    knob.color = knob.color ? knob.color : COLOR_TEXT;
    knob.step = knob.step > 0 ? knob.step : 1;
    array_push(&board->knobs, knob);
    return &board->knobs.items[board->knobs.count - 1];
}

static bool add_whole(Figure *figure, const char *name, Knob knob, int *value, int most) {
    bool changed = false;
    knob.value.x = *value;
    knob.range.max.x = most;
    *value = (int)add_knob(figure, name, knob, &changed)->value.x;
    return changed;
}

bool figure_handle(Figure *figure, Handle handle) {
    const bool anywhere = vec2_taxicab(handle.within.min) + vec2_taxicab(handle.within.max) == 0;
    const Knob wanted = {.kind = KNOB_HANDLE,
                         .color = handle.color,
                         .value = *handle.at,
                         .range = anywhere ? (Rect){{0, 0}, figure->size} : handle.within,
                         .step = handle.snap,
                         .reach = handle.reach};
    bool changed = false;
    Knob *knob = add_knob(figure, handle.name, wanted, &changed);
    *handle.at = knob->at = knob->value;
    return changed;
}

bool figure_dial(Figure *figure, const char *name, Vec2 centre, double radius, double *degrees,
                 Color color) {
    const Knob wanted = {.kind = KNOB_DIAL,
                         .color = color,
                         .value.x = *degrees,
                         .range.max.x = 359,
                         .centre = centre};
    bool changed = false;
    Knob *knob = add_knob(figure, name, wanted, &changed);
    *degrees = knob->value.x;
    knob->at = vec2_step(centre, trig_heading(*degrees), radius);
    return changed;
}

bool figure_slider(Figure *figure, Slider slider) {
    const Knob wanted = {.kind = KNOB_SLIDER,
                         .color = slider.color,
                         .value.x = *slider.value,
                         .range = {{slider.low, 0}, {slider.high, 0}},
                         .step = slider.step,
                         .logarithmic = slider.logarithmic,
                         .unit = slider.unit};
    bool changed = false;
    *slider.value = add_knob(figure, slider.name, wanted, &changed)->value.x;
    return changed;
}

bool figure_toggle(Figure *figure, const char *name, bool *on) {
    int value = *on;
    const bool changed = add_whole(figure, name, (Knob){.kind = KNOB_TOGGLE}, &value, 1);
    *on = value;
    return changed;
}

bool figure_choice(Figure *figure, const char *name, const char *const *options, int *chosen) {
    int last = 0;
    while (options[last + 1]) {
        last++;
    }
    return add_whole(figure, name, (Knob){.kind = KNOB_CHOICE, .options = options}, chosen, last);
}

bool figure_button(Figure *figure, const char *name) {
    return add_whole(figure, name, (Knob){.kind = KNOB_BUTTON}, &(int){0}, 1);
}

bool figure_stepper(Figure *figure, int *step, int last, double steps_per_second) {
    Board *board = figure->board;
    const int before = *step;
    board->played = board->playing ? board->played + figure->seconds * steps_per_second : 0;
    *step = (int)real_clamp(*step + floor(board->played), 0, real_max(last, 0));
    board->played -= floor(board->played);
    add_whole(figure, "Step", (Knob){.kind = KNOB_STEPPER, .color = COLOR_SHIP}, step, last);
    board->playing &= *step < last;
    return *step != before;
}

void figure_goal(Figure *figure, bool met) {
    figure->board->met = met;
}
