// A computer player. It sees what a person sees, and answers with the same input value.
#pragma once

#include "game/game.h"

typedef enum Style {
    STYLE_CAROM, // rams rocks into each other when it can, and shoots otherwise
    STYLE_SHOOT, // only shoots
} Style;

// Keeps no state: the answer depends on the game alone.
GameInput autopilot_input(const Game *game, Style style);
