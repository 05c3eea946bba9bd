#include "render/svg.h"

#include "render/svg_writer.h"

// Each clip has a group, which lasts until the next.
static void open_clip(SvgWriter *svg, Rect rect) {
    svg->clip = viewport_clip(svg->viewport, rect);
    fprintf(svg->file, "<clipPath id=\"clip%u\"><rect", ++svg->ids);
    svg_box(svg, svg->clip);
    fprintf(svg->file, "/></clipPath>\n<g clip-path=\"url(#clip%u)\">\n", svg->ids);
}

// Returns how many marks it has taken.
static size_t write_marks(SvgWriter *svg, const Mark *mark, size_t count, Typesetter *typesetter) {
    const Viewport *viewport = svg->viewport;
    const Vec2 at = viewport_to_pixel(viewport, mark->at);
    switch (mark->kind) {
    case MARK_LINES:
        return svg_lines(svg, mark, count);
    case MARK_RING:
        svg_ring(svg, mark);
        break;
    case MARK_POLYGON:
        svg_polygon(svg, mark);
        break;
    case MARK_DISC:
        svg_disc(svg, at, mark->radius * viewport->scale, mark->pen.color);
        break;
    case MARK_RECT:
        svg_rect(svg, (Rect){mark->at, mark->far_corner}, mark->pen.color);
        break;
    case MARK_DOTS:
        svg_dots(svg, svg->list->dots.items + mark->first, mark->count);
        break;
    case MARK_TEXT:
        svg_text(svg, mark, typesetter);
        break;
    case MARK_CLIP:
        fputs("</g>\n", svg->file);
        open_clip(svg, (Rect){mark->at, mark->far_corner});
        break;
    }
    return 1;
}

void svg_write(FILE *file, const DrawList *list, const Viewport *viewport, Typesetter *typesetter) {
    SvgWriter svg = {.file = file, .list = list, .viewport = viewport};
    fprintf(file,
            "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
            "<svg xmlns=\"http://www.w3.org/2000/svg\" xmlns:xlink=\"http://www.w3.org/1999/xlink\""
            " width=\"%d\" height=\"%d\" viewBox=\"0 0 %d %d\"\n"
            " fill=\"none\" fill-rule=\"evenodd\" stroke-linecap=\"round\""
            " stroke-linejoin=\"round\" style=\"font-variant-ligatures:none\">\n",
            viewport->width, viewport->height, viewport->width, viewport->height);
    open_clip(&svg, viewport->page);
    svg_rect(&svg, viewport->page, list->background | COLOR_OPAQUE);
    for (size_t i = 0; i < list->marks.count;) {
        i += write_marks(&svg, &list->marks.items[i], list->marks.count - i, typesetter);
    }
    fputs("</g>\n</svg>\n", file);
}
