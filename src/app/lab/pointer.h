// Picking, flinging, panning, zooming and scrubbing with the mouse or with fingers.
#pragma once

#include "app/lab/layout.h"

// False if the input is neither's.
bool pointer_input(Workspace *workspace, Ui *ui, const Input *input);

// Lets real time pass: a finger that is held still acts as a right click.
void pointer_update(Workspace *workspace, Ui *ui, double seconds);

// Keys do these too. Both take points on the page.
void pointer_pan(Workspace *workspace, const Ui *ui, Vec2 by);
void pointer_zoom(Workspace *workspace, const Ui *ui, double doublings, Vec2 about);
