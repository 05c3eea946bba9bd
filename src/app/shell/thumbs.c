#include "app/shell/thumbs.h"

// A thumb aims from AIM_FROM, and thrusts as well beyond the stick's ring.
enum { AIM_FROM = 8, STICK_RING = 46, KNOB = 20, STICK_INSET = 78, BUTTON_SLOP = 8 };

// Degrees. Thrust waits for the turn, so that the ship never sets off the wrong way.
enum { THRUST_WITHIN = 50 };

typedef struct ThumbButton {
    Control control;
    const char *label;
    Vec2 inset; // from the page's bottom right corner
    double radius;
    Color color;
} ThumbButton;

static const ThumbButton buttons[] = {
    {CONTROL_FIRE, "FIRE", {52, 56}, 40, COLOR_FIRE},
    {CONTROL_SHIELD, "SHIELD", {134, 44}, 33, COLOR_SHIP},
    {CONTROL_HYPERSPACE, "JUMP", {36, 132}, 25, COLOR_WELL},
};

const char *thumbs_name(Control control) {
    for (size_t i = 0; i < COUNT_OF(buttons); i++) {
        if (buttons[i].control == control) {
            return buttons[i].label;
        }
    }
    return control == CONTROL_THRUST ? "Stick, past its ring" : "Stick";
}

static Vec2 centre_of(const Ui *ui, const ThumbButton *button) {
    return vec2_sub(ui_page(ui).max, button->inset);
}

// The player is watching the ship, so a near miss counts. A jump may be fatal, so that button takes
// only a finger that lands right on it.
static const ThumbButton *nearest_button(const Ui *ui, Vec2 point, bool landing) {
    const ThumbButton *nearest = buttons;
    double least = INFINITY;
    for (const ThumbButton *button = buttons; button < buttons + COUNT_OF(buttons); button++) {
        const double gap = vec2_distance(point, centre_of(ui, button)) - button->radius;
        if (gap < least && (button->control != CONTROL_HYPERSPACE || (landing && gap <= 0))) {
            nearest = button;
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
static void land(Controls *controls, const Ui *ui, const Gesture *gesture) {
    const Vec2 point = gesture->point;
    const ThumbButton *button = nearest_button(ui, point, true);
    const bool presses = point.x > rect_centre(ui_page(ui)).x ||
                         vec2_distance(point, centre_of(ui, button)) < button->radius + BUTTON_SLOP;
    Thumb *thumb = NULL;
    for (int i = 0; i < CONTROLS_THUMBS && !thumb; i++) {
        thumb = controls->thumbs[i].down ? NULL : &controls->thumbs[i];
    }
    if (thumb && (presses || !thumb_on(controls, THUMB_STICK))) {
        *thumb =
            (Thumb){true, gesture->finger, presses ? button->control : THUMB_STICK, point, point};
        controls->tapped[button->control] |= presses;
    }
}

void thumbs_gesture(Controls *controls, const Ui *ui, const Gesture *gesture) {
    if (gesture->touch && gesture->kind == GESTURE_PRESS) {
        land(controls, ui, gesture);
    }
}

void thumbs_follow(Controls *controls, const Ui *ui, const Input *input) {
    const bool is_finger = input->kind >= INPUT_TOUCH && input->kind <= INPUT_TOUCH_CANCEL;
    Thumb *thumb = is_finger ? thumb_of(controls, input->finger) : NULL;
    if (thumb) {
        thumb->down = input->kind == INPUT_TOUCH_MOVE;
        thumb->at = input->point;
        if (thumb->control == CONTROL_FIRE || thumb->control == CONTROL_SHIELD) {
            thumb->control = nearest_button(ui, input->point, false)->control;
        }
    }
}

static Vec2 push_of(const Thumb *stick) {
    return stick ? vec2_sub(stick->at, stick->start) : (Vec2){0, 0};
}

Vec2 thumbs_aim(const Controls *controls) {
    const Vec2 push = push_of(thumb_on(controls, THUMB_STICK));
    return vec2_length(push) > AIM_FROM ? push : (Vec2){0, 0};
}

void thumbs_press(Controls *controls, double degrees_off) {
    for (size_t i = 0; i < COUNT_OF(buttons); i++) {
        controls->touched[buttons[i].control] = thumb_on(controls, buttons[i].control);
    }
    controls->touched[CONTROL_THRUST] =
        vec2_length(thumbs_aim(controls)) > STICK_RING && fabs(degrees_off) < THRUST_WITHIN;
}

// Faint, since rocks may pass beneath.
static void draw_round(DrawList *list, Vec2 centre, double radius, Color color, bool held) {
    draw_disc(list, centre, radius, color_fade(color, held ? 0.35 : 0.1));
    draw_ring(list, centre, radius, (Pen){color_fade(color, held ? 0.9 : 0.5), 1.5, 0});
}

void thumbs_draw(const Controls *controls, Ui *ui) {
    DrawList *list = &ui->picture;
    const Thumb *stick = thumb_on(controls, THUMB_STICK);
    const Vec2 base = stick ? stick->start : (Vec2){STICK_INSET, ui_page(ui).max.y - STICK_INSET};
    draw_clip(list, ui_page(ui));
    draw_round(list, base, STICK_RING, COLOR_QUIET, controls->touched[CONTROL_THRUST]);
    draw_round(list, vec2_add(base, vec2_limit(push_of(stick), STICK_RING + KNOB)), KNOB,
               COLOR_TEXT, stick);
    for (const ThumbButton *button = buttons; button < buttons + COUNT_OF(buttons); button++) {
        draw_round(list, centre_of(ui, button), button->radius, button->color,
                   thumb_on(controls, button->control));
        draw_text(list, centre_of(ui, button), style_title(13, button->color, ALIGN_CENTRE), "%s",
                  button->label);
    }
}
