// Works the lab's buttons from a gamepad, which moves a focus over those of the last picture.
#pragma once

#include "app/lab/workspace.h"

// False for any other input.
bool focus_input(Workspace *workspace, App *app, const Input *input);

// Call it once every button has been drawn.
void focus_draw(Workspace *workspace, App *app);
