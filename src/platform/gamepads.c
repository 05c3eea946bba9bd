#include "platform/gamepads.h"

// Shares of an axis's travel. A push ends lower than it starts, so that it cannot chatter.
#define DEAD_ZONE 0.2
#define PUSH_STARTS 0.55
#define PUSH_ENDS 0.4
#define AIM_FROM 0.5 // a stick that springs back must not swing the ship as it passes the middle

static Gamepad *pad_for(Gamepads *pads, int id) {
    ARRAY_EACH (Gamepad, pad, pads) {
        if (pad->id == id) {
            return pad;
        }
    }
    array_push(pads, (Gamepad){.id = id});
    return &pads->items[pads->count - 1];
}

static bool is_held(const Gamepads *pads, Button button) {
    bool held = false;
    ARRAY_EACH (const Gamepad, pad, pads) {
        held |= pad->held[button - PAD_A];
    }
    return held;
}

void gamepads_set_button(Gamepads *pads, int id, Button button, bool down, InputList *inputs) {
    bool *held = &pad_for(pads, id)->held[button - PAD_A];
    const bool changed = *held != down;
    *held = down;
    if (changed && (down || !is_held(pads, button))) {
        array_push(inputs, (Input){.kind = down ? INPUT_PRESS : INPUT_RELEASE, .button = button});
    }
}

static void push(Gamepads *pads, int id, Button button, double travel, InputList *inputs) {
    const bool held = pad_for(pads, id)->held[button - PAD_A];
    gamepads_set_button(pads, id, button, travel > (held ? PUSH_ENDS : PUSH_STARTS), inputs);
}

// The stick that leans furthest steers.
static void steer(Gamepads *pads, int id, double travel, InputList *inputs) {
    double lean = copysign(real_clamp((fabs(travel) - DEAD_ZONE) / (1 - DEAD_ZONE), 0, 1), travel);
    Gamepad *moved = pad_for(pads, id);
    if (moved->lean == lean) {
        return;
    }
    moved->lean = lean;
    ARRAY_EACH (const Gamepad, pad, pads) {
        lean = fabs(pad->lean) > fabs(lean) ? pad->lean : lean;
    }
    array_push(inputs, (Input){.kind = INPUT_STEER, .amount = lean});
}

static void aim(Gamepad *pad, PadAxis axis, double travel, InputList *inputs) {
    const bool aimed = vec2_length(pad->aim) > AIM_FROM;
    *(axis == AXIS_AIM_X ? &pad->aim.x : &pad->aim.y) = travel;
    const bool aims = vec2_length(pad->aim) > AIM_FROM;
    if (aims || aimed) {
        array_push(inputs, (Input){.kind = INPUT_AIM, .lean = aims ? pad->aim : (Vec2){0, 0}});
    }
}

void gamepads_set_axis(Gamepads *pads, int id, PadAxis axis, double travel, InputList *inputs) {
    if (axis == AXIS_X) {
        steer(pads, id, travel, inputs);
        push(pads, id, PAD_STICK_LEFT, -travel, inputs);
        push(pads, id, PAD_STICK_RIGHT, travel, inputs);
    } else if (axis == AXIS_Y) {
        push(pads, id, PAD_STICK_UP, -travel, inputs);
        push(pads, id, PAD_STICK_DOWN, travel, inputs);
    } else if (axis == AXIS_AIM_X || axis == AXIS_AIM_Y) {
        aim(pad_for(pads, id), axis, travel, inputs);
    } else {
        push(pads, id, axis == AXIS_LEFT_TRIGGER ? PAD_LEFT_TRIGGER : PAD_RIGHT_TRIGGER, travel,
             inputs);
    }
}

void gamepads_remove(Gamepads *pads, int id, InputList *inputs) {
    Gamepad *pad = pad_for(pads, id);
    *pad = pads->items[--pads->count];
    array_push(inputs, (Input){.kind = INPUT_CANCEL});
}

const char *gamepads_button_name(Button button) {
    static const char *const names[BUTTONS - PAD_A] = {
        "A",          "B",           "X",  "Y",        "Back",       "Guide",      "Start",
        "Left stick", "Right stick", "LB", "RB",       "Pad up",     "Pad down",   "Pad left",
        "Pad right",  "LT",          "RT", "Stick up", "Stick down", "Stick left", "Stick right"};
    return names[button - PAD_A];
}
