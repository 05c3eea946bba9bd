#include "core/step/response.h"

// A stopping body that is turning would press on the wall again at once, without end. It leaves
// with up to this share of its rim speed instead.
#define LIFT 0.01

// How much this impulse would change the body's speed along the normal, at the contact.
static double give_of(const Body *body, double lever, double impulse) {
    if (body_is_immobile(body)) {
        return 0;
    }
    return impulse / body->mass + (lever == 0 ? 0 : impulse * lever * lever / body->inertia);
}

static void push(Body *body, Vec2 normal, double lever, double impulse) {
    if (!body || body_is_immobile(body)) {
        return;
    }
    Motion *motion = &body->mover.motion;
    motion->velocity = vec2_step(motion->velocity, normal, impulse / body->mass);
    if (lever != 0) {
        motion->spin += trig_degrees(impulse * lever / body->inertia);
    }
}

// How fast the surfaces part afterwards.
static double parting_speed(const Body *a, const Body *b, double closing) {
    const Body *moving = body_is_immobile(a) ? b : a;
    if (moving->response != CAROM_STOP || !(body_is_immobile(a) || body_is_immobile(b))) {
        return closing;
    }
    const Mover *mover = &moving->mover;
    const double rim = mover->shape.compound ? mover->shape.radius : 0;
    return real_min(closing, LIFT * rim * fabs(trig_radians(mover->motion.spin)));
}

double response_apply(World *world, Body *a, Body *b, const Contact *contact) {
    static const Body wall = {.type = CAROM_STATIC};
    const Body *first = a ? a : &wall;
    if (first->response == CAROM_VANISH || b->response == CAROM_VANISH) {
        Body *const pair[2] = {a, b};
        for (int i = 0; i < 2; i++) {
            if (pair[i] && pair[i]->response == CAROM_VANISH) {
                world_remove(world, pair[i]);
            }
        }
        return 0;
    }
    const double closing = contact_closing_speed(contact, &first->mover.motion, &b->mover.motion);
    if (closing == 0) {
        return 0;
    }
    // The textbook divides by 1/mass_a + 1/mass_b + .... That sum rounds the same way at every
    // impact of one pair, and energy creeps. Scaled by the change, its errors vary and cancel.
    const double change = closing + parting_speed(first, b, closing);
    const double scaled_give =
        give_of(first, contact->lever_a, change) + give_of(b, contact->lever_b, change);
    const double impulse = change * (change / scaled_give);
    push(a, contact->normal, contact->lever_a, -impulse);
    push(b, contact->normal, contact->lever_b, impulse);
    return impulse;
}
