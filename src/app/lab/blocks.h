// Measures and draws the blocks of a workspace.
#pragma once

#include "app/lab/workspace.h"

// Those of the set that have something to show, stacked at this width. Buttons are not measured,
// since no pane takes its size from them.
double blocks_height(const Workspace *workspace, const App *app, BlockSet blocks, double width);

// Stacks them from the top of the rectangle, and returns how far down the page they reach.
double blocks_draw(Workspace *workspace, App *app, BlockSet blocks, Rect rect);
