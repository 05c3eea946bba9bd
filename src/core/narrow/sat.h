// The separating axis theorem (SAT): two convex shapes are apart exactly when a line fits between
// them, and if any line does, then one along an edge of one of them does. Against a circle, the
// line may also pass through the corner that is nearest to it.
//
// Eberly, "Intersection of Convex Objects: The Method of Separating Axes":
// https://www.geometrictools.com/Documentation/MethodOfSeparatingAxes.pdf
#pragma once

#include "core/geometry/shape.h"

// A convex piece, where its body has it.
typedef struct PosedPiece {
    const Convex *piece;
    const Mover *mover;
    Vec2 heading; // of the mover's angle: slow to find, and so found once for all its pieces
} PosedPiece;

static inline PosedPiece posed_piece(const Convex *piece, const Mover *mover) {
    return (PosedPiece){piece, mover, trig_heading(mover->motion.angle)};
}

// One convex piece, the incident one, as it looks from the frame of another, the reference.
typedef struct LocalPair {
    const Convex *reference;
    const Motion *reference_motion;
    const Mover *incident;
    Vec2 reference_heading;
    bool reference_is_first;
    Vec2 incident_centre; // of the incident's body
    int count;
    double radius;
    Vec2 points[OUTLINE_MAX_POINTS]; // a wall meets a whole outline at once
} LocalPair;

// Fills in all but the points.
static inline void local_pair_begin(LocalPair *pair, const PosedPiece *reference,
                                    const PosedPiece *incident, Vec2 centre, bool first) {
    pair->reference = reference->piece;
    pair->reference_motion = &reference->mover->motion;
    pair->incident = incident->mover;
    pair->reference_heading = reference->heading;
    pair->reference_is_first = first;
    pair->incident_centre = centre;
    pair->count = incident->piece->count;
    pair->radius = incident->piece->radius;
}

// A line that has all of the reference behind it, in the reference's frame.
typedef struct Axis {
    const LocalPair *pair;
    Vec2 normal;
    Vec2 from, to; // the edge that it runs along; the same point twice for a corner
    double gap;    // how far the incident is in front of the line; negative if it crosses it
} Axis;

// Every line that might separate two pieces. It points into itself, so it must not be copied,
// and to the movers, so it must not outlast them.
typedef struct AxisSet {
    LocalPair pairs[2];
    Axis axes[2 * PIECE_MAX_POINTS];
    int count;
    const Axis *widest; // the pieces overlap if even this gap is negative
} AxisSet;

// The first piece is a polygon, or a wall: one point with one normal. The second may be a circle.
void sat_find_axes(AxisSet *set, const PosedPiece *a, const PosedPiece *b);

// How far one of the incident's points is in front of the line.
static inline double axis_height(const Axis *axis, int point) {
    const LocalPair *pair = axis->pair;
    return vec2_dot(axis->normal, vec2_sub(pair->points[point], axis->from)) - pair->radius;
}

// In the world, pointing from the first piece to the second.
Vec2 axis_world_normal(const Axis *axis);

// A point of the reference's frame, in the world.
Vec2 axis_world_point(const Axis *axis, Vec2 point);

// The point of the axis's edge that is nearest to `point`. A wall's edge has no ends.
Vec2 axis_clamp(const Axis *axis, Vec2 point);
