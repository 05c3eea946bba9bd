// What surrounds the arena in the editor: the toolbar, the sheet of properties and the status line.
#pragma once

#include "app/editor/editor.h"

EditorLayout panels_layout(const Editor *editor, const App *app);

void panels_draw(Editor *editor, App *app, const EditorLayout *layout);
