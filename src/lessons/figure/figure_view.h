// Draws a page's figure, with its handles and labels over it, and its formula.
#pragma once

#include "lessons/figure/live_page.h"
#include "ui/widgets.h"

void figure_view_draw(LivePage *live, Ui *ui, Rect window);

// Lays the formula out from the top of the rectangle, as large as fits up to `size`, and returns
// its height. Without a list it only measures.
double figure_view_formula(const LivePage *live, DrawList *list, Rect rect, double size);
