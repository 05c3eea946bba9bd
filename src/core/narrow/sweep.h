// Times of impact that have a closed form: a circle against anything that does not turn.
#pragma once

#include "core/narrow/piece_toi.h"
#include "core/narrow/sat.h"

// When a point at `offset` from a centre, moving at `velocity`, first comes within `reach` of it.
// Gives 0 if it is already inside and heading deeper, and INFINITY if it never gets there.
//
// The time solves |offset + velocity·t|² = reach². Both the discriminant and the root are written
// in the forms that do not subtract nearly equal numbers, which keeps far, fast hits exact.
static inline double sweep_circle(Vec2 offset, Vec2 velocity, double reach) {
    const double approach = -vec2_dot(offset, velocity);
    const double miss = vec2_cross(offset, velocity);
    const double discriminant = vec2_dot(velocity, velocity) * reach * reach - miss * miss;
    if (approach <= 0 || discriminant <= 0) {
        return INFINITY;
    }
    const double outside = vec2_dot(offset, offset) - reach * reach;
    return real_max(outside, 0) / (approach + sqrt(discriminant));
}

// The first touch of a circle on a convex polygon that does not turn.
PieceToi sweep_convex(const PosedPiece *polygon, const PosedPiece *circle, double seconds);
