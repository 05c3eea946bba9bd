// What the lessons on broad phases share: a crowd of discs, a real search of their boxes, and a
// way to play back its checks.
#pragma once

#include "base/number.h"
#include "base/random.h"
#include "lab/boxes.h"
#include "lessons/figure/figure.h"

#include <carom/debug.h>

enum { CROWD_MOST = 120 };

typedef struct Crowd {
    int count;
    double radius;
    Vec2 at[CROWD_MOST];
} Crowd;

// Adds a disc wholly inside the area, and clear of the others if there is room.
void crowd_scatter(Crowd *crowd, Rect area, Random *random);

// Adds discs in a spiral, as a sunflower packs its seeds, with about `spacing` between centres.
void crowd_cluster(Crowd *crowd, Vec2 centre, int count, double spacing);

// Lets the user drag a disc about the area.
void crowd_handle(Figure *figure, const char *name, Vec2 *at, double radius, Rect area);

typedef struct CrowdSearch {
    carom_Broad *broad;
    carom_Search found;          // with every check in its log
    ARRAY(carom_Region) regions; // the method's structure, parents before their children
} CrowdSearch;

// The method must be a built-in one.
const carom_BroadMethod *crowd_method(const char *name);

// `cell` is the width and height of a grid's cells, or zero.
CrowdSearch crowd_search(const Crowd *crowd, const char *method, Vec2 cell);
void crowd_search_free(CrowdSearch *search);

static inline uint64_t crowd_pairs(uint64_t count) {
    return count * (count - 1) / 2;
}

static inline bool crowd_check_passes(const carom_Check *check) {
    return rect_overlaps(boxes_rect(check->boxes[0]), boxes_rect(check->boxes[1]));
}

// Where a value lies between two others on a logarithmic axis, from 0 to 1.
static inline double crowd_log_share(double value, double low, double high) {
    return real_clamp(log(value / low) / log(high / low), 0, 1);
}

// ---- Playing a search back

// Zeroed, it stands at the end.
typedef struct Replayed {
    int step, last;
} Replayed;

// Shows the stepper, and returns the check that comes next: NULL at the end.
const carom_Check *crowd_play(Figure *figure, Replayed *replayed, const CrowdSearch *search);

// A line for each of the first `count` checks that is of one body against another.
void crowd_draw_checks(Figure *figure, const Crowd *crowd, const CrowdSearch *search, size_t count);

// Marks the overlaps found so far and the two boxes of the next check, and adds a line of the
// formula about that. NULL sums the search up.
void crowd_draw_next(Figure *figure, const CrowdSearch *search, const carom_Check *next);

// The first `draggable` of them are orange.
void crowd_draw(Figure *figure, const Crowd *crowd, int draggable);

// The lines of a grid that starts at (0, 0), over the cells that hold anything.
void crowd_draw_cells(Figure *figure, const CrowdSearch *search, Vec2 area, Vec2 cell);
