// The boxes that broad phases work on. They are floats, so that twice as many fit in a cache line
// or a vector register, and are rounded outwards, so that no pair is lost by it.
#pragma once

#include "base/array.h"
#include "base/rect.h"

#include <stdint.h>

typedef struct Bounds {
    float min_x, min_y, max_x, max_y;
} Bounds;

typedef ARRAY(Bounds) BoundsList;

// Overlaps nothing, and leaves any box that it is joined to unchanged.
#define BOUNDS_EMPTY ((Bounds){INFINITY, INFINITY, -INFINITY, -INFINITY})

#define BOUNDS_ROUNDING 0x1p-23 // more than the share by which a float can be out
#define BOUNDS_MARGIN 1e-6      // px: more than the gap at which shapes touch

static inline double bounds_padding(double value) {
    return fabs(value) * BOUNDS_ROUNDING + BOUNDS_MARGIN;
}

static inline Bounds bounds_around(Rect rect) {
    return (Bounds){(float)(rect.min.x - bounds_padding(rect.min.x)),
                    (float)(rect.min.y - bounds_padding(rect.min.y)),
                    (float)(rect.max.x + bounds_padding(rect.max.x)),
                    (float)(rect.max.y + bounds_padding(rect.max.y))};
}

static inline Rect bounds_rect(Bounds box) {
    return (Rect){{box.min_x, box.min_y}, {box.max_x, box.max_y}};
}

// Boxes that only touch count as overlapping.
static inline bool bounds_overlap(Bounds a, Bounds b) {
    // & rather than &&: four comparisons cost less than one wrongly guessed branch.
    return (unsigned)(a.min_x <= b.max_x) & (unsigned)(b.min_x <= a.max_x) &
           (unsigned)(a.min_y <= b.max_y) & (unsigned)(b.min_y <= a.max_y);
}

static inline bool bounds_contain(Bounds outer, Bounds inner) {
    return outer.min_x <= inner.min_x && inner.max_x <= outer.max_x && outer.min_y <= inner.min_y &&
           inner.max_y <= outer.max_y;
}

static inline Bounds bounds_union(Bounds a, Bounds b) {
    return (Bounds){a.min_x < b.min_x ? a.min_x : b.min_x, a.min_y < b.min_y ? a.min_y : b.min_y,
                    a.max_x > b.max_x ? a.max_x : b.max_x, a.max_y > b.max_y ? a.max_y : b.max_y};
}

// The longer side.
static inline float bounds_size(Bounds box) {
    const float width = box.max_x - box.min_x;
    const float height = box.max_y - box.min_y;
    return width > height ? width : height;
}
