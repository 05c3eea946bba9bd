// The strip above a game: the score bar, and buttons for the lab's panel and the pause menu.
#pragma once

#include "app/lab/workspace.h"

// The buttons go while the game is `covered`, since they would not answer.
void bar_draw(Workspace *workspace, App *app, bool covered);

// Its Lab and Pause buttons alone, in a strip of two squares.
void bar_draw_buttons(Workspace *workspace, Ui *ui, Rect strip);
