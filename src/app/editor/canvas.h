// Draws the sketch in its arena, with the grid, the selection and its handles, and the overlaps.
#pragma once

#include "app/editor/editor.h"

void editor_draw_canvas(const Editor *editor, Ui *ui, const Camera *camera);
