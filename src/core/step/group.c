#include "core/step/group.h"

#include "core/world/neighbours.h"
#include "core/world/walls.h"

// Lasting contacts stop short of touching, so that the solver's errors cause no impacts.
#define SKIN 0.1        // px, or for a small body
#define SKIN_SHARE 0.02 // of its radius

// Further off than this share of a body's radius, a gap says too little about where it will touch.
#define MOST_TRAVEL 0.25

static double skin_of(const Mover *mover) {
    return real_min(SKIN, SKIN_SHARE * mover->shape.radius);
}

static double travel_of(const Mover *mover, double seconds) {
    return real_min(mover_top_speed(mover) * seconds, MOST_TRAVEL * mover->shape.radius);
}

double group_reach(const Mover *mover, double seconds) {
    return 2 * skin_of(mover) + travel_of(mover, seconds);
}

void group_free(Group *group, Allocator *allocator) {
    array_release(allocator, &group->nodes);
    array_release(allocator, &group->links);
    array_release(allocator, &group->pairs);
    array_release(allocator, &group->node_of);
    array_release(allocator, &group->sorting);
    array_release(allocator, &group->candidates);
    array_release(allocator, &group->near);
    array_release(allocator, &group->ends);
    array_release(allocator, &group->rows);
}

bool group_clear(Group *group, const World *world) {
    group->nodes.count = group->links.count = group->pairs.count = 0;
    group->wall = world_wall(world);
    return world_cover_slots(world, &group->node_of) &&
           try_push(world->allocator, &group->nodes, (Node){.body = &group->wall, .slot = NO_SLOT});
}

static uint32_t group_find(const Group *group, uint32_t slot) {
    const uint32_t guess = slot == NO_SLOT ? GROUP_WALLS : group->node_of.items[slot];
    return guess < group->nodes.count && group->nodes.items[guess].slot == slot ? guess
                                                                                : GROUP_WALLS;
}

// Not wrapped, so that it lies where the index has it.
static void move_to_now(Mover *mover, const World *world, const Body *body) {
    mover_set_after(mover, &body->mover, world->now - body->clock);
    if (body->jam == JAM_HELD) {
        world_recall_hold(world, body, &mover->motion);
    }
}

uint32_t group_admit(Group *group, const World *world, uint32_t slot) {
    const uint32_t found = group_find(group, slot);
    if (found || slot == NO_SLOT) {
        return found;
    }
    const Body *body = &world->bodies.items[slot];
    if (!try_push(world->allocator, &group->nodes, group->blank)) {
        return GROUP_WALLS;
    }
    Node *node = &group->nodes.items[group->nodes.count - 1];
    move_to_now(&node->mover, world, body);
    node->freedom.per_mass = 1 / body->mass;
    node->freedom.per_inertia = 1 / body->inertia;
    node->body = body;
    node->slot = slot;
    return group->node_of.items[slot] = (uint32_t)group->nodes.count - 1;
}

// ---- Pairs

void group_add_pair(Group *group, const World *world, Candidate pair) {
    const Body *bodies = world->bodies.items;
    if (pair.a != NO_SLOT) {
        pair = candidate_by_id(world, pair);
        if (body_is_immobile(&bodies[pair.b])) {
            pair =
                (Candidate){pair.b, pair.a, {(int8_t)-pair.image.across, (int8_t)-pair.image.down}};
        }
    }
    const Body *a = pair.a == NO_SLOT ? &group->wall : &bodies[pair.a];
    const Body *b = &bodies[pair.b];
    if (group_accepts(a) && group_accepts(b) && body_can_hit(a, b)) {
        try_push(world->allocator, &group->pairs,
                 (KeyedPair){lasting_key((uint32_t[]){a->id, b->id}), pair});
    }
}

void group_add_around(Group *group, const World *world, Index *index, uint32_t node) {
    Node *centre = &group->nodes.items[node];
    if (centre->gathered || body_is_immobile(centre->body)) {
        return;
    }
    centre->gathered = true;
    group->candidates.count = 0;
    index_search(index, world, centre->slot,
                 aabb_around(rect_grow(mover_box(&centre->mover), group_reach(&centre->mover, 0))),
                 &group->candidates);
    group_add_pair(group, world, (Candidate){NO_SLOT, centre->slot, {0, 0}});
    ARRAY_EACH (const Candidate, pair, &group->candidates) {
        if (!group->nodes.items[group_find(group, pair->b)].gathered) {
            group_add_pair(group, world, *pair);
        }
    }
}

// ---- Links

static int find_near(Group *group, const World *world, Index *index, Candidate pair, double seconds,
                     double *skin) {
    const Arena *arena = &world->arena;
    Mover b;
    move_to_now(&b, world, &world->bodies.items[pair.b]);
    *skin = skin_of(&b);
    group->near.count = 0;
    if (pair.a == NO_SLOT) {
        int steps = 0;
        for (int i = 0; i < WALLS && arena->edges == CAROM_WALLS; i++) {
            steps += near_of_wall(&group->near, world->allocator, walls_at(arena, i), &b,
                                  group_reach(&b, seconds));
        }
        return steps;
    }
    Mover a;
    move_to_now(&a, world, &world->bodies.items[pair.a]);
    a.motion.position = vec2_sub(a.motion.position, arena_offset(arena, pair.image));
    *skin = real_min(*skin, skin_of(&a));
    Neighbours neighbours;
    return near_of_pair(&group->near, world->allocator, &a, &b,
                        neighbours_of_pair(&neighbours, index, world, pair),
                        2 * *skin + travel_of(&a, seconds) + travel_of(&b, seconds));
}

// No contact is pushed out to its skin. Both ends of a flat stretch keep the same gap, or a box
// would rest at a slant and whatever stood on it would slide off.
static void add_links(Group *group, const World *world, Candidate pair, double skin) {
    ARRAY_EACH (const NearContact, near, &group->near) {
        Link link = {
            .near = *near,
            .nodes = {group_admit(group, world, pair.a), group_admit(group, world, pair.b)},
            .skin = skin};
        ARRAY_EACH (const NearContact, other, &group->near) {
            if (vec2_dot(other->contact.normal, near->contact.normal) > 1 - 1e-14) {
                link.skin = real_min(link.skin, other->gap);
            }
        }
        try_push(world->allocator, &group->links, link);
    }
}

// Each broad phase finds pairs in an order of its own, and sums round by their order. So sort.
int group_link(Group *group, const World *world, Index *index, double seconds) {
    int steps = 0;
    if (!try_reserve(world->allocator, &group->sorting, group->pairs.count)) {
        return 0;
    }
    pair_sort(group->pairs.items, group->sorting.items, group->pairs.count);
    for (size_t i = 0; i < group->pairs.count; i++) {
        const Candidate pair = group->pairs.items[i].pair;
        pair_prefetch_ahead(world, group->pairs.items, i, group->pairs.count);
        double skin = 0;
        steps += find_near(group, world, index, pair, seconds, &skin);
        add_links(group, world, pair, skin);
    }
    group->pairs.count = 0;
    return steps;
}
