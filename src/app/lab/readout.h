// The large line over the world while any overlay is on: the broad phase, its checks, how it does
// in the race, and the resolver.
#pragma once

#include "app/lab/workspace.h"

// 0 if it is not showing.
double readout_height(const Workspace *workspace, const App *app, double width);
void readout_draw(Workspace *workspace, App *app, Rect strip);
