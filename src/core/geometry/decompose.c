#include "core/geometry/decompose.h"

#include <assert.h>

bool pieces_add(Pieces *pieces, const Vec2 *points, int count) {
    assert(count >= 3 && count <= PIECE_MAX_POINTS);
    bool added = try_push(pieces->allocator, &pieces->counts, count);
    for (int i = 0; i < count && added; i++) {
        added = try_push(pieces->allocator, &pieces->points, points[i]);
    }
    return added;
}

void pieces_free(Pieces *pieces) {
    array_release(pieces->allocator, &pieces->points);
    array_release(pieces->allocator, &pieces->counts);
}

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

// The parts that wait to be cut, as a stack. They hold the most points when all are triangles.
typedef struct Pending {
    Vec2 points[3 * OUTLINE_MAX_POINTS];
    int starts[OUTLINE_MAX_POINTS];
    int point_count, count;
} Pending;

static void push_part(Pending *pending, const Outline *outline, int first, int last) {
    Vec2 *points = pending->points + pending->point_count;
    int count = (last - first + outline->count) % outline->count + 1;
    assert(pending->point_count + count <= (int)COUNT_OF(pending->points));
    for (int i = 0; i < count; i++) {
        points[i] = outline_at(outline, first + i);
    }
    count = outline_simplify(points, count);
    if (count) {
        pending->starts[pending->count++] = pending->point_count;
        pending->point_count += count;
    }
}

static void pop_part(Pending *pending, Outline *part) {
    assert(pending->count > 0);
    const int start = pending->starts[--pending->count];
    part->count = pending->point_count - start;
    memcpy(part->points, pending->points + start, (size_t)part->count * sizeof(Vec2));
    pending->point_count = start;
}

static void cut(Pending *pending, const Outline *outline, int from, int to) {
    push_part(pending, outline, to, from);
    push_part(pending, outline, from, to);
}

// Either cuts the outline in two, or takes it as a piece.
static bool cut_or_keep(const Outline *outline, Pending *pending, Pieces *pieces) {
    bool convex = true;
    for (int corner = 0; corner < outline->count; corner++) {
        if (!is_dent(outline, corner)) {
            continue;
        }
        convex = false;
        const int other = best_cut_from(outline, corner);
        if (other >= 0) {
            cut(pending, outline, corner, other);
            return true;
        }
    }
    if (convex && outline->count > PIECE_MAX_POINTS) {
        cut(pending, outline, 0, outline->count / 2);
        return true;
    }
    return convex && pieces_add(pieces, outline->points, outline->count);
}

bool decompose(const Outline *outline, Pieces *pieces) {
    Pending pending;
    pending.point_count = pending.count = 0;
    bool going = cut_or_keep(outline, &pending, pieces);
    while (going && pending.count) {
        Outline part;
        pop_part(&pending, &part);
        going = cut_or_keep(&part, &pending, pieces);
    }
    return going;
}
