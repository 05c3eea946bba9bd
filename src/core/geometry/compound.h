// Any solid but a circle: convex pieces under a bounding volume hierarchy (BVH). Its volumes are
// circles rather than boxes, because those need no refitting when the body turns.
//
// Everything is in the body's own frame, with the centre of mass at the origin. A compound never
// changes once made, so bodies and copies of worlds share it and count their references.
#pragma once

#include "base/obb.h"
#include "core/geometry/tilemap.h"

#include <stdatomic.h>

typedef carom_Convex Convex;
typedef carom_BvhNode BvhNode;
typedef carom_Compound Compound;

// It is one block of memory: this, the outline, the nodes, the pieces' points and normals, and the
// tiles. What a tick reads comes last here, so that all of that lies together.
struct carom_Compound {
    carom_ShapeKind kind;
    atomic_int references;
    TileMap map;
    double area;
    double unit_inertia; // for a mass of 1
    Obb obb;
    carom_Allocator source;
    Vec2 half_size; // if it is just a box, with the corners of rect_corners; else 0
    double radius;  // about the origin
    struct {
        BvhNode *items; // the root comes first
        size_t count;
    } nodes;
    struct {
        Vec2 *items; // of a tile map, its border
        size_t count;
    } outline;
};

// Has one reference, which is the caller's. NULL if the pieces' allocator refused anything. `map`
// is copied, and is NULL but for a tile map.
Compound *compound_create(carom_ShapeKind kind, const Outline *outline, const Pieces *pieces,
                          const TileMap *map);

Outline compound_outline(const Compound *compound);

// Both accept NULL.
static inline void compound_retain(Compound *compound) {
    if (compound) {
        atomic_fetch_add_explicit(&compound->references, 1, memory_order_relaxed);
    }
}

void compound_release(Compound *compound);
