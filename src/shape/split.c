#include "shape/split.h"

static bool is_dent(const Outline *outline, int corner) {
    return outline_turn(outline_at(outline, corner - 1), outline->points[corner],
                        outline_at(outline, corner + 1)) < 0;
}

// How many of the two corners that a cut from `corner` to `target` leaves there are convex.
static int convex_halves(const Outline *outline, int corner, Vec2 target) {
    const Vec2 at = outline->points[corner];
    return (outline_turn(outline_at(outline, corner - 1), at, target) > 0) +
           (outline_turn(target, at, outline_at(outline, corner + 1)) > 0);
}

// Whether the segment from a dent to another corner runs inside the outline all the way.
static bool is_diagonal(const Outline *outline, int dent, int other) {
    if (convex_halves(outline, dent, outline->points[other]) == 0) {
        return false;
    }
    for (int i = 0; i < outline->count; i++) {
        const int next = (i + 1) % outline->count;
        if (i != dent && i != other && next != dent && next != other &&
            outline_segments_meet(outline->points[dent], outline->points[other], outline->points[i],
                                  outline->points[next])) {
            return false;
        }
    }
    return true;
}

// Short cuts make compact pieces, and cuts that remove dents make fewer of them.
static int best_cut_from(const Outline *outline, int dent) {
    const Vec2 from = outline->points[dent];
    int best = -1;
    double lowest_cost = INFINITY;
    for (int step = 2; step < outline->count - 1; step++) {
        const int other = (dent + step) % outline->count;
        const int removed = (convex_halves(outline, dent, outline->points[other]) == 2) +
                            (is_dent(outline, other) && convex_halves(outline, other, from) == 2);
        const double cost = vec2_distance(from, outline->points[other]) / (1 + 2 * removed);
        if (cost < lowest_cost && is_diagonal(outline, dent, other)) {
            best = other;
            lowest_cost = cost;
        }
    }
    return best;
}

static bool split_part(const Outline *outline, int first, int last, OutlineList *pieces) {
    Outline part = {.count = (last - first + outline->count) % outline->count + 1};
    for (int i = 0; i < part.count; i++) {
        part.points[i] = outline_at(outline, first + i);
    }
    outline_simplify(&part);
    return part.count < 3 || split_into_convex(&part, pieces);
}

bool split_into_convex(const Outline *outline, OutlineList *pieces) {
    bool convex = true;
    for (int corner = 0; corner < outline->count; corner++) {
        if (!is_dent(outline, corner)) {
            continue;
        }
        convex = false;
        const int other = best_cut_from(outline, corner);
        if (other >= 0) {
            return split_part(outline, corner, other, pieces) &&
                   split_part(outline, other, corner, pieces);
        }
    }
    if (convex) {
        array_push(pieces, *outline);
    }
    return convex;
}

// Where an edge of the outline crosses the line.
typedef struct Crossing {
    Vec2 point;
    double along; // its place on the line
    int edge;
    bool entering; // the edge runs onto the side that is kept
    bool used;
} Crossing;

static int by_place(const void *a, const void *b) {
    return ORDER_OF(((const Crossing *)a)->along, ((const Crossing *)b)->along);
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

void split_by_line(const Outline *outline, Vec2 on_line, Vec2 normal, OutlineList *parts) {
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
