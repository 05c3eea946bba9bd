// trig_heading for two angles at once, to the bit. A search asks for nearly the same two again and
// again, so their quadrants are kept, and each step has only the series to wait for.
#pragma once

#include "base/trig.h"
#include "base/trig_series.h"

typedef struct Quadrants {
    Real2 middle;  // degrees
    Mask2 swapped; // cosine and sine change places
    Mask2 sign_x, sign_y;
} Quadrants;

static inline Quadrants quadrants_of(Real2 degrees) {
    const Real2 quarters =
        real2_min(real2_max(degrees * (1.0 / 90), (Real2){-7, -7}), (Real2){7, 7});
    // Adding this rounds to a whole number, which is left in the lowest bits.
    const Real2 shifted = quarters + 0x1.8p52;
    const Mask2 count = (Mask2)shifted;
    return (Quadrants){(shifted - 0x1.8p52) * 90, -(count & 1), ((count + 1) & 2) << 62,
                       (count & 2) << 62};
}

static inline Vec2x2 headings_in(const Quadrants *quadrants, Real2 degrees) {
    const Real2 rest = degrees - quadrants->middle;
    if (real2_less(real2_abs(rest), (Real2){44.999, 44.999}) != 3) {
        return vec2x2_of(trig_heading(degrees[0]), trig_heading(degrees[1]));
    }
    const Real2 x = (rest + 0.0) * trig_radians(1); // adding 0 turns -0 into 0
    const Real2 square = x * x;
    const Real2 first = trig_series(square[0]);
    const Real2 second = trig_series(square[1]);
    const Mask2 cosine = (Mask2)(Real2){first[0], second[0]};
    const Mask2 sine = (Mask2)((Real2){first[1], second[1]} * x);
    const Mask2 swap = (cosine ^ sine) & quadrants->swapped;
    return (Vec2x2){(Real2)(cosine ^ swap ^ quadrants->sign_x),
                    (Real2)(sine ^ swap ^ quadrants->sign_y)};
}

static inline Vec2x2 headings_of(Real2 degrees) {
    const Quadrants quadrants = quadrants_of(degrees);
    return headings_in(&quadrants, degrees);
}
