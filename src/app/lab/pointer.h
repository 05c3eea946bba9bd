// Picking, flinging, panning and zooming with the mouse or with fingers.
#pragma once

#include "app/lab/layout.h"

// For the canvas that shows the world. Give that canvas `.pinches` too.
void pointer_gesture(Workspace *workspace, App *app, const Gesture *gesture);

// What the gestures do, for keys and the cursor to do too. These two take points on the page,
void pointer_pan(Workspace *workspace, const App *app, Vec2 by);
void pointer_zoom(Workspace *workspace, const App *app, double doublings, Vec2 about);

// and these take points in the world.
carom_Id pointer_body_at(const Workspace *workspace, const App *app, Vec2 point);
void pointer_add(Workspace *workspace, App *app, Vec2 point);
void pointer_fling(Workspace *workspace, carom_Id id, Vec2 towards);

void pointer_pick(Workspace *workspace, App *app, carom_Id id);
