// A whole table in flat colours, which still read when it is very small.
#pragma once

#include "game/state/state.h"
#include "render/draw.h"

// `clip` is the list's, as it is before and after.
void thumbnail_draw(DrawList *list, Rect window, Rect clip, Game *game);
