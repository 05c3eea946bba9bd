// A whole table in flat colours, which still read when it is very small.
#pragma once

#include "game/state.h"
#include "render/draw.h"

void thumbnail_draw(DrawList *list, Rect window, Game *game);
