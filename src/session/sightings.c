#include "session/sightings.h"

#include "game/state/physics.h"

static void forget(Sightings *sightings) {
    ARRAY_EACH (const Sighting, sighting, sightings) {
        carom_shape_release(sighting->mover.shape);
    }
    sightings->count = 0;
}

static Sighting *find(const Sightings *sightings, carom_Id id) {
    ARRAY_EACH (Sighting, sighting, sightings) {
        if (sighting->id == id) {
            return sighting;
        }
    }
    return NULL;
}

// Within a tick, a body goes straight from one impact to the next.
static Mover mover_at(const Sighting *sighting, double time) {
    return mover_after(&sighting->mover, time - sighting->time);
}

void sightings_add(Sightings *sightings, const carom_Body *body, double time) {
    const Mover mover = {carom_shape_retain(body->shape), body->motion};
    array_push(sightings, (Sighting){body->id, mover, time});
}

void sightings_take(Sightings *sightings, const Game *game, double time) {
    forget(sightings);
    ARRAY_EACH (const Entity, entity, &game->entities) {
        carom_Body body;
        if (carom_body_get(game->world, entity->id, &body, NULL)) {
            sightings_add(sightings, &body, time);
        }
    }
}

void sightings_renew(Sightings *sightings, const Game *game, carom_Id id, double time) {
    Sighting *sighting = game_entity(game, id) ? find(sightings, id) : NULL;
    carom_Body body;
    if (sighting && carom_body_get(game->world, id, &body, NULL)) {
        sighting->mover.motion = body.motion;
        sighting->time = time;
    }
}

bool sightings_locate(const Sightings *sightings, const Game *game, carom_Id id, double time,
                      Motion *motion) {
    carom_Body body;
    if (carom_body_get(game->world, id, &body, NULL)) {
        *motion = body.motion;
        return true;
    }
    const Sighting *sighting = find(sightings, id);
    if (sighting) {
        *motion = mover_at(sighting, time).motion;
    }
    return sighting;
}

Mover sightings_identify(const Sightings *sightings, const Game *game, const GameEvent *loss,
                         double time) {
    ARRAY_EACH (const Sighting, sighting, sightings) {
        const Mover mover = mover_at(sighting, time);
        const Vec2 error = physics_between(game->world, mover.motion.position, loss->point);
        if (mover.shape.radius == loss->size && vec2_length(error) < 1) {
            return (Mover){carom_shape_retain(mover.shape), mover.motion};
        }
    }
    return (Mover){.motion.position = loss->point};
}

void sightings_free(Sightings *sightings) {
    forget(sightings);
    array_free(sightings);
}
