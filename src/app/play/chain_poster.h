// The picture of a game's best chain. It is lent the GameOver, whose highlight must exist.
#pragma once

#include "app/shell/screen.h"

extern const Screen chain_poster_screen;
