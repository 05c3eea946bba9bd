// The bar at the top of the lab: the scene's title, its running totals, and the ways out.
#pragma once

#include "app/lab/workspace.h"

double header_height(const Workspace *workspace, const App *app, double width);
void header_draw(Workspace *workspace, App *app, Rect bar);
