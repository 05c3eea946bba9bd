// The sheet of properties: those of the selection, or with none the arena's.
#pragma once

#include "app/editor/editor.h"

void sheet_draw(Editor *editor, Ui *ui, Rect sheet);
