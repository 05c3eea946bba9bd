// Where a page lies in an image: as large as fits, and centred between black bars if it must be.
#pragma once

#include "render/draw.h"

typedef struct Viewport {
    int width, height; // of the image, in pixels
    Rect page;
    double scale; // pixels to one unit of the page
    Vec2 corner;  // of the page
} Viewport;

Viewport viewport_fit(int width, int height, Vec2 page);

// For an image that the page fills exactly.
static inline Viewport viewport_scaled(Vec2 page, double scale) {
    return viewport_fit((int)round(page.x * scale), (int)round(page.y * scale), page);
}

// The whole pixels that a part of the page covers.
Rect viewport_clip(const Viewport *viewport, Rect rect);

static inline Vec2 viewport_to_pixel(const Viewport *viewport, Vec2 point) {
    return vec2_step(viewport->corner, point, viewport->scale);
}

static inline void viewport_to_pixels(const Viewport *viewport, const Vec2 *points, size_t count,
                                      Vec2 *pixels) {
    for (size_t i = 0; i < count; i++) {
        pixels[i] = viewport_to_pixel(viewport, points[i]);
    }
}

static inline Vec2 viewport_to_page(const Viewport *viewport, Vec2 pixel) {
    return vec2_scale(vec2_sub(pixel, viewport->corner), 1 / viewport->scale);
}

static inline Pen viewport_pen(const Viewport *viewport, Pen pen) {
    return (Pen){pen.color, pen.width * viewport->scale, pen.glow * viewport->scale};
}

static inline TextStyle viewport_style(const Viewport *viewport, TextStyle style) {
    style.size *= viewport->scale;
    style.widest *= viewport->scale;
    return style;
}
