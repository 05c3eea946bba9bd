#include "lessons/range.h"

#define HOPS_PER_SECOND 4

// ---- The shot

Shot range_begin_shot(const FiringRange *range) {
    return (Shot){.resolver = range->test == RANGE_WHOLE_PATH ? CAROM_EXACT : CAROM_REWIND,
                  .tick_seconds = 1 / range->rate,
                  .ticks = (int)ceil(FIGURE_WIDTH / range_step(range))};
}

void range_add_bullet(Shot *shot, const FiringRange *range, Vec2 at) {
    shot_add(shot, (ShotBody){.at = at,
                              .velocity = {range->speed, 0},
                              .radius = RANGE_RADIUS,
                              .mass = 1,
                              .response = CAROM_VANISH});
}

void range_add_wall(Shot *shot, const FiringRange *range, double x, double height) {
    shot_add(shot, (ShotBody){.at = {x, RANGE_LANE}, .size = {range->thickness, height}});
}

// ---- Drawing

static void draw_bullet(Figure *figure, Vec2 at, Ink ink) {
    figure_circle(figure, at, RANGE_RADIUS, ink);
    figure_dot(figure, at, ink.color);
}

void range_draw_snapshots(Figure *figure, const Shot *shot, int bullet, Color color) {
    for (int tick = 0; tick <= shot->last_tick[bullet]; tick++) {
        if (range_is_in_view(shot->ends[tick][bullet].position)) {
            draw_bullet(figure, shot->ends[tick][bullet].position, ink_thin(color));
        }
    }
}

// The jumps between them, and the bullet making them in slow motion.
static void draw_hops(Figure *figure, const Shot *shot, FiringRange *range) {
    enum { POINTS = 17 };
    const double step = range_step(range);
    const int hops =
        shot->last_tick[0] + (shot_impact(shot, 0, 0) && range->test == RANGE_SNAPSHOTS);
    for (int hop = 0; hop < hops; hop++) {
        const Vec2 middle =
            vec2_add(shot->ends[hop][0].position, (Vec2){step / 2, -RANGE_RADIUS - 4});
        Vec2 arc[POINTS];
        for (int i = 0; i < POINTS; i++) {
            const Vec2 heading = trig_heading(180.0 * i / (POINTS - 1));
            arc[i] = vec2_add(middle, (Vec2){heading.x * step / 2, -heading.y * step / 4});
        }
        if (range_is_in_view(arc[0])) {
            figure_path(figure, arc, POINTS, ink_thin(COLOR_YELLOW));
        }
    }
    range->clock = fmod(range->clock + HOPS_PER_SECOND * figure->seconds, shot->last_tick[0] + 3);
    const int tick = (int)range->clock;
    if (tick <= shot->last_tick[0] && range_is_in_view(shot->ends[tick][0].position)) {
        figure_circle(figure, shot->ends[tick][0].position, RANGE_RADIUS,
                      ink_fill(COLOR_ORANGE, 0.8));
    }
}

Vec2 range_draw_catch(Figure *figure, const ShotEvent *impact) {
    const Vec2 at = shot_overlap_before(impact)->motions[0].position;
    draw_bullet(figure, at, (Ink){COLOR_GREEN, 1.5, 0.5, false});
    return at;
}

const ShotEvent *range_draw_flight(Figure *figure, const Shot *shot, FiringRange *range) {
    const ShotEvent *impact = shot_impact(shot, 0, 0);
    shot_draw_scenery(figure, shot);
    range_draw_snapshots(figure, shot, 0, COLOR_ORANGE);
    draw_hops(figure, shot, range);
    if (impact && range->test == RANGE_SNAPSHOTS) {
        const Vec2 at = range_draw_catch(figure, impact);
        figure_label(figure, (Vec2){at.x, 62}, CENTRED, COLOR_GREEN, "caught");
    }
    return impact;
}
