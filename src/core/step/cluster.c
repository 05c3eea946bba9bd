#include "core/step/cluster.h"

void cluster_free(Cluster *cluster, Allocator *allocator) {
    array_release(allocator, &cluster->members);
    array_release(allocator, &cluster->constraints);
    array_release(allocator, &cluster->touches);
    array_release(allocator, &cluster->member_of);
    array_release(allocator, &cluster->pending);
    array_release(allocator, &cluster->closing);
    array_release(allocator, &cluster->rows);
    array_release(allocator, &cluster->near);
    array_release(allocator, &cluster->manifold.contacts);
}

bool cluster_clear(Cluster *cluster, const World *world) {
    if (!world_cover_slots(world, &cluster->member_of)) {
        return false;
    }
    cluster->members.count = cluster->constraints.count = cluster->touches.count = 0;
    cluster->pending.count = cluster->round = 0;
    cluster->confined = cluster->soft = cluster->tight = cluster->driven = false;
    cluster->fastest = 0;
    cluster->tested_rows = 0;
    return try_push(world->allocator, &cluster->members,
                    (Member){.body = world_wall(world), .slot = NO_SLOT, .last = NO_CONSTRAINT});
}

uint32_t cluster_find(const Cluster *cluster, uint32_t slot) {
    const uint32_t guess = slot == NO_SLOT ? CLUSTER_WALLS : cluster->member_of.items[slot];
    return guess < cluster->members.count && cluster->members.items[guess].slot == slot
               ? guess
               : CLUSTER_WALLS;
}

uint32_t cluster_admit(Cluster *cluster, const World *world, uint32_t slot) {
    const uint32_t found = cluster_find(cluster, slot);
    if (found || slot == NO_SLOT) {
        return found;
    }
    Body body = world->bodies.items[slot];
    // Not wrapped, so that it lies where the index has it.
    body.mover = mover_after(&body.mover, world->now - body.clock);
    if (body.jam == JAM_HELD) {
        world_recall_hold(world, &body, &body.mover.motion);
    }
    if (!try_push(
            world->allocator, &cluster->members,
            (Member){
                .body = body, .start = body.mover.motion, .slot = slot, .last = NO_CONSTRAINT})) {
        return CLUSTER_WALLS;
    }
    const uint32_t member = cluster->member_of.items[slot] = (uint32_t)cluster->members.count - 1;
    if (body.jam == JAM_HELD) {
        cluster_revisit(cluster, world->allocator, member);
    }
    return member;
}

// The contact as seen from this member, if the other is plain scenery; else one with no normal.
static Contact against_scenery(const Cluster *cluster, const Constraint *constraint,
                               uint32_t member) {
    const int other = constraint->members[0] == member;
    const Body *body = cluster_body(cluster, constraint, other);
    if (!body_is_immobile(body) || body->response == CAROM_VANISH) {
        return (Contact){0};
    }
    return other ? constraint->contact : contact_swapped(constraint->contact);
}

// On the join of two bricks, one point touches both alike. That is one contact.
static bool repeats_on_join(const Cluster *cluster, const Constraint *fresh, int side) {
    const uint32_t member = fresh->members[side];
    const Contact contact = against_scenery(cluster, fresh, member);
    CONSTRAINTS_EACH (at, cluster, member) {
        const Constraint *old = &cluster->constraints.items[at];
        const Contact known = against_scenery(cluster, old, member);
        if (vec2_dot(contact.normal, known.normal) > 1 - 1e-14 &&
            fabs(contact.lever_a - known.lever_a) <= TOUCH_GAP &&
            cluster_body(cluster, fresh, !side)->loss ==
                cluster_body(cluster, old, old->members[0] == member)->loss) {
            return true;
        }
    }
    return false;
}

void cluster_constrain(Cluster *cluster, Allocator *allocator, const uint32_t members[2],
                       const Contact *contact) {
    Constraint fresh = {.contact = *contact, .members = {members[0], members[1]}};
    for (int side = 0; side < 2; side++) {
        if (body_is_immobile(cluster_body(cluster, &fresh, !side)) &&
            repeats_on_join(cluster, &fresh, side)) {
            return;
        }
        fresh.earlier[side] = cluster->members.items[members[side]].last;
    }
    if (try_push(allocator, &cluster->constraints, fresh)) {
        for (int side = 0; side < 2; side++) {
            Member *member = &cluster->members.items[members[side]];
            member->last =
                member_carries(member) ? (uint32_t)cluster->constraints.count - 1 : member->last;
        }
    }
}

void cluster_revisit(Cluster *cluster, Allocator *allocator, uint32_t member) {
    Member *found = &cluster->members.items[member];
    if (!found->pending && member_carries(found)) {
        found->pending = try_push(allocator, &cluster->pending, member);
    }
}

double cluster_closing_speed(const Cluster *cluster, const Constraint *constraint) {
    const Body *a = cluster_body(cluster, constraint, 0);
    const Body *b = cluster_body(cluster, constraint, 1);
    return a->removed || b->removed
               ? 0
               : contact_closing_speed(&constraint->contact, &a->mover.motion, &b->mover.motion);
}

double cluster_add_row(Cluster *cluster, Allocator *allocator, uint32_t at) {
    const Constraint *constraint = &cluster->constraints.items[at];
    Member *pair[2];
    for (int side = 0; side < 2; side++) {
        Member *member = pair[side] = &cluster->members.items[constraint->members[side]];
        member->freedom = body_is_immobile(&member->body)
                              ? (Freedom){0}
                              : (Freedom){.per_mass = 1 / member->body.mass,
                                          .per_inertia = 1 / member->body.inertia};
    }
    const Approach approach = contact_approach(&constraint->contact, &pair[0]->body.mover.motion,
                                               &pair[1]->body.mover.motion);
    if (try_resize(allocator, &cluster->rows, cluster->rows.count + 1)) {
        Row *row = &cluster->rows.items[cluster->rows.count - 1];
        row_set(row, &pair[0]->freedom, &pair[1]->freedom, &constraint->contact, at);
        row->wanted = approach.speed;
        row->two_way = constraint->locked;
    }
    return approach.least / 8;
}
