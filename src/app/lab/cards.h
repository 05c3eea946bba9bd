// Measures and draws the cards of a workspace.
#pragma once

#include "app/lab/workspace.h"

// Those of the set that have something to show, stacked at this width. Buttons are not measured,
// since no pane takes its size from them.
double cards_height(const Workspace *workspace, const Ui *ui, CardSet cards, double width);

// Stacks them from the top of the rectangle, and returns how far down the page they reach.
double cards_draw(Workspace *workspace, Ui *ui, CardSet cards, Rect rect);
