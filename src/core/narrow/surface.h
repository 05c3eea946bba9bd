// Which edges are real. A solid may be made of many convex pieces: the tiles of a map, the parts of
// a concave shape, or static bodies that are flush. An edge or a corner inside a join is buried,
// and a body that hit one would trip on a flat floor. Such a hit is called a ghost collision
// (Catto, "Ghost Collisions", 2020, https://box2d.org/posts/2020/06/ghost-collisions/).
//
// Nothing is worked out in advance. When two pieces are about to hit, surface.c looks at all that
// is solid around the place, and says whether the whole has a surface there with that normal.
#pragma once

#include "core/narrow/sat.h"

// A place on a piece's outline, and what is solid right beside it. A line runs through the place,
// square to the normal, and each pair of flags is for the two ways along that line.
typedef struct Spot {
    Vec2 point, normal;
    bool solid_in_front[2], solid_behind[2];
} Spot;

// These note what a shape, or all that lies behind a wall, fills around the spot.
void spot_add_shape(Spot *spot, const Mover *mover);
void spot_add_wall(Spot *spot, Vec2 point, Vec2 normal);

// Whether the line runs into the solid this way. Way 1 is that of vec2_perp of the normal.
static inline bool spot_is_inside(const Spot *spot, int way) {
    return spot->solid_in_front[way] && spot->solid_behind[way];
}

// What one of two shapes is joined to. Zeroed, neither is scenery, and each stands alone.
typedef struct Joins {
    // Adds the scenery's neighbours to a spot, whose point is measured from the scenery's centre.
    void (*add_neighbours)(const void *context, Spot *spot);
    const void *context;
    int scenery; // 0 if that is the first shape, and 1 if it is the second
} Joins;

// The same joins, with the second shape first.
static inline Joins joins_swapped(Joins joins) {
    joins.scenery = !joins.scenery;
    return joins;
}

static inline bool joins_is_scenery(const Joins *joins, int side) {
    return joins->add_neighbours && joins->scenery == side;
}

// False if neither shape can have a buried edge.
static inline bool surface_has_joins(Shape a, Shape b, const Joins *joins) {
    return joins->add_neighbours || shape_has_pieces(a) || shape_has_pieces(b);
}

// Two pieces that touch, overlap or are `gap` apart, and what they are joined to.
typedef struct Meeting {
    const PosedPiece *pieces[2];
    const Joins *joins;
    double gap;
} Meeting;

// Whether one of the pieces is buried where it faces the other along this normal, which points from
// the first to the second.
bool surface_is_buried_on(const Meeting *meeting, int side, Vec2 normal);

static inline bool surface_is_buried(const Meeting *meeting, Vec2 normal) {
    return surface_is_buried_on(meeting, 0, normal) || surface_is_buried_on(meeting, 1, normal);
}

// For when the usual normal is buried. Finds the axes of the two pieces, but keeps only those along
// which they meet at a real surface. False if there is none.
bool surface_find_axes(AxisSet *set, const Meeting *meeting);
