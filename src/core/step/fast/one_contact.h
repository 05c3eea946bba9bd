// Most hits of two polygons are a corner on a face, which shows without building their manifold.
#pragma once

#include "core/narrow/fast/single_contact.h"
#include "core/step/stepper.h"

// If so, it counts the work that the manifold would have taken. False if it cannot tell.
static inline bool surely_one_contact(Stepper *stepper, const Mover *a, const Mover *b) {
    int steps = 0;
    const bool one = manifold_is_surely_single(a, b, &steps);
    stepper_count_steps(stepper, one ? steps : 0);
    return one;
}
