#include "core/geometry/decompose.h"

bool pieces_add(Pieces *pieces, const Vec2 *points, int count) {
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

static bool decompose_part(const Outline *outline, int first, int last, Pieces *pieces) {
    Outline part = {.count = (last - first + outline->count) % outline->count + 1};
    for (int i = 0; i < part.count; i++) {
        part.points[i] = outline_at(outline, first + i);
    }
    outline_simplify(&part);
    return part.count < 3 || decompose(&part, pieces);
}

bool decompose(const Outline *outline, Pieces *pieces) {
    bool convex = true;
    for (int corner = 0; corner < outline->count; corner++) {
        if (!is_dent(outline, corner)) {
            continue;
        }
        convex = false;
        const int other = best_cut_from(outline, corner);
        if (other >= 0) {
            return decompose_part(outline, corner, other, pieces) &&
                   decompose_part(outline, other, corner, pieces);
        }
    }
    return convex && pieces_add(pieces, outline->points, outline->count);
}
