#include "core/world/body.h"

Body body_make(const carom_Body *def, const Arena *arena) {
    Body body = {.mover = {def->shape, def->motion},
                 .mass = INFINITY,
                 .inertia = INFINITY,
                 .id = def->id,
                 .tag = def->tag,
                 .filter = def->filter,
                 .loss = loss_from_share(def->restitution_loss),
                 .type = (uint8_t)def->type,
                 .response = (uint8_t)def->response,
                 .role = (uint8_t)def->role,
                 .no_gravity = def->no_gravity,
                 .horizon = INFINITY};
    if (def->type == CAROM_DYNAMIC) {
        body.mass = def->mass > 0 ? def->mass : shape_area(def->shape);
    }
    if (def->type == CAROM_DYNAMIC && !def->fixed_rotation) {
        body.inertia = def->inertia > 0 ? def->inertia : body.mass * shape_unit_inertia(def->shape);
    }
    // Whole turns come off, because a small turn added to a huge angle would be rounded away.
    body.mover.motion.angle = fmod(def->motion.angle, 360);
    body.mover.motion.position = arena_wrap(arena, def->motion.position);
    return body;
}

carom_Body body_describe(const Body *body, Motion motion) {
    return (carom_Body){.id = body->id,
                        .type = (carom_BodyType)body->type,
                        .shape = body->mover.shape,
                        .motion = motion,
                        .mass = body->mass == INFINITY ? 0 : body->mass,
                        .inertia = body->inertia == INFINITY ? 0 : body->inertia,
                        .fixed_rotation = body->type == CAROM_DYNAMIC && body->inertia == INFINITY,
                        .response = (carom_Response)body->response,
                        .restitution_loss = loss_to_share(body->loss),
                        .filter = body->filter,
                        .tag = body->tag,
                        .role = (carom_Role)body->role,
                        .no_gravity = body->no_gravity};
}

double body_energy(const Body *body, const Motion *motion) {
    const double spin = trig_radians(motion->spin);
    const double moving =
        body->mass == INFINITY ? 0 : body->mass * vec2_dot(motion->velocity, motion->velocity);
    const double turning = body->inertia == INFINITY ? 0 : body->inertia * spin * spin;
    return (moving + turning) / 2;
}
