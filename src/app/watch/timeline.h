// A slider over the whole of a playback, with its bookmarks.
#pragma once

#include "session/session.h"
#include "ui/page.h"

typedef struct Timeline {
    Playback *playback;
    const Mode *mode;
    Bookmarks bookmarks; // in order of tick
    bool held;           // by the mouse or a finger
} Timeline;

void timeline_draw(Timeline *timeline, Ui *ui, Rect rect);

// Such as "1:05 / 9:40".
Phrase timeline_time(const Timeline *timeline);

// Seeks to just before the previous (-1) or next (1) bookmark, or to that end if there is none.
// Returns words for what is there.
Phrase timeline_jump(const Timeline *timeline, int way);
