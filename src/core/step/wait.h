// Bodies that cannot go on wait for the next tick. Only their paths change: each keeps its true
// velocity aside, and that takes part in impacts as ever. So waiting keeps momentum, and adds
// no energy.
#pragma once

#include "core/step/stepper.h"

// The bodies in `changed` move on together, at the velocity of their centre of mass. Soft ones that
// hardly differ from that are given one true velocity too, which is how their collapse would end.
void wait_as_one(Stepper *stepper);

// A body takes a path at this velocity, with no spin. If that is new, it is added to `changed`.
void wait_at(Stepper *stepper, Body *body, Vec2 velocity);

// Stops a kinematic body, lists the crush, and adds the pusher to `changed`.
void wait_for_crush(Stepper *stepper, uint32_t pusher, const Body *crushed);

// Responds to a hit on a dynamic body that waits. If the two paths would still meet, both wait.
// The first slot may be NO_SLOT.
void wait_on_hit(Stepper *stepper, Candidate slots, const Contact *contact);
