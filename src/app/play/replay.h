// The last moments before a death, run again from the recording: slowly, close up, and stopping at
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

// Shows the game's last death, if the session has recorded it.
void replay_show(DeathReplay *shown, App *app, const Session *session);
