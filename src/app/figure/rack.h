// Draws the knobs that stand beside a figure: sliders, the stepper, toggles, choices and buttons.
#pragma once

#include "app/figure/easel.h"
#include "app/shell/ui.h"

// Lays them out from the top of the rectangle, and returns their height.
double rack_height(Easel *easel, Ui *ui, Rect rect, double text_size);
void rack_draw(Easel *easel, Ui *ui, Rect rect, double text_size);
