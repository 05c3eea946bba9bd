#include "core/step/lasting.h"

#include "core/step/budget.h"
#include "core/step/constrain.h"
#include "core/step/recall.h"
#include "core/step/response.h"
#include "core/step/solution.h"
#include "core/step/tags.h"

// A contact is slow if it closes at less than this many times the speed that the forces on it add
// in half a tick. Without a force, no speed is too low to bounce.
#define SLOW_IF_ELASTIC 2.0
#define SLOW_IF_SOFT 6.0
#define SLOW_UNDER_LOAD 10.0 // if it is soft, and the force is a load that its bodies already bear

static bool find_near_pairs(Stepper *stepper) {
    World *world = &stepper->world;
    Index *index = &stepper->index;
    tags_compact(stepper);
    index->coverage = COVERS_NOTHING;
    if (!group_clear(&stepper->group, world) ||
        !try_resize(world->allocator, &index->boxes, world_active(world))) {
        return false;
    }
    for (uint32_t slot = 0; slot < world_active(world); slot++) {
        Body *body = &world->bodies.items[slot];
        world_bring_to_now(world, body);
        const double reach = group_reach(&body->mover, stepper->tick.seconds);
        const Rect box = rect_grow(mover_box(&body->mover), reach);
        index->boxes.items[slot] = aabb_around(box);
        if (!rect_encloses(arena_rect(&world->arena), box)) {
            group_add_pair(&stepper->group, world, (Candidate){NO_SLOT, slot, {0, 0}});
        }
    }
    if (!stepper_find_pairs(stepper)) {
        return false;
    }
    ARRAY_EACH (const Candidate, pair, &index->candidates) {
        group_add_pair(&stepper->group, world, *pair);
    }
    return true;
}

// Besides gravity, the force on a contact is judged by what its bodies bore in the last solve. That
// also shows a force that the user applies between ticks.
static bool is_slow(const Stepper *stepper, const Link *link) {
    const Group *group = &stepper->group;
    const Node *a = &group->nodes.items[link->nodes[0]];
    const Node *b = &group->nodes.items[link->nodes[1]];
    const Vec2 normal = link->near.contact.normal;
    const Approach approach = link_approach(group, link);
    const double pull = gravity_pressing(stepper->tick.gravity, a->body, b->body, normal) *
                        stepper->tick.seconds / 2;
    const double weight = real_max(pull, 0);
    const double load = real_max(node_stress(a, normal), node_stress(b, normal));
    const double slow = response_is_lossy(a->body, b->body)
                            ? SLOW_IF_SOFT * weight + SLOW_UNDER_LOAD * load
                            : SLOW_IF_ELASTIC * (weight + load);
    return link->crush > 0 || approach.speed - pull <= slow + approach.least;
}

static bool solve_slow_contacts(Stepper *stepper) {
    Group *group = &stepper->group;
    World *world = &stepper->world;
    const int64_t work_before = stepper->work;
    if (!find_near_pairs(stepper)) {
        return false;
    }
    budget_link_pairs(stepper, stepper->tick.seconds);
    recall_loads(group, world);
    ARRAY_EACH (Link, link, &group->links) {
        link->bounces = !is_slow(stepper, link);
    }
    stepper->changed.count = 0;
    if (solution_reserve(stepper)) {
        constrain_group(stepper, stepper->tick.seconds);
    }
    if (solution_reserve(stepper)) {
        solution_apply(stepper, false);
        recall_keep_only(group, world);
    }
    stepper_forget_changes(stepper);
    stepper->tick.lasting_work_left -= stepper->work - work_before;
    stepper_end_stage(stepper, CAROM_STAGE_RESOLVE);
    return world->allocator->refused == 0;
}

bool lasting_begin_tick(Stepper *stepper) {
    const Tick *tick = &stepper->tick;
    const bool pressed = tick_has_gravity(tick) || stepper->world.lasting.count;
    return tick->seconds == 0 || !pressed || solve_slow_contacts(stepper);
}

// If the world is too crowded for this, the next tick will say so.
void lasting_end_tick(Stepper *stepper) {
    const Tick *tick = &stepper->tick;
    if (tick->seconds > 0 && tick_has_gravity(tick) && stepper->world.lasting.count) {
        solve_slow_contacts(stepper);
    }
}
