#include "view/kit/sign.h"

#include "base/trig.h"
#include "game/state/state.h"
#include "view/kit/palette.h"

enum {
    GRID_REACH = 10,
    ROCK_CORNERS = 7,
    BURST_RAYS = 8,
    SEA_PEBBLES = 110,
    SHIP_LENGTH_AHEAD = 16
};

#define GOLDEN_ANGLE 137.508

// A part, on the page.
typedef struct Placed {
    DrawList *list;
    Vec2 origin;
    double scale;
    Vec2 centre;
    double radius;
    Pen pen;
} Placed;

static void draw_solid(const Placed *part, const Vec2 *points, size_t count) {
    draw_polygon(part->list, points, count, color_mix(COLOR_SPACE, part->pen.color, 0.22));
    draw_loop(part->list, points, count, part->pen);
}

static void draw_ball(const Placed *part) {
    draw_disc(part->list, part->centre, part->radius, color_mix(COLOR_SPACE, part->pen.color, 0.3));
    draw_ring(part->list, part->centre, part->radius, part->pen);
    draw_disc(part->list, vec2_step(part->centre, (Vec2){-0.3, -0.3}, part->radius),
              0.18 * part->radius, COLOR_WHITE);
}

static void draw_rock(const Placed *part) {
    static const double reaches[ROCK_CORNERS] = {1, 0.8, 1.05, 0.95, 0.72, 1.05, 0.9};
    Vec2 points[ROCK_CORNERS];
    for (int i = 0; i < ROCK_CORNERS; i++) {
        const Vec2 way = trig_heading(360.0 * i / ROCK_CORNERS);
        points[i] = vec2_step(part->centre, way, reaches[i] * part->radius);
    }
    draw_solid(part, points, ROCK_CORNERS);
}

static void draw_burst(const Placed *part) {
    for (int i = 0; i < BURST_RAYS; i++) {
        const Vec2 way = trig_heading(360.0 * (i + 0.5) / BURST_RAYS);
        draw_line(part->list, vec2_step(part->centre, way, 0.62 * part->radius),
                  vec2_step(part->centre, way, part->radius), part->pen);
    }
}

static void draw_ship(const Placed *part, double heading) {
    Outline outline = game_ship_outline();
    const Vec2 ahead = vec2_scale(trig_heading(heading), part->radius / SHIP_LENGTH_AHEAD);
    for (int i = 0; i < outline.count; i++) {
        const Vec2 point = outline.points[i];
        outline.points[i] =
            vec2_step(vec2_step(part->centre, ahead, point.x), vec2_perp(ahead), point.y);
    }
    draw_solid(part, outline.points, (size_t)outline.count);
}

// A sunflower's spiral, which is even without looking ruled.
static void draw_sea(const Placed *part) {
    for (int i = 0; i < SEA_PEBBLES; i++) {
        const double reach = GRID_REACH * part->scale * sqrt((i + 0.5) / SEA_PEBBLES);
        const Vec2 at = vec2_step(part->origin, trig_heading(i * GOLDEN_ANGLE), reach);
        if (vec2_distance(at, part->centre) > part->radius) {
            draw_disc(part->list, at, 0.45 * part->scale, part->pen.color);
        }
    }
}

static void draw_route(const Placed *part, const SignPart *source) {
    Vec2 points[SIGN_MOST_POINTS] = {0};
    for (size_t i = 0; i < source->count; i++) {
        const Vec2 point = {source->at[2 * i], source->at[2 * i + 1]};
        points[i] = vec2_step(part->origin, point, part->scale);
    }
    draw_path(part->list, points, source->count, part->pen);
    if (source->shape == SIGN_ARROW) {
        const Vec2 tip = points[source->count - 1];
        const Vec2 way = vec2_sub(points[source->count - 2], tip);
        const Vec2 back = vec2_scale(way, 2 * part->scale / vec2_length(way));
        const Vec2 base = vec2_add(tip, back);
        const Vec2 head[] = {vec2_step(base, vec2_perp(back), 0.7), tip,
                             vec2_step(base, vec2_perp(back), -0.7)};
        draw_path(part->list, head, COUNT_OF(head), part->pen);
    }
}

static void draw_part(const Placed *part, const SignPart *source) {
    switch (source->shape) {
    case SIGN_BALL:
        draw_ball(part);
        break;
    case SIGN_ROCK:
        draw_rock(part);
        break;
    case SIGN_RING:
        draw_ring(part->list, part->centre, part->radius, part->pen);
        break;
    case SIGN_BURST:
        draw_burst(part);
        break;
    case SIGN_SHIP:
        draw_ship(part, source->at[3]);
        break;
    case SIGN_SEA:
        draw_sea(part);
        break;
    case SIGN_LINE:
    case SIGN_ARROW:
        draw_route(part, source);
        break;
    case SIGN_END:
        break;
    }
}

void sign_draw(DrawList *list, const Sign sign, Rect room) {
    const Vec2 origin = rect_centre(room);
    const double scale = real_min(rect_size(room).x, rect_size(room).y) / (2 * GRID_REACH);
    for (const SignPart *part = sign; part < sign + SIGN_MOST_PARTS; part++) {
        const Vec2 centre = vec2_step(origin, (Vec2){part->at[0], part->at[1]}, scale);
        const Pen pen = {part->color, real_clamp(0.42 * scale, 1.1, 2.2), real_min(1.2 * scale, 6)};
        draw_part(&(Placed){list, origin, scale, centre, part->at[2] * scale, pen}, part);
    }
}
