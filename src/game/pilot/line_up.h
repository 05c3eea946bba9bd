// How a computer player aims a carom: it picks steel and a victim, flies behind the steel, and
// shoots it into the victim.
#pragma once

#include "game/pilot/pilot.h"

// Flies, turns or fires for the best stroke that it sees. False if it sees none. If no stroke
// can be played from here, and `fallback` is steel, it shoots at that rather than fly.
bool line_up(const Pilot *pilot, const Sight *fallback, ShipInput *input);
