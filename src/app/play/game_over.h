// The end of a game: the score, a name for it, and straight on to the next.
#pragma once

#include "app/lab/workspace.h"
#include "app/play/highlight.h"
#include "app/play/lull.h"
#include "app/shell/screen.h"

typedef struct GameOver {
    Workspace *workspace; // of the game
    char name[SCORE_NAME_BYTES];
    Highlight highlight;
    Lull lull;
} GameOver;

extern const Screen game_over_screen;

void game_over_show(GameOver *over, App *app);

// Saves the game's score, if it has earned a place, even if the screen was never shown.
void game_over_record(const GameOver *over, App *app);
