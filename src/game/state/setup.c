#include "game/state/setup.h"

const char *const difficulty_names[] = {"easy", "normal", "hard", NULL};
