#include "core/step/gather.h"

#include "core/narrow/tangle.h"
#include "core/step/budget.h"
#include "core/step/fast/one_contact.h"
#include "core/world/neighbours.h"
#include "core/world/walls.h"

static Mover mover_now(const World *world, uint32_t slot) {
    const Body *body = &world->bodies.items[slot];
    return mover_after(&body->mover, world->now - body->clock);
}

static const Manifold *gather_manifold(Stepper *stepper, Candidate pair) {
    const World *world = &stepper->world;
    const Arena *arena = &world->arena;
    Manifold *manifold = &stepper->cluster.manifold;
    Mover b = mover_now(world, pair.b);
    if (pair.a == NO_SLOT) {
        const Wall walls[WALLS] = {walls_at(arena, 0), walls_at(arena, 1), walls_at(arena, 2),
                                   walls_at(arena, 3)};
        manifold_of_walls(manifold, world->allocator, walls,
                          arena->edges == CAROM_WALLS ? WALLS : 0, &b);
    } else {
        const Mover a = mover_now(world, pair.a);
        b.motion.position = vec2_add(b.motion.position, arena_offset(arena, pair.image));
        Neighbours neighbours;
        manifold_with_joins(manifold, world->allocator, &a, &b,
                            neighbours_of_pair(&neighbours, &stepper->index, world, pair));
    }
    stepper_count_steps(stepper, manifold->steps);
    return manifold;
}

bool gather_has_several_contacts(Stepper *stepper, Candidate pair) {
    const World *world = &stepper->world;
    if (pair.a != NO_SLOT) {
        const Mover a = mover_now(world, pair.a);
        Mover b = mover_now(world, pair.b);
        b.motion.position = vec2_add(b.motion.position, arena_offset(&world->arena, pair.image));
        if (surely_one_contact(stepper, &a, &b)) {
            return false;
        }
    }
    return gather_manifold(stepper, pair)->contacts.count > 1;
}

// Bodies can always spread out from their centre, unless scenery, a dent or a wrap is in the way.
static bool confines(const Cluster *cluster, const Touch *touch) {
    const Body *a = &cluster->members.items[touch->members[0]].body;
    const Body *b = &cluster->members.items[touch->members[1]].body;
    return body_is_immobile(a) || body_is_immobile(b) || touch->pair.image.across ||
           touch->pair.image.down || tangle_is_possible(a->mover.shape, b->mover.shape);
}

static void gather_pair(Stepper *stepper, Candidate pair) {
    const World *world = &stepper->world;
    Cluster *cluster = &stepper->cluster;
    const Manifold *manifold = gather_manifold(stepper, pair);
    if (!manifold->touching) {
        return;
    }
    Touch touch = {.pair = pair, .first = (uint32_t)cluster->constraints.count};
    touch.members[0] = cluster_admit(cluster, world, pair.a);
    touch.members[1] = cluster_admit(cluster, world, pair.b);
    ARRAY_EACH (const Contact, contact, &manifold->contacts) {
        cluster_constrain(cluster, world->allocator, touch.members, contact);
    }
    touch.end = (uint32_t)cluster->constraints.count;
    cluster->confined |= confines(cluster, &touch);
    const Body *a = &cluster->members.items[touch.members[0]].body;
    const Body *b = &cluster->members.items[touch.members[1]].body;
    cluster->driven |= body_drives(a) || body_drives(b);
    try_push(world->allocator, &cluster->touches, touch);
}

// Each broad phase finds neighbours in an order of its own, and sums round by their order. So
// each candidate gets its body's id in place of the asker, to be sorted by.
static int by_id_and_image(const void *first, const void *second) {
    const Candidate *a = first;
    const Candidate *b = second;
    if (a->a != b->a) {
        return ORDER_OF(a->a, b->a);
    }
    return a->image.down != b->image.down ? ORDER_OF(a->image.down, b->image.down)
                                          : ORDER_OF(a->image.across, b->image.across);
}

static void find_near(Stepper *stepper, const Member *member) {
    const World *world = &stepper->world;
    Cluster *cluster = &stepper->cluster;
    CandidateList *near = &cluster->near;
    near->count = 0;
    index_search(&stepper->index, world, member->slot,
                 aabb_around(rect_grow(mover_box(&member->body.mover), TOUCH_GAP)), near);
    size_t kept = 0;
    ARRAY_EACH (const Candidate, found, near) {
        const Body *other = &world->bodies.items[found->b];
        if (body_can_hit(&member->body, other) && !body_waits(other) &&
            !cluster->members.items[cluster_find(cluster, found->b)].gathered) {
            near->items[kept++] = (Candidate){other->id, found->b, found->image};
        }
    }
    near->count = kept;
    array_sort(near, by_id_and_image);
    stepper->work += WORK_PER_EVENT + (int64_t)kept;
}

void gather_around(Stepper *stepper, uint32_t member) {
    Cluster *cluster = &stepper->cluster;
    Member *centre = &cluster->members.items[member];
    const uint32_t slot = centre->slot;
    if (centre->gathered || !member_carries(centre)) {
        return;
    }
    centre->gathered = true;
    find_near(stepper, centre);
    gather_pair(stepper, (Candidate){NO_SLOT, slot, {0, 0}});
    ARRAY_EACH (const Candidate, near, &cluster->near) {
        gather_pair(stepper,
                    candidate_by_id(&stepper->world, (Candidate){slot, near->b, near->image}));
    }
}

void gather_all(Stepper *stepper) {
    for (uint32_t member = 0;
         member < stepper->cluster.members.count && !budget_instant_is_spent(stepper); member++) {
        gather_around(stepper, member);
    }
}
