// What a sector's dust is like. The rules only carry it: see dust/dust.h.
#pragma once

#include "base/vec2.h"

#include <stdint.h>

// Zeroed, there is no dust.
typedef struct DustStyle {
    double grains;  // afloat at the usual setting, before any rock breaks
    uint32_t color; // 0xRRGGBB
    double swirl;   // px/s: the typical speed of its eddies
    Vec2 drift;     // px/s: a steady wind
} DustStyle;
