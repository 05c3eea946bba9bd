// The contact manifold: every place where two shapes touch, as they stand. A flat stretch counts as
// its two ends, since any push along it is a blend of pushes there.
#pragma once

#include "core/memory/allocator.h"
#include "core/narrow/toi.h"

typedef struct Manifold {
    ARRAY(Contact) contacts;
    // There may be no contact even so. Where corner meets corner, the normal depends on the way
    // that they are going, and only their TOI can say.
    bool touching;
    int steps; // the work that it took
} Manifold;

// These reuse the manifold's memory.
void manifold_with_joins(Manifold *manifold, Allocator *allocator, const Mover *a, const Mover *b,
                         Joins joins);

static inline void manifold_of_pair(Manifold *manifold, Allocator *allocator, const Mover *a,
                                    const Mover *b) {
    manifold_with_joins(manifold, allocator, a, b, (Joins){0});
}

void manifold_of_walls(Manifold *manifold, Allocator *allocator, const Wall *walls, int count,
                       const Mover *mover);
