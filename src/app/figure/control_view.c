#include "app/figure/control_view.h"

#include "app/figure/control_input.h"

enum { PAD = 9, MOST_OPTIONS = 64, THUMB = 9 };

typedef struct ControlRows {
    LivePage *live;
    App *app;
    Flow flow;
    TextStyle style;
    bool drawn; // or only measured
} ControlRows;

// The argument is the control's index times MOST_OPTIONS, plus its new value.
static void choose(Call call) {
    LivePage *live = call.state;
    const int index = call.argument / MOST_OPTIONS;
    if (index < (int)live->controls.count) {
        sounds_click(&call.app->sounds, false);
        live_page_set(live, index, (Vec2){call.argument % MOST_OPTIONS, 0});
    }
}

// The argument is the way to go, or 0 to play.
static void step(Call call) {
    LivePage *live = call.state;
    const int index = live_page_find(live, PAGE_STEPPER);
    if (index != NO_CONTROL && call.argument) {
        live_page_set(live, index, (Vec2){live->controls.items[index].value.x + call.argument, 0});
    } else if (index != NO_CONTROL) {
        control_play(live, index);
    }
}

static Phrase reading_of(const PageControl *control, double value) {
    if (control->kind == PAGE_STEPPER) {
        return text_format("%.0f of %.0f", value, control->range.max.x);
    }
    int places = 0;
    while (places < 4 && fabs(remainder(control->step * pow(10, places), 1)) > 1e-6) {
        places++;
    }
    return text_format("%.*f%s", places, value, control->unit ? control->unit : "");
}

static void draw_track(ControlRows *rows, const PageControl *control, Rect rect) {
    DrawList *list = &rows->app->ui->picture;
    Rect words = rect_cut_top(&rect, 0.5 * rect_size(rect).y);
    words.min.x += 4;
    words.max.x -= 4;
    const Phrase reading = reading_of(control, control->value.x);
    const TextStyle name = style_title(rows->style.size, control->color, ALIGN_LEFT);
    const TextStyle value = {FONT_MONO, name.size, control->color, ALIGN_LEFT, 0};
    const double room = rect_size(words).x - label_width(value, reading.text);
    const double width = real_min(label_width(name, control->name.text) + PAD, room);
    draw_label(list, rect_cut_left(&words, width), name, control->name.text);
    draw_label(list, words, value, reading.text);
    Rect bar = rect_at(rect.min.x + TRACK_END, rect_centre(rect).y - 3,
                       rect_size(rect).x - 2 * TRACK_END, 4);
    const Rect done =
        rect_cut_left(&bar, control_share(control, control->value.x) * rect_size(bar).x);
    const Vec2 thumb = {done.max.x, rect_centre(done).y};
    draw_rect(list, bar, COLOR_RULE);
    draw_rect(list, done, control->color);
    draw_disc(list, thumb, THUMB, COLOR_TEXT);
    draw_disc(list, thumb, THUMB - 2, control->color);
}

static void draw_step_button(ControlRows *rows, Rect rect, int way) {
    DrawList *list = &rows->app->ui->picture;
    const bool pauses = !way && rows->live->playing;
    const Vec2 at = rect_centre(rect);
    const double reach = way < 0 ? -6 : 6;
    const Color color = way ? COLOR_TEXT : COLOR_SHIP;
    ui_button(rows->app, (Hotspot){rect, step, rows->live, way}, rows->style, "", false);
    if (pauses) {
        draw_rect(list, rect_at(at.x - 6, at.y - 7, 4, 14), color);
        draw_rect(list, rect_at(at.x + 2, at.y - 7, 4, 14), color);
        return;
    }
    draw_polygon(list,
                 (Vec2[]){{at.x - reach, at.y - 7}, {at.x + reach, at.y}, {at.x - reach, at.y + 7}},
                 3, color);
    if (way) {
        draw_rect(list, rect_at(at.x + reach - 1.5, at.y - 7, 3, 14), color);
    }
}

// Sliders go two to a row when there are several, and their words fit.
static double slider_width(const ControlRows *rows, const PageControl *control) {
    const double whole = rect_size(rows->flow.room).x;
    const Phrase words =
        text_format("%s  %s", control->name.text, reading_of(control, control->range.max.x).text);
    int sliders = 0;
    ARRAY_EACH (const PageControl, other, &rows->live->controls) {
        sliders += other->kind == PAGE_SLIDER;
    }
    const bool fits = label_width(rows->style, words.text) + PAD < whole / 2;
    return control->kind == PAGE_SLIDER && sliders > 1 && fits ? whole / 2 : whole;
}

static Slot lay_slider(ControlRows *rows, const PageControl *control) {
    Slot slot;
    slot.rect = slot.track = flow_next(&rows->flow, slider_width(rows, control));
    for (int way = -1; way <= 1 && control->kind == PAGE_STEPPER && rows->drawn; way++) {
        draw_step_button(rows, rect_cut_left(&slot.track, rows->flow.height), way);
    }
    rect_cut_left(&slot.track, control->kind == PAGE_STEPPER ? PAD : 0);
    if (rows->drawn) {
        draw_track(rows, control, slot.track);
    }
    return slot;
}

static double button_width(const ControlRows *rows, const char *label) {
    return real_max(label_width(rows->style, label) + 2 * PAD, UI_TOUCH_TARGET);
}

static Rect lay_button(ControlRows *rows, int index, const char *label, int value, bool on) {
    const bool boxed = rows->live->controls.items[index].kind == PAGE_TOGGLE;
    const double box = boxed ? rows->style.size + PAD : 0;
    const Rect rect = flow_next(&rows->flow, button_width(rows, label) + box);
    if (!rows->drawn) {
        return rect;
    }
    TextStyle style = rows->style;
    style.color = on ? COLOR_SHIP : COLOR_TEXT;
    ui_button(rows->app, (Hotspot){rect, choose, rows->live, index * MOST_OPTIONS + value}, style,
              "", on);
    Rect rest = rect;
    const Vec2 middle = vec2_add(rect_centre(rect_cut_left(&rest, box)), (Vec2){PAD - 2, 0});
    if (boxed) {
        draw_frame(&rows->app->ui->picture, rect_around(middle, 7), (Pen){style.color, 1.4, 0});
        draw_rect(&rows->app->ui->picture, rect_around(middle, on ? 4 : 0), style.color);
    }
    draw_label(&rows->app->ui->picture, rest, style, label);
    return rect;
}

// It has rows of its own, and shows its name if the first has room.
static Rect lay_choice(ControlRows *rows, int index) {
    const PageControl *control = &rows->live->controls.items[index];
    double spare = rect_size(rows->flow.room).x;
    for (int i = 0; control->options[i]; i++) {
        spare -= button_width(rows, control->options[i]);
    }
    rows->flow.used = (Vec2){0, flow_height(&rows->flow)};
    if (spare >= button_width(rows, control->name.text)) {
        const Rect rect = flow_next(&rows->flow, button_width(rows, control->name.text));
        if (rows->drawn) {
            draw_label(&rows->app->ui->picture, rect_grow(rect, -4),
                       style_title(rows->style.size, COLOR_QUIET, ALIGN_LEFT), control->name.text);
        }
    }
    Rect all = RECT_EMPTY;
    for (int i = 0; control->options[i]; i++) {
        all =
            rect_union(all, lay_button(rows, index, control->options[i], i, i == control->value.x));
    }
    rows->flow.used.x = rect_size(rows->flow.room).x;
    return all;
}

static Slot lay_control(ControlRows *rows, int index) {
    const PageControl *control = &rows->live->controls.items[index];
    const bool on = control->kind == PAGE_TOGGLE && control->value.x > 0;
    switch (control->kind) {
    case PAGE_SLIDER:
    case PAGE_STEPPER:
        return lay_slider(rows, control);
    case PAGE_CHOICE:
        return (Slot){lay_choice(rows, index), RECT_EMPTY};
    case PAGE_TOGGLE:
    case PAGE_BUTTON:
        return (Slot){lay_button(rows, index, control->name.text, !on, on), RECT_EMPTY};
    default:
        return (Slot){RECT_EMPTY, RECT_EMPTY};
    }
}

static double lay_out(LivePage *live, App *app, Rect rect, double text_size, bool drawn) {
    ControlRows rows = {live,
                        app,
                        {.room = rect, .height = real_max(UI_TOUCH_TARGET, 3 * text_size)},
                        style_title(text_size, COLOR_TEXT, ALIGN_CENTRE),
                        drawn};
    for (int i = 0; i < (int)live->controls.count; i++) {
        const Slot slot = lay_control(&rows, i);
        if (drawn) {
            live->slots.items[i] = slot;
        }
        if (drawn && live->focus_shown && i == live->focus && slot.rect.min.x < slot.rect.max.x) {
            draw_frame(&app->ui->picture, slot.rect, (Pen){COLOR_SHIP, 2, 4});
        }
    }
    return flow_height(&rows.flow);
}

double control_view_height(LivePage *live, App *app, Rect rect, double text_size) {
    return lay_out(live, app, rect, text_size, false);
}

void control_view_draw(LivePage *live, App *app, Rect rect, double text_size) {
    lay_out(live, app, rect, text_size, true);
}
