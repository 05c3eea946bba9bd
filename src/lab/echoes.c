#include "lab/echoes.h"

enum { MOST_ECHOES = 20000 };

static void release(const Echo *echo) {
    hull_release(echo->movers[0].shape.hull);
    hull_release(echo->movers[1].shape.hull);
}

static Mover mover_at(const Physics *physics, const World *world, uint32_t id,
                      const Impact *impact) {
    const Body *body = world_find(world, id);
    if (!body || body_is_fixed(body)) {
        return (Mover){0};
    }
    Mover mover = {body->mover.shape, trail_motion(&physics->trail, body, impact->time)};
    mover.motion.position = arena_nearest_copy(&world->arena, mover.motion.position, impact->point);
    hull_retain(mover.shape.hull);
    return mover;
}

void echoes_take(Echoes *echoes, const Physics *physics, const World *world, double time) {
    const size_t fresh =
        physics->impacts.count < MOST_ECHOES ? physics->impacts.count : MOST_ECHOES;
    size_t kept = 0;
    for (size_t i = 0; i < echoes->recent.count; i++) {
        const Echo *echo = &echoes->recent.items[i];
        // One from the future is left over from before a rewind.
        if (echo->time > time - ECHO_SECONDS && echo->time <= time &&
            echoes->recent.count - i + fresh <= MOST_ECHOES) {
            echoes->recent.items[kept++] = *echo;
        } else {
            release(echo);
        }
    }
    echoes->recent.count = kept;
    for (size_t i = 0; i < fresh; i++) {
        const Impact *impact = &physics->impacts.items[i];
        const Echo echo = {time + impact->time,
                           physics->trail.seconds - impact->time,
                           impact->point,
                           impact->normal,
                           {mover_at(physics, world, impact->a, impact),
                            mover_at(physics, world, impact->b, impact)}};
        array_push(&echoes->recent, echo);
    }
}

void echoes_free(Echoes *echoes) {
    ARRAY_EACH (const Echo, echo, &echoes->recent) {
        release(echo);
    }
    array_free(&echoes->recent);
}
