// Two doubles in one vector register. The usual operators work on both at once, and round each just
// as they would round it alone, so code that uses them gives the same bits as the plain code.
#pragma once

#include "base/vec2.h"

#include <stdint.h>

#ifdef __SSE2__
#include <emmintrin.h>
#endif

typedef double Real2 __attribute__((vector_size(2 * sizeof(double))));

// The bits of a Real2. A comparison gives all ones in each lane where it holds.
typedef int64_t Mask2 __attribute__((vector_size(sizeof(Real2))));

static inline Real2 real2_of(Vec2 v) {
    return (Real2){v.x, v.y};
}

static inline Real2 real2_swap(Real2 v) {
    return (Real2){v[1], v[0]};
}

#ifdef __SSE2__

static inline Real2 real2_min(Real2 a, Real2 b) {
    return _mm_min_pd(a, b);
}

static inline Real2 real2_max(Real2 a, Real2 b) {
    return _mm_max_pd(a, b);
}

static inline Real2 real2_sqrt(Real2 v) {
    return _mm_sqrt_pd(v);
}

static inline Real2 real2_abs(Real2 v) {
    return _mm_andnot_pd(_mm_set1_pd(-0.0), v);
}

// A bit for each lane in which `a < b`.
static inline unsigned real2_less(Real2 a, Real2 b) {
    return (unsigned)_mm_movemask_pd(_mm_cmplt_pd(a, b));
}

// `test < 0 ? yes : no`, with no branch.
static inline Real2 real2_if_negative(Real2 test, Real2 yes, Real2 no) {
    const Real2 mask = _mm_cmplt_pd(test, _mm_setzero_pd());
    return _mm_or_pd(_mm_and_pd(mask, yes), _mm_andnot_pd(mask, no));
}

#else

static inline Real2 real2_min(Real2 a, Real2 b) {
    return (Real2){real_min(a[0], b[0]), real_min(a[1], b[1])};
}

static inline Real2 real2_max(Real2 a, Real2 b) {
    return (Real2){real_max(a[0], b[0]), real_max(a[1], b[1])};
}

static inline Real2 real2_sqrt(Real2 v) {
    return (Real2){sqrt(v[0]), sqrt(v[1])};
}

static inline Real2 real2_abs(Real2 v) {
    return (Real2){fabs(v[0]), fabs(v[1])};
}

static inline unsigned real2_less(Real2 a, Real2 b) {
    return (unsigned)(a[0] < b[0]) + 2 * (unsigned)(a[1] < b[1]);
}

static inline Real2 real2_if_negative(Real2 test, Real2 yes, Real2 no) {
    return (Real2){test[0] < 0 ? yes[0] : no[0], test[1] < 0 ? yes[1] : no[1]};
}

#endif

// Two plane vectors, side by side.
typedef struct Vec2x2 {
    Real2 x, y;
} Vec2x2;

static inline Vec2x2 vec2x2_of(Vec2 first, Vec2 second) {
    return (Vec2x2){{first.x, second.x}, {first.y, second.y}};
}

static inline Vec2 vec2x2_at(Vec2x2 v, int which) {
    return (Vec2){v.x[which], v.y[which]};
}

static inline Vec2x2 vec2x2_swap(Vec2x2 v) {
    return (Vec2x2){real2_swap(v.x), real2_swap(v.y)};
}

static inline Vec2x2 vec2x2_add(Vec2x2 a, Vec2x2 b) {
    return (Vec2x2){a.x + b.x, a.y + b.y};
}

static inline Vec2x2 vec2x2_sub(Vec2x2 a, Vec2x2 b) {
    return (Vec2x2){a.x - b.x, a.y - b.y};
}

static inline Real2 vec2x2_dot(Vec2x2 a, Vec2x2 b) {
    return a.x * b.x + a.y * b.y;
}

static inline Real2 vec2x2_cross(Vec2x2 a, Vec2x2 b) {
    return a.x * b.y - a.y * b.x;
}

static inline Vec2x2 vec2x2_rotate(Vec2x2 v, Vec2x2 heading) {
    return (Vec2x2){v.x * heading.x - v.y * heading.y, v.x * heading.y + v.y * heading.x};
}

static inline Vec2x2 vec2x2_unrotate(Vec2x2 v, Vec2x2 heading) {
    return (Vec2x2){vec2x2_dot(heading, v), vec2x2_cross(heading, v)};
}
