// A window on something taller. The wheel, its bar, a finger's flick and the focus all move it.
#pragma once

#include "ui/ui.h"

// It starts zeroed, and lasts as long as its screen.
typedef struct Scroll {
    double offset;  // of the window, from the top of its contents
    double speed;   // of the offset, a second
    double dragged; // how far a finger has moved the offset in this frame

    // As it was last drawn.
    Rect window;
    double height;   // of the contents
    WidgetId anchor; // the first widget in view, which stays there when the contents reflow
    bool reflowed;
} Scroll;

// Returns where to draw the contents, which are cut to the window until ui_scroll_end. Areas do not
// nest.
Rect ui_scroll_begin(Ui *ui, Scroll *scroll, Rect window, const char *label);

// `bottom` is how far down the page the contents reached. Draws a bar beside them if they overflow.
void ui_scroll_end(Ui *ui, double bottom);

// Moves just far enough to show this part of the contents, measured from their top.
void scroll_show(Scroll *scroll, double top, double bottom);
