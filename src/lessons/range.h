// The firing range of lesson 7: bullets that fly level at walls, drawn as the ticks see them.
#pragma once

#include "lessons/figure/lesson.h"
#include "lessons/shot_draw.h"

enum { RANGE_RADIUS = 12, RANGE_LANE = 200 };
enum { RANGE_SNAPSHOTS, RANGE_WHOLE_PATH };

typedef struct FiringRange {
    Vec2 start;
    double speed, rate, thickness;
    int test; // which the world uses to find a hit
    double clock;
} FiringRange;

static inline double range_step(const FiringRange *range) {
    return range->speed / range->rate;
}

static inline bool range_is_in_view(Vec2 bullet) {
    return bullet.x + RANGE_RADIUS <= FIGURE_WIDTH;
}

// It lasts long enough for a bullet to leave the figure.
Shot range_begin_shot(const FiringRange *range);
void range_add_bullet(Shot *shot, const FiringRange *range, Vec2 at);
void range_add_wall(Shot *shot, const FiringRange *range, double x, double height);

// The bullet at the end of each tick that it lived through.
void range_draw_snapshots(Figure *figure, const Shot *shot, int bullet, Color color);

// Where a classic resolver saw the bullet in a wall.
Vec2 range_draw_catch(Figure *figure, const ShotEvent *impact);

// One bullet's flight, and how it ended. Returns its impact, if it had one.
const ShotEvent *range_draw_flight(Figure *figure, const Shot *shot, FiringRange *range);
