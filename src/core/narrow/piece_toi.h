// What the searches for a time of impact (TOI) say about one pair of convex pieces, and their
// tolerances. docs/collision.md explains each.
#pragma once

#include "core/narrow/contact.h"

#define TOUCH_GAP 1e-7    // px: surfaces this close are touching
#define TOUCH_SINK 1e-6   // px: how far one step may let resting surfaces sink
#define TOUCH_CORNER 1e-5 // px: how far two corners sink before they count as a hit
#define TOUCH_SEAM 1e-4   // px: a compound slides past an edge that it would clip by less than this
#define TOUCH_DEEP 5e-3   // px: surfaces that have sunk this far get the finer allowance below
#define TOUCH_DEEP_SINK 1e-10 // px
#define TOUCH_TANGLE 0.01     // px: concave shapes deeper than this must have started overlapped
#define TOUCH_PARALLEL 1e-6   // the sine of an angle that counts as none

typedef enum ToiOutcome {
    TOI_MISS,
    TOI_HIT,
    TOI_UNDECIDED, // clear until the time given; the search gave up there, so ask again then
} ToiOutcome;

typedef struct PieceToi {
    ToiOutcome outcome;
    int steps; // the work that the search took
    double time;
    Vec2 normal;
    Vec2 point;   // where the surfaces close fastest
    Vec2 ends[2]; // of the stretch along which they touch; both `point` unless faces meet flat
} PieceToi;

// A step holds each corner of one piece against each edge of the other, so large pieces cost more.
static inline int piece_step_cost(const carom_Convex *a, const carom_Convex *b) {
    enum { CORNER_TESTS_PER_STEP = 64 };
    return 1 + a->count * b->count / CORNER_TESTS_PER_STEP;
}
