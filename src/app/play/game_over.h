// The end of a game: the score, a name for it, and straight on to the next.
#pragma once

#include "app/play/highlight.h"
#include "app/play/score_entry.h"

typedef struct GameOver {
    Workspace *workspace; // of the game
    Highlight highlight;
    Score saved; // as score_entry_save keeps it
    TextField name;
    bool naming; // the field is showing
    bool ended;  // the game is over, or the player has chosen to end it
} GameOver;

extern const Screen game_over_screen;

void game_over_show(GameOver *over, App *app);

// Saves the game's score, if it has earned a place, even while the game goes on.
void game_over_save(GameOver *over, App *app);
