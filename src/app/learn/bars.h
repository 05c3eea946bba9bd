// What surrounds every page: the lesson's name, the way to other pages, and a line about the keys.
#pragma once

#include "app/learn/reading.h"

// Cuts them from `rest`. In a wide window the buttons go at the top, and otherwise at the bottom.
void bars_draw(Reading *reading, App *app, Rect *rest, bool wide, double text_size);
