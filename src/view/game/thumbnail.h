// A whole table in flat colours, which still read when it is very small.
#pragma once

#include "game/state/state.h"
#include "render/draw.h"

// `clip` is the list's current clip, which this restores.
void thumbnail_draw(DrawList *list, Rect window, Rect clip, Game *game);
