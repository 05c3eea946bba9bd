// The numbers of a table's rules. Solutions and links depend on them, so they must never change,
// and they share no constant with the other modes. Lengths are px, speeds px/s, and times ticks.
#pragma once

#include "game/state/tuning.h"

_Static_assert(GAME_HZ == 120, "every table's solution was found at this tick rate");

enum {
    TABLE_TOP_SPEED = 1800, // of a stroke at full power, and of anything else
    TABLE_FRICTION = 140,   // px/s², on top of the drag
    TABLE_MOTOR_TICKS = SECONDS(4),

    TABLE_BLAST_REACH = 120,
    TABLE_BLAST_PUSH = 600,
    TABLE_FUSE = MILLISECONDS(125),

    TABLE_TARGET_POINTS = 100, // as for an explosive
    TABLE_BALL_POINTS = 300,
    TABLE_TOP_MULTIPLIER = 10,
    TABLE_SCRATCH_POINTS = 500, // for pocketing the cue ball: lost, or given to the other player
    TABLE_PAR_POINTS = 1000,    // for making par, and again for each stroke under it

    MATCH_STROKES_EACH = 5,

    MOST_DEFAULT_PAR = 9,
    MOST_TABLE_BODIES = 500,
};

#define TABLE_DRAG 0.5 // of its speed, each second
