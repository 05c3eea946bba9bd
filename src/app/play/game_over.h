// The end of a game: the score, a name for it, and straight on to the next.
#pragma once

#include "app/play/challenge.h"
#include "app/play/highlight.h"

typedef struct GameOver {
    Workspace *workspace; // of the game
    Highlight highlight;
    Challenge challenge;
    ScoreEntry entry;
    // Of a saved run: the date and edition that its score has, and the points that it had when it
    // was last left, which it keeps if it ends with fewer. Zeroed for any other game.
    Score earlier;
    TextField name;
    bool naming; // the field is showing
    bool ended;  // the game is over, or the player has chosen to end it
} GameOver;

extern const Screen game_over_screen;

void game_over_show(GameOver *over, App *app);

// Opens the ways to show the game. It has no key while letters are being typed.
Widget share_button(GameOver *over, bool has_key);

// Likewise, to watch it again.
Widget watch_button(GameOver *over, bool has_key);

// The game's score as it would be saved now. A game that does not count has no points.
Score game_over_score(const GameOver *over, const App *app);

// Saves the game's score, if it has earned a place, even while the game goes on. It replaces
// whatever this saved before.
void game_over_save(GameOver *over, App *app);
