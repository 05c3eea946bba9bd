// The bar at the top of the lab: the scene's title, its running totals, and the ways out.
#pragma once

#include "app/lab/workspace.h"

double header_height(const Workspace *workspace, const Ui *ui, double width);
void header_draw(Workspace *workspace, Ui *ui, Rect bar);
