// Finds where two broad phases first disagree, for whoever is writing one.
#pragma once

#include "base/text.h"

#include <carom/debug.h>

// Runs copies of the world under the options' own method and the suspect, side by side. Says which
// of them got what wrong, and in which tick, counting from 1.
Phrase mismatch_describe(const carom_World *world, carom_Options options,
                         const carom_BroadMethod *suspect, double tick_seconds, uint64_t ticks);
