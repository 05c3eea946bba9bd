// A game's best chain, shown again at its end.
#pragma once

#include "session/replay.h"
#include "ui/page.h"
#include "view/game/effects.h"

// Ready to use when zeroed.
typedef struct Highlight {
    Chain chain;
    Replay replay;
    Effects effects;
    double held_seconds; // on its last picture
} Highlight;

// Finds it in the recording. Call it again if the game has gone on since.
void highlight_begin(Highlight *highlight, const Session *session);

static inline bool highlight_exists(const Highlight *highlight) {
    return session_is_playback(&highlight->replay.session);
}

// Plays it, over and over. Until it has found the start, it spends `budget` seconds on that.
void highlight_update(Highlight *highlight, double seconds, double budget);

void highlight_draw(const Highlight *highlight, Ui *ui, Rect window);
void highlight_free(Highlight *highlight);
