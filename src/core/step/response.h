// What one contact does to its two bodies. A wall takes part as a static body.
#pragma once

#include "core/narrow/contact.h"
#include "core/world/world.h"

// Whether an impact between them can take energy away.
bool response_is_lossy(const Body *a, const Body *b);

// How fast the surfaces part, after closing at this speed. For `lead`, see stepper_lead.
double response_parting_speed(const Body *a, const Body *b, double closing, double lead);

// The size of the impulse, if this contact is the only one. Both bodies must be at its instant.
double response_impulse(const Body *a, const Body *b, const Contact *contact, double lead);

// Changes the velocities and spins.
void response_push(Body *a, Body *b, const Contact *contact, double impulse);

static inline bool response_vanishes(const Body *a, const Body *b) {
    return a->response == CAROM_VANISH || b->response == CAROM_VANISH;
}
