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

void physics_boxes(const World *world, double seconds, BoundsList *boxes) {
    const double longest = leg_longest(world);
    array_resize(boxes, world->bodies.count);
    for (size_t slot = 0; slot < boxes->count; slot++) {
        boxes->items[slot] =
            leg_plan(&world->arena, &world->bodies.items[slot], seconds, longest).box;
    }
}
