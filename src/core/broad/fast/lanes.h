// Tests one box against eight, with no branches. This is the only code that names vector
// instructions. It only compares, so every version gives the same answer.
#pragma once

#include "core/broad/aabb.h"

enum { LANES = 8 };

// With its far edges negated, all four tests for overlap go the same way, and are one instruction.
typedef float Packed __attribute__((vector_size(sizeof(Aabb)), aligned(sizeof(float))));

static inline Packed lanes_pack(Aabb box) {
    typedef uint32_t Bits __attribute__((vector_size(sizeof(Packed))));
    Bits edges;
    memcpy(&edges, &box, sizeof edges);
    return (Packed)(edges ^ (Bits){0, 0, 1U << 31U, 1U << 31U});
}

static inline Aabb lanes_unpack(Packed packed) {
    return (Aabb){packed[0], packed[1], -packed[2], -packed[3]};
}

// Another packed box overlaps this one if none of its edges exceeds these limits.
static inline Packed lanes_limits(Packed box) {
    return -(Packed){box[2], box[3], box[0], box[1]};
}

// Bit i of the result says whether boxes[i] is within the limits.
static inline unsigned lanes_overlap_plain(const Packed boxes[LANES], Packed limits) {
    unsigned hits = 0;
    for (unsigned lane = 0; lane < LANES; lane++) {
        unsigned within = 1;
        for (int edge = 0; edge < 4; edge++) {
            within &= boxes[lane][edge] <= limits[edge];
        }
        hits |= within << lane;
    }
    return hits;
}

#if defined(__SSE2__) // every x86-64 processor
#include <emmintrin.h>

static inline __m128i lanes_exceed(const Packed *box, Packed limits) {
    return _mm_castps_si128(_mm_cmpnle_ps(*box, limits));
}

// Squeezes four boxes' answers into 32 bits each, which are all zero for a box that overlaps.
static inline __m128i lanes_squeeze(const Packed *boxes, Packed limits) {
    return _mm_packs_epi16(
        _mm_packs_epi32(lanes_exceed(boxes, limits), lanes_exceed(boxes + 1, limits)),
        _mm_packs_epi32(lanes_exceed(boxes + 2, limits), lanes_exceed(boxes + 3, limits)));
}

static inline unsigned lanes_overlap_four(const Packed *boxes, Packed limits) {
    const __m128i hits = _mm_cmpeq_epi32(lanes_squeeze(boxes, limits), _mm_setzero_si128());
    return (unsigned)_mm_movemask_ps(_mm_castsi128_ps(hits));
}

static inline unsigned lanes_overlap(const Packed boxes[LANES], Packed limits) {
    const __m128i zero = _mm_setzero_si128();
    const __m128i hits = _mm_packs_epi32(_mm_cmpeq_epi32(lanes_squeeze(boxes, limits), zero),
                                         _mm_cmpeq_epi32(lanes_squeeze(boxes + 4, limits), zero));
    return (unsigned)_mm_movemask_epi8(_mm_packs_epi16(hits, zero));
}
#elif defined(__aarch64__)
#include <arm_neon.h>

// The load deals the four boxes out so that each register holds one edge of them all.
static inline unsigned lanes_overlap_four(const Packed *boxes, Packed limits) {
    const float32x4x4_t edges = vld4q_f32((const float *)boxes);
    uint32x4_t hits = {1, 2, 4, 8};
    for (int edge = 0; edge < 4; edge++) {
        hits = vandq_u32(hits, vcleq_f32(edges.val[edge], vdupq_n_f32(limits[edge])));
    }
    return vaddvq_u32(hits);
}

static inline unsigned lanes_overlap(const Packed boxes[LANES], Packed limits) {
    return lanes_overlap_four(boxes, limits) | lanes_overlap_four(boxes + 4, limits) << 4U;
}
#elif defined(__wasm_simd128__) // the browser
#include <wasm_simd128.h>

static inline v128_t lanes_within(const Packed *box, Packed limits) {
    return wasm_f32x4_le((v128_t)*box, (v128_t)limits);
}

// Squeezes four boxes' answers into 32 bits each, which are all one for a box that overlaps.
static inline unsigned lanes_overlap_four(const Packed *boxes, Packed limits) {
    const v128_t answers = wasm_i8x16_narrow_i16x8(
        wasm_i16x8_narrow_i32x4(lanes_within(boxes, limits), lanes_within(boxes + 1, limits)),
        wasm_i16x8_narrow_i32x4(lanes_within(boxes + 2, limits), lanes_within(boxes + 3, limits)));
    return (unsigned)wasm_i32x4_bitmask(wasm_i32x4_eq(answers, wasm_i32x4_splat(-1)));
}

static inline unsigned lanes_overlap(const Packed boxes[LANES], Packed limits) {
    return lanes_overlap_four(boxes, limits) | lanes_overlap_four(boxes + 4, limits) << 4U;
}
#else
#define lanes_overlap lanes_overlap_plain

static inline unsigned lanes_overlap_four(const Packed boxes[LANES], Packed limits) {
    return lanes_overlap_plain(boxes, limits) & 0xFU;
}
#endif
