// The race, as a bar for each broad phase. Pressing one chooses its method.
#pragma once

#include "app/lab/workspace.h"

double bars_height(const Workspace *workspace, const App *app, double width);
void bars_draw(Workspace *workspace, App *app, Rect rect);
