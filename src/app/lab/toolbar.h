// A button for every command, in sections that fold. Those that the scene is about come first too.
#pragma once

#include "app/lab/workspace.h"

// Each cuts what it needs from the top of `rest`.
void toolbar_draw_featured(Workspace *workspace, App *app, Rect *rest);
void toolbar_draw_sections(Workspace *workspace, App *app, Rect *rest);

// What the button that is pointed at does, or else what the pointer can do in the world.
const char *toolbar_help(const Workspace *workspace, const App *app);
