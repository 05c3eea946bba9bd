// Paints shapes into pixels, with smooth edges. Lengths here are in pixels.
//
// Without a GPU, this is many times quicker than SDL's software renderer is at triangles.
#pragma once

#include "render/draw.h"

// An opaque dot of no greater radius is one whole pixel.
#define RASTER_LARGEST_PIXEL 0.75

typedef struct Raster {
    Color *pixels;
    int width, height;
    Rect clip; // on whole pixels, and inside the image
} Raster;

// A picture of how much of each pixel a glyph covers.
typedef struct Mask {
    uint8_t *coverage;
    int width, height;
} Mask;

void raster_line(const Raster *raster, Vec2 from, Vec2 to, Pen pen);
void raster_ring(const Raster *raster, Vec2 centre, double radius, Pen pen);
void raster_disc(const Raster *raster, Vec2 centre, double radius, Color color);
void raster_rect(const Raster *raster, Rect rect, Color color);
void raster_mask(const Raster *raster, const Mask *mask, int left, int top, Color color);

// Its edges are not smoothed: an outline always covers them.
void raster_polygon(const Raster *raster, const Vec2 *points, size_t count, Color color);

// Discs that may be smaller than a pixel. They are scaled, then shifted by `corner`.
void raster_dots(const Raster *raster, const Dot *dots, size_t count, Vec2 corner, double scale);
