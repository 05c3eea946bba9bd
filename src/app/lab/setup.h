// How a workspace looks and runs when it opens.
#pragma once

#include "app/lab/workspace.h"

// Changes only the options that were given. A game keeps its own tick rate.
void setup_change(Workspace *workspace, const ViewOptions *chosen);

// Applies the words of its scene's setup, if it has any, and over them what the command line chose.
// The toolbar features whatever those change, and the actions that the caption names.
void setup_apply(Workspace *workspace, App *app);

// Then applies what a link asks for, if there is one. On failure it frees what the workspace holds.
bool setup_apply_link(Workspace *workspace, const Address *address, Error *error);

// Both of those, for a scene that a route has opened. It also shows any warning.
bool setup_opened_scene(Workspace *workspace, App *app, const Route *route, Error *error);
