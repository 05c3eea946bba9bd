#include "base/obb.h"

// Gift wrapping: the corner after `from` on the convex hull has all others on one side.
static int next_on_convex_hull(const Outline *outline, int from) {
    int best = (from + 1) % outline->count;
    for (int step = 2; step < outline->count; step++) {
        const int i = (from + step) % outline->count;
        if (outline_turn(outline->points[from], outline->points[best], outline->points[i]) < 0) {
            best = i;
        }
    }
    return best;
}

static Obb box_along(const Outline *outline, Vec2 heading) {
    Rect span = RECT_EMPTY;
    for (int i = 0; i < outline->count; i++) {
        span = rect_include(span, vec2_unrotate(outline->points[i], heading));
    }
    return (Obb){vec2_rotate(rect_centre(span), heading), heading,
                 vec2_scale(rect_size(span), 0.5)};
}

// The smallest box has a side along an edge of the convex hull, so only those are tried.
Obb obb_around(const Outline *outline) {
    int corner = 0;
    for (int i = 1; i < outline->count; i++) {
        corner = outline->points[i].x < outline->points[corner].x ? i : corner;
    }
    Obb best = box_along(outline, (Vec2){1, 0});
    for (int passed = 0; passed < outline->count;) {
        const int next = next_on_convex_hull(outline, corner);
        const Vec2 edge = vec2_sub(outline->points[next], outline->points[corner]);
        const Obb box = box_along(outline, vec2_unit(edge));
        if (box.half_size.x * box.half_size.y < best.half_size.x * best.half_size.y) {
            best = box;
        }
        passed += (next - corner + outline->count) % outline->count;
        corner = next;
    }
    return best;
}

void obb_corners(Obb box, Vec2 corners[4]) {
    rect_corners((Rect){vec2_negate(box.half_size), box.half_size}, corners);
    for (int i = 0; i < 4; i++) {
        corners[i] = vec2_add(box.centre, vec2_rotate(corners[i], box.heading));
    }
}

// Whether `other` lies wholly beyond one of the sides of `box`.
static bool beyond_a_side(Obb box, Obb other) {
    const Vec2 offset = vec2_unrotate(vec2_sub(other.centre, box.centre), box.heading);
    const Vec2 turn = vec2_unrotate(other.heading, box.heading);
    const Vec2 reach = {fabs(turn.x) * other.half_size.x + fabs(turn.y) * other.half_size.y,
                        fabs(turn.y) * other.half_size.x + fabs(turn.x) * other.half_size.y};
    return fabs(offset.x) > box.half_size.x + reach.x || fabs(offset.y) > box.half_size.y + reach.y;
}

bool obb_overlaps(Obb a, Obb b) {
    return !beyond_a_side(a, b) && !beyond_a_side(b, a);
}
