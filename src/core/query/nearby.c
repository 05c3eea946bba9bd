#include "core/query/nearby.h"

#include "core/world/walls.h"

enum { SCANS_PER_BUILD = 8 }; // about what it costs to build the index, for each body

// Queries reuse the last tick's index for as long as its boxes still hold the bodies. Bodies that
// were added since are tested one by one, until that has cost as much as building it again.
static void refresh_index(Queries *queries) {
    const World *world = queries->world;
    Index *index = queries->index;
    if (index->coverage != COVERS_NOTHING) {
        queries->scanned += world_active(world) - index->broad.count;
    }
    if (index->coverage != COVERS_NOTHING &&
        queries->scanned <= (uint64_t)SCANS_PER_BUILD * world_active(world)) {
        return;
    }
    queries->scanned = 0;
    if (try_resize(world->allocator, &index->boxes, world_active(world))) {
        for (size_t slot = 0; slot < world_active(world); slot++) {
            const Mover mover = world_mover(world, &world->bodies.items[slot]);
            index->boxes.items[slot] = aabb_around(mover_box(&mover));
        }
        index_build(index, &world->arena);
        index->coverage = COVERS_PRESENT;
    }
}

static void consider(Queries *queries, const carom_Probe *probe, uint32_t slot) {
    const Body *body = &queries->world->bodies.items[slot];
    const bool skipped = (body->type == CAROM_STATIC ? probe->skip_static : probe->skip_dynamic) ||
                         (body->response == CAROM_SENSOR && !probe->find_sensors);
    if (!skipped && !body->removed && body->id != probe->skip &&
        filter_allows(body->filter, probe->filter)) {
        try_push(queries->world->allocator, &queries->keys, (uint64_t)body->id << 32U | slot);
    }
}

// The body may have wrapped since its box was made, so its images are worked out afresh.
static void add_images(Queries *queries, const Body *body, Rect area) {
    const World *world = queries->world;
    const Motion motion = world_motion(world, body);
    const Mover still = {body->mover.shape, {.position = motion.position, .angle = motion.angle}};
    const bool solid = body->response != CAROM_SENSOR;
    const Rect box = mover_box(&still);
    const ImageRange images = arena_images(&world->arena, box, area);
    IMAGES_EACH (image, images) {
        const Vec2 offset = arena_offset(&world->arena, image);
        Nearby nearby = {body->id, still, solid, solid && body->type == CAROM_STATIC};
        nearby.mover.motion.position = vec2_add(motion.position, offset);
        if (rect_overlaps(rect_shift(box, offset), area)) {
            try_push(world->allocator, &queries->nearby, nearby);
        }
    }
}

void nearby_search(Queries *queries, Rect area) {
    const World *world = queries->world;
    queries->candidates.count = 0;
    refresh_index(queries);
    if (world->allocator->refused == 0) {
        index_search(queries->index, world, NO_SLOT, aabb_around(area), &queries->candidates);
        for (uint32_t slot = queries->index->broad.count; slot < world_active(world); slot++) {
            try_push(world->allocator, &queries->candidates, (Candidate){.a = NO_SLOT, .b = slot});
        }
    }
    if (world->allocator->refused != 0) {
        queries->index->coverage = COVERS_NOTHING;
    }
}

void nearby_take(Queries *queries, const carom_Probe *probe, Rect area) {
    const World *world = queries->world;
    queries->keys.count = queries->nearby.count = 0;
    ARRAY_EACH (const Candidate, candidate, &queries->candidates) {
        consider(queries, probe, candidate->b);
    }
    array_sort(&queries->keys, array_order_keys);
    ARRAY_EACH (const uint64_t, key, &queries->keys) {
        if (key == queries->keys.items || key[0] != key[-1]) {
            add_images(queries, &world->bodies.items[(uint32_t)*key], area);
        }
    }
}

static void add_neighbours(const void *context, Spot *spot) {
    const NearbyJoins *around = context;
    ARRAY_EACH (const Nearby, nearby, &around->queries->nearby) {
        Mover mover = nearby->mover;
        mover.motion.position = vec2_sub(mover.motion.position, around->centre);
        if ((around->only_scenery ? nearby->scenery : nearby->solid) &&
            vec2_distance(mover.motion.position, spot->point) <= mover.shape.radius + TOUCH_SEAM) {
            spot_add_shape(spot, &mover);
        }
    }
    if (around->walls) {
        walls_add_to_spot(&around->queries->world->arena, around->centre, spot);
    }
}

Joins nearby_joins(const NearbyJoins *around) {
    return (Joins){add_neighbours, around, 0};
}

void queries_free(Queries *queries) {
    Allocator *allocator = queries->world->allocator;
    array_release(allocator, &queries->candidates);
    array_release(allocator, &queries->keys);
    array_release(allocator, &queries->nearby);
    array_release(allocator, &queries->overlapping);
    array_release(allocator, &queries->hits);
}
