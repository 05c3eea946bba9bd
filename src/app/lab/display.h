// Draws a workspace: the world, its overlays, and the panels around it.
#pragma once

#include "app/lab/layout.h"

// The world alone, in this part of the page.
void display_world(const Workspace *workspace, App *app, Rect window);

// Whatever the workspace shows in the world's place. False if that is not the one whole world.
bool display_middle(const Workspace *workspace, App *app, const Layout *layout);

// All that is around it, but the bar at the top.
void display_panels(Workspace *workspace, App *app, const Layout *layout);
