// Shows the functions that a lesson quotes, tinted, and folded to any width.
#pragma once

#include "app/lessons/lessons.h"
#include "app/shell/screen.h"

void listing_draw(App *app, Scroll *scroll, Rect rect, const Lesson *lesson);
