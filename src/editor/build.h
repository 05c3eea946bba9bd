// What can be done to a draft's bodies, within a change. Whatever fails says why.
#pragma once

#include "editor/draft.h"

// Adds a body at rest, and selects it. A polygon's points are measured from the position.
bool build_add(Draft *draft, const carom_ShapeDef *def, Vec2 position, Error *error);

// Stores the body with its shape stretched. Only a box heeds `factor.y`. A mass that was the area
// stays the area.
bool build_stretch(Draft *draft, carom_Body body, Vec2 factor, Error *error);

// Puts the selection this far from where the change found it. Between walls, the way is cut short
// so that no centre leaves the arena.
void build_move(Draft *draft, Vec2 by);

// Copies the selection to its right, touching it, or to the next side that has room. The copies
// become the selection.
bool build_copy(Draft *draft, Error *error);

void build_delete(Draft *draft);

// Keeps every body where it is.
bool build_set_arena(Draft *draft, const carom_WorldDef *arena, Error *error);

bool build_has_tile(const Draft *draft, Vec2 point);

// Fills or clears the tile at this point. Where there is no tile map, one is laid over the arena,
// and a map is removed when its last tile is cleared.
bool build_paint_tile(Draft *draft, Vec2 point, bool solid, Error *error);

// The square that build_paint_tile would paint.
Rect build_tile_at(const Draft *draft, Vec2 point);
