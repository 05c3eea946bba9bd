// Round pictures in the atlas: the mark that a pen leaves at one point, or around a small circle.
// A disc is a wide pen's point, and a line is the middle row of a point, stretched.
#pragma once

#include "render/atlas.h"

// A stamp that reaches no further than this has clear space around it, out to twice as far.
#define STAMP_SMALL_REACH 4

// Widths closer than 1/this of a pixel share a stamp, and so do radii.
enum { STAMP_STEPS = 4 };

typedef struct Stamp {
    float u, v;      // of its centre
    float per_pixel; // how far those move for one pixel of the image
    float reach;     // in pixels
} Stamp;

// The pen's colour plays no part. If the atlas is full, the stamp is blank.
Stamp stamp_for(Atlas *atlas, Pen pen, double radius);
