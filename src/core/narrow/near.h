// Speculative contacts: where two shapes that are near each other would touch, and the gap there
// (Catto, "Continuous Collision", 2013). A flat stretch counts as its two ends.
#pragma once

#include "core/memory/allocator.h"
#include "core/narrow/toi.h"

typedef struct NearContact {
    Contact contact; // its point is on the first shape
    double gap;
    int face; // 0 or 1: the shape whose edge gives the normal; NEAR_NO_FACE if neither's does
} NearContact;

enum { NEAR_NO_FACE = -1 };

typedef ARRAY(NearContact) NearList;

// Both add the contacts whose gap is at most `margin`, and return the steps that that took. Where
// either shape's edge could give the normal, the first's does.
int near_of_pair(NearList *list, Allocator *allocator, const Mover *a, const Mover *b, Joins joins,
                 double margin);
int near_of_wall(NearList *list, Allocator *allocator, Wall wall, const Mover *mover,
                 double margin);

// The second derivative of the gap, in px/s², if it is less than 0. Spin bends a contact's path.
double near_curvature(const NearContact *near, const Mover *a, const Mover *b);
