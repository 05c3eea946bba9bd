// Solves the group's links as constraints: finds the least impulses, equal and opposite and none of
// them pulling, under which no link closes by more than its gap beyond its skin.
#pragma once

#include "core/step/stepper.h"

// Fills in each link's impulse, and what becomes of each node. The links are to stay open for this
// long. A kinematic body that leaves no solution is made to wait, and is added to `changed`.
void constrain_group(Stepper *stepper, double seconds);
