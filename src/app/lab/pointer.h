// Picking, flinging, panning, zooming and scrubbing with the mouse or with fingers.
#pragma once

#include "app/lab/layout.h"

// False if the input is neither's.
bool pointer_input(Workspace *workspace, App *app, const Input *input);

// Lets real time pass: a finger that is held still acts as a right click.
void pointer_update(Workspace *workspace, App *app, double seconds);

// Keys do these too. Both take points on the page.
void pointer_pan(Workspace *workspace, const App *app, Vec2 by);
void pointer_zoom(Workspace *workspace, const App *app, double doublings, Vec2 about);
