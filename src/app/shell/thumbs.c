#include "app/shell/thumbs.h"

#include "base/trig.h"
#include "game/state/tuning.h"

// A thumb aims from AIM_FROM, and thrusts as well beyond the stick's ring.
enum { AIM_FROM = 8, STICK_RING = 46, KNOB = 20, STICK_INSET = 78, BUTTON_SLOP = 8 };

// Degrees. Thrust waits for the turn, so that the ship never sets off the wrong way.
enum { THRUST_WITHIN = 50 };

// Seconds in which a small turn would be made good. Any less, and a few ticks would overshoot it.
#define LEAST_SETTLING 0.04

typedef struct Pad {
    Control control;
    const char *label;
    Vec2 inset; // from the page's bottom right corner
    double radius;
    Color color;
} Pad;

static const Pad pads[] = {
    {CONTROL_FIRE, "FIRE", {52, 56}, 40, COLOR_FIRE},
    {CONTROL_SHIELD, "SHIELD", {134, 44}, 33, COLOR_SHIP},
    {CONTROL_HYPERSPACE, "JUMP", {36, 132}, 25, COLOR_WELL},
};

const char *thumbs_name(Control control) {
    for (size_t i = 0; i < COUNT_OF(pads); i++) {
        if (pads[i].control == control) {
            return pads[i].label;
        }
    }
    return control == CONTROL_THRUST ? "Stick, past its ring" : "Stick";
}

static Vec2 centre_of(const App *app, const Pad *pad) {
    return vec2_sub(ui_page(app->ui).max, pad->inset);
}

// The eyes are on the ship, so a near miss counts; but a jump may be fatal, so it must be meant.
static const Pad *nearest_pad(const App *app, Vec2 point, bool landing) {
    const Pad *nearest = pads;
    double least = INFINITY;
    for (const Pad *pad = pads; pad < pads + COUNT_OF(pads); pad++) {
        const double gap = vec2_distance(point, centre_of(app, pad)) - pad->radius;
        if (gap < least && (pad->control != CONTROL_HYPERSPACE || (landing && gap <= 0))) {
            nearest = pad;
            least = gap;
        }
    }
    return nearest;
}

static Thumb *thumb_of(Controls *controls, int finger) {
    for (Thumb *thumb = controls->thumbs; thumb < controls->thumbs + CONTROLS_THUMBS; thumb++) {
        if (thumb->down && thumb->finger == finger) {
            return thumb;
        }
    }
    return NULL;
}

static const Thumb *thumb_on(const Controls *controls, Control control) {
    for (int i = 0; i < CONTROLS_THUMBS; i++) {
        if (controls->thumbs[i].down && controls->thumbs[i].control == control) {
            return &controls->thumbs[i];
        }
    }
    return NULL;
}

// The stick comes to the thumb, wherever that lands on the left.
static void land(App *app, const Input *input) {
    Controls *controls = &app->controls;
    const Pad *pad = nearest_pad(app, input->point, true);
    const bool presses =
        input->point.x > rect_centre(ui_page(app->ui)).x ||
        vec2_distance(input->point, centre_of(app, pad)) < pad->radius + BUTTON_SLOP;
    Thumb *thumb = thumb_of(controls, input->finger);
    for (int i = 0; i < CONTROLS_THUMBS && !thumb; i++) {
        thumb = controls->thumbs[i].down ? NULL : &controls->thumbs[i];
    }
    if (thumb && (presses || !thumb_on(controls, THUMB_STICK))) {
        *thumb = (Thumb){true, input->finger, presses ? pad->control : THUMB_STICK, input->point,
                         input->point};
        controls->tapped[pad->control] |= presses;
    }
}

bool thumbs_input(App *app, const Input *input) {
    Thumb *thumb = thumb_of(&app->controls, input->finger);
    if (input->kind == INPUT_TOUCH) {
        land(app, input);
    } else if (input->kind != INPUT_TOUCH_MOVE && input->kind != INPUT_TOUCH_END) {
        return false;
    } else if (thumb) {
        thumb->down = input->kind == INPUT_TOUCH_MOVE;
        thumb->at = input->point;
        if (thumb->control == CONTROL_FIRE || thumb->control == CONTROL_SHIELD) {
            thumb->control = nearest_pad(app, input->point, false)->control;
        }
    }
    return true;
}

static Vec2 push_of(const Thumb *stick) {
    return stick ? vec2_sub(stick->at, stick->start) : (Vec2){0, 0};
}

void thumbs_steer(Controls *controls, Vec2 heading, double seconds) {
    for (size_t i = 0; i < COUNT_OF(pads); i++) {
        controls->touched[pads[i].control] = thumb_on(controls, pads[i].control);
    }
    const Vec2 push = push_of(thumb_on(controls, THUMB_STICK));
    const double error =
        vec2_length(push) > AIM_FROM
            ? trig_degrees(atan2(vec2_cross(heading, push), vec2_dot(heading, push)))
            : 0;
    controls->aim = error / (SHIP_TURN_RATE * real_max(2 * seconds, LEAST_SETTLING));
    controls->touched[CONTROL_THRUST] =
        vec2_length(push) > STICK_RING && fabs(error) < THRUST_WITHIN;
}

// Faint, since rocks may pass beneath.
static void draw_round(DrawList *list, Vec2 centre, double radius, Color color, bool held) {
    draw_disc(list, centre, radius, color_fade(color, held ? 0.35 : 0.1));
    draw_ring(list, centre, radius, (Pen){color_fade(color, held ? 0.9 : 0.5), 1.5, 0});
}

void thumbs_draw(App *app) {
    DrawList *list = &app->ui->picture;
    const Controls *controls = &app->controls;
    const Thumb *stick = thumb_on(controls, THUMB_STICK);
    const Vec2 base =
        stick ? stick->start : (Vec2){STICK_INSET, ui_page(app->ui).max.y - STICK_INSET};
    draw_clip(list, ui_page(app->ui));
    draw_round(list, base, STICK_RING, COLOR_QUIET, controls->touched[CONTROL_THRUST]);
    draw_round(list, vec2_add(base, vec2_limit(push_of(stick), STICK_RING + KNOB)), KNOB,
               COLOR_TEXT, stick);
    for (const Pad *pad = pads; pad < pads + COUNT_OF(pads); pad++) {
        draw_round(list, centre_of(app, pad), pad->radius, pad->color,
                   thumb_on(controls, pad->control));
        draw_text(list, centre_of(app, pad), style_title(13, pad->color, ALIGN_CENTRE), "%s",
                  pad->label);
    }
}
