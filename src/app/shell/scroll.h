// A window on something taller, which the wheel, a finger or the arrow keys move.
#pragma once

#include "app/shell/ui.h"

// It starts zeroed, and lasts as long as its screen.
typedef struct Scroll {
    double offset; // of the window, from the top of its contents

    // As it was last drawn.
    Rect window;
    double height;                     // of the contents
    size_t first_hotspot, end_hotspot; // these answer only within the window
    struct Scroll *beneath;            // the one that was drawn before it
} Scroll;

// Returns where to draw the contents, which are cut to the window until scroll_end. They may be
// taller or shorter than they were, so scroll_end is told their height.
Rect scroll_begin(Ui *ui, Scroll *scroll, Rect window);
// `bottom` is how far down the page the contents reached. Draws a bar beside them if they overflow.
void scroll_end(Ui *ui, Scroll *scroll, double bottom);

void scroll_by(Scroll *scroll, double distance);

// Moves just far enough to show this part of the contents, measured from their top.
void scroll_reveal(Scroll *scroll, double top, double bottom);

// The one under a point of the last picture, or NULL.
Scroll *scroll_at(const Ui *ui, Vec2 point);

// If the point is on a scroll bar, moves that to it and returns true.
bool scroll_click_bar(const Ui *ui, Vec2 point);

// Whether a hotspot has been scrolled out of sight at this point.
bool scroll_hides(const Ui *ui, size_t hotspot, Vec2 point);

// How far a notch of the wheel or an arrow key goes.
enum { SCROLL_STEP = 48 };
