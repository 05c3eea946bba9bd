// Upgrades: what they are called, and how three are offered between the sectors of a run.
//
// While game_is_choosing, the run's `offer` holds the three, and the game goes no further until a
// tick's GameInput has a `choice` of 1, 2 or 3. The rule that each one bends asks game_has_upgrade.
#pragma once

#include "game/modes/run/run.h"

const char *upgrade_name(Upgrade upgrade);

// One sentence, of 60 characters at most.
const char *upgrade_description(Upgrade upgrade);

const char *upgrade_build_name(Build build);

// Draws three that the player lacks, one from each build while it has any. False if there are not
// so many left.
bool upgrade_offer(Game *game);

// Takes one of the offer, counting from 1. False for any other number.
bool upgrade_choose(Game *game, int choice);
