// The title screen, over a game that plays itself in a workspace, which is the screen's state.
#pragma once

#include "app/shell/screen.h"

extern const Screen title_screen;
