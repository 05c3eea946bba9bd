#include "shape/outline.h"

#include <string.h>

// A corner is straight when the sine of its turn is below this.
#define STRAIGHT 1e-12

Outline outline_box(Vec2 size) {
    Outline outline = {.count = 4};
    rect_corners((Rect){vec2_scale(size, -0.5), vec2_scale(size, 0.5)}, outline.points);
    return outline;
}

// -1 or 1 for the way that a, b, c turn; 0 when they lie on one line.
static int turn_sign(Vec2 a, Vec2 b, Vec2 c) {
    const double turn = outline_turn(a, b, c);
    const double straight = STRAIGHT * vec2_taxicab(vec2_sub(b, a)) * vec2_taxicab(vec2_sub(c, b));
    return (turn > straight) - (turn < -straight);
}

void outline_simplify(Outline *outline) {
    int i = 0;
    while (i < outline->count) {
        if (turn_sign(outline_at(outline, i - 1), outline->points[i], outline_at(outline, i + 1))) {
            i++;
            continue;
        }
        outline->count--;
        memmove(&outline->points[i], &outline->points[i + 1],
                (size_t)(outline->count - i) * sizeof(Vec2));
        i = 0; // its neighbours may now be straight
    }
}

bool outline_segments_meet(Vec2 a, Vec2 b, Vec2 c, Vec2 d) {
    return rect_overlaps(rect_include((Rect){a, a}, b), rect_include((Rect){c, c}, d)) &&
           turn_sign(a, b, c) * turn_sign(a, b, d) <= 0 &&
           turn_sign(c, d, a) * turn_sign(c, d, b) <= 0;
}

static bool crosses_itself(const Outline *outline) {
    for (int i = 0; i < outline->count; i++) {
        // Edges that share a corner meet there by design.
        for (int j = i + 2; j < outline->count - (i == 0); j++) {
            if (outline_segments_meet(outline->points[i], outline->points[i + 1],
                                      outline->points[j], outline_at(outline, j + 1))) {
                return true;
            }
        }
    }
    return false;
}

bool outline_prepare(Outline *outline, Error *error) {
    outline_simplify(outline);
    if (crosses_itself(outline)) {
        return error_fail(error,
                          "the polygon crosses or touches itself; expected a simple outline");
    }
    if (outline->count < 3 || fabs(outline_area(outline)) < 1e-18) {
        return error_fail(error, "the polygon is flat; expected 3 or more points not on one line");
    }
    if (outline_area(outline) < 0) {
        const Outline backwards = *outline;
        for (int i = 0; i < outline->count; i++) {
            outline->points[i] = outline_at(&backwards, -i);
        }
    }
    return true;
}

double outline_area(const Outline *outline) {
    double twice = 0;
    for (int i = 1; i + 1 < outline->count; i++) {
        twice += outline_turn(outline->points[0], outline->points[i], outline->points[i + 1]);
    }
    return twice / 2;
}

Vec2 outline_centroid(const Outline *outline) {
    // Measured from a corner, so that no precision is lost when the origin is far away.
    const Vec2 first = outline->points[0];
    Vec2 moment = {0, 0};
    for (int i = 1; i + 1 < outline->count; i++) {
        const Vec2 b = vec2_sub(outline->points[i], first);
        const Vec2 c = vec2_sub(outline->points[i + 1], first);
        moment = vec2_step(moment, vec2_add(b, c), vec2_cross(b, c));
    }
    return vec2_step(first, moment, 1 / (6 * outline_area(outline)));
}

double outline_unit_inertia(const Outline *outline) {
    double sum = 0;
    for (int i = 0; i < outline->count; i++) {
        const Vec2 a = outline->points[i];
        const Vec2 b = outline_at(outline, i + 1);
        sum += vec2_cross(a, b) * (vec2_dot(a, a) + vec2_dot(a, b) + vec2_dot(b, b));
    }
    return sum / (12 * outline_area(outline));
}

double outline_diameter(const Outline *outline) {
    double longest = 0;
    for (int i = 0; i < outline->count; i++) {
        for (int j = 0; j < i; j++) {
            longest = real_max(longest, vec2_distance(outline->points[i], outline->points[j]));
        }
    }
    return longest;
}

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

static OrientedBox box_along(const Outline *outline, Vec2 heading) {
    Rect span = RECT_EMPTY;
    for (int i = 0; i < outline->count; i++) {
        span = rect_include(span, vec2_unrotate(outline->points[i], heading));
    }
    return (OrientedBox){vec2_rotate(rect_centre(span), heading), heading,
                         vec2_scale(rect_size(span), 0.5)};
}

// The smallest box has a side along an edge of the convex hull, so only those are tried.
OrientedBox outline_smallest_box(const Outline *outline) {
    int corner = 0;
    for (int i = 1; i < outline->count; i++) {
        corner = outline->points[i].x < outline->points[corner].x ? i : corner;
    }
    OrientedBox best = box_along(outline, (Vec2){1, 0});
    for (int passed = 0; passed < outline->count;) {
        const int next = next_on_convex_hull(outline, corner);
        const Vec2 edge = vec2_sub(outline->points[next], outline->points[corner]);
        const OrientedBox box = box_along(outline, vec2_unit(edge));
        if (box.half_size.x * box.half_size.y < best.half_size.x * best.half_size.y) {
            best = box;
        }
        passed += (next - corner + outline->count) % outline->count;
        corner = next;
    }
    return best;
}

void oriented_box_corners(OrientedBox box, Vec2 corners[4]) {
    rect_corners((Rect){vec2_negate(box.half_size), box.half_size}, corners);
    for (int i = 0; i < 4; i++) {
        corners[i] = vec2_add(box.centre, vec2_rotate(corners[i], box.heading));
    }
}

// Whether `other` lies wholly beyond one of the sides of `box`.
static bool beyond_a_side(OrientedBox box, OrientedBox other) {
    const Vec2 offset = vec2_unrotate(vec2_sub(other.centre, box.centre), box.heading);
    const Vec2 turn = vec2_unrotate(other.heading, box.heading);
    const Vec2 reach = {fabs(turn.x) * other.half_size.x + fabs(turn.y) * other.half_size.y,
                        fabs(turn.y) * other.half_size.x + fabs(turn.x) * other.half_size.y};
    return fabs(offset.x) > box.half_size.x + reach.x || fabs(offset.y) > box.half_size.y + reach.y;
}

bool oriented_box_overlaps(OrientedBox a, OrientedBox b) {
    return !beyond_a_side(a, b) && !beyond_a_side(b, a);
}
