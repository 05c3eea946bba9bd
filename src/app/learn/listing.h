// Shows the functions that a lesson quotes, tinted, and folded to any width.
#pragma once

#include "app/lessons/lessons.h"
#include "app/shell/scroll.h"

void listing_draw(Ui *ui, Scroll *scroll, Rect rect, const Lesson *lesson);
