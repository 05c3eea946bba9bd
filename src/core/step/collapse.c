#include "core/step/collapse.h"

#include "core/step/budget.h"
#include "core/step/constrain.h"
#include "core/step/recall.h"
#include "core/step/response.h"
#include "core/step/solution.h"
#include "core/step/wait.h"

// A collapse shows as this many soft impacts in a row with hardly any room between,
enum { COLLAPSE_RATTLES = 8, COLLAPSE_RATTLES_IN_A_PILE = 3 };
// or as this many changes of path in one tick, of a body that a kinematic one is hitting.
enum { COLLAPSE_PUSHES = 8 };

// Compounds that touch are only placed to within TOUCH_SEAM, so an elastic jam of them can show as
// an endless rattle in a gap that thin. A gap that a heavy body has really squeezed so thin is told
// from those by its speeds, which are enormous.
static bool rattles_in_a_seam(const Body *busier, const Body *other, double approach,
                              double speed) {
    enum { CHANGES = 300, CHANGES_IF_KNOWN = 12 };
    const double ordinary_speed = 1e4; // px/s
    return (busier->mover.shape.compound || other->mover.shape.compound) && approach < TOUCH_SEAM &&
           speed < ordinary_speed &&
           busier->version > (busier->lasting ? CHANGES_IF_KNOWN : CHANGES);
}

bool collapse_is_under_way(const Stepper *stepper, const Body *a, const Body *b,
                           double closing_speed) {
    const World *world = &stepper->world;
    const Body *other = a ? a : b;
    if (body_drives(other) || body_drives(b)) {
        return (body_drives(b) ? other : b)->version > COLLAPSE_PUSHES;
    }
    const Body *busier = other->rattles > b->rattles ? other : b;
    const bool in_a_pile = other->lasting || b->lasting;
    const double approach = (world->now - busier->clock) * closing_speed;
    if (busier->rattles < (in_a_pile ? COLLAPSE_RATTLES_IN_A_PILE : COLLAPSE_RATTLES) ||
        approach >= RATTLE_DISTANCE) {
        return false;
    }
    return b->loss || (a ? a->loss : world->wall_loss) || budget_has_stalled(stepper, other) ||
           budget_has_stalled(stepper, b) ||
           rattles_in_a_seam(busier, busier == b ? other : b, approach, closing_speed);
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
    if (solution_reserve(stepper)) {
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
    if (solution_reserve(stepper)) {
        recall_mark_known(group, world);
        solution_apply(stepper, elastic);
        recall_keep_new(group, world, !elastic);
    }
}

void collapse_resolve(Stepper *stepper, Candidate pair, const Contact *contact) {
    const int64_t work_before = stepper->work++;
    const int times = budget_count_collapse(stepper);
    if (!times) {
        wait_as_one(stepper);
    } else if (group_clear(&stepper->group, &stepper->world)) {
        solve_collapse(stepper, pair, contact, times);
    }
    stepper->tick.lasting_work_left -= stepper->work - work_before;
}
