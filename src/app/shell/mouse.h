// Flying by mouse: the ship turns to the pointer, the left button fires and the right one shields.
#pragma once

#include "app/shell/controls.h"
#include "ui/page.h"

// Takes up a button that is pressed on the arena.
void mouse_gesture(Controls *controls, const Gesture *gesture);

// Follows the rest. It reads inputs, since a gesture knows of only one button at a time.
void mouse_follow(Controls *controls, const Input *input);

// From the ship, which is at this point of the page, to the pointer. Zero unless the mouse aims.
Vec2 mouse_aim(const Controls *controls, const Ui *ui, Vec2 ship);

// Sights round the pointer, while the mouse aims.
void mouse_draw(const Controls *controls, Ui *ui);
