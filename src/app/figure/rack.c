#include "app/figure/rack.h"

#include "app/figure/grasp.h"

enum { PAD = 9, MOST_OPTIONS = 64, THUMB = 9 };

typedef struct Rack {
    Easel *easel;
    Ui *ui;
    Flow flow;
    TextStyle style;
    bool drawn; // or only measured
} Rack;

// The argument is the knob's index times MOST_OPTIONS, plus its new value.
static void choose(Call call) {
    Easel *easel = call.state;
    const int index = call.argument / MOST_OPTIONS;
    if (index < (int)easel->knobs.count) {
        sounds_click(&call.ui->sounds, false);
        easel_set(easel, index, (Vec2){call.argument % MOST_OPTIONS, 0});
    }
}

// The argument is the way to go, or 0 to play.
static void step(Call call) {
    Easel *easel = call.state;
    const int index = easel_find(easel, KNOB_STEPPER);
    if (index != NO_KNOB && call.argument) {
        easel_set(easel, index, (Vec2){easel->knobs.items[index].value.x + call.argument, 0});
    } else if (index != NO_KNOB) {
        grasp_play(easel, index);
    }
}

static Phrase reading_of(const Knob *knob, double value) {
    if (knob->kind == KNOB_STEPPER) {
        return text_format("%.0f of %.0f", value, knob->range.max.x);
    }
    int places = 0;
    while (places < 4 && fabs(remainder(knob->step * pow(10, places), 1)) > 1e-6) {
        places++;
    }
    return text_format("%.*f%s", places, value, knob->unit ? knob->unit : "");
}

static void draw_track(Rack *rack, const Knob *knob, Rect rect) {
    DrawList *list = &rack->ui->picture;
    Rect words = widget_cut_top(&rect, 0.5 * rect_size(rect).y);
    words.min.x += 4;
    words.max.x -= 4;
    const Phrase reading = reading_of(knob, knob->value.x);
    const TextStyle name = widget_title(rack->style.size, knob->color, ALIGN_LEFT);
    const TextStyle value = {FONT_MONO, name.size, knob->color, ALIGN_LEFT, 0};
    const double room = rect_size(words).x - widget_width(value, reading.text);
    const double width = real_min(widget_width(name, knob->name.text) + PAD, room);
    widget_label(list, widget_cut_left(&words, width), name, knob->name.text);
    widget_label(list, words, value, reading.text);
    Rect bar = rect_at(rect.min.x + TRACK_END, rect_centre(rect).y - 3,
                       rect_size(rect).x - 2 * TRACK_END, 4);
    const Rect done = widget_cut_left(&bar, knob_share(knob, knob->value.x) * rect_size(bar).x);
    const Vec2 thumb = {done.max.x, rect_centre(done).y};
    draw_rect(list, bar, COLOR_RULE);
    draw_rect(list, done, knob->color);
    draw_disc(list, thumb, THUMB, COLOR_TEXT);
    draw_disc(list, thumb, THUMB - 2, knob->color);
}

static void draw_step_button(Rack *rack, Rect rect, int way) {
    DrawList *list = &rack->ui->picture;
    const bool pauses = !way && rack->easel->playing;
    const Vec2 at = rect_centre(rect);
    const double reach = way < 0 ? -6 : 6;
    const Color color = way ? COLOR_TEXT : COLOR_SHIP;
    ui_button(rack->ui, (Hotspot){rect, step, rack->easel, way}, rack->style, "", false);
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
static double slider_width(const Rack *rack, const Knob *knob) {
    const double whole = rect_size(rack->flow.room).x;
    const Phrase words =
        text_format("%s  %s", knob->name.text, reading_of(knob, knob->range.max.x).text);
    int sliders = 0;
    ARRAY_EACH (const Knob, other, &rack->easel->knobs) {
        sliders += other->kind == KNOB_SLIDER;
    }
    const bool fits = widget_width(rack->style, words.text) + PAD < whole / 2;
    return knob->kind == KNOB_SLIDER && sliders > 1 && fits ? whole / 2 : whole;
}

static Slot lay_slider(Rack *rack, const Knob *knob) {
    Slot slot;
    slot.rect = slot.track = widget_flow(&rack->flow, slider_width(rack, knob));
    for (int way = -1; way <= 1 && knob->kind == KNOB_STEPPER && rack->drawn; way++) {
        draw_step_button(rack, widget_cut_left(&slot.track, rack->flow.height), way);
    }
    if (rack->drawn) {
        draw_track(rack, knob, slot.track);
    }
    return slot;
}

static double button_width(const Rack *rack, const char *label) {
    return real_max(widget_width(rack->style, label) + 2 * PAD, UI_TOUCH_TARGET);
}

static Rect lay_button(Rack *rack, int index, const char *label, int value, bool on) {
    const bool boxed = rack->easel->knobs.items[index].kind == KNOB_TOGGLE;
    const double box = boxed ? rack->style.size + PAD : 0;
    const Rect rect = widget_flow(&rack->flow, button_width(rack, label) + box);
    if (!rack->drawn) {
        return rect;
    }
    TextStyle style = rack->style;
    style.color = on ? COLOR_SHIP : COLOR_TEXT;
    ui_button(rack->ui, (Hotspot){rect, choose, rack->easel, index * MOST_OPTIONS + value}, style,
              "", on);
    Rect rest = rect;
    const Vec2 middle = vec2_add(rect_centre(widget_cut_left(&rest, box)), (Vec2){PAD - 2, 0});
    if (boxed) {
        draw_frame(&rack->ui->picture, rect_around(middle, 7), (Pen){style.color, 1.4, 0});
        draw_rect(&rack->ui->picture, rect_around(middle, on ? 4 : 0), style.color);
    }
    widget_label(&rack->ui->picture, rest, style, label);
    return rect;
}

// It has rows of its own, and shows its name if the first has room.
static Rect lay_choice(Rack *rack, int index) {
    const Knob *knob = &rack->easel->knobs.items[index];
    double spare = rect_size(rack->flow.room).x;
    for (int i = 0; knob->options[i]; i++) {
        spare -= button_width(rack, knob->options[i]);
    }
    rack->flow.used = (Vec2){0, widget_flow_height(&rack->flow)};
    if (spare >= button_width(rack, knob->name.text)) {
        const Rect rect = widget_flow(&rack->flow, button_width(rack, knob->name.text));
        if (rack->drawn) {
            widget_label(&rack->ui->picture, rect_grow(rect, -4),
                         widget_title(rack->style.size, COLOR_QUIET, ALIGN_LEFT), knob->name.text);
        }
    }
    Rect all = RECT_EMPTY;
    for (int i = 0; knob->options[i]; i++) {
        all = rect_union(all, lay_button(rack, index, knob->options[i], i, i == knob->value.x));
    }
    rack->flow.used.x = rect_size(rack->flow.room).x;
    return all;
}

static Slot lay_knob(Rack *rack, int index) {
    const Knob *knob = &rack->easel->knobs.items[index];
    const bool on = knob->kind == KNOB_TOGGLE && knob->value.x > 0;
    switch (knob->kind) {
    case KNOB_SLIDER:
    case KNOB_STEPPER:
        return lay_slider(rack, knob);
    case KNOB_CHOICE:
        return (Slot){lay_choice(rack, index), RECT_EMPTY};
    case KNOB_TOGGLE:
    case KNOB_BUTTON:
        return (Slot){lay_button(rack, index, knob->name.text, !on, on), RECT_EMPTY};
    default:
        return (Slot){RECT_EMPTY, RECT_EMPTY};
    }
}

static double lay_out(Easel *easel, Ui *ui, Rect rect, double text_size, bool drawn) {
    Rack rack = {easel,
                 ui,
                 {.room = rect, .height = real_max(UI_TOUCH_TARGET, 3 * text_size)},
                 widget_title(text_size, COLOR_TEXT, ALIGN_CENTRE),
                 drawn};
    for (int i = 0; i < (int)easel->knobs.count; i++) {
        const Slot slot = lay_knob(&rack, i);
        if (drawn) {
            easel->slots.items[i] = slot;
        }
        if (drawn && easel->focus_shown && i == easel->focus && slot.rect.min.x < slot.rect.max.x) {
            draw_frame(&ui->picture, slot.rect, (Pen){COLOR_SHIP, 2, 4});
        }
    }
    return widget_flow_height(&rack.flow);
}

double rack_height(Easel *easel, Ui *ui, Rect rect, double text_size) {
    return lay_out(easel, ui, rect, text_size, false);
}

void rack_draw(Easel *easel, Ui *ui, Rect rect, double text_size) {
    lay_out(easel, ui, rect, text_size, true);
}
