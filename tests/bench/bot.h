// A player with a person's faults. It sees the arena a quarter of a second late, and expects things
// to have kept their course. Its nose is off by up to five degrees, and the error wanders.
#pragma once

#include "game/aim.h"
#include "game/autopilot.h"

enum { BOT_LAG = MILLISECONDS(250), BOT_ERROR = 5 };

typedef struct BotStyle {
    const char *name;
    Style style;
    bool spins; // on the spot, firing, and shields when something is about to hit
} BotStyle;

// Ready to use with the first three filled in.
typedef struct Bot {
    BotStyle style;
    Build build; // whose upgrades it takes first; BUILDS to choose at random
    Random random;
    SightList seen[BOT_LAG]; // each tick's, until it is acted on
    bool line_hits[BOT_LAG];
    double error_from, error_to;
    Aim aim;
} Bot;

// Call it before every tick.
GameInput bot_input(Bot *bot, const Game *game);
void bot_free(Bot *bot);
