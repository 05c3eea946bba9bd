// Draws the controls that stand beside a figure: sliders, the stepper, toggles, choices and
// buttons.
#pragma once

#include "lessons/figure/live_page.h"
#include "ui/widgets.h"

// Lays them out from the top of the rectangle, and returns their height.
double control_view_height(LivePage *live, Ui *ui, Rect rect, double text_size);
void control_view_draw(LivePage *live, Ui *ui, Rect rect, double text_size);
