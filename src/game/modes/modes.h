// The modes that need only a seed to begin.
#pragma once

#include "game/modes/run/run.h"
#include "game/modes/storm/storm.h"

enum { MODES = 2 };

// The default comes first.
extern const Mode *const modes[MODES];
