#include "physics/body.h"

const char *const response_names[] = {"bounce", "stop", "vanish", NULL};

Body body_make(const BodyDef *def) {
    const double mass = def->mass > 0 ? def->mass : shape_area(def->shape);
    const bool plate = def->inertia == 0 || mass == BODY_FIXED;
    // Whole turns come off, because a small turn added to a huge angle would be rounded away.
    Motion motion = def->motion;
    motion.angle = fmod(motion.angle, 360);
    return (Body){.mover = {def->shape, motion},
                  .mass = mass,
                  .inertia = plate ? mass * shape_unit_inertia(def->shape) : def->inertia,
                  .id = def->id,
                  .response = (uint8_t)def->response,
                  .groups = def->groups,
                  .ignores = def->ignores,
                  .horizon = INFINITY};
}

double body_energy(const Body *body) {
    const Motion *motion = &body->mover.motion;
    const double spin = trig_radians(motion->spin);
    const double moving =
        body_is_fixed(body) ? 0 : body->mass * vec2_dot(motion->velocity, motion->velocity);
    const double turning = body->inertia == BODY_FIXED ? 0 : body->inertia * spin * spin;
    return (moving + turning) / 2;
}
