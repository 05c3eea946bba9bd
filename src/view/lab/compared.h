// Pictures of the comparisons that collision detection is made of, for the lab and the lessons.
// The first of two things is always in one colour and the second in another.
#pragma once

#include "base/motion.h"
#include "base/outline.h"
#include "view/kit/camera.h"
#include "view/kit/palette.h"

static inline Color compared_color(int side) {
    return side ? COLOR_ORANGE : COLOR_SKY;
}

static inline Color compared_verdict(bool apart) {
    return apart ? COLOR_GREEN : COLOR_VERMILION;
}

// A convex piece, in the world. A circle is one point with a radius.
typedef struct PlacedPiece {
    Vec2 points[OUTLINE_MAX_POINTS];
    int count;
    double radius;
} PlacedPiece;

// A piece with no normals stands for the mover's own circle.
PlacedPiece compared_place(const Mover *mover, const carom_Convex *piece);
// The piece in a leaf of the mover's BVH.
PlacedPiece compared_leaf(const Mover *mover, int node);

void compared_piece(DrawList *list, const Camera *camera, const PlacedPiece *piece, Color color);

// Two boxes, with the part that they share or else the gap between them.
void compared_boxes(DrawList *list, const Camera *camera, const Rect boxes[2]);

// Two bounding circles, with the gap between them if they are `apart`.
void compared_circles(DrawList *list, const Camera *camera, const Vec2 centres[2],
                      const double radii[2], bool apart);

// An axis that points away from the first piece, or from the second if `owner` is 1, with the
// shadows of both on it. Where they leave a gap, the separating line crosses the axis.
void compared_axis(DrawList *list, const Camera *camera, const PlacedPiece pieces[2], Vec2 axis,
                   int owner);

// A word on a backing, moved into the window if need be.
void compared_name(DrawList *list, Rect window, Vec2 at, Color color, const char *name);
