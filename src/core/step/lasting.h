// Contact that lasts would mean endless impacts. It is solved as a constraint instead, with equal
// and opposite impulses: the bodies get the nearest velocities under which they do not meet again
// in this tick. The exact tick then runs as ever, so nothing overlaps even if the solver is wrong.
//
// Contact lasts if a force holds it closed, which is solved here at each end of a tick, or if its
// impacts come ever faster: see collapse.h. Both make a group (group.h), solve it (constrain.h) and
// apply the result (solution.h).
#pragma once

#include "core/step/stepper.h"

// Before a tick's first event, solves the slow contacts that gravity or some other load presses
// together. False if the world is too crowded, or memory ran out.
bool lasting_begin_tick(Stepper *stepper);

// The same again, after the second half of the tick's gravity.
void lasting_end_tick(Stepper *stepper);
