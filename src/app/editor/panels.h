// The editor's page: the toolbar, the arena, the status line and the sheet of properties.
#pragma once

#include "app/editor/editor.h"

void panels_draw(Editor *editor, Ui *ui);
