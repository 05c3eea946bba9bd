#include "core/step/instant.h"

#include "core/narrow/tangle.h"
#include "core/step/budget.h"
#include "core/step/collapse.h"
#include "core/step/gather.h"
#include "core/step/reflect.h"
#include "core/step/response.h"
#include "core/step/round.h"

// ---- Does it stand alone?

static bool is_same_pair(Candidate a, Candidate b) {
    return a.a == b.a && a.b == b.b && a.image.across == b.image.across &&
           a.image.down == b.image.down;
}

static bool has_closing_contact(const Cluster *cluster, const Touch *touch) {
    for (uint32_t at = touch->first; at < touch->end; at++) {
        if (cluster_closing_speed(cluster, &cluster->constraints.items[at]) > 0) {
            return true;
        }
    }
    return false;
}

// Makes a predicted hit part of the first round. Its own contact is needed only where the manifold
// has none for it, as when corners meet.
static void strike(Stepper *stepper, const Touch *touch, const Contact *contact) {
    Cluster *cluster = &stepper->cluster;
    if (!has_closing_contact(cluster, touch)) {
        cluster_constrain(cluster, stepper->world.allocator, touch->members, contact);
    }
    for (int side = 0; side < 2; side++) {
        cluster->members.items[touch->members[side]].struck = true;
        cluster_revisit(cluster, stepper->world.allocator, touch->members[side]);
    }
}

// Starts a cluster with the two bodies of a hit, and all that they touch.
static void start_cluster(Stepper *stepper, Candidate pair, const Contact *contact) {
    Cluster *cluster = &stepper->cluster;
    if (!cluster_clear(cluster, &stepper->world)) {
        return;
    }
    Touch hit = {.pair = pair};
    hit.members[0] = cluster_admit(cluster, &stepper->world, pair.a);
    hit.members[1] = cluster_admit(cluster, &stepper->world, pair.b);
    gather_around(stepper, hit.members[0]);
    gather_around(stepper, hit.members[1]);
    ARRAY_EACH (const Touch, touch, &cluster->touches) {
        hit = is_same_pair(touch->pair, pair) ? *touch : hit;
    }
    strike(stepper, &hit, contact);
}

// Whether another hit is due now, among bodies that are linked to this pair. The queue says only
// that there might be: what happens elsewhere must never change a result.
static bool strike_others(Stepper *stepper, Candidate pair) {
    const Cluster *cluster = &stepper->cluster;
    bool found = false;
    gather_all(stepper);
    ARRAY_EACH (const Touch, touch, &cluster->touches) {
        if (!is_same_pair(touch->pair, pair) &&
            (touch->first == touch->end || has_closing_contact(cluster, touch))) {
            const Toi toi = stepper_toi(stepper, touch->pair);
            if (toi.outcome == TOI_HIT && toi.time <= stepper->world.now + INSTANT_SECONDS) {
                strike(stepper, touch, &toi.contact);
                found = true;
            }
        }
    }
    return found;
}

// A body that has had no room to move since its last impact may well touch something else.
static bool is_pressed(const World *world, const Body *body, double closing_speed) {
    return body && !body_is_immobile(body) &&
           (body->jam || (world->now - body->clock) * closing_speed < TOUCH_GAP);
}

// Fills the cluster, unless the hit stands alone.
static bool is_shared(Stepper *stepper, const Event *event, const Contact *contact,
                      double closing_speed) {
    const World *world = &stepper->world;
    const Candidate pair = event_pair(event);
    const Body *a = event_body(event, world, 0);
    const Body *b = event_body(event, world, 1);
    assert(b && b->response != CAROM_VANISH);
    if (event_queue_first(&stepper->queue, world, world->now + INSTANT_SECONDS)) {
        start_cluster(stepper, pair, contact);
        if (world->allocator->refused != 0 || strike_others(stepper, pair)) {
            return true;
        }
    }
    const bool simple_shapes = a && !tangle_is_possible(a->mover.shape, b->mover.shape) &&
                               !(a->mover.shape.compound && b->mover.shape.compound);
    if (!is_pressed(world, a, closing_speed) && !is_pressed(world, b, closing_speed) &&
        (simple_shapes || !gather_has_several_contacts(stepper, pair))) {
        return false;
    }
    start_cluster(stepper, pair, contact);
    return stepper->cluster.constraints.count > 1 || b->jam == JAM_HELD ||
           (a && a->jam == JAM_HELD);
}

// ---- Writing the result back

// Each flat landing would magnify a spin that rounding had left, until the body tumbled.
static double true_spin(const Cluster *cluster, const Member *member, double spin) {
    const double rim_speed = fabs(trig_radians(spin)) * member->body.mover.shape.radius;
    return spin == member->start.spin || rim_speed > ROUND_NOISE * cluster->fastest ? spin : 0;
}

static bool ends_as(const Cluster *cluster, const Member *member, const Motion *expected) {
    const Mover *mover = &member->body.mover;
    const double spin = true_spin(cluster, member, mover->motion.spin);
    const Motion error = {.velocity = vec2_sub(mover->motion.velocity, expected->velocity),
                          .spin = spin - expected->spin};
    return !member->body.jam && !member->body.removed && motion_is_still(&member->held_back) &&
           (spin == 0) == (expected->spin == 0) &&
           vec2_taxicab(error.velocity) + mover_rim_speed(&(Mover){mover->shape, error}) <=
               ROUND_NOISE * cluster->fastest;
}

// Whether the rounds did only what the hit would do alone, as in a square blow between flat faces.
// The plain formula then stands, so that its bits do not depend on what else touches.
static bool ends_as_lone_hit(const Stepper *stepper, Candidate pair, const Contact *contact) {
    const Cluster *cluster = &stepper->cluster;
    const uint32_t struck[2] = {cluster_find(cluster, pair.a), cluster_find(cluster, pair.b)};
    Body alone[2];
    for (int side = 0; side < 2; side++) {
        alone[side] = cluster->members.items[struck[side]].body;
        alone[side].mover.motion = cluster->members.items[struck[side]].start;
    }
    const double lead = stepper_lead(stepper, &alone[0], &alone[1], contact->normal);
    response_push(&alone[0], &alone[1], contact,
                  response_impulse(&alone[0], &alone[1], contact, lead));
    bool same = true;
    for (uint32_t i = 0; i < cluster->members.count && same; i++) {
        const Member *member = &cluster->members.items[i];
        const bool is_struck = i == struck[0] || i == struck[1];
        same = ends_as(cluster, member,
                       is_struck ? &alone[i == struck[1]].mover.motion : &member->start);
    }
    return same;
}

static void hold(Stepper *stepper, const Member *member, Body *body) {
    const Cluster *cluster = &stepper->cluster;
    const Motion *back = &member->held_back;
    const Motion *free = &member->body.mover.motion;
    const Motion whole = {.velocity = vec2_add(free->velocity, back->velocity),
                          .spin = true_spin(cluster, member, free->spin + back->spin)};
    if (vec2_taxicab(back->velocity) + mover_rim_speed(&(Mover){body->mover.shape, *back}) >
        ROUND_NOISE * cluster->fastest) {
        stepper_hold(stepper, body, JAM_HELD, &whole);
    } else {
        body->jam = JAM_NONE;
    }
}

static bool has_changed(const Member *member) {
    const Motion *motion = &member->body.mover.motion;
    return member->struck || member->body.jam || motion->velocity.x != member->start.velocity.x ||
           motion->velocity.y != member->start.velocity.y || motion->spin != member->start.spin ||
           !motion_is_still(&member->held_back);
}

static void write_back(Stepper *stepper, const Member *member) {
    World *world = &stepper->world;
    Body *body = &world->bodies.items[member->slot];
    if (member->body.removed) {
        world_remove(world, body);
    } else if (member_carries(member) && has_changed(member)) {
        budget_count_stall(body, world->now, stepper->cluster.fastest);
        world_bring_to_now(world, body);
        body->mover.motion.velocity = member->body.mover.motion.velocity;
        body->mover.motion.spin =
            true_spin(&stepper->cluster, member, member->body.mover.motion.spin);
        hold(stepper, member, body);
        stepper_note_change(stepper, member->slot);
    }
}

bool instant_resolve(Stepper *stepper, const Event *event, const Toi *toi, double closing_speed) {
    Allocator *allocator = stepper->world.allocator;
    const Cluster *cluster = &stepper->cluster;
    stepper->work_at_instant = stepper->work;
    if (stepper->tick.work_left < 0 || !is_shared(stepper, event, &toi->contact, closing_speed)) {
        return allocator->refused != 0;
    }
    const size_t impacts = stepper->impacts.count;
    const size_t traced = stepper->trace.events.count;
    const int64_t work_before = stepper->work;
    const bool ended = allocator->refused == 0 && reflect_cluster(stepper);
    budget_pay_for_rounds(stepper, stepper->work - work_before);
    if (ended && allocator->refused == 0 && stepper->impacts.count == impacts + 1 &&
        ends_as_lone_hit(stepper, event_pair(event), &toi->contact)) {
        stepper->impacts.count = impacts;
        trace_truncate(&stepper->trace, traced);
        return false;
    }
    // With all the memory in hand first, the instant happens whole or not at all.
    if (allocator->refused != 0 ||
        !try_reserve(allocator, &stepper->changed, cluster->members.count) ||
        !try_reserve(allocator, &stepper->world.holds,
                     stepper->world.holds.count + cluster->members.count)) {
        stepper->impacts.count = impacts;
        return true;
    }
    for (size_t i = CLUSTER_WALLS + 1; i < cluster->members.count; i++) {
        write_back(stepper, &cluster->members.items[i]);
    }
    if (!ended && stepper->changed.count) {
        collapse_resolve(stepper, event_pair(event), &toi->contact);
    }
    return true;
}
