#include "core/step/tags.h"

#include "core/world/storage.h"

// Unlike world_find, this sees a body that is removed but still stored.
static const Body *find_stored(const World *world, uint32_t id) {
    const size_t rank = world_rank(world, id);
    const Body *body =
        rank < world->by_id.count ? &world->bodies.items[world->by_id.items[rank]] : NULL;
    return body && body->id == id ? body : NULL;
}

static void keep_if_removed(Stepper *stepper, uint32_t first, uint32_t second) {
    for (int i = 0; i < 2; i++) {
        const Body *body = find_stored(&stepper->world, i ? second : first);
        if (body && body->removed) {
            try_push(stepper->world.allocator, &stepper->gone, (GoneTag){body->id, body->tag});
        }
    }
}

bool tags_compact(Stepper *stepper) {
    if (!stepper->world.removed) {
        return false;
    }
    ARRAY_EACH (const carom_Impact, impact, &stepper->impacts) {
        keep_if_removed(stepper, impact->a, impact->b);
    }
    ARRAY_EACH (const carom_Crossing, crossing, &stepper->sensors.crossings) {
        keep_if_removed(stepper, crossing->sensor, crossing->body);
    }
    ARRAY_EACH (const carom_Crush, crush, &stepper->crushes) {
        keep_if_removed(stepper, crush->pusher, crush->body);
    }
    return storage_compact(&stepper->world);
}

bool tags_find(const Stepper *stepper, uint32_t id, uint32_t *tag) {
    const Body *body = find_stored(&stepper->world, id);
    if (body) {
        *tag = body->tag;
        return true;
    }
    for (size_t i = stepper->gone.count; i-- > 0;) {
        if (stepper->gone.items[i].id == id) {
            *tag = stepper->gone.items[i].tag;
            return true;
        }
    }
    return false;
}
