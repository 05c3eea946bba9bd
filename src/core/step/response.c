#include "core/step/response.h"

// A turning body that did not bounce would press on again at once, without end. It leaves with up
// to this share of its rim speed instead.
#define LIFT 0.01

static double restitution_of(const Body *a, const Body *b) {
    const Body *moving = body_is_immobile(a) ? b : a;
    if (moving->response == CAROM_STOP && (body_is_immobile(a) || body_is_immobile(b))) {
        return 0;
    }
    const uint32_t loss = a->loss > b->loss ? a->loss : b->loss;
    return loss ? loss_to_restitution(loss) : 1;
}

bool response_is_lossy(const Body *a, const Body *b) {
    return restitution_of(a, b) < 1;
}

static double lift_of(const Body *body) {
    const Mover *mover = &body->mover;
    return mover->shape.compound
               ? LIFT * mover->shape.radius * fabs(trig_radians(mover->motion.spin))
               : 0;
}

// The bodies really close at closing + lead, and after the bounce their paths lag by that lead
// again. Without this, an elastic ball would gain or lose height at every bounce.
double response_parting_speed(const Body *a, const Body *b, double closing, double lead) {
    const double restitution = restitution_of(a, b);
    const double elastic = closing + real_clamp(2 * lead, -closing, closing);
    return restitution == 1 ? elastic
                            : real_clamp(lift_of(a) + lift_of(b), restitution * elastic, elastic);
}

// How much this impulse would change the body's speed along the normal, at the contact.
static double give_of(const Body *body, double lever, double impulse) {
    if (body_is_immobile(body)) {
        return 0;
    }
    return impulse / body->mass + (lever == 0 ? 0 : impulse * lever * lever / body->inertia);
}

double response_impulse(const Body *a, const Body *b, const Contact *contact, double lead) {
    const double closing = contact_closing_speed(contact, &a->mover.motion, &b->mover.motion);
    if (closing == 0) {
        return 0;
    }
    // The textbook divides by 1/mass_a + 1/mass_b + .... That sum rounds the same way at every
    // impact of one pair, and energy creeps. Scaled by the change, its errors vary and cancel.
    const double change = closing + response_parting_speed(a, b, closing, lead);
    const double scaled_give =
        give_of(a, contact->lever_a, change) + give_of(b, contact->lever_b, change);
    return change * (change / scaled_give);
}

static void push(Body *body, Vec2 normal, double lever, double impulse) {
    if (body_is_immobile(body) || impulse == 0) {
        return;
    }
    Motion *motion = &body->mover.motion;
    motion->velocity = vec2_step(motion->velocity, normal, impulse / body->mass);
    if (lever != 0) {
        motion->spin += trig_degrees(impulse * lever / body->inertia);
    }
}

void response_push(Body *a, Body *b, const Contact *contact, double impulse) {
    push(a, contact->normal, contact->lever_a, -impulse);
    push(b, contact->normal, contact->lever_b, impulse);
}
