// The field that bodies move in, from (0, 0) to its size: walled, or wrapped at its edges.
#pragma once

#include "shape/forecast.h"

#include <stdint.h>

typedef enum Edges { EDGES_WALLS, EDGES_WRAP } Edges;

// Indexed by kind of edges, and ended by NULL.
extern const char *const edges_names[];

typedef struct Arena {
    Vec2 size;
    Edges edges;
} Arena;

// A wrapped arena repeats like wallpaper. This picks one copy, by whole arenas across and down.
typedef struct Copy {
    int8_t across, down;
} Copy;

// A block of copies, both corners included.
typedef struct Copies {
    Copy first, last;
} Copies;

// Loops with `copy` as each copy in the block.
#define COPIES_EACH(copy, block)                                                                   \
    for (Copy copy = (block).first; (copy).down <= (block).last.down;                              \
         (copy) = copies_next(block, copy))

static inline Copy copies_next(Copies block, Copy copy) {
    return copy.across < block.last.across ? (Copy){(int8_t)(copy.across + 1), copy.down}
                                           : (Copy){block.first.across, (int8_t)(copy.down + 1)};
}

static inline Rect arena_rect(const Arena *arena) {
    return (Rect){{0, 0}, arena->size};
}

static inline Vec2 arena_offset(const Arena *arena, Copy copy) {
    return (Vec2){copy.across * arena->size.x, copy.down * arena->size.y};
}

// The copies of `box` that may overlap `target`. Between walls, that is only the box itself.
Copies arena_copies(const Arena *arena, Rect box, Rect target);

// Brings a point into 0 <= x < width, 0 <= y < height. Between walls, does nothing.
Vec2 arena_wrap(const Arena *arena, Vec2 point);

// The shortest way from one point to another, across the edges if they wrap.
Vec2 arena_between(const Arena *arena, Vec2 from, Vec2 to);

// The copy of `point` that is nearest to `to`.
static inline Vec2 arena_nearest_copy(const Arena *arena, Vec2 point, Vec2 to) {
    return vec2_add(to, arena_between(arena, to, point));
}

// The first impact with any wall.
Forecast arena_forecast(const Arena *arena, const Mover *mover, double seconds);
