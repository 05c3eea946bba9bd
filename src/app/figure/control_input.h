// Works a page's controls by mouse, finger, keys and gamepad.
#pragma once

#include "app/figure/live_page.h"

// Returns whether it used the input.
bool control_input(LivePage *live, const Input *input);

// Goes on pushing a control while a key is held.
void control_repeat(LivePage *live, double seconds);

// What a press at this point of the page would drag, or NO_CONTROL.
int control_at(const LivePage *live, Vec2 point);

// Plays or pauses the stepper, which starts again if it is at its end.
void control_play(LivePage *live, int stepper);
