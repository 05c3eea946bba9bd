// A computer player. It sees what a person sees, and answers with the same input value.
#pragma once

#include "game/game.h"
#include "game/pilot/pilot.h"

// Every style shoots what threatens it, plays the opening shot, and aims caroms at the boss.
typedef enum Style {
    STYLE_CAROM,      // aims steel at rocks
    STYLE_SHOOT,      // shoots rocks
    STYLE_RAM,        // rams rocks into each other when it can, and shoots otherwise
    STYLE_STEEL,      // shoots steel as readily as rocks, with no thought of where it will go
    STYLE_ONLY_STEEL, // the same, but leaves the rocks alone while it can see steel
    STYLE_AIM_LINE,   // as STYLE_CAROM, but tries the nearest steel too: the caller must read the
                      // line
} Style;

// Flies every ship. It keeps no state: the answer depends on the game alone.
GameInput autopilot_input(const Game *game, Style style);

// The same from a pilot who may see late, or aim badly. `aiming` is set to whether the input plays
// for a carom.
ShipInput autopilot_decide(const Pilot *pilot, Style style, bool *aiming);
