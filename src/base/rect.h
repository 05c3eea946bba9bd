// Axis-aligned rectangles.
#pragma once

#include "base/vec2.h"

#include <carom/debug.h>

typedef carom_Rect Rect;

// Holds nothing, and leaves any rectangle that it is joined to unchanged.
#define RECT_EMPTY ((Rect){{INFINITY, INFINITY}, {-INFINITY, -INFINITY}})

static inline Rect rect_at(double left, double top, double width, double height) {
    return (Rect){{left, top}, {left + width, top + height}};
}

static inline Rect rect_around(Vec2 centre, double reach) {
    return (Rect){{centre.x - reach, centre.y - reach}, {centre.x + reach, centre.y + reach}};
}

static inline Vec2 rect_size(Rect rect) {
    return vec2_sub(rect.max, rect.min);
}

static inline Vec2 rect_centre(Rect rect) {
    return vec2_lerp(rect.min, rect.max, 0.5);
}

static inline Rect rect_shift(Rect rect, Vec2 offset) {
    return (Rect){vec2_add(rect.min, offset), vec2_add(rect.max, offset)};
}

static inline Rect rect_grow(Rect rect, double margin) {
    return (Rect){{rect.min.x - margin, rect.min.y - margin},
                  {rect.max.x + margin, rect.max.y + margin}};
}

static inline Rect rect_union(Rect a, Rect b) {
    return (Rect){{real_min(a.min.x, b.min.x), real_min(a.min.y, b.min.y)},
                  {real_max(a.max.x, b.max.x), real_max(a.max.y, b.max.y)}};
}

static inline Rect rect_include(Rect rect, Vec2 point) {
    return rect_union(rect, (Rect){point, point});
}

static inline Rect rect_intersection(Rect a, Rect b) {
    return (Rect){{real_max(a.min.x, b.min.x), real_max(a.min.y, b.min.y)},
                  {real_min(a.max.x, b.max.x), real_min(a.max.y, b.max.y)}};
}

// Rectangles that only touch count as overlapping.
static inline bool rect_overlaps(Rect a, Rect b) {
    return a.min.x <= b.max.x && b.min.x <= a.max.x && a.min.y <= b.max.y && b.min.y <= a.max.y;
}

static inline bool rect_contains(Rect rect, Vec2 point) {
    return rect_overlaps(rect, (Rect){point, point});
}

static inline bool rect_encloses(Rect outer, Rect inner) {
    return rect_contains(outer, inner.min) && rect_contains(outer, inner.max);
}

// The point of the rectangle that is nearest to `point`.
static inline Vec2 rect_clamp(Rect rect, Vec2 point) {
    return (Vec2){real_clamp(point.x, rect.min.x, rect.max.x),
                  real_clamp(point.y, rect.min.y, rect.max.y)};
}

// In order of growing angle about the centre.
static inline void rect_corners(Rect rect, Vec2 corners[4]) {
    corners[0] = rect.min;
    corners[1] = (Vec2){rect.max.x, rect.min.y};
    corners[2] = rect.max;
    corners[3] = (Vec2){rect.min.x, rect.max.y};
}
