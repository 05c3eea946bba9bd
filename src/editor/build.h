// What can be done to a sketch's bodies, within a change. Whatever fails says why.
#pragma once

#include "editor/sketch.h"

// Adds a body at rest, and selects it. A polygon's points are measured from the position.
bool build_add(Sketch *sketch, const carom_ShapeDef *def, Vec2 position, Error *error);

// Stores the body with its shape stretched. Only a box heeds `factor.y`. A mass that was the area
// stays the area.
bool build_stretch(Sketch *sketch, carom_Body body, Vec2 factor, Error *error);

// Puts the selection this far from where the change found it. Between walls, the way is cut short
// so that no centre leaves the arena.
void build_move(Sketch *sketch, Vec2 by);

// Copies the selection to its right, touching it, or to the next side that has room. The copies
// become the selection.
bool build_copy(Sketch *sketch, Error *error);

void build_delete(Sketch *sketch);

// Refuses to let a body's centre out of the arena, where it could not be seen. The world itself
// refuses that only for a dynamic body. Both are given as they are about to be.
bool build_check_in_view(const Sketch *sketch, const carom_Body *body, const carom_WorldDef *arena,
                         Error *error);

// Keeps every body where it is.
bool build_set_arena(Sketch *sketch, const carom_WorldDef *arena, Error *error);

bool build_has_tile(const Sketch *sketch, Vec2 point);

// Fills or clears the tile at this point. Where there is no tile map, one is laid over the arena,
// and a map is removed when its last tile is cleared.
bool build_paint_tile(Sketch *sketch, Vec2 point, bool solid, Error *error);

// The square that build_paint_tile would paint.
Rect build_tile_at(const Sketch *sketch, Vec2 point);
