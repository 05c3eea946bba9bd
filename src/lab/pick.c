#include "lab/pick.h"

#include "system/world_arena.h"

static carom_Id nearest_within(carom_World *world, carom_Probe probe, double reach) {
    carom_Hits hits;
    carom_Hit nearest = {.distance = INFINITY};
    probe.skip_walls = true;
    if (carom_overlap(world, &probe, reach, &hits, NULL)) {
        for (size_t i = 0; i < hits.count; i++) {
            nearest = hits.items[i].distance < nearest.distance ? hits.items[i] : nearest;
        }
    }
    return nearest.id;
}

// Starts from the usual spacing of the bodies, and looks twice as far each time.
static carom_Id nearest_anywhere(carom_World *world, carom_Probe probe) {
    const Vec2 size = arena_of(world).size;
    double reach = sqrt(size.x * size.y / (double)(carom_body_count(world) + 1)) / 2;
    carom_Id id = nearest_within(world, probe, reach);
    while (!id && reach < vec2_length(size)) {
        reach = real_min(2 * reach, vec2_length(size));
        id = nearest_within(world, probe, reach);
    }
    return id;
}

carom_Id pick_body_at(carom_World *world, Vec2 point, double reach) {
    const carom_Id solid = nearest_within(world, (carom_Probe){.position = point}, reach);
    const carom_Probe sensing = {.position = point, .find_sensors = true};
    return solid ? solid : nearest_within(world, sensing, reach);
}

carom_Id pick_moving_body_near(carom_World *world, Vec2 point) {
    return nearest_anywhere(world, (carom_Probe){.position = point, .skip_static = true});
}

carom_Id pick_neighbour(carom_World *world, carom_Id id) {
    carom_Body body;
    if (!carom_body_get(world, id, &body, NULL)) {
        return 0;
    }
    return nearest_anywhere(world, (carom_Probe){.shape = body.shape,
                                                 .position = body.motion.position,
                                                 .angle = body.motion.angle,
                                                 .filter = body.filter,
                                                 .skip = id,
                                                 .skip_static = body.type == CAROM_STATIC});
}
