// Flying by touch: a stick under the left thumb, and buttons under the right.
#pragma once

#include "app/shell/controls.h"
#include "ui/page.h"

// The room that they take in each bottom corner of the page.
enum { THUMBS_WIDTH = 170, THUMBS_HEIGHT = 160 };

// For a canvas that covers the page. It ignores the mouse.
void thumbs_gesture(Controls *controls, const Ui *ui, const Gesture *gesture);

// Turns the fingers into controls for the next `seconds` of the game. The ship turns towards where
// the stick points; `heading` is the way that it faces on the page.
void thumbs_steer(Controls *controls, Vec2 heading, double seconds);

void thumbs_draw(const Controls *controls, Ui *ui);

// What a prompt calls the way to work a control.
const char *thumbs_name(Control control);
