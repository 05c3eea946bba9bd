// The four walls of an arena.
#pragma once

#include "base/arena.h"
#include "core/narrow/toi.h"

enum { WALLS = 4 };

static inline Wall walls_at(const Arena *arena, int index) {
    static const Vec2 normals[WALLS] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    return (Wall){index < 2 ? (Vec2){0, 0} : arena->size, normals[index]};
}

// Notes the walls that are beside a spot, whose point is measured from `origin`.
static inline void walls_add_to_spot(const Arena *arena, Vec2 origin, Spot *spot) {
    for (int i = 0; i < WALLS && arena->edges == CAROM_WALLS; i++) {
        const Wall wall = walls_at(arena, i);
        spot_add_wall(spot, vec2_sub(wall.point, origin), wall.normal);
    }
}

// The first impact with any of them. A wrapped arena has none.
Toi walls_toi(const Arena *arena, const Mover *mover, double seconds);
