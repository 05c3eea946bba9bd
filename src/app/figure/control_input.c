#include "app/figure/control_input.h"

#include "app/shell/screen.h"
#include "base/trig.h"

// A held key waits, and then speeds up to cross a control's whole range in about this long.
#define REPEAT_DELAY 0.3
#define CROSSING_SECONDS 2.0

enum { LEAST_STEPS_PER_SECOND = 8, LOGARITHMIC_STEPS = 60, GRAB_REACH = 26 };

int control_at(const LivePage *live, Vec2 point) {
    const Camera *camera = &live->figure.camera;
    const bool in_figure = rect_contains(camera->window, point);
    int found = NO_CONTROL;
    double nearest = INFINITY;
    for (int i = 0; i < (int)live->controls.count; i++) {
        const PageControl *control = &live->controls.items[i];
        const Vec2 off = vec2_sub(point, camera_point(camera, control->at));
        const bool on_body = fabs(off.x) < control->reach.x * camera->scale &&
                             fabs(off.y) < control->reach.y * camera->scale;
        if (!control_is_in_figure(control)) {
            found = rect_contains(live->slots.items[i].track, point) ? i : found;
        } else if (in_figure && vec2_length(off) < nearest &&
                   (on_body || vec2_length(off) <= GRAB_REACH)) {
            found = i;
            nearest = vec2_length(off);
        }
    }
    return found;
}

static void drag(LivePage *live, Vec2 point) {
    const PageControl *control = &live->controls.items[live->focus];
    Vec2 value = vec2_add(camera_to_world(&live->figure.camera, point), live->hold.offset);
    if (control->kind == PAGE_DIAL) {
        value.x = trig_degrees(atan2(value.y - control->centre.y, value.x - control->centre.x));
    } else if (control->kind != PAGE_HANDLE) {
        const Rect track = live->slots.items[live->focus].track;
        const double share =
            (point.x - track.min.x - TRACK_END) / real_max(rect_size(track).x - 2 * TRACK_END, 1);
        value.x = control_value_at(control, real_clamp(share, 0, 1));
    }
    live_page_set(live, live->focus, value);
}

static bool grab(LivePage *live, const Input *input) {
    const int index = control_at(live, input->point);
    if (index == NO_CONTROL || (live->hold.dragging && input->finger != live->hold.finger)) {
        return false;
    }
    const Vec2 pointer = camera_to_world(&live->figure.camera, input->point);
    live->focus = index;
    live->focus_shown = false;
    live->hold = (Hold){.dragging = true,
                        .finger = input->finger,
                        .offset = vec2_sub(live->controls.items[index].at, pointer)};
    if (!control_is_in_figure(&live->controls.items[index])) {
        drag(live, input->point);
    }
    return true;
}

static void push(LivePage *live, int index, Vec2 way, double steps) {
    const PageControl *control = &live->controls.items[index];
    Vec2 value = vec2_step(control->value, way, steps * control->step);
    if (control->logarithmic) {
        const double share =
            control_share(control, control->value.x) + way.x * steps / LOGARITHMIC_STEPS;
        value.x = (way.x > 0 ? real_max : real_min)(value.x, control_value_at(control, share));
    }
    live_page_set(live, index, value);
}

void control_repeat(LivePage *live, double seconds) {
    Hold *hold = &live->hold;
    hold->held += seconds;
    if (!hold->key || hold->held < REPEAT_DELAY) {
        return;
    }
    const PageControl *control = &live->controls.items[live->focus];
    const Vec2 range = rect_size(control->range);
    const double steps =
        control->logarithmic ? LOGARITHMIC_STEPS : real_max(range.x, range.y) / control->step;
    const double pace = real_min(hold->held - REPEAT_DELAY, 1) * steps / CROSSING_SECONDS;
    hold->owed += seconds * real_max(pace, LEAST_STEPS_PER_SECOND);
    const double whole = floor(hold->owed);
    hold->owed -= whole;
    if (whole > 0) {
        push(live, live->focus, hold->way, whole);
    }
}

void control_play(LivePage *live, int stepper) {
    const PageControl *control = &live->controls.items[stepper];
    if (control->value.x >= control->range.max.x) {
        live_page_set(live, stepper, (Vec2){0, 0});
    }
    live->playing = !live->playing;
}

// The round takes in having no focus, when the arrows turn the pages.
static void move_focus(LivePage *live, int by) {
    const int stops = (int)live->controls.count + 1;
    const int from = live->focus_shown ? live->focus : NO_CONTROL;
    live->focus = (from + 1 + by + stops) % stops - 1;
    live->focus_shown = true;
    live->hold = (Hold){0};
}

static void activate(LivePage *live) {
    const PageControl *control = &live->controls.items[live->focus];
    if (control->kind == PAGE_STEPPER) {
        control_play(live, live->focus);
    } else if (control->kind >= PAGE_TOGGLE) {
        live_page_set(live, live->focus,
                      (Vec2){fmod(control->value.x + 1, control->range.max.x + 1), 0});
    } else {
        move_focus(live, 1);
    }
}

static void press_arrow(LivePage *live, Button key, Button meaning) {
    const PageControlKind kind = live->controls.items[live->focus].kind;
    const Vec2 way = {(meaning == KEY_RIGHT) - (meaning == KEY_LEFT),
                      (meaning == KEY_DOWN) - (meaning == KEY_UP)};
    if (kind == PAGE_BUTTON || (kind != PAGE_HANDLE && way.y != 0)) {
        move_focus(live, (int)(way.x + way.y));
    } else {
        live->hold = (Hold){.key = key, .way = way};
        push(live, live->focus, way, 1);
    }
}

static bool press(LivePage *live, const Input *input) {
    const Button key = input->button;
    const Button meaning = ui_meaning(input);
    const int stepper = live_page_find(live, PAGE_STEPPER);
    if (key == KEY_TAB || key == PAD_RIGHT_SHOULDER || key == PAD_LEFT_SHOULDER) {
        move_focus(live, key == PAD_LEFT_SHOULDER ? -1 : 1);
    } else if (stepper != NO_CONTROL && key == KEY_SPACE) {
        control_play(live, stepper);
    } else if (stepper != NO_CONTROL && (key == KEY_COMMA || key == KEY_PERIOD)) {
        live->focus = stepper;
        press_arrow(live, key, key == KEY_COMMA ? KEY_LEFT : KEY_RIGHT);
    } else if (live->focus == NO_CONTROL || !live->focus_shown || !meaning) {
        return false;
    } else if (meaning == KEY_ESCAPE) {
        live->focus = NO_CONTROL;
        live->hold = (Hold){0};
    } else if (meaning == KEY_ENTER) {
        activate(live);
    } else {
        press_arrow(live, key, meaning);
    }
    return true;
}

bool control_input(LivePage *live, const Input *input) {
    Hold *hold = &live->hold;
    const bool mine = hold->dragging && input->finger == hold->finger;
    switch (input->kind) {
    case INPUT_CLICK:
    case INPUT_TOUCH:
        return grab(live, input);
    case INPUT_POINT:
    case INPUT_TOUCH_MOVE:
        if (mine) {
            drag(live, input->point);
        }
        return mine;
    case INPUT_UNCLICK:
    case INPUT_TOUCH_END:
        hold->dragging &= !mine;
        return mine;
    case INPUT_PRESS:
        return !input->modifier && press(live, input);
    case INPUT_RELEASE:
        hold->key = input->button == hold->key ? BUTTON_NONE : hold->key;
        return true;
    default:
        return false;
    }
}
