// An SVG file that is being written. Private to the svg*.c files. Lengths here are in pixels.
#pragma once

#include "render/typeset.h"
#include "render/viewport.h"

#include <stdio.h>

typedef struct SvgWriter {
    FILE *file;
    const DrawList *list;
    const Viewport *viewport;
    Rect clip;
    unsigned ids; // given out so far
} SvgWriter;

// svg_text.c
void svg_text(const SvgWriter *svg, const Mark *mark, Typesetter *typesetter);

// svg_shapes.c. The first takes as many marks as can share one path, and returns their number.
size_t svg_lines(SvgWriter *svg, const Mark *marks, size_t count);
void svg_ring(SvgWriter *svg, const Mark *mark);
void svg_polygon(const SvgWriter *svg, const Mark *mark);
void svg_disc(const SvgWriter *svg, Vec2 centre, double radius, Color color);
void svg_rect(const SvgWriter *svg, Rect rect, Color color);
void svg_dots(const SvgWriter *svg, const Dot *dots, size_t count);

// For "%.9g": a hundredth of a pixel is as fine as anyone will see.
static inline double svg_round(double length) {
    return round(100 * length) / 100;
}

static inline void svg_number(const SvgWriter *svg, const char *attribute, double value) {
    fprintf(svg->file, " %s=\"%.9g\"", attribute, svg_round(value));
}

static inline void svg_box(const SvgWriter *svg, Rect box) {
    svg_number(svg, "x", box.min.x);
    svg_number(svg, "y", box.min.y);
    svg_number(svg, "width", real_max(rect_size(box).x, 0));
    svg_number(svg, "height", real_max(rect_size(box).y, 0));
}

// The attribute is "fill" or "stroke".
static inline void svg_color(const SvgWriter *svg, const char *attribute, Color color) {
    const Color shown = svg->list->negative ? color_invert(color) : color;
    fprintf(svg->file, " %s=\"#%06x\"", attribute, shown & ~COLOR_OPAQUE);
    if (color < COLOR_OPAQUE) {
        svg_number(svg, text_format("%s-opacity", attribute).text, color_opacity(color));
    }
}
