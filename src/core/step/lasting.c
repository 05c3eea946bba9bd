#include "core/step/lasting.h"

#include "core/step/budget.h"
#include "core/step/constrain.h"
#include "core/step/recall.h"
#include "core/step/response.h"
#include "core/step/tags.h"
#include "core/step/wait.h"

// A contact is slow if it closes at less than this many times the speed that the forces on it add
// in half a tick. Without a force, no speed is too low to bounce.
#define SLOW_IF_SOFT 10.0
#define SLOW_IF_ELASTIC 2.0

// A collapse shows as this many soft impacts in a row with hardly any room between,
enum { COLLAPSE_RATTLES = 8, COLLAPSE_RATTLES_IN_A_PILE = 3 };
// or as this many changes of path in one tick, of a body that a kinematic one is hitting.
enum { COLLAPSE_PUSHES = 8 };

// ---- Applying a solution

// With all the memory in hand first, a solution is applied whole or not at all.
static bool reserve(Stepper *stepper) {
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

// If `hold` is set, only the paths change, and the true velocities are kept aside.
static void apply(Stepper *stepper, bool hold) {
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

// ---- At each end of a tick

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
    const double force =
        real_max(pull, 0) + real_max(node_stress(a, normal), node_stress(b, normal));
    const double ratio = response_is_lossy(a->body, b->body) ? SLOW_IF_SOFT : SLOW_IF_ELASTIC;
    return link->crush > 0 || approach.speed - pull <= ratio * force + approach.least;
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
    if (reserve(stepper)) {
        constrain_group(stepper, stepper->tick.seconds);
    }
    if (reserve(stepper)) {
        apply(stepper, false);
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

// ---- Within a tick

bool lasting_is_collapse(const Stepper *stepper, const Body *a, const Body *b,
                         double closing_speed) {
    const World *world = &stepper->world;
    const Body *other = a ? a : b;
    if (body_drives(other) || body_drives(b)) {
        return (body_drives(b) ? other : b)->version > COLLAPSE_PUSHES;
    }
    const Body *busier = other->rattles > b->rattles ? other : b;
    const bool in_a_pile = other->lasting || b->lasting;
    if (busier->rattles < (in_a_pile ? COLLAPSE_RATTLES_IN_A_PILE : COLLAPSE_RATTLES) ||
        (world->now - busier->clock) * closing_speed >= RATTLE_DISTANCE) {
        return false;
    }
    return b->loss || (a ? a->loss : world->wall_loss) || budget_has_stalled(stepper, other) ||
           budget_has_stalled(stepper, b);
}

// Where corner meets corner there is no near contact, and only the hit knows the normal.
static void link_hit(Stepper *stepper, Candidate pair, const Contact *contact) {
    Group *group = &stepper->group;
    const bool swap = body_is_immobile(&stepper->world.bodies.items[pair.b]);
    Link hit = {.near = {swap ? contact_swapped(*contact) : *contact, 0, NEAR_NO_FACE}};
    hit.nodes[swap] = group_admit(group, &stepper->world, pair.a);
    hit.nodes[!swap] = group_admit(group, &stepper->world, pair.b);
    ARRAY_EACH (const Link, link, &group->links) {
        if (link_is_of_pair(group, link, &hit) && link->near.gap <= TOUCH_GAP &&
            vec2_dot(link->near.contact.normal, hit.near.contact.normal) > 1 - 1e-14) {
            return;
        }
    }
    try_push(stepper->world.allocator, &group->links, hit);
}

// Links the group's outermost bodies to their neighbours. Half of each skin may be used up, which
// lets a small disturbance die out nearby. False if there were none.
static bool add_layer(Stepper *stepper) {
    Group *group = &stepper->group;
    const World *world = &stepper->world;
    const size_t first = group->links.count;
    // Bringing a body to this instant may have wrapped it, away from its box.
    for (size_t i = 0; i < stepper->changed.count && world->arena.edges == CAROM_WRAP; i++) {
        const uint32_t slot = stepper->changed.items[i];
        index_move(&stepper->index, &world->arena, slot,
                   aabb_around(mover_box(&world->bodies.items[slot].mover)));
    }
    for (uint32_t node = 0; node < group->nodes.count; node++) {
        group_add_around(group, world, &stepper->index, node);
    }
    budget_link_pairs(stepper, 0);
    for (size_t at = first; at < group->links.count; at++) {
        Link *link = &group->links.items[at];
        link->skin = real_min(link->skin, link->skin / 2);
    }
    return group->links.count > first;
}

static bool pushes_outermost(const Group *group) {
    ARRAY_EACH (const Node, node, &group->nodes) {
        if (node->pushed && !node->gathered && !body_is_immobile(node->body)) {
            return true;
        }
    }
    return false;
}

static bool is_elastic(const Stepper *stepper) {
    const Group *group = &stepper->group;
    ARRAY_EACH (const Link, link, &group->links) {
        const Body *a = link_body(group, link, 0);
        if (link->near.gap < RATTLE_DISTANCE &&
            (a->type == CAROM_KINEMATIC || response_is_lossy(a, link_body(group, link, 1)))) {
            return false;
        }
    }
    return !tick_has_gravity(&stepper->tick);
}

// With no turning there is no curve to foresee, so such a solution seldom needs another.
static void solve_group(Stepper *stepper, bool turning) {
    ARRAY_EACH (Node, node, &stepper->group.nodes) {
        if (!turning && node->gathered && node->mover.shape.compound) {
            node->mover.motion.spin = node->freedom.per_inertia = 0;
        }
    }
    if (reserve(stepper)) {
        constrain_group(stepper,
                        real_max(stepper->tick.seconds - stepper->world.now, INSTANT_SECONDS));
    }
}

// A soft collapse is solved nearby at first, and may reach twice as far each time that it recurs.
static void solve_soft(Stepper *stepper, int times, bool turning) {
    for (int solves = 0; solves < times && (!solves || pushes_outermost(&stepper->group));
         solves++) {
        for (int layers = 1 << solves; layers > 0 && add_layer(stepper);) {
            layers--;
        }
        solve_group(stepper, turning);
    }
}

// Elastic contacts may take no energy, so their bodies are only held: they slide as they have room
// to, and get their motion back when the tick ends.
static void solve_collapse(Stepper *stepper, Candidate pair, const Contact *contact, int times) {
    Group *group = &stepper->group;
    World *world = &stepper->world;
    ARRAY_EACH (const uint32_t, slot, &stepper->changed) {
        group_admit(group, world, *slot);
    }
    add_layer(stepper);
    link_hit(stepper, pair, contact);
    const bool elastic = is_elastic(stepper);
    const bool turning = !elastic && times <= COLLAPSES_WHILE_TURNING && !budget_is_late(stepper);
    for (bool more = elastic; more;) {
        if (times > ELASTIC_COLLAPSES || !budget_allows_links(stepper)) {
            wait_as_one(stepper);
            return;
        }
        more = add_layer(stepper);
    }
    if (elastic) {
        solve_group(stepper, turning);
    } else {
        solve_soft(stepper, times, turning);
    }
    ARRAY_EACH (Node, node, &group->nodes) {
        node->pushed |= !turning && node->gathered && node->mover.shape.compound;
    }
    if (reserve(stepper)) {
        recall_mark_known(group, world);
        apply(stepper, elastic);
        recall_keep_new(group, world, !elastic);
    }
}

void lasting_collapse(Stepper *stepper, Candidate pair, const Contact *contact) {
    const int64_t work_before = stepper->work++;
    const int times = budget_count_collapse(stepper);
    if (!times) {
        wait_as_one(stepper);
    } else if (group_clear(&stepper->group, &stepper->world)) {
        solve_collapse(stepper, pair, contact, times);
    }
    stepper->tick.lasting_work_left -= stepper->work - work_before;
}
