// The two resolvers that most games use, kept to show what the exact one improves on. Both look
// only at where bodies end up, so both miss a body that passes right through another.
//
// Discrete: move everything to the end of the tick, test for overlap there, and respond there.
// Rewind: first, back the whole world up to the earliest impact among those overlaps, respond, and
// look at the end of the tick again; but only so many times.
#pragma once

#include "core/step/stepper.h"

enum { CLASSIC_REWINDS = 16 };

// Runs the tick under way as far as the goal. Fails if the world is too crowded, or memory runs
// out.
carom_Stop classic_run(Stepper *stepper, const Goal *goal);

// Brings every body to the present instant, and forgets what was coming.
void classic_move_all(Stepper *stepper);
