// Redraw on change. Screens draw every frame and know nothing of this: a picture that equals the
// one on show is not presented again, and when that lasts, the loop rests until there is input.
#pragma once

#include "render/draw.h"

// Ready to use when zeroed.
typedef struct Redraw {
    DrawList shown;
    Vec2 window;      // the size that it was shown at; zero if it must be shown again
    int still_frames; // in a row
} Redraw;

// Whether the picture must be presented. If so, it is taken to be on show from here on.
bool redraw_is_due(Redraw *redraw, const DrawList *picture, Vec2 window);

// The next picture is due, whatever it holds.
void redraw_force(Redraw *redraw);

bool redraw_is_resting(const Redraw *redraw);
void redraw_free(Redraw *redraw);
