// What the music should make of a game as it stands.
#pragma once

#include "game/state/state.h"
#include "sound/compose.h"

Mood mood_of(const Game *game);
