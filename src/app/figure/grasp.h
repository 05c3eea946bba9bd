// Works a page's knobs by mouse, finger, keys and gamepad.
#pragma once

#include "app/figure/easel.h"

// Returns whether it used the input.
bool grasp_input(Easel *easel, const Input *input);

// Goes on pushing a knob while a key is held.
void grasp_update(Easel *easel, double seconds);

// What a press at this point of the page would drag, or NO_KNOB.
int grasp_knob_at(const Easel *easel, Vec2 point);

// Plays or pauses the stepper, which starts again if it is at its end.
void grasp_play(Easel *easel, int stepper);
