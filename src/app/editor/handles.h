// The handles of a lone selected body, by which it is resized, turned and given a velocity.
#pragma once

#include "app/editor/editor.h"

// Where a handle is in the world. False if the selection has no such handle.
bool handles_find(const Editor *editor, const Camera *camera, DragKind handle, Vec2 *point);

// The nearest within `reach` of the point, or DRAG_NONE.
DragKind handles_at(const Editor *editor, const Camera *camera, Vec2 point, double reach);

// Changes the body to suit the drag, which began on a handle.
bool handles_drag(Editor *editor, const Camera *camera, Error *error);

// Where the arrow of a body's velocity ends, in the world.
Vec2 handles_arrow_tip(const carom_Body *body, const Camera *camera);
