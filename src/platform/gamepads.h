// Any number of gamepads, heard as one. Each keeps its own state, so an idle one cannot undo what
// another is doing. A platform reports what it reads, changed or not, and changes become inputs.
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
    int id; // the platform's own
    double lean;
    Vec2 aim; // the right stick
    bool held[BUTTONS - PAD_A];
} Gamepad;

typedef ARRAY(Gamepad) Gamepads;

void gamepads_set_button(Gamepads *pads, int id, Button button, bool down, InputList *inputs);

// `travel` is from -1 to 1, rightwards or downwards; for a trigger, from 0 to 1.
void gamepads_set_axis(Gamepads *pads, int id, PadAxis axis, double travel, InputList *inputs);

void gamepads_remove(Gamepads *pads, int id, InputList *inputs);

// `button` is PAD_A or later.
const char *gamepads_button_name(Button button);
