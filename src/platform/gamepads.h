// A platform reports what it reads from each gamepad, changed or not, and changes become inputs.
#pragma once

#include "platform/input.h"

typedef enum PadAxis {
    AXIS_X,
    AXIS_Y,
    AXIS_AIM_X,
    AXIS_AIM_Y,
    AXIS_LEFT_TRIGGER,
    AXIS_RIGHT_TRIGGER
} PadAxis;

typedef struct Gamepad {
    double lean;
    Vec2 aim; // the right stick
    bool held[BUTTONS - PAD_A];
} Gamepad;

typedef struct Gamepads {
    Gamepad all[MOST_PADS];
} Gamepads;

// In all of these, `pad` is less than MOST_PADS.
void gamepads_add(int pad, InputList *inputs);
void gamepads_remove(Gamepads *pads, int pad, InputList *inputs);

void gamepads_set_button(Gamepads *pads, int pad, Button button, bool down, InputList *inputs);

// `travel` is from -1 to 1, rightwards or downwards; for a trigger, from 0 to 1.
void gamepads_set_axis(Gamepads *pads, int pad, PadAxis axis, double travel, InputList *inputs);

// `button` is PAD_A or later.
const char *gamepads_button_name(Button button);
