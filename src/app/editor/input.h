// The arena as a widget: it turns gestures and keys into the editor's drags.
#pragma once

#include "app/editor/editor.h"

void input_add_canvas(Editor *editor, Ui *ui);
