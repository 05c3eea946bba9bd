// Lays a page out: its words beside the figure in a wide window, and above it in a tall one.
#pragma once

#include "app/learn/reading.h"

void page_layout_draw(Reading *reading, Ui *ui, const Solved *solved);
