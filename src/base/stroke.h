// A stroke at a table, and a list of them as text: "30:0.8,-12.5:1".
#pragma once

#include "base/text.h"

enum { MOST_STROKES = 99 };

typedef struct Stroke {
    double angle; // in degrees, clockwise on the screen from the right
    double power; // from 0 to 1
} Stroke;

typedef struct Strokes {
    Stroke items[MOST_STROKES];
    size_t count;
} Strokes;

// Room for any list, with every digit.
typedef struct StrokesText {
    char text[MOST_STROKES * 52];
} StrokesText;

// An empty text is an empty list.
bool strokes_parse(Text text, Strokes *strokes, Error *error);

// Text that reads back as exactly these strokes.
StrokesText strokes_format(const Strokes *strokes);

// To a tenth of a degree from 0 to 359.9, and a hundredth of full power, so that it is short to
// write and can be played again by hand.
Stroke stroke_round(Stroke stroke);
