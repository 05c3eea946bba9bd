// A shape's bounding volume hierarchy (BVH) as a picture, and what a trace of the engine's descent
// has made of each node so far.
#pragma once

#include "lessons/solid.h"

enum { DESCENT_NODES = 2 * OUTLINE_MAX_POINTS, DESCENT_LEVELS = 9 };

typedef enum Fate {
    FATE_WAITING,
    FATE_OPENED,    // its circle is touched
    FATE_DISCARDED, // its circle is missed
    FATE_SKIPPED,   // it is under one that was discarded
    FATE_MISSED,    // its piece got the full test, and is apart
    FATE_HIT
} Fate;

typedef struct DescentNode {
    Fate fate;
    int level;
    int first_piece, pieces; // under it, counted across the tree
} DescentNode;

typedef struct Descent {
    Mover mover;
    carom_Bvh bvh;
    DescentNode nodes[DESCENT_NODES];
    int levels;
    int circle_tests, piece_tests, hits;
    int discarded[DESCENT_LEVELS]; // pieces, by the level of the circle that was missed
} Descent;

typedef ARRAY(carom_Test) DescentTrace;

// The engine's tests of circles and of pieces, as it decides whether two shapes touch.
void descent_trace(DescentTrace *trace, const Mover *a, const Mover *b);

// The mover's tree, with every node waiting.
void descent_begin(Descent *descent, const Mover *mover);

// Plays the first `count` tests of a trace, in which the descent's mover came first.
void descent_play(Descent *descent, const DescentTrace *trace, size_t count);

Color descent_color(Fate fate);

void descent_draw_pieces(Figure *figure, const Descent *descent);
void descent_draw_circle(Figure *figure, const Descent *descent, int node, Ink ink);

// The tree's diagram has its root on the left.
Vec2 descent_tree_point(const Descent *descent, Rect frame, int node);
void descent_draw_tree(Figure *figure, const Descent *descent, Rect frame);
