// What is about to hit the ship, so that the player can be warned of it.
#pragma once

#include "game/state/state.h"

// Seconds until the body comes within `berth` of the ship's centre, if both keep their course. It
// is infinite if that is not within THREAT_WARNING.
double threat_time(const Game *game, const Ship *ship, const Entity *entity, double berth);

// From 0 to 1 as a body that would kill a bare ship closes on it; 0 for any other.
double threat_urgency(const Game *game, const Ship *ship, const Entity *entity);
