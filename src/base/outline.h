// A polygon as a plain list of corners, and what can be measured from that.
#pragma once

#include "base/error.h"
#include "base/random.h"
#include "base/rect.h"

enum { OUTLINE_MAX_POINTS = 256 };

typedef struct Outline {
    Vec2 points[OUTLINE_MAX_POINTS];
    int count;
} Outline;

// The corner at `index`, counting on past the last or back from the first.
static inline Vec2 outline_at(const Outline *outline, int index) {
    return outline->points[(index + outline->count) % outline->count];
}

// Twice the area of the triangle; positive when a, b, c turn from +x towards +y.
static inline double outline_turn(Vec2 a, Vec2 b, Vec2 c) {
    return vec2_cross(vec2_sub(b, a), vec2_sub(c, b));
}

Outline outline_box(Vec2 size);

// A jagged, concave outline about its centroid, with this bounding radius.
Outline outline_rock(double radius, Random *random);

// Drops repeated corners and those that lie on a straight line, in time linear in `count`.
// Returns how many are left, which is 0 if they enclose nothing.
int outline_simplify(Vec2 *points, int count);

// Simplifies, then winds the outline so that its area is positive, as all other code expects.
// Fails when it is flat or crosses itself.
bool outline_prepare(Outline *outline, Error *error);

// Whether segments ab and cd cross or touch.
bool outline_segments_meet(Vec2 a, Vec2 b, Vec2 c, Vec2 d);

double outline_area(const Outline *outline);
Vec2 outline_centroid(const Outline *outline);

// The moment of inertia about the origin of a uniform plate of mass 1.
double outline_unit_inertia(const Outline *outline);

// The greatest distance between two corners.
double outline_diameter(const Outline *outline);
