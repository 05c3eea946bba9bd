// How bright a pen's mark is at each distance from its middle, in pixels. The painter works it out
// for each pixel, and a mesh keeps pictures of it in its atlas.
#pragma once

#include "render/draw.h"

#define FALLOFF_HALO 0.55F // beside the line, as a share of the line's own brightness

typedef struct Falloff {
    float edge, halo, per_reach;
    double reach;
} Falloff;

// Written without branches, so that the compiler can do several pixels at once.
static inline float positive_part(float value) {
    return 0.5F * (value + fabsf(value));
}

static inline float unit_clamp(float value) {
    return positive_part(value) - positive_part(value - 1);
}

// A line thinner than a pixel is drawn one pixel wide, and fainter.
static inline Falloff falloff_of(Pen pen) {
    const double edge = real_max(pen.width, 1) / 2 + 0.5;
    const double reach = edge + pen.glow;
    return (Falloff){(float)edge, pen.glow > 0 ? FALLOFF_HALO : 0, (float)(1 / reach), reach};
}

static inline float falloff_opacity(Pen pen) {
    return color_opacity(pen.color) * (float)real_clamp(pen.width, 0.6, 1);
}

static inline float falloff_at(const Falloff *falloff, float distance) {
    const float core = unit_clamp(falloff->edge - distance);
    const float fade = positive_part(1 - distance * falloff->per_reach);
    return core + falloff->halo * fade * fade * (1 - core);
}
