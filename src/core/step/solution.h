// Gives the world's bodies the motions that constrain_group has found.
#pragma once

#include "core/step/stepper.h"

// Call it before solving and before applying, so that either happens whole or not at all. False if
// memory ran out.
bool solution_reserve(Stepper *stepper);

// Lists the new impacts, and adds the bodies that move to `changed`. If `hold` is set only their
// paths change, and their true velocities are kept aside.
void solution_apply(Stepper *stepper, bool hold);
