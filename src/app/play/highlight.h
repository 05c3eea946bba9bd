// A game's best chain, kept while it is played and shown again at its end. However long the game,
// this holds two copies of it and at most HISTORY_SECONDS of inputs.
#pragma once

#include "session/replay.h"
#include "ui/page.h"
#include "view/game/effects.h"

// Ready to use when zeroed.
typedef struct Highlight {
    Chain chain; // the latest best that it has tried to keep
    Replay replay;
    Rect span; // of the world: the ship at the start, and every link
    Effects effects;
    double held_seconds; // on its last picture
} Highlight;

// Call it after each frame of play. It waits for a moment after a new best, unless that is `final`.
void highlight_watch(Highlight *highlight, const Session *session, bool final);

static inline bool highlight_exists(const Highlight *highlight) {
    return highlight->replay.inputs.count > 0;
}

// Plays it, over and over.
void highlight_update(Highlight *highlight, double seconds);

void highlight_draw(const Highlight *highlight, Ui *ui, Rect window);
void highlight_free(Highlight *highlight);
