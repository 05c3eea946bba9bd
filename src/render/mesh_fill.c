// Rectangles and polygons. Their edges are not smoothed, as the painter's are not.

#include "render/cut.h"
#include "render/mesher.h"

static Vertex solid_vertex(const Mesher *mesher, Vec2 at, Tint tint) {
    return vertex_of(at, tint, &mesher->solid, (Vec2){0, 0});
}

// GPUs disagree about a pixel whose centre is on an edge, so the edge is moved off it.
static Vec2 nearest_corner(Rect clip, Vec2 point) {
    const Vec2 inside = rect_clamp(clip, point);
    return (Vec2){(int)(inside.x + 0.5), (int)(inside.y + 0.5)};
}

void mesher_rect(Mesher *mesher, Rect rect, Color color) {
    const Vec2 min = nearest_corner(mesher->clip, rect.min);
    const Vec2 max = nearest_corner(mesher->clip, rect.max);
    const Tint tint = tint_of_paint(color);
    if (min.x < max.x && min.y < max.y) {
        mesher_hide_light(mesher, (Rect){min, max});
        mesher_quad(mesher, solid_vertex(mesher, min, tint), solid_vertex(mesher, max, tint));
    }
}

// The strip zigzags between the polygon's two sides.
static void add_convex(Mesher *mesher, const Vec2 *points, size_t count, Tint tint) {
    Vertex *strip = mesher_strip(mesher, count, tint);
    for (size_t i = 0; i < count; i++) {
        strip[i] = solid_vertex(mesher, points[i % 2 ? count - 1 - i / 2 : i / 2], tint);
    }
}

static void add_triangle(Mesher *mesher, const Vec2 corners[3], Tint tint) {
    const Rect guard = rect_grow(mesher->clip, MESHER_GUARD);
    if (rect_encloses(guard, box_around(corners, 3))) {
        add_convex(mesher, corners, 3, tint);
        return;
    }
    Vec2 cut[CUT_MOST_CORNERS] = {corners[0], corners[1], corners[2]};
    const size_t count = cut_triangle(guard, cut);
    if (count >= 3) {
        add_convex(mesher, cut, count, tint);
    }
}

// Twice the triangle's area. Its sign says which way the path from a through b to c turns.
static double bend(Vec2 a, Vec2 b, Vec2 c) {
    return vec2_cross(vec2_sub(b, a), vec2_sub(c, a));
}

static double winding_of(const Vec2 *points, size_t count) {
    double area = 0;
    for (size_t i = 2; i < count; i++) {
        area += bend(points[0], points[i - 1], points[i]);
    }
    return area < 0 ? -1 : 1;
}

static void corner_at(const Vec2 *points, size_t count, size_t i, Vec2 corner[3]) {
    corner[0] = points[i ? i - 1 : count - 1];
    corner[1] = points[i];
    corner[2] = points[i + 1 < count ? i + 1 : 0];
}

static bool is_convex(const Vec2 *points, size_t count, double winding) {
    for (size_t i = 0; i < count; i++) {
        Vec2 corner[3];
        corner_at(points, count, i, corner);
        if (winding * bend(corner[0], corner[1], corner[2]) < 0) {
            return false;
        }
    }
    return true;
}

// An ear is a corner that sticks out, with no other point in it.
static bool is_ear(const Vec2 corner[3], const Vec2 *points, size_t count, double winding) {
    const double area = winding * bend(corner[0], corner[1], corner[2]);
    for (const Vec2 *point = points; area > 0 && point < points + count; point++) {
        if (winding * bend(corner[2], corner[0], *point) >= 0 &&
            winding * bend(corner[0], corner[1], *point) > 0 &&
            winding * bend(corner[1], corner[2], *point) > 0) {
            return false;
        }
    }
    return area >= 0;
}

// Ear clipping: every simple polygon has an ear, and is still simple without it. One that crosses
// itself may run out of ears, and the rest of it is then left unfilled.
static void add_ears(Mesher *mesher, Vec2 *points, size_t count, double winding, Tint tint) {
    for (size_t i = 0, tried = 0; count >= 3 && tried < count; i = i + 1 < count ? i + 1 : 0) {
        Vec2 corner[3];
        corner_at(points, count, i, corner);
        tried++;
        if (is_ear(corner, points, count, winding)) {
            add_triangle(mesher, corner, tint);
            memmove(points + i, points + i + 1, (--count - i) * sizeof *points);
            tried = 0;
        }
    }
}

void mesher_polygon(Mesher *mesher, Vec2 *points, size_t count, Color color) {
    const Rect box = box_around(points, count);
    if (count < 3 || !rect_overlaps(box, mesher->clip)) {
        return;
    }
    mesher_hide_light_if_cheap(mesher, box, color);
    const double winding = winding_of(points, count);
    if (rect_encloses(rect_grow(mesher->clip, MESHER_GUARD), box) &&
        is_convex(points, count, winding)) {
        add_convex(mesher, points, count, tint_of_paint(color));
    } else {
        add_ears(mesher, points, count, winding, tint_of_paint(color));
    }
}
