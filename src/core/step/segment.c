#include "physics/leg.h"

#include "physics/physics.h"

// In units of the average distance between bodies.
#define LONGEST_IN_SPACINGS 6.0

double leg_longest(const World *world) {
    const Vec2 size = world->arena.size;
    const double count = (double)world->bodies.count + 1;
    // In a long thin arena the bodies are spaced along a line.
    const double spacing =
        real_max(sqrt(size.x * size.y / count), real_max(size.x, size.y) / count);
    // A box may reach into the next copy of a wrapped arena, but not across many.
    const double wrap_limit =
        world->arena.edges == EDGES_WRAP ? real_min(size.x, size.y) : INFINITY;
    return real_min(LONGEST_IN_SPACINGS * spacing, wrap_limit);
}

Leg leg_plan(const Arena *arena, const Body *body, double seconds, double longest) {
    Leg leg = {.seconds = seconds};
    if (leg_plan_quickly(arena, body, seconds, longest, &leg.box)) {
        return leg;
    }
    leg.seconds = leg_seconds(body, seconds, longest);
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

void physics_boxes(const World *world, double seconds, BoundsList *boxes) {
    const double longest = leg_longest(world);
    array_resize(boxes, world->bodies.count);
    for (size_t slot = 0; slot < boxes->count; slot++) {
        boxes->items[slot] =
            leg_plan(&world->arena, &world->bodies.items[slot], seconds, longest).box;
    }
}
