// The handles and dials of a figure, as widgets.
#pragma once

#include "lessons/figure/live_page.h"
#include "ui/widgets.h"

// Declares and draws the control with this index. Returns the room that labels must leave for it.
Rect handle_draw(LivePage *live, Ui *ui, int index);
