#include "view/lab/compared.h"

#include "base/trig.h"
#include "view/kit/panel.h"

// On the page.
enum { AXIS_CLEARANCE = 22, AXIS_OVERHANG = 34, SHADOW_WIDTH = 4 };

PlacedPiece compared_place(const Mover *mover, const carom_Convex *piece) {
    const Motion *motion = &mover->motion;
    if (!piece->normals) {
        return (PlacedPiece){{motion->position}, 1, mover->shape.radius};
    }
    PlacedPiece placed = {.count = piece->count};
    for (int i = 0; i < piece->count; i++) {
        placed.points[i] =
            vec2_add(motion->position, vec2_rotate(piece->points[i], trig_heading(motion->angle)));
    }
    return placed;
}

PlacedPiece compared_leaf(const Mover *mover, int node) {
    const carom_Bvh bvh = carom_shape_bvh(mover->shape);
    return compared_place(mover, bvh.count ? &bvh.items[node].piece : &(carom_Convex){0});
}

void compared_piece(DrawList *list, const Camera *camera, const PlacedPiece *piece, Color color) {
    Vec2 points[OUTLINE_MAX_POINTS] = {{0, 0}};
    for (int i = 0; i < piece->count; i++) {
        points[i] = camera_point(camera, piece->points[i]);
    }
    if (piece->count == 1) {
        draw_disc(list, points[0], piece->radius * camera->scale, color_fade(color, 0.35));
    } else {
        draw_polygon(list, points, (size_t)piece->count, color_fade(color, 0.35));
    }
}

void compared_boxes(DrawList *list, const Camera *camera, const Rect boxes[2]) {
    const Rect a = camera_rect(camera, boxes[0]);
    const Rect b = camera_rect(camera, boxes[1]);
    if (rect_overlaps(boxes[0], boxes[1])) {
        draw_rect(list, rect_intersection(a, b), color_fade(compared_verdict(false), 0.45));
    } else {
        const Vec2 near_a = rect_clamp(a, rect_centre(b));
        const Vec2 on_b = rect_clamp(b, near_a);
        draw_line(list, rect_clamp(a, on_b), on_b, (Pen){compared_verdict(true), 2, 0});
    }
    draw_frame(list, a, (Pen){compared_color(0), 2, 0});
    draw_frame(list, b, (Pen){compared_color(1), 2, 0});
}

void compared_circles(DrawList *list, const Camera *camera, const Vec2 centres[2],
                      const double radii[2], bool apart) {
    const Vec2 way = vec2_unit(vec2_sub(centres[1], centres[0]));
    for (int side = 0; side < 2; side++) {
        const Vec2 centre = camera_point(camera, centres[side]);
        draw_disc(list, centre, radii[side] * camera->scale, color_fade(compared_color(side), 0.1));
        draw_ring(list, centre, radii[side] * camera->scale, (Pen){compared_color(side), 2, 0});
    }
    if (apart) {
        draw_line(list, camera_point(camera, vec2_step(centres[0], way, radii[0])),
                  camera_point(camera, vec2_step(centres[1], way, -radii[1])),
                  (Pen){compared_verdict(true), 3, 0});
    }
}

// The point of a piece that lies furthest along a direction, on the page.
static Vec2 support(const Camera *camera, const PlacedPiece *piece, Vec2 direction) {
    Vec2 best = piece->points[0];
    for (int i = 1; i < piece->count; i++) {
        best = vec2_dot(vec2_sub(piece->points[i], best), direction) > 0 ? piece->points[i] : best;
    }
    return camera_point(camera, vec2_step(best, direction, piece->radius));
}

// The axis as a line on the page.
typedef struct Ruler {
    Vec2 origin, along, across;
} Ruler;

// It runs beside both pieces, on the side with more room, unless that is out of sight.
static Ruler ruler_for(const Camera *camera, const PlacedPiece pieces[2], Vec2 axis) {
    Rect spans[2];
    for (int side = 0; side < 2; side++) {
        spans[side] = (Rect){{support(camera, &pieces[side], (Vec2){-1, 0}).x,
                              support(camera, &pieces[side], (Vec2){0, -1}).y},
                             {support(camera, &pieces[side], (Vec2){1, 0}).x,
                              support(camera, &pieces[side], (Vec2){0, 1}).y}};
    }
    const int smaller = vec2_taxicab(rect_size(spans[1])) < vec2_taxicab(rect_size(spans[0]));
    const Vec2 start = rect_centre(spans[smaller]);
    const double inwards = vec2_cross(axis, vec2_sub(rect_centre(camera->window), start));
    const Vec2 across = vec2_scale(vec2_perp(axis), inwards < 0 ? -1 : 1);
    double beside = 0;
    for (int side = 0; side < 2; side++) {
        const Vec2 edge = support(camera, &pieces[side], across);
        beside = real_max(beside, vec2_dot(vec2_sub(edge, start), across) + AXIS_CLEARANCE);
    }
    const Rect room = rect_grow(camera->window, -AXIS_CLEARANCE);
    return (Ruler){rect_clamp(room, vec2_step(start, across, beside)), axis, across};
}

static double measure(const Ruler *ruler, Vec2 point) {
    return vec2_dot(vec2_sub(point, ruler->origin), ruler->along);
}

static Vec2 mark_at(const Ruler *ruler, double along, double across) {
    return vec2_step(vec2_step(ruler->origin, ruler->along, along), ruler->across, across);
}

// Each piece's shadow is on its own side of the axis, so that both show where they overlap.
static void draw_shadow(DrawList *list, const Ruler *ruler, const Vec2 ends[2], int side) {
    const double lane = side ? SHADOW_WIDTH : -SHADOW_WIDTH;
    const Vec2 feet[2] = {mark_at(ruler, measure(ruler, ends[0]), lane),
                          mark_at(ruler, measure(ruler, ends[1]), lane)};
    draw_line(list, feet[0], feet[1], (Pen){compared_color(side), SHADOW_WIDTH, 0});
    for (int end = 0; end < 2; end++) {
        draw_line(list, ends[end], feet[end], (Pen){color_fade(compared_color(side), 0.45), 1, 0});
    }
}

void compared_name(DrawList *list, Rect window, Vec2 at, Color color, const char *name) {
    const TextStyle style = style_mono(color, ALIGN_CENTRE);
    const Vec2 half = {label_width(style, name) / 2 + 3, LABEL_LINE / 2.0};
    at = rect_clamp((Rect){vec2_add(window.min, half), vec2_sub(window.max, half)}, at);
    draw_rect(list, (Rect){vec2_sub(at, half), vec2_add(at, half)}, COLOR_SPACE);
    draw_text(list, at, style, "%s", name);
}

static void draw_separating_line(DrawList *list, Rect window, const Ruler *ruler, double along) {
    const double far = vec2_taxicab(rect_size(window));
    draw_line(list, mark_at(ruler, along, -far), mark_at(ruler, along, far),
              (Pen){compared_verdict(true), 1.5, 3});
    compared_name(list, window, mark_at(ruler, along, 3 * AXIS_CLEARANCE), compared_verdict(true),
                  "separating line");
}

void compared_axis(DrawList *list, const Camera *camera, const PlacedPiece pieces[2], Vec2 axis,
                   int owner) {
    const Ruler ruler = ruler_for(camera, pieces, axis);
    double lows[2];
    double highs[2];
    for (int side = 0; side < 2; side++) {
        const Vec2 ends[2] = {support(camera, &pieces[side], vec2_negate(axis)),
                              support(camera, &pieces[side], axis)};
        draw_shadow(list, &ruler, ends, side);
        lows[side] = measure(&ruler, ends[0]);
        highs[side] = measure(&ruler, ends[1]);
    }
    const double from = real_min(lows[0], lows[1]) - AXIS_OVERHANG;
    const double to = real_max(highs[0], highs[1]) + AXIS_OVERHANG;
    draw_arrow(list, mark_at(&ruler, from, 0), mark_at(&ruler, to, 0), (Pen){COLOR_TEXT, 1.2, 0});
    compared_name(list, camera->window, mark_at(&ruler, to + AXIS_CLEARANCE, 0), COLOR_TEXT,
                  "axis");
    if (lows[1 - owner] > highs[owner]) {
        draw_line(list, mark_at(&ruler, highs[owner], 0), mark_at(&ruler, lows[1 - owner], 0),
                  (Pen){compared_verdict(true), SHADOW_WIDTH, 0});
        draw_separating_line(list, camera->window, &ruler, (highs[owner] + lows[1 - owner]) / 2);
    }
}
