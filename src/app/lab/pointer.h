// Picking, flinging, panning and zooming with the mouse or with fingers.
#pragma once

#include "app/lab/layout.h"

// For the canvas that shows the world. Give that canvas `.pinches` too.
void pointer_gesture(Workspace *workspace, App *app, const Gesture *gesture);

// Keys do these too. Both take points on the page.
void pointer_pan(Workspace *workspace, const App *app, Vec2 by);
void pointer_zoom(Workspace *workspace, const App *app, double doublings, Vec2 about);
