// The last step in reading a scene. Scenery may come anywhere in the file, so only now can bodies
// be checked against it.

#include "core/narrow/separation.h"
#include "core/scene/reader.h"
#include "core/step/sensor_follow.h"

// Whether a shape overlaps any scenery that a body with this filter would hit, by over `depth`.
static bool is_in_scenery(const Reader *reader, const Mover *mover, carom_Filter filter,
                          double depth) {
    const World *world = reader->world;
    Index *index = &reader->stepper->index;
    index->candidates.count = 0;
    index_search(index, world, NO_SLOT,
                 aabb_around(rect_around(mover->motion.position, mover->shape.radius + TOUCH_GAP)),
                 &index->candidates);
    ARRAY_EACH (const Candidate, found, &index->candidates) {
        const Body *body = &world->bodies.items[found->b];
        Mover scenery = body->mover;
        scenery.motion.position =
            vec2_add(scenery.motion.position, arena_offset(&world->arena, found->image));
        if (body->response != CAROM_SENSOR && filter_allows(body->filter, filter) &&
            separation_within(&scenery, mover, TOUCH_GAP).gap < -depth) {
            return true;
        }
    }
    return false;
}

static bool is_taken(const void *reader, const Swarm *swarm, const Mover *mover) {
    return is_in_scenery(reader, mover, swarm->filter, TOUCH_GAP);
}

// A body that only dips into scenery finds its own way out. One whose centre is in it may not.
static bool is_buried(const Reader *reader, const Body *body) {
    const Mover centre = {.motion.position = body->mover.motion.position};
    return body_is_solid_and_dynamic(body) &&
           is_in_scenery(reader, &centre, body->filter, -TOUCH_GAP) &&
           is_in_scenery(reader, &body->mover, body->filter, TOUCH_GAP);
}

void reader_settle(Reader *reader) {
    World *world = reader->world;
    for (size_t i = 0; i < reader->swarms.count && world->scenery.count; i++) {
        if (!swarm_avoid(world, &reader->swarms.items[i], (Obstacles){is_taken, reader})) {
            reader_warn(
                reader, reader->swarms.items[i].line,
                "scenery leaves too little room for the swarm, so some of it starts buried; "
                "expected fewer or smaller bodies");
        }
    }
    for (size_t rank = 0;
         rank < world->by_id.count && world->scenery.count && !reader->scene->warning[0]; rank++) {
        if (is_buried(reader, &world->bodies.items[world->by_id.items[rank]])) {
            reader_warn(reader, reader->lines.items[rank],
                        "the body starts buried in scenery, and may come out on any side or not at "
                        "all; expected its centre in the open");
        }
    }
    if (!reader->is_dump) { // which has them just where they were
        follow_move_all(&reader->stepper->sensors, world);
    }
}
