// What fast shots show: the tick that lab/leaps.h has kept, and the count of misses.
#pragma once

#include "app/lab/workspace.h"
#include "app/play/stage.h"

// Over an arena that has been placed on its stage. Words keep within `room`.
void leap_draw(const Workspace *workspace, Ui *ui, const Stage *stage, Rect room);
