#include "lessons/figure/live_page.h"

#include "base/trig.h"

#include <string.h>

void live_page_open(LivePage *live, const Page *page) {
    const Vec2 size = page->size.x > 0 ? page->size : (Vec2){FIGURE_WIDTH, FIGURE_HEIGHT};
    *live = (LivePage){.page = page,
                       .state = memory_zeroed(1, page->start_size + 1),
                       .figure = {.camera = {{{0, 0}, size}, {0, 0}, 1},
                                  .size = size,
                                  .text_size = LABEL_SIZE,
                                  .live = live},
                       .edited = NO_CONTROL};
    if (page->start) {
        memcpy(live->state, page->start, page->start_size);
    }
    live_page_run(live, NULL);
}

void live_page_close(LivePage *live) {
    if (live->page->release) {
        live->page->release(live->state);
    }
    free(live->state);
    draw_free(&live->unseen);
    array_free(&live->controls);
    array_free(&live->grabs);
    array_free(&live->labels);
    array_free(&live->formula);
}

LivePage *live_pages_get(LivePages *pages, const Page *page) {
    ARRAY_EACH (const KeptPage, kept, pages) {
        if (kept->page == page) {
            return kept->live;
        }
    }
    LivePage *live = memory_zeroed(1, sizeof *live);
    live_page_open(live, page);
    array_push(pages, (KeptPage){page, live});
    return live;
}

void live_pages_free(LivePages *pages) {
    ARRAY_EACH (const KeptPage, kept, pages) {
        live_page_close(kept->live);
        free(kept->live);
    }
    array_free(pages);
}

void live_page_run(LivePage *live, DrawList *list) {
    draw_begin(&live->unseen, live->figure.camera.window.max, COLOR_SPACE);
    live->figure.list = list ? list : &live->unseen;
    live->controls.count = live->labels.count = live->formula.count = 0;
    live->met = false;
    if (live->page->show) {
        live->page->show(&live->figure, live->state);
    }
    live->figure.seconds = 0;
    live->edited = NO_CONTROL;
    while (live->grabs.count < live->controls.count) {
        array_push(&live->grabs, (Grab){0});
    }
}

static double snap(double value, double low, double high, double step) {
    const double steps = real_min(round((value - low) / step), floor((high - low) / step + 1e-9));
    return low + step * real_max(steps, 0);
}

void live_page_set(LivePage *live, int index, Vec2 value) {
    if (index >= (int)live->controls.count) {
        return;
    }
    const PageControl *control = &live->controls.items[index];
    const Rect range = control->range;
    if (control->kind == PAGE_DIAL) {
        value.x = round(value.x) - 360 * floor(round(value.x) / 360);
    }
    live->playing &= control->kind != PAGE_STEPPER;
    live->edited = index;
    live->edit = (Vec2){snap(value.x, range.min.x, range.max.x, control->step),
                        snap(value.y, range.min.y, range.max.y, control->step)};
    live_page_run(live, NULL);
    live_page_run(live, NULL); // controls that were named before this one may depend on it
}

int live_page_find(const LivePage *live, PageControlKind kind) {
    ARRAY_EACH (const PageControl, control, &live->controls) {
        if (control->kind == kind) {
            return (int)(control - live->controls.items);
        }
    }
    return NO_CONTROL;
}

// ---- The controls of figure.h

// Lists the control, with any edit that is waiting for it.
static PageControl *add_control(Figure *figure, const char *name, PageControl control,
                                bool *changed) {
    LivePage *live = figure->live;
    const bool edited = live->edited == (int)live->controls.count;
    *changed = edited && vec2_distance(control.value, live->edit) > 0;
    control.value = edited ? live->edit : control.value;
    control.name = text_format("%s", name);
    control.color = control.color ? control.color : COLOR_TEXT;
    control.step = control.step > 0 ? control.step : 1;
    array_push(&live->controls, control);
    return &live->controls.items[live->controls.count - 1];
}

static bool add_whole(Figure *figure, const char *name, PageControl control, int *value, int most) {
    bool changed = false;
    control.value.x = *value;
    control.range.max.x = most;
    *value = (int)add_control(figure, name, control, &changed)->value.x;
    return changed;
}

bool figure_handle(Figure *figure, Handle handle) {
    const bool anywhere = vec2_taxicab(handle.within.min) + vec2_taxicab(handle.within.max) == 0;
    const PageControl wanted = {.kind = PAGE_HANDLE,
                                .color = handle.color,
                                .value = *handle.at,
                                .range = anywhere ? (Rect){{0, 0}, figure->size} : handle.within,
                                .step = handle.snap,
                                .reach = handle.reach};
    bool changed = false;
    PageControl *control = add_control(figure, handle.name, wanted, &changed);
    *handle.at = control->at = control->value;
    return changed;
}

bool figure_dial(Figure *figure, const char *name, Vec2 centre, double radius, double *degrees,
                 Color color) {
    const PageControl wanted = {.kind = PAGE_DIAL,
                                .color = color,
                                .value.x = *degrees,
                                .range.max.x = 359,
                                .centre = centre};
    bool changed = false;
    PageControl *control = add_control(figure, name, wanted, &changed);
    *degrees = control->value.x;
    control->at = vec2_step(centre, trig_heading(*degrees), radius);
    return changed;
}

bool figure_slider(Figure *figure, Slider slider) {
    const PageControl wanted = {.kind = PAGE_SLIDER,
                                .color = slider.color,
                                .value.x = *slider.value,
                                .range = {{slider.low, 0}, {slider.high, 0}},
                                .step = slider.step,
                                .logarithmic = slider.logarithmic,
                                .unit = slider.unit};
    bool changed = false;
    *slider.value = add_control(figure, slider.name, wanted, &changed)->value.x;
    return changed;
}

bool figure_toggle(Figure *figure, const char *name, bool *on) {
    int value = *on;
    const bool changed = add_whole(figure, name, (PageControl){.kind = PAGE_TOGGLE}, &value, 1);
    *on = value;
    return changed;
}

bool figure_choice(Figure *figure, const char *name, const char *const *options, int *chosen) {
    int last = 0;
    while (options[last + 1]) {
        last++;
    }
    return add_whole(figure, name, (PageControl){.kind = PAGE_CHOICE, .options = options}, chosen,
                     last);
}

bool figure_button(Figure *figure, const char *name) {
    return add_whole(figure, name, (PageControl){.kind = PAGE_BUTTON}, &(int){0}, 1);
}

bool figure_stepper(Figure *figure, int *step, int last, double steps_per_second) {
    LivePage *live = figure->live;
    const int before = *step;
    live->played = live->playing ? live->played + figure->seconds * steps_per_second : 0;
    *step = (int)real_clamp(*step + floor(live->played), 0, real_max(last, 0));
    live->played -= floor(live->played);
    add_whole(figure, "Step", (PageControl){.kind = PAGE_STEPPER, .color = COLOR_SHIP}, step, last);
    live->playing &= *step < last;
    return *step != before;
}

void figure_goal(Figure *figure, bool met) {
    figure->live->met = met;
}
