#include "app/figure/grasp.h"

#include "app/shell/menu.h"
#include "base/trig.h"

// A held key waits, and then speeds up to cross a knob's whole range in about this long.
#define REPEAT_DELAY 0.3
#define CROSSING_SECONDS 2.0

enum { LEAST_STEPS_PER_SECOND = 8, LOGARITHMIC_STEPS = 60, GRAB_REACH = 26 };

int grasp_knob_at(const Easel *easel, Vec2 point) {
    const Camera *camera = &easel->figure.camera;
    const bool in_figure = rect_contains(camera->window, point);
    int found = NO_KNOB;
    double nearest = INFINITY;
    for (int i = 0; i < (int)easel->knobs.count; i++) {
        const Knob *knob = &easel->knobs.items[i];
        const Vec2 off = vec2_sub(point, camera_point(camera, knob->at));
        const bool on_body = fabs(off.x) < knob->reach.x * camera->scale &&
                             fabs(off.y) < knob->reach.y * camera->scale;
        if (!knob_is_in_figure(knob)) {
            found = rect_contains(easel->slots.items[i].track, point) ? i : found;
        } else if (in_figure && vec2_length(off) < nearest &&
                   (on_body || vec2_length(off) <= GRAB_REACH)) {
            found = i;
            nearest = vec2_length(off);
        }
    }
    return found;
}

static void drag(Easel *easel, Vec2 point) {
    const Knob *knob = &easel->knobs.items[easel->focus];
    Vec2 value = vec2_add(camera_to_world(&easel->figure.camera, point), easel->grasp.offset);
    if (knob->kind == KNOB_DIAL) {
        value.x = trig_degrees(atan2(value.y - knob->centre.y, value.x - knob->centre.x));
    } else if (knob->kind != KNOB_HANDLE) {
        const Rect track = easel->slots.items[easel->focus].track;
        const double share =
            (point.x - track.min.x - TRACK_END) / real_max(rect_size(track).x - 2 * TRACK_END, 1);
        value.x = knob_value_at(knob, real_clamp(share, 0, 1));
    }
    easel_set(easel, easel->focus, value);
}

static bool grab(Easel *easel, const Input *input) {
    const int index = grasp_knob_at(easel, input->point);
    if (index == NO_KNOB || (easel->grasp.dragging && input->finger != easel->grasp.finger)) {
        return false;
    }
    const Vec2 pointer = camera_to_world(&easel->figure.camera, input->point);
    easel->focus = index;
    easel->focus_shown = false;
    easel->grasp = (Grasp){.dragging = true,
                           .finger = input->finger,
                           .offset = vec2_sub(easel->knobs.items[index].at, pointer)};
    if (!knob_is_in_figure(&easel->knobs.items[index])) {
        drag(easel, input->point);
    }
    return true;
}

static void push(Easel *easel, int index, Vec2 way, double steps) {
    const Knob *knob = &easel->knobs.items[index];
    Vec2 value = vec2_step(knob->value, way, steps * knob->step);
    if (knob->logarithmic) {
        const double share = knob_share(knob, knob->value.x) + way.x * steps / LOGARITHMIC_STEPS;
        value.x = (way.x > 0 ? real_max : real_min)(value.x, knob_value_at(knob, share));
    }
    easel_set(easel, index, value);
}

void grasp_update(Easel *easel, double seconds) {
    Grasp *grasp = &easel->grasp;
    grasp->held += seconds;
    if (!grasp->key || grasp->held < REPEAT_DELAY) {
        return;
    }
    const Knob *knob = &easel->knobs.items[easel->focus];
    const Vec2 range = rect_size(knob->range);
    const double steps =
        knob->logarithmic ? LOGARITHMIC_STEPS : real_max(range.x, range.y) / knob->step;
    const double pace = real_min(grasp->held - REPEAT_DELAY, 1) * steps / CROSSING_SECONDS;
    grasp->owed += seconds * real_max(pace, LEAST_STEPS_PER_SECOND);
    const double whole = floor(grasp->owed);
    grasp->owed -= whole;
    if (whole > 0) {
        push(easel, easel->focus, grasp->way, whole);
    }
}

void grasp_play(Easel *easel, int stepper) {
    const Knob *knob = &easel->knobs.items[stepper];
    if (knob->value.x >= knob->range.max.x) {
        easel_set(easel, stepper, (Vec2){0, 0});
    }
    easel->playing = !easel->playing;
}

// The round takes in having no focus, when the arrows turn the pages.
static void move_focus(Easel *easel, int by) {
    const int stops = (int)easel->knobs.count + 1;
    const int from = easel->focus_shown ? easel->focus : NO_KNOB;
    easel->focus = (from + 1 + by + stops) % stops - 1;
    easel->focus_shown = true;
    easel->grasp = (Grasp){0};
}

static void activate(Easel *easel) {
    const Knob *knob = &easel->knobs.items[easel->focus];
    if (knob->kind == KNOB_STEPPER) {
        grasp_play(easel, easel->focus);
    } else if (knob->kind >= KNOB_TOGGLE) {
        easel_set(easel, easel->focus, (Vec2){fmod(knob->value.x + 1, knob->range.max.x + 1), 0});
    } else {
        move_focus(easel, 1);
    }
}

static void press_arrow(Easel *easel, Button key, Button meaning) {
    const KnobKind kind = easel->knobs.items[easel->focus].kind;
    const Vec2 way = {(meaning == KEY_RIGHT) - (meaning == KEY_LEFT),
                      (meaning == KEY_DOWN) - (meaning == KEY_UP)};
    if (kind == KNOB_BUTTON || (kind != KNOB_HANDLE && way.y != 0)) {
        move_focus(easel, (int)(way.x + way.y));
    } else {
        easel->grasp = (Grasp){.key = key, .way = way};
        push(easel, easel->focus, way, 1);
    }
}

static bool press(Easel *easel, const Input *input) {
    const Button key = input->button;
    const Button meaning = menu_meaning(input);
    const int stepper = easel_find(easel, KNOB_STEPPER);
    if (key == KEY_TAB || key == PAD_RIGHT_SHOULDER || key == PAD_LEFT_SHOULDER) {
        move_focus(easel, key == PAD_LEFT_SHOULDER ? -1 : 1);
    } else if (stepper != NO_KNOB && key == KEY_SPACE) {
        grasp_play(easel, stepper);
    } else if (stepper != NO_KNOB && (key == KEY_COMMA || key == KEY_PERIOD)) {
        easel->focus = stepper;
        press_arrow(easel, key, key == KEY_COMMA ? KEY_LEFT : KEY_RIGHT);
    } else if (easel->focus == NO_KNOB || !easel->focus_shown || !meaning) {
        return false;
    } else if (meaning == KEY_ESCAPE) {
        easel->focus = NO_KNOB;
        easel->grasp = (Grasp){0};
    } else if (meaning == KEY_ENTER) {
        activate(easel);
    } else {
        press_arrow(easel, key, meaning);
    }
    return true;
}

bool grasp_input(Easel *easel, const Input *input) {
    Grasp *grasp = &easel->grasp;
    const bool mine = grasp->dragging && input->finger == grasp->finger;
    switch (input->kind) {
    case INPUT_CLICK:
    case INPUT_TOUCH:
        return grab(easel, input);
    case INPUT_POINT:
    case INPUT_TOUCH_MOVE:
        if (mine) {
            drag(easel, input->point);
        }
        return mine;
    case INPUT_UNCLICK:
    case INPUT_TOUCH_END:
        grasp->dragging &= !mine;
        return mine;
    case INPUT_PRESS:
        return !input->modifier && press(easel, input);
    case INPUT_RELEASE:
        grasp->key = input->button == grasp->key ? BUTTON_NONE : grasp->key;
        return true;
    default:
        return false;
    }
}
