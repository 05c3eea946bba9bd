// The offer to go on with a saved run.
#pragma once

#include "app/shell/screen.h"

// The list of them. If it is lent the GameSetup of a game that has just begun beneath it, it lists
// only runs of that same game.
extern const Screen continue_screen;

// The title's button, for when a run is saved.
void continue_draw_button(App *app, Rect rect);
