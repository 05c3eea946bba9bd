// Contact that lasts would mean endless impacts. It is solved as a constraint instead, with equal
// and opposite impulses: the bodies get the nearest velocities under which they do not meet again
// in this tick. The exact tick then runs as ever, so nothing overlaps even if the solver is wrong.
//
// Contact lasts if a force holds it closed, or if its impacts come ever faster, which is called
// inelastic collapse.
#pragma once

#include "core/step/stepper.h"

// Before a tick's first event, solves the slow contacts that gravity or some other load presses
// together. False if the world is too crowded, or memory ran out.
bool lasting_begin_tick(Stepper *stepper);

// The same again, after the second half of the tick's gravity.
void lasting_end_tick(Stepper *stepper);

// Whether a hit is one of a series that would not end. `a` is NULL for a wall.
bool lasting_is_collapse(const Stepper *stepper, const Body *a, const Body *b,
                         double closing_speed);

// Solves the contacts around the bodies in `changed`, and adds to it all that this moves. The pair
// and the contact are those of the hit that showed the collapse.
void lasting_collapse(Stepper *stepper, Candidate pair, const Contact *contact);
