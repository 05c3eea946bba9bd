#include "lessons/shadows.h"

enum { RAIL_REACH = 185, LANE = 9, LIGHT = 205, LIGHT_FROM = -160 };

// Turned so that the axis is x, a shape's shadow is the width of its bounding box.
Shadow shadow_of(const Mover *mover, Vec2 axis) {
    Mover turned = *mover;
    turned.motion.position = vec2_unrotate(vec2_sub(mover->motion.position, SHADOWS_MIDDLE), axis);
    turned.motion.angle -= trig_degrees(atan2(axis.y, axis.x));
    const Rect box = carom_mover_box(&turned, 0);
    return (Shadow){box.min.x, box.max.x};
}

double shadow_gap(Shadow a, Shadow b) {
    return real_max(b.from - a.to, a.from - b.to);
}

// `depth` is the way that the light travels, from the middle of the figure.
static Vec2 point_at(Vec2 axis, double position, double depth) {
    return vec2_add(SHADOWS_MIDDLE, vec2_rotate((Vec2){position, depth}, axis));
}

Vec2 shadow_rail_point(Vec2 axis, double position) {
    return point_at(axis, position, SHADOWS_RAIL);
}

static void draw_band(Figure *figure, Vec2 axis, Shadow span, double near, double far, Ink ink) {
    const Vec2 corners[] = {point_at(axis, span.from, near), point_at(axis, span.to, near),
                            point_at(axis, span.to, far), point_at(axis, span.from, far)};
    figure_polygon(figure, corners, COUNT_OF(corners), ink);
}

Vec2 shadow_control_light(Figure *figure, double *degrees) {
    figure_dial(figure, "Light", SHADOWS_MIDDLE, LIGHT, degrees, COLOR_YELLOW);
    return trig_heading(*degrees + 90);
}

void shadow_draw_rail(Figure *figure, Vec2 axis) {
    const Vec2 tip = shadow_rail_point(axis, RAIL_REACH);
    figure_arrow(figure, shadow_rail_point(axis, -RAIL_REACH), tip, ink_line(COLOR_QUIET));
    figure_label(figure, tip, axis, COLOR_QUIET, "axis");
    for (int i = -2; i <= 2; i++) {
        figure_arrow(figure, point_at(axis, 45 * i, 15 - LIGHT),
                     point_at(axis, 45 * i, LIGHT_FROM - 4), ink_thin(COLOR_YELLOW));
    }
    figure_label(figure, point_at(axis, 100, 25 - LIGHT), axis, COLOR_YELLOW, "light");
}

Shadow shadow_draw(Figure *figure, const Solid *solid, Vec2 axis, int lane) {
    const Shadow shadow = shadow_of(&solid->mover, axis);
    const Outline outline = solid_outline(&solid->mover);
    const Vec2 shade[] = {solid_furthest(&outline, vec2_negate(axis)),
                          shadow_rail_point(axis, shadow.from), shadow_rail_point(axis, shadow.to),
                          solid_furthest(&outline, axis)};
    figure_polygon(figure, shade, COUNT_OF(shade), ink_fill(solid->color, 0.08));
    figure_line(figure, shade[0], shade[1], ink_dashed(solid->color));
    figure_line(figure, shade[3], shade[2], ink_dashed(solid->color));
    const double depth = SHADOWS_RAIL + (lane - 1) * LANE;
    draw_band(figure, axis, shadow, depth, depth + LANE, ink_fill(solid->color, 1));
    return shadow;
}

void shadow_draw_caster(Figure *figure, const Solid *solid) {
    solid_draw(figure, &solid->mover, ink_fill(COLOR_SPACE, 0.6));
    solid_draw(figure, &solid->mover, (Ink){solid->color, 1, 0.3, false});
}

double shadow_draw_pair(Figure *figure, const Solid solids[2], Vec2 axis) {
    shadow_draw_rail(figure, axis);
    const Shadow a = shadow_draw(figure, &solids[0], axis, 0);
    const Shadow b = shadow_draw(figure, &solids[1], axis, 1);
    const double gap = shadow_gap(a, b);
    const double start = b.from - a.to > a.from - b.to ? a.to : b.to;
    const Vec2 middle = point_at(axis, start + gap / 2, SHADOWS_RAIL + 2 * LANE);
    if (gap > 0) {
        const Shadow light = {start, start + gap};
        draw_band(figure, axis, light, LIGHT_FROM, SHADOWS_RAIL, ink_fill(COLOR_GREEN, 0.3));
        figure_line(figure, point_at(axis, start + gap / 2, LIGHT_FROM), middle,
                    ink_thin(COLOR_GREEN));
        figure_label(figure, middle, vec2_perp(axis), COLOR_GREEN, "gap %.*f", shadow_decimals(gap),
                     gap);
    } else {
        figure_label(figure, middle, vec2_perp(axis), COLOR_TEXT, "no gap");
    }
    shadow_draw_caster(figure, &solids[0]);
    shadow_draw_caster(figure, &solids[1]);
    return gap;
}
