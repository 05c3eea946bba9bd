// Colours, packed as 0xAARRGGBB.
#pragma once

#include "base/vec2.h"

#include <stdint.h>

typedef uint32_t Color;

#define COLOR_OPAQUE 0xFF000000U

// `share` of the way from one to the other, in 256ths. Two channels go through each multiplication.
static inline Color color_blend(Color from, Color to, uint32_t share) {
    const uint32_t mask = 0x00FF00FFU;
    const uint32_t even = (from & mask) * (256 - share) + (to & mask) * share;
    const uint32_t odd = (from >> 8U & mask) * (256 - share) + (to >> 8U & mask) * share;
    return (even >> 8U & mask) | (odd & ~mask);
}

static inline Color color_mix(Color from, Color to, double share) {
    return color_blend(from, to, (uint32_t)(256 * real_clamp(share, 0, 1)));
}

static inline Color color_fade(Color color, double opacity) {
    return color_mix(color & ~COLOR_OPAQUE, color, opacity);
}

// As in a photographic negative. Keeps the opacity.
static inline Color color_invert(Color color) {
    return color ^ ~COLOR_OPAQUE;
}

static inline float color_opacity(Color color) {
    return (float)(color >> 24U) / 255;
}
