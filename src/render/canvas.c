#include "render/canvas.h"

void canvas_free(Canvas *canvas) {
    array_free(&canvas->pixels);
    array_free(&canvas->scratch);
}

static const Vec2 *points_for(Canvas *canvas, const DrawList *list, const Mark *mark) {
    array_resize(&canvas->scratch, mark->count);
    viewport_to_pixels(&canvas->viewport, list->points.items + mark->first, mark->count,
                       canvas->scratch.items);
    return canvas->scratch.items;
}

static void paint_mark(Canvas *canvas, Raster *raster, const DrawList *list, const Mark *mark,
                       Typesetter *typesetter) {
    const Viewport *viewport = &canvas->viewport;
    const Vec2 at = viewport_to_pixel(viewport, mark->at);
    switch (mark->kind) {
    case MARK_LINES: {
        const Vec2 *points = points_for(canvas, list, mark);
        for (size_t i = 1; i < mark->count; i++) {
            raster_line(raster, points[i - 1], points[i], viewport_pen(viewport, mark->pen));
        }
        break;
    }
    case MARK_RING:
        raster_ring(raster, at, mark->radius * viewport->scale, viewport_pen(viewport, mark->pen));
        break;
    case MARK_POLYGON:
        raster_polygon(raster, points_for(canvas, list, mark), mark->count, mark->pen.color);
        break;
    case MARK_DISC:
        raster_disc(raster, at, mark->radius * viewport->scale, mark->pen.color);
        break;
    case MARK_RECT:
        raster_rect(raster, (Rect){at, viewport_to_pixel(viewport, mark->far_corner)},
                    mark->pen.color);
        break;
    case MARK_DOTS:
        raster_dots(raster, list->dots.items + mark->first, mark->count, viewport->corner,
                    viewport->scale);
        break;
    case MARK_TEXT:
        typeset_line(typesetter, draw_mark_text(list, mark), at,
                     viewport_style(viewport, mark->style), raster->clip);
        ARRAY_EACH (const PlacedGlyph, glyph, &typesetter->line) {
            raster_mask(raster, &glyph->mask, glyph->left, glyph->top, mark->style.color);
        }
        break;
    case MARK_CLIP:
        raster->clip = viewport_clip(viewport, (Rect){mark->at, mark->far_corner});
        break;
    }
}

static void paint_bars(const Raster *raster, Rect page) {
    const Vec2 end = raster->clip.max;
    raster_rect(raster, (Rect){{0, 0}, {end.x, page.min.y}}, COLOR_OPAQUE);
    raster_rect(raster, (Rect){{0, 0}, {page.min.x, end.y}}, COLOR_OPAQUE);
    raster_rect(raster, (Rect){{0, page.max.y}, end}, COLOR_OPAQUE);
    raster_rect(raster, (Rect){{page.max.x, 0}, end}, COLOR_OPAQUE);
}

void canvas_paint(Canvas *canvas, const DrawList *list, const Viewport *viewport,
                  Typesetter *typesetter) {
    canvas->viewport = *viewport;
    array_resize(&canvas->pixels, (size_t)viewport->width * (size_t)viewport->height);
    Raster raster = {canvas->pixels.items, viewport->width, viewport->height,
                     rect_at(0, 0, viewport->width, viewport->height)};
    const Rect page = viewport_clip(viewport, viewport->page);
    paint_bars(&raster, page);
    raster.clip = page;
    raster_rect(&raster, page, list->background | COLOR_OPAQUE);
    ARRAY_EACH (const Mark, mark, &list->marks) {
        paint_mark(canvas, &raster, list, mark, typesetter);
    }
    for (size_t i = 0; list->negative && i < canvas->pixels.count; i++) {
        canvas->pixels.items[i] = color_invert(canvas->pixels.items[i]);
    }
}
