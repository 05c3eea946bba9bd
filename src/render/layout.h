// Dividing a page into rectangles.
#pragma once

#include "base/rect.h"

// Each cuts a strip off one side of `rest`, and returns it.
Rect rect_cut_top(Rect *rest, double height);
Rect rect_cut_bottom(Rect *rest, double height);
Rect rect_cut_left(Rect *rest, double width);
Rect rect_cut_right(Rect *rest, double width);

// One cell of a rectangle that is divided evenly, counting along the rows.
Rect rect_cell(Rect rect, int columns, int rows, int index);

// Lays things of one height out in rows, as words fill a paragraph.
typedef struct Flow {
    Rect room; // its bottom sets no limit
    double height, gap;
    Vec2 used; // across the last row, and down to its top
} Flow;

// The place for the next thing, which is no wider than the room.
Rect flow_next(Flow *flow, double width);
// Of all the rows so far.
double flow_height(const Flow *flow);
