#include "core/world/neighbours.h"

#include "core/world/walls.h"

// One that vanishes when it is hit cannot stand in for the edge behind it.
static bool is_solid_to(const Body *other, const Body *visitor) {
    return other->type == CAROM_STATIC && !other->removed && other->response != CAROM_SENSOR &&
           other->response != CAROM_VANISH && filter_allows(other->filter, visitor->filter);
}

// This search is a part of the narrow phase, so the broad phase neither counts nor shows it.
static void find_near(Index *index, const World *world, Vec2 point) {
    Broad *broad = &index->broad;
    const uint64_t checks = broad->checks;
    const Watcher watcher = broad->watcher;
    broad->watcher = (Watcher){0};
    index->neighbours.count = 0;
    index_search(index, world, NO_SLOT, aabb_around(rect_around(point, TOUCH_SEAM)),
                 &index->neighbours);
    broad->watcher = watcher;
    broad->checks = checks;
}

static void add_neighbours(const void *context, Spot *spot) {
    const Neighbours *neighbours = context;
    const World *world = neighbours->world;
    const Vec2 centre = neighbours->scenery->mover.motion.position;
    find_near(neighbours->index, world, vec2_add(centre, spot->point));
    ARRAY_EACH (const Candidate, found, &neighbours->index->neighbours) {
        const Body *other = &world->bodies.items[found->b];
        if (is_solid_to(other, neighbours->visitor)) {
            neighbours->index->found_neighbours |= other != neighbours->scenery;
            Mover mover = other->mover;
            mover.motion.position = vec2_add(vec2_sub(mover.motion.position, centre),
                                             arena_offset(&world->arena, found->image));
            spot_add_shape(spot, &mover);
        }
    }
    walls_add_to_spot(&world->arena, centre, spot);
}

Joins neighbours_of_pair(Neighbours *neighbours, Index *index, const World *world, Candidate pair) {
    const Body *bodies[2] = {&world->bodies.items[pair.a], &world->bodies.items[pair.b]};
    const int side = bodies[1]->type == CAROM_STATIC;
    *neighbours = (Neighbours){index, world, bodies[side], bodies[!side]};
    return bodies[side]->type == CAROM_STATIC ? (Joins){add_neighbours, neighbours, side}
                                              : (Joins){0};
}
