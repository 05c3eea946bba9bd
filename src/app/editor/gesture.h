// What a press, a drag and a release do with the tool in hand, whether they come from a mouse, a
// finger or keys. Points are in the world.
#pragma once

#include "app/editor/editor.h"

void gesture_begin(Editor *editor, App *app, const Camera *camera, Vec2 point);
void gesture_move(Editor *editor, const App *app, const Camera *camera, Vec2 point);
void gesture_end(Editor *editor, App *app, const Camera *camera);

// Puts back whatever it has changed.
void gesture_cancel(Editor *editor);

// Makes a body of the corners so far. If they will not make one, it says why and keeps them.
void gesture_close_polygon(Editor *editor, App *app);
