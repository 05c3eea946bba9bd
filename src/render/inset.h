// One picture within another.
#pragma once

#include "render/draw.h"

// Draws the whole page of `inset` as large as fits the room, in its middle, and returns where. Text
// that would be smaller than LABEL_SIZE becomes a bar.
Rect draw_inset(DrawList *list, const DrawList *inset, Rect room);
