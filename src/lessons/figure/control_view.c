#include "lessons/figure/control_view.h"

enum { PAD = 8, MOST_OPTIONS = 64 };

typedef struct ControlRows {
    LivePage *live;
    Ui *ui;
    Flow flow;
    TextStyle style;
    bool drawn; // or only measured
} ControlRows;

// ---- What they do. The argument is the control's index, unless it says otherwise.

static void slide(Call call) {
    live_page_set(call.state, call.argument, (Vec2){call.value, 0});
}

// A button's value is 0 until it is pressed, so it too is flipped.
static void flip(Call call) {
    LivePage *live = call.state;
    if (call.argument < (int)live->controls.count) {
        live_page_set(live, call.argument,
                      (Vec2){1 - live->controls.items[call.argument].value.x, 0});
    }
}

// The argument is the control's index times MOST_OPTIONS, plus the option's.
static void pick(Call call) {
    live_page_set(call.state, call.argument / MOST_OPTIONS,
                  (Vec2){call.argument % MOST_OPTIONS, 0});
}

// The argument is 1 or -1 to step that way, and 0 to play or pause.
static void step(Call call) {
    LivePage *live = call.state;
    const int index = live_page_find(live, PAGE_STEPPER);
    if (index == NO_CONTROL) {
        return;
    }
    const double at = live->controls.items[index].value.x;
    const double last = live->controls.items[index].range.max.x;
    const bool plays = !call.argument && !live->playing;
    const double next = at + call.argument * ui_repeat_steps(call.value, last);
    live_page_set(live, index, (Vec2){plays && at >= last ? 0 : next, 0});
    live->playing = plays;
}

// ---- How they are laid out

static Phrase value_text(const PageControl *control, double value) {
    if (control->kind == PAGE_STEPPER) {
        return text_format("%.0f of %.0f", value, control->range.max.x);
    }
    int places = 0;
    while (places < 4 && fabs(remainder(control->step * pow(10, places), 1)) > 1e-6) {
        places++;
    }
    return text_format("%.*f%s", places, value, control->unit ? control->unit : "");
}

static void draw_step_button(const ControlRows *rows, Rect rect, int way) {
    static const char *const labels[] = {"Step back", "Play", "Step forward"};
    static const Button keys[] = {KEY_COMMA, KEY_SPACE, KEY_PERIOD};
    DrawList *list = &rows->ui->picture;
    const bool pauses = !way && rows->live->playing;
    const Vec2 at = rect_centre(rect);
    const Color ink = ui_button_face(rows->ui, (Widget){.label = pauses ? "Pause" : labels[way + 1],
                                                        .rect = rect,
                                                        .act = step,
                                                        .state = rows->live,
                                                        .argument = way,
                                                        .key = keys[way + 1],
                                                        .repeats = way});
    if (way) {
        draw_text(list, at, (TextStyle){FONT_MONO, rows->style.size + 2, ink, ALIGN_CENTRE, 0},
                  "%+d", way);
    } else if (pauses) {
        draw_rect(list, rect_at(at.x - 6, at.y - 7, 4, 14), UI_ACCENT);
        draw_rect(list, rect_at(at.x + 2, at.y - 7, 4, 14), UI_ACCENT);
    } else {
        draw_polygon(list, (Vec2[]){{at.x - 6, at.y - 7}, {at.x + 6, at.y}, {at.x - 6, at.y + 7}},
                     3, UI_ACCENT);
    }
}

// Sliders go two to a row when there are several, and their words fit.
static double slider_width(const ControlRows *rows, const PageControl *control) {
    const double whole = rect_size(rows->flow.room).x;
    const double name = label_width(rows->style, control->name.text);
    const double value = label_width(rows->style, value_text(control, control->range.max.x).text);
    int sliders = 0;
    ARRAY_EACH (const PageControl, other, &rows->live->controls) {
        sliders += other->kind == PAGE_SLIDER;
    }
    const bool fits = name + value + 3 * PAD < whole / 2;
    return control->kind == PAGE_SLIDER && sliders > 1 && fits ? whole / 2 : whole;
}

static void lay_slider(ControlRows *rows, int index) {
    const PageControl *control = &rows->live->controls.items[index];
    Rect rect = flow_next(&rows->flow, slider_width(rows, control));
    if (!rows->drawn) {
        return;
    }
    for (int way = -1; way <= 1 && control->kind == PAGE_STEPPER; way++) {
        draw_step_button(rows, rect_cut_left(&rect, UI_TOUCH_TARGET), way);
    }
    ui_slider(rows->ui,
              (Widget){.role = ROLE_SLIDER,
                       .label = control->name.text,
                       .text = value_text(control, control->value.x).text,
                       .rect = rect,
                       .act = slide,
                       .state = rows->live,
                       .argument = index,
                       .range = {control->value.x, control->range.min.x, control->range.max.x,
                                 control->step, control->logarithmic}},
              style_title(rows->style.size, control->color, ALIGN_LEFT));
}

static double button_width(const ControlRows *rows, Widget widget) {
    return real_max(ui_button_width(rows->ui, widget, rows->style), UI_TOUCH_TARGET);
}

static void lay_button(ControlRows *rows, Widget widget) {
    widget.rect = flow_next(&rows->flow, button_width(rows, widget));
    widget.state = rows->live;
    if (rows->drawn) {
        ui_button(rows->ui, widget, rows->style);
    }
}

// It has rows of its own, and shows its name if the first has room.
static void lay_choice(ControlRows *rows, int index) {
    const PageControl *control = &rows->live->controls.items[index];
    const double name = button_width(rows, (Widget){.label = control->name.text});
    double spare = rect_size(rows->flow.room).x;
    for (int i = 0; control->options[i]; i++) {
        spare -= button_width(rows, (Widget){.label = control->options[i]});
    }
    rows->flow.used = (Vec2){0, flow_height(&rows->flow)};
    if (spare >= name) {
        const Rect rect = flow_next(&rows->flow, name);
        if (rows->drawn) {
            draw_label(&rows->ui->picture, rect_grow(rect, -PAD),
                       style_title(rows->style.size, COLOR_QUIET, ALIGN_LEFT), control->name.text);
        }
    }
    const char *group = rows->ui->group;
    ui_group(rows->ui, control->name.text);
    for (int i = 0; control->options[i]; i++) {
        lay_button(rows, (Widget){.role = ROLE_CHOICE,
                                  .label = control->options[i],
                                  .act = pick,
                                  .argument = index * MOST_OPTIONS + i,
                                  .on = i == control->value.x});
    }
    ui_group(rows->ui, group);
    rows->flow.used.x = rect_size(rows->flow.room).x;
}

static double lay_out(LivePage *live, Ui *ui, Rect rect, double text_size, bool drawn) {
    ControlRows rows = {live,
                        ui,
                        {.room = rect, .height = real_max(UI_TOUCH_TARGET, 3 * text_size)},
                        style_title(text_size, COLOR_TEXT, ALIGN_CENTRE),
                        drawn};
    for (int i = 0; i < (int)live->controls.count; i++) {
        const PageControl *control = &live->controls.items[i];
        const bool toggles = control->kind == PAGE_TOGGLE;
        if (control->kind == PAGE_SLIDER || control->kind == PAGE_STEPPER) {
            lay_slider(&rows, i);
        } else if (control->kind == PAGE_CHOICE) {
            lay_choice(&rows, i);
        } else if (!control_is_in_figure(control)) {
            lay_button(&rows, (Widget){.role = toggles ? ROLE_TOGGLE : ROLE_BUTTON,
                                       .label = control->name.text,
                                       .act = flip,
                                       .argument = i,
                                       .on = toggles && control->value.x > 0});
        }
    }
    return flow_height(&rows.flow);
}

double control_view_height(LivePage *live, Ui *ui, Rect rect, double text_size) {
    return lay_out(live, ui, rect, text_size, false);
}

void control_view_draw(LivePage *live, Ui *ui, Rect rect, double text_size) {
    lay_out(live, ui, rect, text_size, true);
}
