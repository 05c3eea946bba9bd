#include "render/draw.h"

#include <stdarg.h>
#include <stdio.h>

enum { ARROW_HEAD = 6, LONGEST_TEXT = 512 };

void draw_begin(DrawList *list, Vec2 size, Color background) {
    list->size = size;
    list->background = background;
    list->negative = false;
    list->marks.count = list->points.count = list->dots.count = list->characters.count = 0;
    list->clip = draw_page(list);
    list->blocks.count = list->prose.count = 0;
}

void draw_free(DrawList *list) {
    array_free(&list->marks);
    array_free(&list->points);
    array_free(&list->dots);
    array_free(&list->characters);
    array_free(&list->blocks);
    array_free(&list->prose);
}

void draw_clip(DrawList *list, Rect rect) {
    list->clip = rect;
    array_push(&list->marks, (Mark){.kind = MARK_CLIP, .at = rect.min, .far_corner = rect.max});
}

static void add_points(DrawList *list, MarkKind kind, const Vec2 *points, size_t count, Pen pen) {
    array_push(&list->marks,
               (Mark){.kind = kind, .first = list->points.count, .count = count, .pen = pen});
    array_append(&list->points, points, count);
}

void draw_line(DrawList *list, Vec2 from, Vec2 to, Pen pen) {
    add_points(list, MARK_LINES, (Vec2[]){from, to}, 2, pen);
}

void draw_path(DrawList *list, const Vec2 *points, size_t count, Pen pen) {
    add_points(list, MARK_LINES, points, count, pen);
}

void draw_loop(DrawList *list, const Vec2 *points, size_t count, Pen pen) {
    add_points(list, MARK_LINES, points, count, pen);
    array_push(&list->points, points[0]);
    list->marks.items[list->marks.count - 1].count++;
}

void draw_frame(DrawList *list, Rect rect, Pen pen) {
    Vec2 corners[4];
    rect_corners(rect, corners);
    draw_loop(list, corners, 4, pen);
}

void draw_ring(DrawList *list, Vec2 centre, double radius, Pen pen) {
    array_push(&list->marks, (Mark){.kind = MARK_RING, .at = centre, .pen = pen, .radius = radius});
}

void draw_arrow(DrawList *list, Vec2 from, Vec2 to, Pen pen) {
    const Vec2 back = vec2_limit(vec2_scale(vec2_sub(from, to), 0.4), ARROW_HEAD);
    const Vec2 base = vec2_add(to, back);
    const Vec2 side = vec2_perp(back);
    draw_path(list, (Vec2[]){from, to, vec2_step(base, side, 0.5), to, vec2_step(base, side, -0.5)},
              5, pen);
}

void draw_polygon(DrawList *list, const Vec2 *points, size_t count, Color color) {
    add_points(list, MARK_POLYGON, points, count, (Pen){.color = color});
}

void draw_disc(DrawList *list, Vec2 centre, double radius, Color color) {
    array_push(&list->marks,
               (Mark){.kind = MARK_DISC, .at = centre, .pen.color = color, .radius = radius});
}

void draw_rect(DrawList *list, Rect rect, Color color) {
    array_push(
        &list->marks,
        (Mark){.kind = MARK_RECT, .at = rect.min, .pen.color = color, .far_corner = rect.max});
}

void draw_dots(DrawList *list, const Dot *dots, size_t count) {
    if (!list->marks.count || list->marks.items[list->marks.count - 1].kind != MARK_DOTS) {
        array_push(&list->marks, (Mark){.kind = MARK_DOTS, .first = list->dots.count});
    }
    list->marks.items[list->marks.count - 1].count += count;
    array_append(&list->dots, dots, count);
}

void draw_text(DrawList *list, Vec2 at, TextStyle style, const char *format, ...) {
    char text[LONGEST_TEXT];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    const size_t length = strlen(text);
    array_push(&list->marks, (Mark){.kind = MARK_TEXT,
                                    .first = list->characters.count,
                                    .count = length,
                                    .at = at,
                                    .style = style});
    array_append(&list->characters, text, length);
}

Text draw_mark_text(const DrawList *list, const Mark *mark) {
    return (Text){list->characters.items + mark->first, mark->count};
}

void draw_text_block(DrawList *list, TextKind kind, Rect rect, TextStyle style, Text text) {
    if (text.length) {
        array_push(&list->blocks,
                   (TextBlock){kind, rect, list->clip, style, list->prose.count, text.length});
        array_append(&list->prose, text.start, text.length);
    }
}

Text draw_block_words(const DrawList *list, const TextBlock *block) {
    return (Text){list->prose.items + block->first, block->count};
}
