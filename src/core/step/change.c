#include "core/step/change.h"

#include "core/step/tick.h"
#include "core/world/storage.h"

bool change_add(Stepper *stepper, const carom_Body *def) {
    World *world = &stepper->world;
    tick_before_change(stepper);
    // A removed body may still have this id. And with no ticks, removed bodies would pile up.
    if ((def->id <= world->last_id || world->removed > world->bodies.count / 2) &&
        storage_compact(world)) {
        stepper->index.coverage = COVERS_NOTHING;
    }
    if (def->id <= world->last_id) {
        sensor_state_forget(&stepper->sensors, def->id);
    }
    return storage_insert(world, def);
}

// Or a user who changed a body at each of its impacts would keep a jam going for ever.
static void inherit_jam(World *world, Body *fresh, const Body *old) {
    Motion *motion = &fresh->mover.motion;
    fresh->version = old->version;
    fresh->stalls = old->stalls;
    fresh->rattles = old->rattles;
    fresh->collapses = old->collapses;
    fresh->lasting = old->lasting;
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

void change_replace(Stepper *stepper, Body *body, const carom_Body *def) {
    World *world = &stepper->world;
    tick_before_change(stepper);
    body = storage_activate(world, body);
    const Mover before = world_mover(world, body);
    Body fresh = body_make(def, &world->arena);
    fresh.clock = world->now;
    inherit_jam(world, &fresh, body);
    world_count_body(world, body, -1);
    world_count_body(world, &fresh, 1);
    *body = fresh;
    if (!has_same_place(&before, &body->mover)) {
        move_in_index(stepper, body);
    }
    compound_retain(def->shape.compound);
    compound_release(before.shape.compound);
}

void change_remove(Stepper *stepper, Body *body) {
    tick_before_change(stepper);
    world_remove(&stepper->world, body);
}
