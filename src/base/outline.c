#include "base/outline.h"

#include "base/trig.h"

#include <string.h>

// A corner is straight when the sine of its turn is below this.
#define STRAIGHT 1e-12

Outline outline_box(Vec2 size) {
    Outline outline; // not cleared, since that would cost more than the rest
    outline.count = 4;
    rect_corners((Rect){vec2_scale(size, -0.5), vec2_scale(size, 0.5)}, outline.points);
    return outline;
}

// -1 or 1 for the way that a, b, c turn; 0 when they lie on one line.
static int turn_sign(Vec2 a, Vec2 b, Vec2 c) {
    const double turn = outline_turn(a, b, c);
    const double straight = STRAIGHT * vec2_taxicab(vec2_sub(b, a)) * vec2_taxicab(vec2_sub(c, b));
    return (turn > straight) - (turn < -straight);
}

int outline_simplify(Vec2 *points, int count) {
    // Dropping a corner may straighten the one before it, so those that are kept form a stack.
    int end = 0;
    for (int i = 0; i < count; i++) {
        while (end > 0 &&
               !turn_sign(points[end > 1 ? end - 2 : count - 1], points[end - 1], points[i])) {
            end--;
        }
        points[end++] = points[i];
    }
    // Where its two ends join, either may still be straight.
    for (int first = 0; end - first >= 3;) {
        if (!turn_sign(points[end - 1], points[first], points[first + 1])) {
            first++;
        } else if (!turn_sign(points[end - 2], points[end - 1], points[first])) {
            end--;
        } else {
            memmove(points, points + first, (size_t)(end - first) * sizeof *points);
            return end - first;
        }
    }
    return 0;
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
    outline->count = outline_simplify(outline->points, outline->count);
    if (crosses_itself(outline)) {
        return error_fail(error,
                          "the polygon crosses or touches itself; expected a simple outline");
    }
    if (outline->count < 3 || fabs(outline_area(outline)) < 1e-18) {
        return error_fail(error, "the polygon is flat; expected 3 or more points not on one line");
    }
    if (outline_area(outline) < 0) {
        for (int i = 1, j = outline->count - 1; i < j; i++, j--) {
            const Vec2 swapped = outline->points[i];
            outline->points[i] = outline->points[j];
            outline->points[j] = swapped;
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

// Corners at steadily growing angles about one point can never cross.
static Outline rough_outline(Random *random) {
    Outline outline = {.count = 11 + (int)random_below(random, 4)};
    int until_notch = (int)random_below(random, 4);
    for (int i = 0; i < outline.count; i++) {
        const bool notch = until_notch-- == 0;
        if (notch) {
            until_notch = 3 + (int)random_below(random, 3);
        }
        const double angle = (i + random_between(random, -0.3, 0.3)) * 360 / outline.count;
        const double reach =
            notch ? random_between(random, 0.45, 0.68) : random_between(random, 0.84, 1);
        outline.points[i] = vec2_scale(trig_heading(angle), reach);
    }
    return outline;
}

Outline outline_rock(double radius, Random *random) {
    Outline outline = rough_outline(random);
    const Vec2 centroid = outline_centroid(&outline);
    double reach = 0;
    for (int i = 0; i < outline.count; i++) {
        reach = real_max(reach, vec2_distance(centroid, outline.points[i]));
    }
    for (int i = 0; i < outline.count; i++) {
        outline.points[i] = vec2_scale(vec2_sub(outline.points[i], centroid), radius / reach);
    }
    return outline;
}
