// With no friction, and a solver that is never exact, a pile would sway and creep for ever. So one
// that leans on scenery, which can take its momentum, is brought to rest.
#pragma once

#include "core/step/island.h"

// Whether the rows' impulses leave a pile all but still. It is then simply stopped, with no solve,
// which also makes it cheap. Nothing needs to wake it: any change shows in this test.
bool rest_has_come(const Island *island);

// The share of its motion that an island should lose in this tick, once it has been solved.
double rest_damping(const Island *island, bool inexact);
