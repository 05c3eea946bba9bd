// The strip above a game: the score bar, and under touch the buttons that stand for Tab and Esc.
#pragma once

#include "app/lab/workspace.h"

void bar_draw(Workspace *workspace, Ui *ui);
