#include "core/step/gravity.h"

void gravity_pull(World *world, Vec2 pull) {
    for (uint32_t slot = 0; slot < world_active(world); slot++) {
        Body *body = &world->bodies.items[slot];
        if (body_falls(body)) {
            const bool waited = body_waits(body); // and so has had its share: see wait_at
            world_bring_to_now(world, body);
            world_release_hold(world, body);
            body->mover.motion.velocity = vec2_step(body->mover.motion.velocity, pull, !waited);
        }
    }
}
