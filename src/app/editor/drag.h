// What a press, a drag and a release do with the tool in hand, whether they come from a mouse, a
// finger or keys. Points are in the world.
#pragma once

#include "app/editor/editor.h"

void drag_begin(Editor *editor, Ui *ui, const Camera *camera, Vec2 point);
void drag_move(Editor *editor, const Camera *camera, Vec2 point);
void drag_end(Editor *editor, Ui *ui, const Camera *camera);

// Puts back whatever it has changed.
void drag_cancel(Editor *editor);

// Makes a body of the corners so far. If they will not make one, it says why and keeps them.
void drag_close_polygon(Editor *editor, Ui *ui);
