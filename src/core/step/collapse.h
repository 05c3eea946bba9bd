// Impacts that lose energy can come ever faster and never end, which is called inelastic collapse.
// Its limit is that the contacts close no further, so it is finished as lasting contact: see
// lasting.h.
#pragma once

#include "core/step/stepper.h"

// Whether a hit is one of a series that would not end. `a` is NULL for a wall.
bool collapse_is_under_way(const Stepper *stepper, const Body *a, const Body *b,
                           double closing_speed);

// Solves the contacts around the bodies in `changed`, and adds to it all that this moves. The pair
// and the contact are those of the hit that showed the collapse.
void collapse_resolve(Stepper *stepper, Candidate pair, const Contact *contact);
