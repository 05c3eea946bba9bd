// A leg is as much of a body's path as one box covers. Most legs last until the tick ends. One ends
// sooner at a wall, or when it would be so long that its box took in much of the world.
#pragma once

#include "broad/bounds.h"
#include "physics/world.h"

typedef struct Leg {
    Bounds box;
    double seconds;
    bool cut_short; // something happens to the body at the end of it
} Leg;

// The longest leg in this world, in px.
double leg_longest(const World *world);

// How much of `seconds` the body can fly before its leg is too long.
static inline double leg_seconds(const Body *body, double seconds, double longest) {
    const double speed = vec2_taxicab(body->mover.motion.velocity);
    return speed * seconds > longest ? longest / speed : seconds;
}

// The leg that starts with the body's present motion and lasts at most `seconds`.
static inline Leg leg_plan(const Arena *arena, const Body *body, double seconds, double longest) {
    Leg leg = {.seconds = leg_seconds(body, seconds, longest)};
    leg.cut_short = leg.seconds < seconds;
    Rect swept = mover_swept_box(&body->mover, leg.seconds);
    const bool inside = swept.min.x > TOUCH_GAP && swept.max.x < arena->size.x - TOUCH_GAP &&
                        swept.min.y > TOUCH_GAP && swept.max.y < arena->size.y - TOUCH_GAP;
    if (!inside && !body_is_fixed(body)) {
        const Forecast wall = arena_forecast(arena, &body->mover, leg.seconds);
        if (wall.outcome) {
            leg = (Leg){.seconds = wall.time, .cut_short = true};
            swept = mover_swept_box(&body->mover, leg.seconds);
        }
    }
    leg.box = bounds_around(swept);
    return leg;
}
