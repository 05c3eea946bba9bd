#include "game/modes/modes.h"

const Mode *const modes[MODES] = {&run_mode, &storm_mode};
