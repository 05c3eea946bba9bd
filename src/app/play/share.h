// The ways to show someone a game that has ended.
#pragma once

#include "app/play/game_over.h"

// It is lent the game's GameOver.
extern const Screen share_screen;

// The button that opens it. It has no key while letters are being typed.
Widget share_button(GameOver *over, bool has_key);
