// The last moments before a death, run again from the history: slowly, close up, and stopping at
// the exact instant of the contact.
#pragma once

#include "app/shell/screen.h"
#include "session/replay.h"

typedef struct DeathReplay {
    Game *game; // that is being played
    Replay replay;
    Death death;
    double held_seconds; // on the contact
} DeathReplay;

extern const Screen replay_screen;

// Shows the game's last death, if that is still in the session's history.
void replay_show(DeathReplay *shown, App *app, const Session *session);
