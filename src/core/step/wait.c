#include "core/step/wait.h"

#include "core/step/response.h"

#include <assert.h>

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
    if (stepper_hold(stepper, body, JAM_WAITING, &whole)) {
        body->mover.motion.velocity = velocity;
        body->mover.motion.spin = 0;
    }
}

void wait_as_one(Stepper *stepper) {
    World *world = &stepper->world;
    Vec2 velocity = {0, 0};
    double mass = 0;
    bool soft = true;
    bool stuck = false;
    ARRAY_EACH (const uint32_t, slot, &stepper->changed) {
        const Body *body = &world->bodies.items[*slot];
        soft &= body->loss && !body_is_immobile(body) && !body_waits(body);
        stuck |= body_waits(body);
        if (!body_is_immobile(body)) {
            mass += body->mass;
            velocity = vec2_lerp(velocity, world_motion(world, body).velocity, body->mass / mass);
        }
    }
    ARRAY_EACH (const uint32_t, slot, &stepper->changed) {
        Body *body = &world->bodies.items[*slot];
        if (soft) {
            body->jam = JAM_NONE;
            body->mover.motion.velocity = velocity;
            body->mover.motion.spin = body->mover.shape.compound ? 0 : body->mover.motion.spin;
        }
        wait_at(stepper, body, stuck || body_is_immobile(body) ? (Vec2){0, 0} : velocity);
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
    const Motion still = {.spin = body->mover.shape.compound ? 0 : world_motion(&stepper->world, body).spin};
    world_hold(&stepper->world, body, JAM_WAITING, &still);
    body->anchored = true;
}

// Each change slows a path, so there can be only so many.
static void match_paths(Stepper *stepper, Body *const pair[2]) {
    const Vec2 paths[2] = {pair[0]->mover.motion.velocity, pair[1]->mover.motion.velocity};
    const double speeds[2] = {vec2_dot(paths[0], paths[0]), vec2_dot(paths[1], paths[1])};
    const bool lands = tick_has_gravity(&stepper->tick) && response_is_lossy(pair[0], pair[1]) &&
(body_is_immobile(pair[0]) || body_is_immobile(pair[1]) || pair[0]->anchored || pair[1]->anchored);
    Vec2 common = {0, 0};
    for (int side = 0; side < 2; side++) {
        const bool leads = body_waits(pair[side]) && !body_is_immobile(pair[!side]) &&
                           (!body_waits(pair[!side]) || speeds[side] < speeds[!side] * (1 - 1e-9));
        common = leads ? paths[side] : common;
    }
    for (int side = 0; side < 2; side++) {
        if (!body_is_immobile(pair[side])) {
            wait_at(stepper, pair[side], common);
            if (lands && body_waits(pair[side])) {
                land(stepper, pair[side]);
            }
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
        match_paths(stepper, pair);
    }
}
