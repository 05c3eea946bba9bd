// Draws the controls that stand beside a figure: sliders, the stepper, toggles, choices and
// buttons.
#pragma once

#include "app/figure/live_page.h"
#include "app/shell/app.h"

// Lays them out from the top of the rectangle, and returns their height.
double control_view_height(LivePage *live, App *app, Rect rect, double text_size);
void control_view_draw(LivePage *live, App *app, Rect rect, double text_size);
