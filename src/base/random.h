// A seeded random number generator (SplitMix64). Any state is a valid seed.
//
// Never draw two numbers in one expression: C lets the compiler choose which is drawn first.
#pragma once

#include "base/vec2.h"

#include <stdbool.h>
#include <stdint.h>

typedef struct Random {
    uint64_t state;
} Random;

uint64_t random_bits(Random *random);

// From `low` up to, but not including, `high`.
double random_between(Random *random, double low, double high);

// From 0 to count - 1.
uint32_t random_below(Random *random, uint32_t count);

bool random_chance(Random *random, double probability);

// A vector in any direction, with a length between the two given.
Vec2 random_vector(Random *random, double shortest, double longest);

// A point between (0, 0) and `size`.
Vec2 random_point(Random *random, Vec2 size);
