// How a match stands, in pictures and in words.
#pragma once

#include "app/tables/attempt.h"

// Such as "Player 2's turn", or at the end "Player 1 wins".
Phrase scoreboard_headline(const Game *game);

// What the latest stroke has scored. Empty before the first.
Phrase scoreboard_last_stroke(const Attempt *attempt);

// All of it, for a screen reader: the latest stroke, the scores and whose turn it is.
Phrase scoreboard_spoken(const Attempt *attempt);

// Side by side, each player's name, score and strokes left.
void scoreboard_draw(DrawList *list, Rect strip, const Game *game);

// The headline, on the colour of the player that it names.
void scoreboard_draw_banner(DrawList *list, Rect strip, const Game *game);

// For the dialog at the end: the two scores, and who starts the rematch.
void scoreboard_draw_result(DrawList *list, Rect rect, const Game *game);
