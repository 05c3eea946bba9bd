#include "core/step/wait.h"

#include "core/step/response.h"

#include <assert.h>

#define TREMOR 1.0        // px/s: a difference in velocity that is only the solver's error
enum { MOST_SLIDES = 3 }; // see match_paths

void wait_at(Stepper *stepper, Body *body, Vec2 velocity) {
    const Tick *tick = &stepper->tick;
    const Vec2 path = body->mover.motion.velocity;
    if (body->jam == JAM_WAITING && path.x == velocity.x && path.y == velocity.y) {
        return;
    }
    world_bring_to_now(&stepper->world, body);
    stepper_note_change(stepper, world_slot(&stepper->world, body));
    Motion whole = world_motion(&stepper->world, body);
    // It falls no further in this tick, so it keeps the speed that it has really reached.
    if (body_falls(body) && body->jam != JAM_WAITING) {
        whole.velocity = vec2_step(whole.velocity, tick->gravity, body->clock - tick->seconds / 2);
    }
    if (body->jam != JAM_WAITING) {
        body->collapses = 0;
    }
    if (stepper_hold(stepper, body, JAM_WAITING, &whole)) {
        body->mover.motion.velocity = velocity;
        body->mover.motion.spin = 0;
    }
}

// Whether a body is dynamic and, if a velocity is given, is soft and only trembles about that.
static bool is_like(const World *world, const Body *body, const Vec2 *velocity) {
    if (body_is_immobile(body) || !velocity) {
        return !body_is_immobile(body);
    }
    Mover mover = world_mover(world, body);
    mover.motion.velocity = vec2_sub(mover.motion.velocity, *velocity);
    return body->loss && !body_waits(body) && mover_top_speed(&mover) < TREMOR;
}

static Vec2 mean_velocity(const Stepper *stepper, const Vec2 *like) {
    const World *world = &stepper->world;
    Vec2 mean = {0, 0};
    double mass = 0;
    ARRAY_EACH (const uint32_t, slot, &stepper->changed) {
        const Body *body = &world->bodies.items[*slot];
        if (is_like(world, body, like)) {
            mass += body->mass;
            mean = vec2_lerp(mean, world_motion(world, body).velocity, body->mass / mass);
        }
    }
    return mean;
}

// In a small group each body that has a motion of its own starts on that, since it may have room.
void wait_as_one(Stepper *stepper) {
    enum { SMALL_GROUP = 100 };
    World *world = &stepper->world;
    const Vec2 common = mean_velocity(stepper, NULL);
    const Vec2 calm = mean_velocity(stepper, &common);
    const bool apart = stepper->changed.count < SMALL_GROUP && !tick_has_gravity(&stepper->tick);
    bool stuck = false;
    ARRAY_EACH (const uint32_t, slot, &stepper->changed) {
        stuck |= body_waits(&world->bodies.items[*slot]);
    }
    ARRAY_EACH (const uint32_t, slot, &stepper->changed) {
        Body *body = &world->bodies.items[*slot];
        if (is_like(world, body, &common)) {
            body->jam = JAM_NONE;
            body->mover.motion.velocity = calm;
            body->mover.motion.spin = body->mover.shape.compound ? 0 : body->mover.motion.spin;
        }
        const Vec2 own = world_motion(world, body).velocity;
        const Vec2 path = apart && vec2_distance(own, common) > TREMOR ? own : common;
        wait_at(stepper, body, stuck || body_is_immobile(body) ? (Vec2){0, 0} : path);
    }
}

void wait_for_crush(Stepper *stepper, uint32_t pusher, const Body *crushed) {
    World *world = &stepper->world;
    Body *body = &world->bodies.items[pusher];
    assert(body->type == CAROM_KINEMATIC);
    wait_at(stepper, body, (Vec2){0, 0});
    for (size_t i = stepper->crushes.count;
         i-- > 0 && stepper->crushes.items[i].time == world->now;) {
        if (stepper->crushes.items[i].pusher == body->id &&
            stepper->crushes.items[i].body == crushed->id) {
            return;
        }
    }
    try_push(world->allocator, &stepper->crushes,
             (carom_Crush){.time = world->now, .pusher = body->id, .body = crushed->id});
}

// The impact is between the true motions. A body that waits stays on its path.
static void bounce(Stepper *stepper, Body *const pair[2], const Contact *contact) {
    World *world = &stepper->world;
    Body wholes[2] = {*pair[0], *pair[1]};
    for (int side = 0; side < 2; side++) {
        if (body_waits(pair[side])) {
            wholes[side].mover = world_mover(world, pair[side]);
            wholes[side].clock = world->now;
        }
    }
    const double impulse = response_impulse(&wholes[0], &wholes[1], contact, 0);
    if (impulse == 0) {
        return;
    }
    stepper_list_impact(stepper, &wholes[0], &wholes[1], contact, impulse, 0);
    response_push(&wholes[0], &wholes[1], contact, impulse);
    for (int side = 0; side < 2; side++) {
        if (body_waits(pair[side])) {
            world_hold(world, pair[side], JAM_WAITING, &wholes[side].mover.motion);
        } else {
            pair[side]->mover.motion = wholes[side].mover.motion;
        }
    }
}

// A soft body that falls on a pile that waits on the ground gives it its momentum, as it would have
// in the end. Otherwise the next tick would start with the same impacts.
static void land(Stepper *stepper, Body *body) {
    const Motion still = {
        .spin = body->mover.shape.compound ? 0 : world_motion(&stepper->world, body).spin};
    world_hold(&stepper->world, body, JAM_WAITING, &still);
    body->anchored = true;
}

// Of two bodies whose paths meet, the one that keeps its path; NULL if neither has the better
// claim.
static const Body *leader_of(Body *const pair[2]) {
    for (int side = 0; side < 2; side++) {
        const Vec2 own = pair[side]->mover.motion.velocity;
        const Vec2 other = pair[!side]->mover.motion.velocity;
        const bool slower = vec2_dot(own, own) < vec2_dot(other, other) * (1 - 1e-9);
        if (body_is_immobile(pair[side]) ||
            (body_waits(pair[side]) && !body_is_immobile(pair[!side]) &&
             (!body_waits(pair[!side]) || slower))) {
            return pair[side];
        }
    }
    return NULL;
}

// At first a body loses only the part of its path that would take it into the other, so that one
// with room to slide does. After that it takes the slower path whole, so the changes come to an
// end.
static void match_paths(Stepper *stepper, Body *const pair[2], Vec2 normal) {
    const Body *leader = leader_of(pair);
    const Vec2 lead = leader ? leader->mover.motion.velocity : (Vec2){0, 0};
    const bool lands =
        tick_has_gravity(&stepper->tick) && response_is_lossy(pair[0], pair[1]) &&
        (pair[0]->anchored || pair[1]->anchored || (leader && body_is_immobile(leader)));
    for (int side = 0; side < 2; side++) {
        Body *body = pair[side];
        if (body_is_immobile(body)) {
            continue;
        }
        const Vec2 own = body->mover.motion.velocity;
        const Vec2 out = side ? normal : vec2_negate(normal);
        const Vec2 slide = vec2_step(own, out, real_max(vec2_dot(vec2_sub(lead, own), out), 0));
        const bool is_new =
            !body_waits(body) || (body->collapses < MOST_SLIDES && vec2_distance(slide, own) > 0);
        const bool slides = leader && body != leader && !lands && is_new;
        const Vec2 whole = lands ? (Vec2){0, 0} : lead;
        wait_at(stepper, body, slides ? slide : whole);
        if (slides) {
            body->collapses++;
        }
        if (lands && body_waits(body)) {
            land(stepper, body);
        }
    }
}

void wait_on_hit(Stepper *stepper, Candidate slots, const Contact *contact) {
    World *world = &stepper->world;
    Body wall = world_wall(world);
    Body *const pair[2] = {slots.a == NO_SLOT ? &wall : &world->bodies.items[slots.a],
                           &world->bodies.items[slots.b]};
    assert(body_waits(pair[0]) || body_waits(pair[1]));
    bounce(stepper, pair, contact);
    // A body that rattles against one that waits is part of the same jam.
    bool meet = contact_closing_speed(contact, &pair[0]->mover.motion, &pair[1]->mover.motion) > 0;
    meet |= (body_waits(pair[0]) || body_is_immobile(pair[0])) &&
            (body_waits(pair[1]) || body_is_immobile(pair[1]));
    for (int side = 0; side < 2; side++) {
        meet |= !body_waits(pair[side]) && pair[side]->rattles > 1;
    }
    for (int side = 0; side < 2 && meet; side++) {
        if (body_drives(pair[side])) {
            wait_for_crush(stepper, side ? slots.b : slots.a, pair[!side]);
        }
    }
    if (meet) {
        match_paths(stepper, pair, contact->normal);
    }
}
