// How the arena is cut into cells, one for each region, and how wide their halos are.
#pragma once

#include "core/broad/aabb.h"
#include "core/world/world.h"

typedef struct Layout {
    Arena arena;
    Vec2 origin, cell; // the corner of the first cell, and the size of each
    Vec2 cells_per_px;
    int columns, rows;
    double seconds; // of the tick
    double halo;    // px
    double leash;   // px: see Runaway
} Layout;

// Cells of about `bodies` bodies each, or of a size to suit the cache if that is 0, for a tick of
// this length. A halo is `halo_reaches` times as wide as a typical body reaches in the tick.
Layout layout_plan(const World *world, double seconds, uint64_t bodies, double halo_reaches);

// More than a box or a cell's edge can be out by, in px.
static inline double layout_rounding(const Arena *arena) {
    return 4 * aabb_padding(vec2_taxicab(arena->size));
}

static inline size_t layout_count(const Layout *layout) {
    return (size_t)layout->columns * (size_t)layout->rows;
}

// Between walls, the outermost cells go on for ever.
Rect layout_cell(const Layout *layout, size_t index);

// The image of `rect` that is nearest to `to`.
static inline Rect layout_beside(const Layout *layout, Rect rect, Rect to) {
    if (layout->arena.edges == CAROM_WALLS) {
        return rect;
    }
    const Vec2 size = layout->arena.size;
    const Vec2 apart = vec2_sub(rect_centre(to), rect_centre(rect));
    return fabs(apart.x) <= size.x / 2 && fabs(apart.y) <= size.y / 2
               ? rect
               : rect_shift(rect, (Vec2){size.x * round(apart.x / size.x),
                                         size.y * round(apart.y / size.y)});
}

// Whether they overlap, across wrapped edges too.
static inline bool layout_meets(const Layout *layout, Rect a, Rect b) {
    return rect_overlaps(layout_beside(layout, a, b), b);
}

// A body that no tick can change. It needs no owner, and its copies need no checking.
static inline bool body_is_inert(const Body *body) {
    return body->type == CAROM_STATIC && body->response != CAROM_VANISH;
}

// A box around all that a body would cover in the tick if it hit nothing. That of its bounding
// circle is the quickest to find, but is far too large for a long wall.
static inline Rect layout_footprint(const Layout *layout, const Body *body) {
    const Mover *mover = &body->mover;
    if (mover->shape.radius > layout->halo && body_is_inert(body)) {
        return mover_box(mover);
    }
    return mover_swept_box(&(Mover){{.radius = mover->shape.radius}, mover->motion},
                           layout->seconds);
}
