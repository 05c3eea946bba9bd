// Draws a page's figure, with its handles and labels over it, and its formula.
#pragma once

#include "app/figure/easel.h"
#include "app/shell/ui.h"

void plate_draw(Easel *easel, Ui *ui, Rect window);

// Lays the formula out from the top of the rectangle, as large as fits up to `size`, and returns
// its height. Without a list it only measures.
double plate_formula(const Easel *easel, DrawList *list, Rect rect, double size);
