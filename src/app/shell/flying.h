// Deals keys and buttons to the players' controls by their seats, and gathers a tick's input.
#pragma once

#include "app/shell/app.h"

// False if the input has nothing to do with flying. INPUT_CANCEL releases everything.
bool flying_handle(App *app, const Input *input);

// Of the player who has the mouse and the touch screen.
Controls *flying_pointer(App *app);

// Whether that player is using the touch screen, whatever the other has just pressed.
bool flying_by_touch(const App *app);

// Whether a key or a gamepad's button works any ship just now.
bool flying_uses(const App *app, Button button);

GameInput flying_take(App *app);
