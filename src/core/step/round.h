// One round of an instant: some contacts of the cluster get their impulses, all at once.
#pragma once

#include "core/step/stepper.h"

// A speed under this share of the instant's fastest is taken to be rounding error.
#define ROUND_NOISE 1e-10

typedef enum RoundKind {
    ROUND_CLOSING, // the contacts that are closing bounce
    ROUND_WHOLE,   // so do they, and the rest push too if they must, as constraints
    ROUND_PLASTIC  // every contact is stopped, and none bounces
} RoundKind;

// Looks at the contacts of the pending members, and returns the fastest closing speed; 0 if none
// is closing. Bodies that vanish do so here.
double round_look(Stepper *stepper, int number);

// Applies the impulses, lists them as impacts, and has the next round look at their bodies.
void round_run(Stepper *stepper, RoundKind kind, int number);
