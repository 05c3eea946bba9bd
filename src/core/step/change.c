#include "core/step/change.h"

#include "core/step/sensor_follow.h"
#include "core/step/tags.h"
#include "core/step/tick.h"
#include "core/world/storage.h"

// ---- What a change costs a tick that is under way

static bool has_queue(const Stepper *stepper) {
    return stepper->index.coverage == COVERS_PATHS && stepper->queue.started;
}

// Has one body planned again when the tick goes on. If it cannot be, or many are, then all are.
static void plan_again(Stepper *stepper, Body *body) {
    enum { FEW = 16 };
    World *world = &stepper->world;
    const uint32_t slot = world_slot(world, body);
    body_change_path(body);
    if (!has_queue(stepper) || stepper->edited.count > FEW + world_active(world) / FEW ||
        !try_push(world->allocator, &stepper->edited, slot)) {
        allocator_check(world->allocator, NULL);
        tick_before_change(stepper);
    }
}

// If the index runs out of memory here, the next query builds it afresh.
static void move_in_index(Stepper *stepper, const Body *body) {
    Index *index = &stepper->index;
    const uint32_t slot = world_slot(&stepper->world, body);
    if (index->coverage != COVERS_NOTHING && slot < index->broad.count) {
        index_move(index, &stepper->world.arena, slot, aabb_around(mover_box(&body->mover)));
        index->coverage =
            allocator_check(stepper->world.allocator, NULL) ? index->coverage : COVERS_NOTHING;
    }
}

static void move_followers(Stepper *stepper, uint32_t leader) {
    const Followers followers = follow_find(&stepper->sensors, leader);
    ARRAY_EACH (const Follower, link, &followers) {
        Body *sensor = follow_move(&stepper->world, link);
        if (sensor) {
            plan_again(stepper, sensor);
            move_in_index(stepper, sensor);
        }
    }
}

// ---- The changes

bool change_add(Stepper *stepper, const carom_Body *def) {
    World *world = &stepper->world;
    tick_before_change(stepper); // a broad phase takes no new item until it is built again
    // A removed body may still have this id. And with no ticks, removed bodies would pile up.
    if ((def->id <= world->last_id || world->removed > world->bodies.count / 2) &&
        tags_compact(stepper)) {
        stepper->index.coverage = COVERS_NOTHING;
    }
    if (def->id <= world->last_id) {
        sensor_state_forget(&stepper->sensors, def->id);
    }
    if (world->allocator->refused != 0 ||
        (def->follows && !follow_reserve(&stepper->sensors, world->allocator)) ||
        !storage_insert(world, def)) {
        return false;
    }
    if (def->follows) {
        follow_link(&stepper->sensors, (Follower){def->follows, def->id});
    }
    return true;
}

// Or a user who changed a body at each of its impacts would keep a jam going for ever.
static void inherit_jam(World *world, Body *fresh, const Body *old) {
    Motion *motion = &fresh->mover.motion;
    fresh->version = old->version;
    fresh->stalls = old->stalls;
    fresh->rattles = old->rattles;
    fresh->collapses = old->collapses;
    fresh->lasting = old->lasting;
    fresh->anchored = old->anchored && motion_is_still(motion);
    if (old->jam == JAM_WAITING && fresh->type == old->type &&
        world_hold(world, fresh, JAM_WAITING, motion)) {
        motion->velocity = old->mover.motion.velocity;
        motion->spin = 0;
    }
}

static bool has_same_place(const Mover *a, const Mover *b) {
    return a->shape.compound == b->shape.compound && a->shape.radius == b->shape.radius &&
           a->motion.angle == b->motion.angle && a->motion.position.x == b->motion.position.x &&
           a->motion.position.y == b->motion.position.y;
}

// Whether a static body would stop all the same things in the same places.
static bool is_same_scenery(const Body *old, const Body *fresh) {
    return old->type == CAROM_STATIC && fresh->type == CAROM_STATIC &&
           has_same_place(&old->mover, &fresh->mover) && old->response == fresh->response &&
           filter_is_same(old->filter, fresh->filter);
}

static void replace(Stepper *stepper, Body *body, Body fresh) {
    World *world = &stepper->world;
    // Scenery may bury the edges of its neighbours, and so has a part in their TOIs too.
    if (!has_queue(stepper) || body->type == CAROM_STATIC || fresh.type == CAROM_STATIC) {
        tick_before_change(stepper);
    }
    body = storage_activate(world, body);
    const Mover before = world_mover(world, body);
    fresh.clock = world->now;
    inherit_jam(world, &fresh, body);
    world->filter_changes += !filter_is_same(body->filter, fresh.filter);
    world_count_body(world, body, -1);
    world_count_body(world, &fresh, 1);
    *body = fresh;
    plan_again(stepper, body);
    if (!has_same_place(&before, &body->mover)) {
        move_in_index(stepper, body);
    }
    compound_retain(fresh.mover.shape.compound);
    compound_release(before.shape.compound);
}

bool change_replace(Stepper *stepper, Body *body, const carom_Body *def) {
    if (def->follows && !follow_reserve(&stepper->sensors, stepper->world.allocator)) {
        return false;
    }
    if (def->follows != follow_leader_of(&stepper->sensors, body)) {
        follow_link(&stepper->sensors, (Follower){def->follows, def->id});
    }
    const Body fresh = body_make(def, &stepper->world.arena);
    if (is_same_scenery(body, &fresh)) {
        stepper->undisturbed = false;
        body->tag = fresh.tag;
        body->role = fresh.role;
        body->loss = fresh.loss;
        body->no_gravity = fresh.no_gravity;
    } else {
        replace(stepper, body, fresh);
        move_followers(stepper, def->id);
    }
    return true;
}

// Its events go stale, and no other body's do, unless it buried an edge.
void change_remove(Stepper *stepper, Body *body) {
    if (!has_queue(stepper) || (body->type == CAROM_STATIC && stepper->index.found_neighbours)) {
        tick_before_change(stepper);
    }
    world_remove(&stepper->world, body);
    move_followers(stepper, body->id);
}
