// A match: two players take alternate strokes at one table. docs/two-players.md has the rules.
#pragma once

#include "game/tables.h"

enum { MATCH_DRAWN = -1 };

// Makes a match of a table that has just been started. Players are counted from 0.
void match_start(Game *game, int first_player);

// What the player has over the other; negative if they are behind. Alone, it is their score.
int64_t match_lead(const Game *game, int player);

// The player who is ahead, or MATCH_DRAWN.
int match_leader(const Game *game);

// Those of the player's that have not come to rest yet.
int match_strokes_left(const Game *game, int player);
