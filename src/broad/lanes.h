// Tests one box against eight, with no branches. This is the only code that names vector
// instructions. It only compares, so every version gives the same answer.
#pragma once

#include "broad/bounds.h"

enum { LANES = 8 };

// Boxes stored side by side, one array for each coordinate.
typedef struct Lanes {
    float *min_x, *min_y, *max_x, *max_y;
} Lanes;

// Bit i of the result says whether the box at `first + i` overlaps `box`.
static inline unsigned lanes_overlap_plain(const Lanes *lanes, size_t first, Bounds box) {
    unsigned hits = 0;
    for (unsigned lane = 0; lane < LANES; lane++) {
        const size_t at = first + lane;
        const Bounds other = {lanes->min_x[at], lanes->min_y[at], lanes->max_x[at],
                              lanes->max_y[at]};
        hits |= (unsigned)bounds_overlap(box, other) << lane;
    }
    return hits;
}

#if defined(__SSE2__) // every x86-64 processor
#include <emmintrin.h>

static inline unsigned lanes_overlap_four(const Lanes *lanes, size_t at, Bounds box) {
    const __m128 in_x =
        _mm_and_ps(_mm_cmple_ps(_mm_loadu_ps(lanes->min_x + at), _mm_set1_ps(box.max_x)),
                   _mm_cmpge_ps(_mm_loadu_ps(lanes->max_x + at), _mm_set1_ps(box.min_x)));
    const __m128 in_y =
        _mm_and_ps(_mm_cmple_ps(_mm_loadu_ps(lanes->min_y + at), _mm_set1_ps(box.max_y)),
                   _mm_cmpge_ps(_mm_loadu_ps(lanes->max_y + at), _mm_set1_ps(box.min_y)));
    return (unsigned)_mm_movemask_ps(_mm_and_ps(in_x, in_y));
}
#elif defined(__aarch64__)
#include <arm_neon.h>

static inline unsigned lanes_overlap_four(const Lanes *lanes, size_t at, Bounds box) {
    const uint32x4_t bits = {1, 2, 4, 8};
    const uint32x4_t in_x =
        vandq_u32(vcleq_f32(vld1q_f32(lanes->min_x + at), vdupq_n_f32(box.max_x)),
                  vcgeq_f32(vld1q_f32(lanes->max_x + at), vdupq_n_f32(box.min_x)));
    const uint32x4_t in_y =
        vandq_u32(vcleq_f32(vld1q_f32(lanes->min_y + at), vdupq_n_f32(box.max_y)),
                  vcgeq_f32(vld1q_f32(lanes->max_y + at), vdupq_n_f32(box.min_y)));
    return vaddvq_u32(vandq_u32(vandq_u32(in_x, in_y), bits));
}
#endif

static inline unsigned lanes_overlap(const Lanes *lanes, size_t first, Bounds box) {
#if defined(__SSE2__) || defined(__aarch64__)
    return lanes_overlap_four(lanes, first, box) | lanes_overlap_four(lanes, first + 4, box) << 4U;
#else
    return lanes_overlap_plain(lanes, first, box);
#endif
}
