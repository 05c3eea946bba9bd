#include "base/random.h"

#include "base/hash.h"
#include "base/trig.h"

uint64_t random_bits(Random *random) {
    random->state += HASH_SEED;
    return hash_scramble(random->state);
}

double random_between(Random *random, double low, double high) {
    const double share = (double)(random_bits(random) >> 11U) * 0x1p-53;
    return low + (high - low) * share;
}

uint32_t random_below(Random *random, uint32_t count) {
    return (uint32_t)(((random_bits(random) >> 32U) * count) >> 32U);
}

bool random_chance(Random *random, double probability) {
    return random_between(random, 0, 1) < probability;
}

Vec2 random_vector(Random *random, double shortest, double longest) {
    const Vec2 heading = trig_heading(random_between(random, 0, 360));
    return vec2_scale(heading, random_between(random, shortest, longest));
}

Vec2 random_point(Random *random, Vec2 size) {
    const double x = random_between(random, 0, size.x);
    return (Vec2){x, random_between(random, 0, size.y)};
}
