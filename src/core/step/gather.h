// Fills the stepper's cluster with what touches at the present instant.
#pragma once

#include "core/step/stepper.h"

// Of a pair that has its lower id first, or NO_SLOT for the walls.
bool gather_has_several_contacts(Stepper *stepper, Candidate pair);

// Adds every contact of one member, and the bodies that they are with, unless that is done already.
void gather_around(Stepper *stepper, uint32_t member);

// Goes on outwards, through every body that can pass a blow on.
void gather_all(Stepper *stepper);
