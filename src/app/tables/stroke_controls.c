// The aim's dial, the power's slider, the buttons that step each, and Strike.

#include "app/lab/layout.h"
#include "app/tables/description.h"
#include "app/tables/surround.h"
#include "view/game/pieces.h"
#include "view/kit/panel.h"

enum { STEP_WIDTH = 34, VALUE_TEXT = 14, VALUE_HEIGHT = 20, TRACK_INSET = 10 };
enum { DIAL_PER_DEGREE = 5, TICK_HEIGHT = 6 };

#define DEGREES "\xC2\xB0"

static Cue *cue_of(Call call) {
    return &((Attempt *)call.state)->cue;
}

static void set_aim(Call call) {
    cue_of(call)->exact.angle = call.value;
}

static void set_power(Call call) {
    cue_of(call)->exact.power = call.value / 100;
}

// The argument is the way. While the button is held, the steps grow.
static void step_aim(Call call) {
    cue_nudge(cue_of(call), call.argument * CUE_FINE_ANGLE * ui_repeat_steps(call.value, 300), 0);
}

static void step_power(Call call) {
    cue_nudge(cue_of(call), 0, call.argument * CUE_FINE_POWER);
}

// It turns by as much as it is dragged, so a finger that just misses a button spoils nothing.
static void turn_dial(Call call, const Gesture *gesture) {
    if (gesture->kind == GESTURE_DRAG) {
        cue_of(call)->exact.angle += (gesture->point.x - gesture->last.x) / DIAL_PER_DEGREE;
    } else if (gesture->kind == GESTURE_CANCEL) {
        cue_of(call)->exact.angle -= (gesture->last.x - gesture->start.x) / DIAL_PER_DEGREE;
    }
}

static void strike(Call call) {
    attempt_strike(call.state);
}

static void draw_step(Ui *ui, Widget button, Rect rect, const char *label, int way) {
    button.label = label;
    button.rect = rect;
    button.argument = way;
    button.repeats = true;
    const Color ink = ui_button_face(ui, button);
    const Vec2 middle = rect_centre(rect);
    draw_rect(&ui->picture, rect_at(middle.x - 6, middle.y - 1, 12, 2), ink);
    if (way > 0) {
        draw_rect(&ui->picture, rect_at(middle.x - 1, middle.y - 6, 2, 12), ink);
    }
}

// Puts a button at each end of the slider's rectangle, and its figure above its track.
static Widget draw_row(Ui *ui, Widget slider, Action step, const char *less, const char *more) {
    const Widget button = {.act = step, .state = slider.state, .disabled = slider.disabled};
    const double side = ui_target(ui, STEP_WIDTH);
    const Rect left = rect_cut_left(&slider.rect, side);
    const Rect right = rect_cut_right(&slider.rect, side);
    Rect rest = slider.rect;
    const Vec2 above = rect_centre(rect_cut_top(&rest, VALUE_HEIGHT));
    slider.role = ROLE_SLIDER;
    slider.track = rect_at(rest.min.x + TRACK_INSET, rect_centre(rest).y - 5,
                           rect_size(rest).x - 2 * TRACK_INSET, 8);
    draw_step(ui, button, left, less, -1);
    ui_add(ui, slider);
    draw_step(ui, button, right, more, 1);
    draw_text(&ui->picture, vec2_add(above, (Vec2){0, 2}),
              (TextStyle){FONT_MONO, VALUE_TEXT, COLOR_TEXT, ALIGN_CENTRE, rect_size(rest).x},
              "%s %s", slider.label, slider.text);
    return slider;
}

// Its ticks are a degree apart, and slide past a mark in the middle.
static void draw_dial(DrawList *list, Rect track, double angle) {
    const Vec2 middle = rect_centre(track);
    const double reach = rect_size(track).x / 2 / DIAL_PER_DEGREE;
    for (int degree = (int)ceil(angle - reach); degree <= angle + reach; degree++) {
        const double half = degree % 5 ? TICK_HEIGHT / 2.0 : TICK_HEIGHT;
        const double x = middle.x + (angle - degree) * DIAL_PER_DEGREE;
        draw_rect(list, rect_at(x - 0.5, middle.y - half, 1, 2 * half), COLOR_STAR);
    }
    draw_rect(list, rect_at(middle.x - 1, middle.y - 8, 2, 16), COLOR_SHIP);
}

static void draw_power(DrawList *list, Rect track, double power, double undone) {
    const Vec2 left = {track.min.x, rect_centre(track).y};
    const Vec2 along = {rect_size(track).x, 0};
    const Color color = palette_heat(0.15 + 0.7 * power);
    panel_bar(list, track, power, color);
    draw_disc(list, vec2_step(left, along, power), 8, color);
    if (undone > 0) {
        const Vec2 mark = vec2_step(left, along, undone);
        draw_rect(list, rect_at(mark.x - 1, mark.y - 8, 2, 16), COLOR_FIRE);
    }
}

static void draw_strike(Attempt *attempt, Ui *ui, Rect rect) {
    const Game *game = attempt_game(attempt);
    const bool rolling = !table_is_at_rest(game);
    const char *label = rolling ? "Faster" : attempt_is_decided(attempt) ? "Result" : "Strike";
    const Color color = pieces_striker_color(game);
    ui_button(ui,
              (Widget){.label = label,
                       .help = attempt_is_ready(attempt) ? description_of_aim(attempt).text : "",
                       .rect = rect,
                       .act = strike,
                       .state = attempt,
                       .on = !rolling || attempt->hurried,
                       .accent = color},
              style_title(17, color, ALIGN_CENTRE));
}

void stroke_controls_draw(Attempt *attempt, Ui *ui, const Surround *surround) {
    DrawList *list = &ui->picture;
    const bool ready = attempt_is_ready(attempt);
    const Stroke stroke = ready ? attempt_stroke(attempt)
                                : attempt->played[table_state(attempt_game(attempt))->strokes - 1];
    const Phrase angle = text_format("%.1f" DEGREES, stroke.angle);
    const Phrase power = text_format("%.0f%%", 100 * stroke.power);
    if (!layout_shows(surround->power)) {
        const TextStyle style = style_mono(COLOR_TEXT, ALIGN_CENTRE);
        const Phrase words = text_format("Aim %s, power %s", angle.text, power.text);
        const Vec2 corner = surround->stage.room.min;
        const Rect strip =
            rect_at(corner.x, corner.y, label_width(style, words.text) + PANEL_PAD, LABEL_LINE);
        draw_rect(list, strip, COLOR_PANEL);
        draw_label(list, strip, style, words.text);
        return;
    }
    const bool disabled = !ready || attempt_is_scripted(attempt);
    ui_group(ui, "The stroke");
    const Widget aim = {.label = "Aim",
                        .text = angle.text,
                        .help = "In degrees, clockwise from the table's right",
                        .rect = surround->aim,
                        .act = set_aim,
                        .state = attempt,
                        .disabled = disabled,
                        .range = {stroke.angle, 0, 360 - CUE_FINE_ANGLE, CUE_FINE_ANGLE, false},
                        .gesture = turn_dial};
    draw_dial(list, draw_row(ui, aim, step_aim, "Aim anticlockwise", "Aim clockwise").track,
              stroke.angle);
    const Widget strength = {.label = "Power",
                             .text = power.text,
                             .rect = surround->power,
                             .act = set_power,
                             .state = attempt,
                             .disabled = disabled,
                             .range = {round(100 * stroke.power), 1, 100, 1, false}};
    draw_power(list, draw_row(ui, strength, step_power, "Less power", "More power").track,
               stroke.power, attempt->undone.power);
    draw_strike(attempt, ui, surround->strike);
}
