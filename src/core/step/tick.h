// The life of a tick: it begins, runs in as many parts as its user likes, and ends.
#pragma once

#include "core/step/stepper.h"

// Ends the one before, wherever that has got to.
void tick_begin(Stepper *stepper, double seconds);

// If it fails, the tick is over.
carom_Stop tick_run(Stepper *stepper, carom_Until until);

// Ends a tick that has not run, once something else has put every body where it would leave them.
void tick_end_moved(Stepper *stepper);

// Call before adding, changing or removing a body.
void tick_before_change(Stepper *stepper);
