// The stars that a table awards.
#pragma once

#include "render/draw.h"

// A row of `count` stars that fills the strip's height, of which the first `won` are gold. A
// fraction is a star that is still landing.
void star_row(DrawList *list, Rect strip, int count, double won);
