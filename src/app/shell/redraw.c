#include "app/shell/redraw.h"

enum { FRAMES_BEFORE_REST = 15 };

static bool same_point(Vec2 a, Vec2 b) {
    return a.x == b.x && a.y == b.y;
}

static bool same_style(TextStyle a, TextStyle b) {
    return a.font == b.font && a.size == b.size && a.color == b.color && a.align == b.align &&
           a.widest == b.widest;
}

// Field by field, since a mark's padding and the spare parts of its unions may hold anything.
static bool same_mark(const Mark *a, const Mark *b) {
    const bool cornered = a->kind == MARK_RECT || a->kind == MARK_CLIP;
    return a->kind == b->kind && a->first == b->first && a->count == b->count &&
           same_point(a->at, b->at) &&
           (a->kind == MARK_TEXT ? same_style(a->style, b->style) : pen_is_same(a->pen, b->pen)) &&
           (cornered ? same_point(a->far_corner, b->far_corner) : a->radius == b->radius);
}

static bool same_bytes(const void *a, const void *b, size_t size) {
    return !size || memcmp(a, b, size) == 0;
}

#define SAME_ITEMS(a, b)                                                                           \
    ((a).count == (b).count && same_bytes((a).items, (b).items, (a).count * sizeof *(a).items))

static bool same_picture(const DrawList *a, const DrawList *b) {
    bool same = same_point(a->size, b->size) && a->background == b->background &&
                a->negative == b->negative && a->marks.count == b->marks.count &&
                SAME_ITEMS(a->points, b->points) && SAME_ITEMS(a->dots, b->dots) &&
                SAME_ITEMS(a->characters, b->characters);
    for (size_t i = 0; same && i < a->marks.count; i++) {
        same = same_mark(&a->marks.items[i], &b->marks.items[i]);
    }
    return same;
}

bool redraw_is_due(Redraw *redraw, const DrawList *picture, Vec2 window) {
    DrawList *shown = &redraw->shown;
    if (same_point(window, redraw->window) && same_picture(picture, shown)) {
        redraw->still_frames += !redraw_is_resting(redraw);
        return false;
    }
    draw_begin(shown, picture->size, picture->background);
    shown->negative = picture->negative;
    array_copy(&shown->marks, &picture->marks);
    array_copy(&shown->points, &picture->points);
    array_copy(&shown->dots, &picture->dots);
    array_copy(&shown->characters, &picture->characters);
    redraw->window = window;
    redraw->still_frames = 0;
    return true;
}

void redraw_force(Redraw *redraw) {
    redraw->window = (Vec2){0, 0};
}

bool redraw_is_resting(const Redraw *redraw) {
    return redraw->still_frames == FRAMES_BEFORE_REST;
}

void redraw_free(Redraw *redraw) {
    draw_free(&redraw->shown);
}
