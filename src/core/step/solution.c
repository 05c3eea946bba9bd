#include "core/step/solution.h"

#include "core/step/budget.h"

bool solution_reserve(Stepper *stepper) {
    World *world = &stepper->world;
    const size_t nodes = stepper->group.nodes.count;
    return world->allocator->refused == 0 &&
           try_reserve(world->allocator, &stepper->changed, stepper->changed.count + nodes) &&
           try_reserve(world->allocator, &world->holds, world->holds.count + nodes);
}

static void list_impact(Stepper *stepper, const Link *link, Contact contact, double impulse) {
    Body pair[2];
    for (int side = 0; side < 2; side++) {
        const Node *node = &stepper->group.nodes.items[link->nodes[side]];
        pair[side] = *node->body;
        pair[side].mover = node->mover;
    }
    const bool swap = pair[0].id > pair[1].id;
    contact.normal = vec2_unit(contact.normal);
    contact = swap ? contact_swapped(contact) : contact;
    stepper_list_impact(stepper, &pair[swap], &pair[!swap], &contact, impulse, 0);
}

// A pair has one impact when it begins to press, and none while it goes on.
static void list_new_impacts(Stepper *stepper) {
    const Group *group = &stepper->group;
    Contact sum = {0};
    double impulse = 0;
    ARRAY_EACH (const Link, link, &group->links) {
        if (link->impulse > 0 && !link->known) {
            const Contact *contact = &link->near.contact;
            impulse += link->impulse;
            sum.point = vec2_lerp(sum.point, contact->point, link->impulse / impulse);
            sum.normal = vec2_lerp(sum.normal, contact->normal, link->impulse / impulse);
        }
        if (impulse > 0 && !link_is_of_pair(group, link + 1, link)) {
            list_impact(stepper, link, sum, impulse);
            sum = (Contact){0};
            impulse = 0;
        }
    }
}

static void move_as_solved(const Node *node, Motion *motion) {
    Mover mover = node_solved(node);
    const double noise = contact_least_speed(vec2_taxicab(node->freedom.velocity));
    motion->velocity = vec2_step(mover.motion.velocity, mover.motion.velocity, -node->damping);
    if (mover.shape.compound) {
        // A spin that rounding has left would tip a flat box over in the end.
        const bool is_noise = node->freedom.spin != 0 && mover_rim_speed(&mover) < noise;
        mover.motion.spin = is_noise ? 0 : mover.motion.spin - node->damping * mover.motion.spin;
    }
    motion->spin = mover.motion.spin;
}

void solution_apply(Stepper *stepper, bool hold) {
    World *world = &stepper->world;
    if (!hold) {
        list_new_impacts(stepper);
    }
    ARRAY_EACH (const Node, node, &stepper->group.nodes) {
        if (!node->pushed || body_is_immobile(node->body)) {
            continue;
        }
        Body *body = &world->bodies.items[node->slot];
        assert(!body_waits(body) && !body->removed);
        world_bring_to_now(world, body);
        const Motion whole = world_motion(world, body);
        move_as_solved(node, &body->mover.motion);
        body->lasting = true;
        body->rattles = body->stalls = 0;
        if (node->tight && body->collapses < MOST_COLLAPSES - 1) {
            body->collapses = MOST_COLLAPSES - 1;
        }
        if (hold) {
            stepper_hold(stepper, body, JAM_HELD, &whole);
            body->collapses = ELASTIC_COLLAPSES;
        } else {
            body->jam = JAM_NONE;
        }
        stepper_note_change(stepper, node->slot);
    }
}
