// carom.h: bodies.

#include "core/api/handle.h"
#include "core/step/change.h"
#include "core/step/sensor_follow.h"
#include "core/step/tags.h"
#include "core/world/body_check.h"

static bool fail_to_find(carom_Id id, Error *error) {
    return error_fail_as(CAROM_ERROR_NO_BODY, error,
                         "there is no body with id %u: it has been removed, or never was", id);
}

static Body *find(const carom_World *world, carom_Id id, Error *error) {
    Body *body = LIMIT_CHECK_GIVEN(world, error) ? world_find(&world->stepper.world, id) : NULL;
    if (world && !body) {
        fail_to_find(id, error);
    }
    return body;
}

static bool check_room(const World *world, carom_Id id, Error *error) {
    if (id <= world->last_id && world_find(world, id)) {
        return error_fail(error, "id %u is taken; expected a different id for each body", id);
    }
    return world->bodies.count - world->removed < LIMIT_BODIES ||
           error_fail(error, "too many bodies; expected at most %s",
                      number_grouped(LIMIT_BODIES).text);
}

// Checks a definition, and fills in what a sensor takes from the body that it follows.
static bool prepare(const Stepper *stepper, carom_Body *def, Error *error) {
    if (!follow_check(&stepper->sensors, &stepper->world, def, error)) {
        return false;
    }
    follow_prepare(&stepper->world, def);
    return body_check(def, &stepper->world.arena, error);
}

carom_Id carom_body_add(carom_World *world, const carom_Body *body, carom_Error *error) {
    if (!LIMIT_CHECK_GIVEN(world, error) || !LIMIT_CHECK_GIVEN(body, error)) {
        return 0;
    }
    const World *state = &world->stepper.world;
    carom_Body def = *body;
    def.id = def.id ? def.id : state->last_id + 1;
    const bool added = prepare(&world->stepper, &def, error) && check_room(state, def.id, error) &&
                       change_add(&world->stepper, &def);
    return allocator_check(&world->allocator, error) && added ? def.id : 0;
}

bool carom_body_remove(carom_World *world, carom_Id id, carom_Error *error) {
    Body *body = find(world, id, error);
    if (body) {
        change_remove(&world->stepper, body);
    }
    return body;
}

bool carom_body_get(const carom_World *world, carom_Id id, carom_Body *body, carom_Error *error) {
    const Body *found = LIMIT_CHECK_GIVEN(body, error) ? find(world, id, error) : NULL;
    if (found) {
        *body = body_describe(found, world_motion(&world->stepper.world, found));
        const uint32_t leader = follow_leader_of(&world->stepper.sensors, found);
        body->follows = world_find(&world->stepper.world, leader) ? leader : 0;
    }
    return found;
}

// A number that is just what the default gave is taken to be the default, so nothing need be
// stored.
static void restore_defaults(const Body *old, carom_Body *def) {
    const Shape shape = old->mover.shape;
    if (def->mass == old->mass && old->mass == shape_area(shape)) {
        def->mass = 0;
    }
    if (def->inertia == old->inertia && old->inertia == old->mass * shape_unit_inertia(shape)) {
        def->inertia = 0;
    }
}

bool carom_body_set(carom_World *world, const carom_Body *body, carom_Error *error) {
    Body *found = LIMIT_CHECK_GIVEN(body, error) ? find(world, body->id, error) : NULL;
    if (!found) {
        return false;
    }
    carom_Body def = *body;
    restore_defaults(found, &def);
    const bool set =
        prepare(&world->stepper, &def, error) && change_replace(&world->stepper, found, &def);
    return allocator_check(&world->allocator, error) && set;
}

bool carom_body_set_velocity(carom_World *world, carom_Id id, carom_Vec2 velocity,
                             carom_Error *error) {
    carom_Body body;
    if (!carom_body_get(world, id, &body, error)) {
        return false;
    }
    body.motion.velocity = velocity;
    return carom_body_set(world, &body, error);
}

bool carom_body_set_spin(carom_World *world, carom_Id id, double spin, carom_Error *error) {
    carom_Body body;
    if (!carom_body_get(world, id, &body, error)) {
        return false;
    }
    body.motion.spin = spin;
    return carom_body_set(world, &body, error);
}

bool carom_body_apply_impulse(carom_World *world, carom_Id id, carom_Vec2 impulse,
                              const carom_Vec2 *point, carom_Error *error) {
    carom_Body body;
    if (!carom_body_get(world, id, &body, error) ||
        !limit_check_vec2("impulse", impulse, LIMIT_SPEEDS, error) ||
        (point && !limit_check_vec2("point", *point, LIMIT_PLACES, error))) {
        return false;
    }
    if (body.type != CAROM_DYNAMIC) {
        return true;
    }
    Motion *motion = &body.motion;
    motion->velocity =
        vec2_add(motion->velocity, (Vec2){impulse.x / body.mass, impulse.y / body.mass});
    if (point && !body.fixed_rotation) {
        const Vec2 arm = arena_between(&world->stepper.world.arena, motion->position, *point);
        motion->spin += trig_degrees(vec2_cross(arm, impulse) / body.inertia);
    }
    return carom_body_set(world, &body, error);
}

bool carom_body_tag(const carom_World *world, carom_Id id, uint32_t *tag, carom_Error *error) {
    return LIMIT_CHECK_GIVEN(world, error) && LIMIT_CHECK_GIVEN(tag, error) &&
           (tags_find(&world->stepper, id, tag) || fail_to_find(id, error));
}

size_t carom_body_count(const carom_World *world) {
    return world->stepper.world.bodies.count - world->stepper.world.removed;
}

carom_Id carom_body_next(const carom_World *world, carom_Id id) {
    const World *state = &world->stepper.world;
    for (size_t rank = world_rank(state, id); rank < state->by_id.count; rank++) {
        const Body *body = &state->bodies.items[state->by_id.items[rank]];
        if (body->id > id && !body->removed) {
            return body->id;
        }
    }
    return 0;
}

size_t carom_body_samples(const carom_World *world, size_t *cursor, carom_Sample *samples,
                          size_t capacity) {
    const World state = world->stepper.world; // a copy, which can stay in registers
    size_t count = 0;
    size_t slot = *cursor;
    for (; slot < state.bodies.count && count < capacity; slot++) {
        const Body *body = &state.bodies.items[slot];
        if (!body->removed) {
            carom_Sample *sample = &samples[count++];
            *sample = (carom_Sample){body->id,
                                     body->tag,
                                     (carom_BodyType)body->type,
                                     (carom_Response)body->response,
                                     body->mover.shape,
                                     body->mover.motion};
            world_update_motion(&state, body, &sample->motion);
        }
    }
    *cursor = slot;
    return count;
}
