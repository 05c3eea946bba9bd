// How a workspace looks and runs when it opens.
#pragma once

#include "app/lab/workspace.h"

// Applies the words of its scene's setup, if it has any, and over them what the command line chose.
void setup_apply(Workspace *workspace, Ui *ui);
