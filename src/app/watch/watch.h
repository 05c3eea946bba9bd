// A game that has ended, played back from its recording with all the lab's tools. Its route's
// state is the game's Workspace, which it only reads.
#pragma once

#include "app/shell/screen.h"

extern const Screen watch_screen;
