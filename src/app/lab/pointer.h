// Picking, flinging, panning, zooming and scrubbing with the mouse.
#pragma once

#include "app/lab/layout.h"

// False if the input is not the mouse's.
bool pointer_input(Workspace *workspace, Ui *ui, const Input *input);

// Keys do these too. Both take points on the page.
void pointer_pan(Workspace *workspace, const Ui *ui, Vec2 by);
void pointer_zoom(Workspace *workspace, const Ui *ui, double doublings, Vec2 about);
