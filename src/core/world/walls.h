// The four walls of an arena.
#pragma once

#include "base/arena.h"
#include "core/narrow/toi.h"

enum { WALLS = 4 };

static inline Wall walls_at(const Arena *arena, int index) {
    static const Vec2 normals[WALLS] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    return (Wall){index < 2 ? (Vec2){0, 0} : arena->size, normals[index]};
}

// The first impact with any of them. A wrapped arena has none.
Toi walls_toi(const Arena *arena, const Mover *mover, double seconds);
