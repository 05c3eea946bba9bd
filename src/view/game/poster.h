// The picture of a chain or a cleared table, with its score and Carom's name, on a page of its own.
#pragma once

#include "render/draw.h"
#include "session/exposure.h"

enum { POSTER_WIDTH = 1280, POSTER_HEIGHT = 800 };

typedef struct PosterWords {
    Phrase score;   // large
    Phrase rival;   // in a match, the second player's
    Phrase working; // how the score came about
    Phrase title;   // of the sector or the table
    Phrase origin;  // who played it, and what it takes to play it again
    int stars;      // 0 shows none
} PosterWords;

// Begins the list afresh.
void poster_draw(DrawList *list, Exposure *exposure, const PosterWords *words);
