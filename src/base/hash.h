// A 64-bit hash over a sequence of values, for telling whether two runs ended alike.
#pragma once

#include <stdint.h>
#include <string.h>

#define HASH_SEED UINT64_C(0x9e3779b97f4a7c15)

// SplitMix64's finaliser: each input bit flips about half of the output bits.
static inline uint64_t hash_scramble(uint64_t bits) {
    bits = (bits ^ (bits >> 30U)) * UINT64_C(0xbf58476d1ce4e5b9);
    bits = (bits ^ (bits >> 27U)) * UINT64_C(0x94d049bb133111eb);
    return bits ^ (bits >> 31U);
}

static inline uint64_t hash_integer(uint64_t hash, uint64_t value) {
    return hash_scramble(hash ^ value) + HASH_SEED;
}

static inline uint64_t hash_real(uint64_t hash, double value) {
    const double without_negative_zero = value + 0.0;
    uint64_t bits = 0;
    memcpy(&bits, &without_negative_zero, sizeof bits);
    return hash_integer(hash, bits);
}
