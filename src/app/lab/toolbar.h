// The side panel: a button for every command.
#pragma once

#include "app/lab/workspace.h"

void toolbar_draw(Workspace *workspace, Ui *ui, Rect rect);

// Works it from a gamepad, in the lab, where every command is there. False for any other input.
bool toolbar_input(Workspace *workspace, Ui *ui, const Input *input);
