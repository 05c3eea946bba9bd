// Turns buttons, which change between frames, into the input value that each tick takes.
#pragma once

#include "app/shell/settings.h"
#include "game/game.h"

// Nothing is held when it is zeroed.
typedef struct Controls {
    bool held[CONTROLS][BINDINGS];
    bool tapped[CONTROLS]; // pressed since the last tick, though perhaps already let go
    double lean;
} Controls;

// False if the input has nothing to do with flying.
bool controls_handle(Controls *controls, const Settings *settings, const Input *input);

GameInput controls_take(Controls *controls);
