// How a computer player aims a carom: it picks steel and a victim, flies behind the steel, and
// shoots it into the victim.
#pragma once

#include "game/pilot/pilot.h"

// Flies, turns or fires for the best stroke that it sees. False if it sees none.
bool line_up(const Pilot *pilot, GameInput *input);
