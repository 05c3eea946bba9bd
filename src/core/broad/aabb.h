// The axis-aligned bounding boxes (AABBs) that broad phases work on. They are floats, so that twice
// as many fit in a cache line or a vector register, and are rounded outwards, so that no pair is
// lost by it.
#pragma once

#include "base/array.h"
#include "base/rect.h"

#include <stdint.h>

typedef carom_Aabb Aabb;
typedef ARRAY(Aabb) AabbList;

// Overlaps nothing, and leaves any box that it is joined to unchanged.
#define AABB_EMPTY ((Aabb){INFINITY, INFINITY, -INFINITY, -INFINITY})

#define AABB_ROUNDING 0x1p-23 // more than the share by which a float can be out
#define AABB_MARGIN 1e-6      // px: more than the gap at which shapes touch

static inline double aabb_padding(double value) {
    return fabs(value) * AABB_ROUNDING + AABB_MARGIN;
}

static inline Aabb aabb_around(Rect rect) {
    return (Aabb){(float)(rect.min.x - aabb_padding(rect.min.x)),
                  (float)(rect.min.y - aabb_padding(rect.min.y)),
                  (float)(rect.max.x + aabb_padding(rect.max.x)),
                  (float)(rect.max.y + aabb_padding(rect.max.y))};
}

static inline Rect aabb_rect(Aabb box) {
    return (Rect){{box.min_x, box.min_y}, {box.max_x, box.max_y}};
}

// Boxes that only touch count as overlapping.
static inline bool aabb_overlap(Aabb a, Aabb b) {
    // & rather than &&: four comparisons cost less than one wrongly guessed branch.
    return (unsigned)(a.min_x <= b.max_x) & (unsigned)(b.min_x <= a.max_x) &
           (unsigned)(a.min_y <= b.max_y) & (unsigned)(b.min_y <= a.max_y);
}

static inline bool aabb_contain(Aabb outer, Aabb inner) {
    return outer.min_x <= inner.min_x && inner.max_x <= outer.max_x && outer.min_y <= inner.min_y &&
           inner.max_y <= outer.max_y;
}

static inline Aabb aabb_union(Aabb a, Aabb b) {
    return (Aabb){a.min_x < b.min_x ? a.min_x : b.min_x, a.min_y < b.min_y ? a.min_y : b.min_y,
                  a.max_x > b.max_x ? a.max_x : b.max_x, a.max_y > b.max_y ? a.max_y : b.max_y};
}

// The longer side.
static inline float aabb_size(Aabb box) {
    const float width = box.max_x - box.min_x;
    const float height = box.max_y - box.min_y;
    return width > height ? width : height;
}
