// Keeps a run on disk as it is played, so that it can be continued.
#pragma once

#include "app/play/game_over.h"

typedef struct Autosave {
    GameOver *over; // of the run; NULL if this game is not saved, or no longer
    SavedRun run;   // as it was last saved, or will first be
    uint64_t death; // the tick of the latest loss that `run` allows for
    bool due;       // `run` has changed since it was saved
    bool failed;    // the latest save did
    bool paused;    // since the last frame, so another copy of the program may have continued it
    bool offers;    // a run of this same game is saved, and the user is yet to be asked about that
} Autosave;

// Call one of these as soon as the game has started. The first does nothing to a storm. It offers
// any saved run of the same game, as a reload needs, unless the route is to play again.
void autosave_begin(Autosave *autosave, GameOver *over, App *app, const Route *route);
void autosave_continue(Autosave *autosave, GameOver *over, App *app, const SavedRun *run);

// Call it in each frame, after the game has run and before anything else can come of that.
void autosave_update(Autosave *autosave, App *app);

// Call it before the score is filed, when the game is closed or hidden.
void autosave_settle(Autosave *autosave, App *app);

// Whether the run could be continued if it were left now.
bool autosave_is_kept(const Autosave *autosave);

// A game that has no score, and has only just begun, is neither saved nor asked about.
bool autosave_is_worth_keeping(const Game *game);

// Whether the two would start the same game.
bool autosave_is_same_game(const GameSetup *a, const GameSetup *b);
