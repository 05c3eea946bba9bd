// A table in words, for those who cannot see it.
#pragma once

#include "app/tables/attempt.h"

// What the aim line foresees. The table must be ready for a stroke.
Phrase description_of_aim(Attempt *attempt);

// Adds text blocks, which are not painted: what is left to clear, what the aim line foresees, and
// where each piece lies from the cue ball.
void description_add(Attempt *attempt, DrawList *list, Rect rect);
