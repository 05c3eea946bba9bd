#include "render/inset.h"

#include "render/label.h"
#include "render/viewport.h"

static void copy_text(DrawList *list, Vec2 at, TextStyle style, Text text) {
    const Phrase words = text_format("%.*s", (int)text.length, text.start);
    const double natural = label_width(style, words.text);
    const double width = style.widest > 0 ? real_min(natural, style.widest) : natural;
    if (natural > 0 && floor(style.size * width / natural) >= LABEL_SIZE) {
        draw_text(list, at, style, "%s", words.text);
    } else {
        const double height = 0.5 * style.size;
        draw_rect(
            list,
            rect_at(at.x - align_offset(style.align, width), at.y - height / 2, width, height),
            color_fade(style.color, 0.55));
    }
}

static void copy_mark(DrawList *list, const DrawList *inset, Mark mark, const Viewport *place) {
    mark.at = viewport_to_pixel(place, mark.at);
    if (mark.kind == MARK_TEXT) {
        copy_text(list, mark.at, viewport_style(place, mark.style), draw_mark_text(inset, &mark));
        return;
    }
    mark.pen = viewport_pen(place, mark.pen);
    const size_t first = mark.first;
    if (mark.kind == MARK_LINES || mark.kind == MARK_POLYGON) {
        mark.first = list->points.count;
        for (size_t i = first; i < first + mark.count; i++) {
            array_push(&list->points, viewport_to_pixel(place, inset->points.items[i]));
        }
    } else if (mark.kind == MARK_DOTS) {
        mark.first = list->dots.count;
        for (const Dot *dot = inset->dots.items + first;
             dot < inset->dots.items + first + mark.count; dot++) {
            array_push(&list->dots, dot_at(viewport_to_pixel(place, (Vec2){dot->x, dot->y}),
                                           dot->radius * place->scale, dot->color));
        }
    } else if (mark.kind == MARK_RECT || mark.kind == MARK_CLIP) {
        mark.far_corner = viewport_to_pixel(place, mark.far_corner);
    } else {
        mark.radius *= place->scale;
    }
    array_push(&list->marks, mark);
}

Rect draw_inset(DrawList *list, const DrawList *inset, Rect room) {
    const Vec2 most = rect_size(room);
    const double scale = real_max(real_min(most.x / inset->size.x, most.y / inset->size.y), 0);
    const Viewport place = {.scale = scale,
                            .corner = vec2_step(rect_centre(room), inset->size, -scale / 2)};
    const Rect page = {place.corner, viewport_to_pixel(&place, inset->size)};
    const Rect clip = list->clip;
    draw_rect(list, page, inset->background);
    ARRAY_EACH (const Mark, mark, &inset->marks) {
        copy_mark(list, inset, *mark, &place);
    }
    draw_clip(list, clip);
    return page;
}
