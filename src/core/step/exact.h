// The exact resolver.
#pragma once

#include "core/step/stepper.h"

// Runs the tick under way as far as the goal. Fails if the world is too crowded, or memory runs
// out.
carom_Stop exact_run(Stepper *stepper, const Goal *goal);
