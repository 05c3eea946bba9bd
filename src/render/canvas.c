#include "render/canvas.h"

void canvas_resize(Canvas *canvas, int width, int height) {
    canvas->width = width;
    canvas->height = height;
    array_resize(&canvas->pixels, (size_t)width * (size_t)height);
    memset(canvas->pixels.items, 0, canvas->pixels.count * sizeof(Color));
}

void canvas_fit(Canvas *canvas, Vec2 page) {
    canvas->page = (Rect){{0, 0}, page};
    canvas->scale = real_min(canvas->width / page.x, canvas->height / page.y);
    canvas->corner = (Vec2){floor((canvas->width - page.x * canvas->scale) / 2),
                            floor((canvas->height - page.y * canvas->scale) / 2)};
}

void canvas_free(Canvas *canvas) {
    array_free(&canvas->pixels);
    array_free(&canvas->scratch);
}

Vec2 canvas_to_page(const Canvas *canvas, Vec2 pixel) {
    return vec2_scale(vec2_sub(pixel, canvas->corner), 1 / canvas->scale);
}

static Vec2 to_pixel(const Canvas *canvas, Vec2 point) {
    return vec2_step(canvas->corner, point, canvas->scale);
}

static Rect clip_for(const Canvas *canvas, Rect rect) {
    const Vec2 min = to_pixel(canvas, rect_clamp(canvas->page, rect.min));
    const Vec2 max = to_pixel(canvas, rect_clamp(canvas->page, rect.max));
    const Rect image = rect_at(0, 0, canvas->width, canvas->height);
    return (Rect){rect_clamp(image, (Vec2){round(min.x), round(min.y)}),
                  rect_clamp(image, (Vec2){round(max.x), round(max.y)})};
}

static Pen pen_for(const Canvas *canvas, Pen pen) {
    return (Pen){pen.color, pen.width * canvas->scale, pen.glow * canvas->scale};
}

static const Vec2 *points_for(Canvas *canvas, const DrawList *list, const Mark *mark) {
    array_resize(&canvas->scratch, mark->count);
    for (size_t i = 0; i < mark->count; i++) {
        canvas->scratch.items[i] = to_pixel(canvas, list->points.items[mark->first + i]);
    }
    return canvas->scratch.items;
}

static void paint_mark(Canvas *canvas, Raster *raster, const DrawList *list, const Mark *mark,
                       Typesetter typesetter) {
    const Vec2 at = to_pixel(canvas, mark->at);
    switch (mark->kind) {
    case MARK_LINES: {
        const Vec2 *points = points_for(canvas, list, mark);
        for (size_t i = 1; i < mark->count; i++) {
            raster_line(raster, points[i - 1], points[i], pen_for(canvas, mark->pen));
        }
        break;
    }
    case MARK_RING:
        raster_ring(raster, at, mark->radius * canvas->scale, pen_for(canvas, mark->pen));
        break;
    case MARK_POLYGON:
        raster_polygon(raster, points_for(canvas, list, mark), mark->count, mark->pen.color);
        break;
    case MARK_DISC:
        raster_disc(raster, at, mark->radius * canvas->scale, mark->pen.color);
        break;
    case MARK_RECT:
        raster_rect(raster, (Rect){at, to_pixel(canvas, mark->far_corner)}, mark->pen.color);
        break;
    case MARK_DOTS:
        raster_dots(raster, list->dots.items + mark->first, mark->count, canvas->corner,
                    canvas->scale);
        break;
    case MARK_TEXT: {
        TextStyle style = mark->style;
        style.size *= canvas->scale;
        style.widest *= canvas->scale;
        typesetter.paint(typesetter.context, raster, draw_mark_text(list, mark), at, style);
        break;
    }
    case MARK_CLIP:
        raster->clip = clip_for(canvas, (Rect){mark->at, mark->far_corner});
        break;
    }
}

void canvas_paint(Canvas *canvas, const DrawList *list, Typesetter typesetter) {
    canvas_fit(canvas, list->size);
    Raster raster = {canvas->pixels.items, canvas->width, canvas->height,
                     clip_for(canvas, canvas->page)};
    raster_rect(&raster, raster.clip, list->background);
    ARRAY_EACH (const Mark, mark, &list->marks) {
        paint_mark(canvas, &raster, list, mark, typesetter);
    }
}
