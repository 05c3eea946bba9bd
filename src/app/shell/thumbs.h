// Flying by touch: a stick under the left thumb, and buttons under the right.
#pragma once

#include "app/shell/controls.h"
#include "ui/page.h"

// The room that they take in each bottom corner of the page.
enum { THUMBS_WIDTH = 170, THUMBS_HEIGHT = 160 };

// Takes up each finger that lands on a canvas that covers the page.
void thumbs_gesture(Controls *controls, const Ui *ui, const Gesture *gesture);

// Moves and lifts those fingers. It reads inputs, since a gesture ends when another screen opens
// and a thumb must last through a replay.
void thumbs_follow(Controls *controls, const Ui *ui, const Input *input);

// The way that the stick points on the page; zero if it does not.
Vec2 thumbs_aim(const Controls *controls);

// Works the controls that the fingers hold. The ship faces `degrees_off` from the stick's aim.
void thumbs_press(Controls *controls, double degrees_off);

void thumbs_draw(const Controls *controls, Ui *ui);

// What a prompt calls the way to work a control.
const char *thumbs_name(Control control);
