// Where the centre of a ball could ever roll to, if only walls and pockets stood in its way.
//
// It is a flood fill over a grid, which passes from one cell to the next if the ball fits anywhere
// on their shared side. So it may hold too much, by up to a cell, but never too little.
#pragma once

#include "game/modes/table/table_state.h"

typedef struct FreeSpace {
    const Game *game;
    double radius; // 0 fits everywhere
    carom_Filter filter;
    int columns, rows;
    Vec2 cell;     // the size of one
    bool *reached; // for each cell
} FreeSpace;

// It holds nothing until it is flooded.
FreeSpace free_space_make(const Game *game, double radius, carom_Filter filter);
void free_space_free(FreeSpace *space);

// Whether the ball could stand there.
bool free_space_fits(const FreeSpace *space, Vec2 point);

// Adds all that the ball could roll to from there.
void free_space_flood(FreeSpace *space, Vec2 from);

// Whether the ball's centre could come within `distance` of the point.
bool free_space_is_near(const FreeSpace *space, Vec2 point, double distance);
