// The ways to show someone a game that has ended.
#pragma once

#include "app/shell/screen.h"

// It is lent the game's GameOver.
extern const Screen share_screen;
