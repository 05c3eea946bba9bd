// Where a run stands between two sectors: enough to go on with it, under any later rules.
#pragma once

#include "game/modes/run/run.h"

typedef struct PlayerStanding {
    int64_t score;
    int streak;
    double shield;
} PlayerStanding;

typedef struct Standing {
    int sector;
    Wait wait; // with WAIT_NOTHING the sector is yet to be flown, and otherwise it is clear
    bool won;
    int lives;
    int64_t rewarded;         // see Game
    unsigned upgrades, offer; // a bit for each that is held, and for each card on offer
    PlayerStanding players[MOST_PLAYERS];

    // For the summary at its end.
    int seconds, caroms, best_links;
    int64_t carom_points, best_points;
} Standing;

// Take it as a sector begins, or as the run begins to wait.
Standing standing_of(const Game *game);

// Takes in the ships that have been lost or earned since, so that flying the sector again can
// neither bring one back nor earn one twice.
void standing_count_ships(Standing *standing, const Game *game);

// Of all the players.
int64_t standing_score(const Standing *standing);

// Takes a run that has just been started to where it stood. What the rules no longer allow becomes
// the nearest thing that they do.
void standing_restore(const Standing *standing, Game *game);
