// Paints a draw list into an image of any size, centred, with black bars where it does not fit.
#pragma once

#include "render/raster.h"

// Paints text. Everything that it is given is in pixels.
typedef struct Typesetter {
    void (*paint)(void *context, const Raster *raster, Text text, Vec2 at, TextStyle style);
    void *context;
} Typesetter;

typedef struct Canvas {
    ARRAY(Color) pixels;
    int width, height;
    Rect page;
    double scale; // pixels to one unit of the page
    Vec2 corner;  // of the page
    ARRAY(Vec2) scratch;
} Canvas;

void canvas_resize(Canvas *canvas, int width, int height);
void canvas_fit(Canvas *canvas, Vec2 page);
void canvas_paint(Canvas *canvas, const DrawList *list, Typesetter typesetter);
void canvas_free(Canvas *canvas);

// Where a pixel is on the page.
Vec2 canvas_to_page(const Canvas *canvas, Vec2 pixel);
