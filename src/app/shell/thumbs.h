// Flying by touch: a stick under the left thumb, and buttons under the right.
#pragma once

#include "app/shell/app.h"

// The room that they take in each bottom corner of the page.
enum { THUMBS_WIDTH = 170, THUMBS_HEIGHT = 160 };

// False unless the input is a finger's.
bool thumbs_input(App *app, const Input *input);

// Turns the fingers into controls for the next `seconds` of the game. The ship turns towards where
// the stick points; `heading` is the way that it faces on the page.
void thumbs_steer(Controls *controls, Vec2 heading, double seconds);

void thumbs_draw(App *app);

// What a prompt calls the way to work a control.
const char *thumbs_name(Control control);
