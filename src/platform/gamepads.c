#include "platform/gamepads.h"

// Shares of an axis's travel. A push ends lower than it starts, so that it cannot chatter.
#define DEAD_ZONE 0.2
#define PUSH_STARTS 0.55
#define PUSH_ENDS 0.4
#define AIM_FROM 0.5 // a stick that springs back must not swing the ship as it passes the middle

void gamepads_set_button(Gamepads *pads, int pad, Button button, bool down, InputList *inputs) {
    bool *held = &pads->all[pad].held[button - PAD_A];
    if (*held != down) {
        *held = down;
        array_push(
            inputs,
            (Input){.kind = down ? INPUT_PRESS : INPUT_RELEASE, .button = button, .pad = pad});
    }
}

static void push(Gamepads *pads, int pad, Button button, double travel, InputList *inputs) {
    const bool held = pads->all[pad].held[button - PAD_A];
    gamepads_set_button(pads, pad, button, travel > (held ? PUSH_ENDS : PUSH_STARTS), inputs);
}

static void steer(Gamepads *pads, int pad, double travel, InputList *inputs) {
    const double lean =
        copysign(real_clamp((fabs(travel) - DEAD_ZONE) / (1 - DEAD_ZONE), 0, 1), travel);
    if (pads->all[pad].lean != lean) {
        pads->all[pad].lean = lean;
        array_push(inputs, (Input){.kind = INPUT_STEER, .pad = pad, .amount = lean});
    }
}

static void aim(Gamepads *pads, int pad, PadAxis axis, double travel, InputList *inputs) {
    Vec2 *stick = &pads->all[pad].aim;
    const bool aimed = vec2_length(*stick) > AIM_FROM;
    *(axis == AXIS_AIM_X ? &stick->x : &stick->y) = travel;
    const bool aims = vec2_length(*stick) > AIM_FROM;
    if (aims || aimed) {
        array_push(inputs,
                   (Input){.kind = INPUT_AIM, .pad = pad, .lean = aims ? *stick : (Vec2){0, 0}});
    }
}

void gamepads_set_axis(Gamepads *pads, int pad, PadAxis axis, double travel, InputList *inputs) {
    if (axis == AXIS_X) {
        steer(pads, pad, travel, inputs);
        push(pads, pad, PAD_STICK_LEFT, -travel, inputs);
        push(pads, pad, PAD_STICK_RIGHT, travel, inputs);
    } else if (axis == AXIS_Y) {
        push(pads, pad, PAD_STICK_UP, -travel, inputs);
        push(pads, pad, PAD_STICK_DOWN, travel, inputs);
    } else if (axis == AXIS_AIM_X || axis == AXIS_AIM_Y) {
        aim(pads, pad, axis, travel, inputs);
    } else {
        push(pads, pad, axis == AXIS_LEFT_TRIGGER ? PAD_LEFT_TRIGGER : PAD_RIGHT_TRIGGER, travel,
             inputs);
    }
}

void gamepads_add(int pad, InputList *inputs) {
    array_push(inputs, (Input){.kind = INPUT_PLUG, .pad = pad});
}

void gamepads_remove(Gamepads *pads, int pad, InputList *inputs) {
    for (PadAxis axis = AXIS_X; axis <= AXIS_RIGHT_TRIGGER; axis++) {
        gamepads_set_axis(pads, pad, axis, 0, inputs);
    }
    for (Button button = PAD_A; button < BUTTONS; button++) {
        gamepads_set_button(pads, pad, button, false, inputs);
    }
    array_push(inputs, (Input){.kind = INPUT_UNPLUG, .pad = pad});
}

const char *gamepads_button_name(Button button) {
    static const char *const names[BUTTONS - PAD_A] = {
        "A",          "B",           "X",  "Y",        "Back",       "Guide",      "Start",
        "Left stick", "Right stick", "LB", "RB",       "Pad up",     "Pad down",   "Pad left",
        "Pad right",  "LT",          "RT", "Stick up", "Stick down", "Stick left", "Stick right"};
    return names[button - PAD_A];
}
