#include "app/figure/easel.h"

#include "base/trig.h"

#include <string.h>

void easel_open(Easel *easel, const Page *page) {
    const Vec2 size = page->size.x > 0 ? page->size : (Vec2){FIGURE_WIDTH, FIGURE_HEIGHT};
    *easel = (Easel){.page = page,
                     .state = memory_zeroed(1, page->start_size + 1),
                     .figure = {.camera = {{{0, 0}, size}, {0, 0}, 1},
                                .size = size,
                                .text_size = WIDGET_TEXT,
                                .easel = easel},
                     .focus = NO_KNOB,
                     .edited = NO_KNOB};
    if (page->start) {
        memcpy(easel->state, page->start, page->start_size);
    }
    easel_run(easel, NULL);
}

void easel_close(Easel *easel) {
    if (easel->page->release) {
        easel->page->release(easel->state);
    }
    free(easel->state);
    draw_free(&easel->unseen);
    array_free(&easel->knobs);
    array_free(&easel->slots);
    array_free(&easel->labels);
    array_free(&easel->formula);
}

void easel_run(Easel *easel, DrawList *list) {
    draw_begin(&easel->unseen, easel->figure.camera.window.max, COLOR_SPACE);
    easel->figure.list = list ? list : &easel->unseen;
    easel->knobs.count = easel->labels.count = easel->formula.count = 0;
    easel->met = false;
    if (easel->page->show) {
        easel->page->show(&easel->figure, easel->state);
    }
    easel->figure.seconds = 0;
    easel->edited = NO_KNOB;
    while (easel->slots.count < easel->knobs.count) {
        array_push(&easel->slots, (Slot){RECT_EMPTY, RECT_EMPTY});
    }
    if (easel->focus >= (int)easel->knobs.count) {
        easel->focus = NO_KNOB;
        easel->grasp = (Grasp){0};
    }
}

static double snap(double value, double low, double high, double step) {
    const double steps = real_min(round((value - low) / step), floor((high - low) / step + 1e-9));
    return low + step * real_max(steps, 0);
}

void easel_set(Easel *easel, int index, Vec2 value) {
    const Knob *knob = &easel->knobs.items[index];
    const Rect range = knob->range;
    if (knob->kind == KNOB_DIAL) {
        value.x = round(value.x) - 360 * floor(round(value.x) / 360);
    }
    easel->playing &= knob->kind != KNOB_STEPPER;
    easel->edited = index;
    easel->edit = (Vec2){snap(value.x, range.min.x, range.max.x, knob->step),
                         snap(value.y, range.min.y, range.max.y, knob->step)};
    easel_run(easel, NULL);
    easel_run(easel, NULL); // knobs that were named before this one may depend on it
}

int easel_find(const Easel *easel, KnobKind kind) {
    ARRAY_EACH (const Knob, knob, &easel->knobs) {
        if (knob->kind == kind) {
            return (int)(knob - easel->knobs.items);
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
    return real_clamp(knob->logarithmic ? log(value / low) / log(high / low)
                                        : (value - low) / (high - low),
                      0, 1);
}

double knob_value_at(const Knob *knob, double share) {
    const double low = knob->range.min.x;
    const double high = knob->range.max.x;
    return knob->logarithmic ? low * pow(high / low, share) : low + (high - low) * share;
}

// ---- The controls of figure.h

// Lists the knob, with any edit that is waiting for it.
static Knob *add_knob(Figure *figure, const char *name, Knob knob, bool *changed) {
    Easel *easel = figure->easel;
    const bool edited = easel->edited == (int)easel->knobs.count;
    *changed = edited && vec2_distance(knob.value, easel->edit) > 0;
    knob.value = edited ? easel->edit : knob.value;
    knob.name = text_format("%s", name);
    knob.color = knob.color ? knob.color : COLOR_TEXT;
    knob.step = knob.step > 0 ? knob.step : 1;
    array_push(&easel->knobs, knob);
    return &easel->knobs.items[easel->knobs.count - 1];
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
    Easel *easel = figure->easel;
    const int before = *step;
    easel->played = easel->playing ? easel->played + figure->seconds * steps_per_second : 0;
    *step = (int)real_clamp(*step + floor(easel->played), 0, real_max(last, 0));
    easel->played -= floor(easel->played);
    add_whole(figure, "Step", (Knob){.kind = KNOB_STEPPER, .color = COLOR_SHIP}, step, last);
    easel->playing &= *step < last;
    return *step != before;
}

void figure_goal(Figure *figure, bool met) {
    figure->easel->met = met;
}
