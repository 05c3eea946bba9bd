// A cross in the world that keys and a gamepad move, to do what the mouse does by pointing.
#pragma once

#include "app/lab/layout.h"

// It appears in the middle of the view, and takes the focus.
void cursor_toggle(Workspace *workspace, App *app);

void cursor_draw(Workspace *workspace, Ui *ui, const Layout *layout);
