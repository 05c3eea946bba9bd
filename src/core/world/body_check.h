// What a body may be. The library and the scene reader refuse the same things.
#pragma once

#include "core/world/body.h"

// Fails, naming the field, unless a body so defined could be in this arena.
bool body_check(const carom_Body *def, const Arena *arena, Error *error);

// Fails if a body of this shape is too large for the arena.
bool body_check_fit(Shape shape, const Arena *arena, Error *error);

// Fails if a dynamic body's centre is more than `leeway` beyond a wall.
bool body_check_place(const carom_Body *def, const Arena *arena, double leeway, Error *error);

// How far past a wall a centre may be. A body that starts deep in one can turn so that its centre
// passes the line, and whatever a run can lead to, rounding included, must be allowed back in.
static inline double body_leeway(const carom_Body *def) {
    return def->shape.radius + 1e-3;
}
