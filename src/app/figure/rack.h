// Draws the knobs that stand beside a figure: sliders, the stepper, toggles, choices and buttons.
#pragma once

#include "app/figure/board.h"
#include "app/shell/ui.h"

// Lays them out from the top of the rectangle, and returns their height.
double rack_height(Board *board, Ui *ui, Rect rect, double text_size);
void rack_draw(Board *board, Ui *ui, Rect rect, double text_size);
