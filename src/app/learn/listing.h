// Shows the functions that a lesson quotes, tinted, and folded to any width.
#pragma once

#include "lessons/lessons.h"
#include "ui/widgets.h"

void listing_draw(Ui *ui, Scroll *scroll, Rect rect, const Lesson *lesson);
