// What happens at an event: step 3 of the exact tick.
#pragma once

#include "core/step/stepper.h"

// Moves the world's time on to the event, and leaves in `changed` the bodies whose paths are new.
void respond_to_event(Stepper *stepper, const Event *event);
