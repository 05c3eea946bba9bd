// The modes that need only a seed to begin.
#pragma once

#include "game/storm/storm.h"

extern const Mode run_mode;

enum { MODES = 2 };

// The default comes first.
extern const Mode *const modes[MODES];
