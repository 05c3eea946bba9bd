// Works a page's knobs by mouse, finger, keys and gamepad.
#pragma once

#include "app/figure/board.h"

// Returns whether it used the input.
bool grip_input(Board *board, const Input *input);

// Goes on pushing a knob while a key is held.
void grip_update(Board *board, double seconds);

// What a press at this point of the page would drag, or NO_KNOB.
int grip_knob_at(const Board *board, Vec2 point);

// Plays or pauses the stepper, which starts again if it is at its end.
void grip_play(Board *board, int stepper);
