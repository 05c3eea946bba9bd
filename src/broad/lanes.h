// Tests one box against eight, with no branches. This is the only code that names vector
// instructions. It only compares, so every version gives the same answer.
#pragma once

#include "broad/bounds.h"

enum { LANES = 8 };

// With its far edges negated, all four tests for overlap go the same way, and are one instruction.
typedef struct Packed {
    float edges[4];
} Packed;

static inline Packed lanes_pack(Bounds box) {
    return (Packed){{box.min_x, box.min_y, -box.max_x, -box.max_y}};
}

static inline Bounds lanes_unpack(Packed packed) {
    return (Bounds){packed.edges[0], packed.edges[1], -packed.edges[2], -packed.edges[3]};
}

// A packed box overlaps this one if none of its edges exceeds these limits.
static inline Packed lanes_limits(Bounds box) {
    return (Packed){{box.max_x, box.max_y, -box.min_x, -box.min_y}};
}

// Bit i of the result says whether boxes[i] is within the limits.
static inline unsigned lanes_overlap_plain(const Packed boxes[LANES], Packed limits) {
    unsigned hits = 0;
    for (unsigned lane = 0; lane < LANES; lane++) {
        unsigned within = 1;
        for (int edge = 0; edge < 4; edge++) {
            within &= boxes[lane].edges[edge] <= limits.edges[edge];
        }
        hits |= within << lane;
    }
    return hits;
}

#if defined(__SSE2__) // every x86-64 processor
#include <emmintrin.h>

static inline __m128i lanes_exceed(const Packed *box, __m128 limits) {
    return _mm_castps_si128(_mm_cmpgt_ps(_mm_loadu_ps(box->edges), limits));
}

// Squeezes four boxes' answers into 32 bits each, which are all zero for a box that overlaps.
static inline __m128i lanes_squeeze(const Packed *boxes, __m128 limits) {
    return _mm_packs_epi16(
        _mm_packs_epi32(lanes_exceed(boxes, limits), lanes_exceed(boxes + 1, limits)),
        _mm_packs_epi32(lanes_exceed(boxes + 2, limits), lanes_exceed(boxes + 3, limits)));
}

static inline unsigned lanes_overlap(const Packed boxes[LANES], Packed limits) {
    const __m128 edges = _mm_loadu_ps(limits.edges);
    const __m128i zero = _mm_setzero_si128();
    const __m128i hits = _mm_packs_epi32(_mm_cmpeq_epi32(lanes_squeeze(boxes, edges), zero),
                                         _mm_cmpeq_epi32(lanes_squeeze(boxes + 4, edges), zero));
    return (unsigned)_mm_movemask_epi8(_mm_packs_epi16(hits, zero));
}
#elif defined(__aarch64__)
#include <arm_neon.h>

// The load deals the four boxes out so that each register holds one edge of them all.
static inline unsigned lanes_overlap_four(const Packed *boxes, Packed limits) {
    const float32x4x4_t edges = vld4q_f32(boxes->edges);
    uint32x4_t hits = {1, 2, 4, 8};
    for (int edge = 0; edge < 4; edge++) {
        hits = vandq_u32(hits, vcleq_f32(edges.val[edge], vdupq_n_f32(limits.edges[edge])));
    }
    return vaddvq_u32(hits);
}

static inline unsigned lanes_overlap(const Packed boxes[LANES], Packed limits) {
    return lanes_overlap_four(boxes, limits) | lanes_overlap_four(boxes + 4, limits) << 4U;
}
#else
#define lanes_overlap lanes_overlap_plain
#endif
