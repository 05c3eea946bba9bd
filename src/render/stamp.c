#include "render/stamp.h"

#include "render/falloff.h"

// A stamp has finer texels than the image has pixels, so that filtering does not blur its edge.
enum { TEXELS_PER_PIXEL = 3, MOST_TEXELS_OUT = 56, LENGTH_BITS = 16 };

#define STAMP_KEY (1ULL << 63U) // no glyph has it

// Rounds a length to a step, and adds it to a key.
static double quantise(double length, uint64_t *key) {
    const int steps = (int)real_clamp(length * STAMP_STEPS + 0.5, 0, (1U << LENGTH_BITS) - 1);
    *key = *key << LENGTH_BITS | (uint64_t)steps;
    return (double)steps / STAMP_STEPS;
}

static const Tile *add_picture(Atlas *atlas, uint64_t key, Falloff falloff, double radius,
                               double extent) {
    enum { MOST_ACROSS = 2 * MOST_TEXELS_OUT + 1 };
    uint8_t coverage[MOST_ACROSS * MOST_ACROSS];
    const int out = (int)real_min(ceil(extent * TEXELS_PER_PIXEL), MOST_TEXELS_OUT);
    const float texel = (float)(extent / out);
    uint8_t *next = coverage;
    for (int y = -out; y <= out; y++) {
        for (int x = -out; x <= out; x++) {
            const float distance = fabsf(sqrtf((float)(x * x + y * y)) * texel - (float)radius);
            *next++ = (uint8_t)(255 * falloff_at(&falloff, distance) + 0.5F);
        }
    }
    return atlas_add(atlas, key, &(Mask){coverage, 2 * out + 1, 2 * out + 1});
}

Stamp stamp_for(Atlas *atlas, Pen pen, double radius) {
    uint64_t key = 0;
    pen.width = quantise(pen.width, &key);
    pen.glow = quantise(pen.glow, &key);
    radius = quantise(radius, &key);
    key |= STAMP_KEY;
    const Falloff falloff = falloff_of(pen);
    const double reach = radius + falloff.reach;
    const double extent = reach <= STAMP_SMALL_REACH ? 2 * reach : reach;
    const Tile *tile = atlas_find(atlas, key);
    if (!tile && !atlas->overflowed) {
        tile = add_picture(atlas, key, falloff, radius, extent);
    }
    if (!tile) {
        return (Stamp){.reach = (float)reach};
    }
    const float texel = 1 / (float)atlas->size;
    const float half = (float)tile->width / 2;
    return (Stamp){((float)tile->left + half) * texel, ((float)tile->top + half) * texel,
                   (half - 0.5F) * texel / (float)extent, (float)reach};
}
