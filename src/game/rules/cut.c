#include "game/rules/cut.h"

// Where an edge of the outline crosses the line.
typedef struct Crossing {
    Vec2 point;
    double along; // its place on the line
    int edge;
    bool entering; // the edge runs onto the side that is kept
    bool used;
} Crossing;

// A corner on the line is crossed twice in one place. Not every C library's qsort keeps ties in
// order.
static int by_place(const void *first, const void *second) {
    const Crossing *a = first;
    const Crossing *b = second;
    return a->along != b->along ? ORDER_OF(a->along, b->along) : ORDER_OF(a->edge, b->edge);
}

static void add_corner(Outline *part, Vec2 point) {
    if (part->count < OUTLINE_MAX_POINTS) {
        part->points[part->count] = point;
    }
    part->count++;
}

// Follows the outline from one crossing to the next, then the line to that crossing's partner, and
// so on round. In order along the line, crossings pair up: each pair bounds a stretch inside.
static Outline trace_part(const Outline *outline, Crossing *crossings, int count, int start) {
    Outline part = {0};
    for (int at = start; at < count && crossings[at].entering && !crossings[at].used;) {
        crossings[at].used = true;
        add_corner(&part, crossings[at].point);
        int leaving = count;
        for (int corner = crossings[at].edge + 1; leaving == count; corner++) {
            add_corner(&part, outline_at(outline, corner));
            leaving = 0;
            while (leaving < count && crossings[leaving].edge != corner % outline->count) {
                leaving++;
            }
        }
        add_corner(&part, crossings[leaving].point);
        at = leaving % 2 ? leaving - 1 : leaving + 1;
    }
    return part;
}

void cut_outline(const Outline *outline, Vec2 on_line, Vec2 normal, OutlineList *parts) {
    Crossing crossings[OUTLINE_MAX_POINTS];
    int count = 0;
    for (int i = 0; i < outline->count; i++) {
        const Vec2 next = outline_at(outline, i + 1);
        const double from = vec2_dot(normal, vec2_sub(outline->points[i], on_line));
        const double to = vec2_dot(normal, vec2_sub(next, on_line));
        if ((from > 0) != (to > 0)) {
            const Vec2 point = vec2_lerp(outline->points[i], next, from / (from - to));
            crossings[count++] = (Crossing){point, vec2_cross(normal, point), i, to > 0, false};
        }
    }
    if (count == 0 && vec2_dot(normal, vec2_sub(outline->points[0], on_line)) > 0) {
        array_push(parts, *outline);
    }
    qsort(crossings, (size_t)count, sizeof *crossings, by_place);
    for (int i = 0; i < count; i++) {
        Outline part = trace_part(outline, crossings, count, i);
        Error ignored;
        if (part.count <= OUTLINE_MAX_POINTS && outline_prepare(&part, &ignored)) {
            array_push(parts, part);
        }
    }
}
