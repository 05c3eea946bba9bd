// carom.h: bodies.

#include "core/api/handle.h"
#include "core/step/change.h"
#include "core/world/body_check.h"

static Body *find(const carom_World *world, carom_Id id, Error *error) {
    Body *body = LIMIT_CHECK_GIVEN(world, error) ? world_find(&world->stepper.world, id) : NULL;
    if (world && !body) {
        error_set(error, "there is no body with id %u: it has been removed, or never was", id);
        error_set_code(error, CAROM_ERROR_NO_BODY);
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

carom_Id carom_body_add(carom_World *world, const carom_Body *body, carom_Error *error) {
    if (!LIMIT_CHECK_GIVEN(world, error) || !LIMIT_CHECK_GIVEN(body, error)) {
        return 0;
    }
    const World *state = &world->stepper.world;
    carom_Body def = *body;
    def.id = def.id ? def.id : state->last_id + 1;
    const bool added = body_check(&def, &state->arena, error) && check_room(state, def.id, error) &&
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
    }
    return found;
}

bool carom_body_set(carom_World *world, const carom_Body *body, carom_Error *error) {
    Body *found = LIMIT_CHECK_GIVEN(body, error) ? find(world, body->id, error) : NULL;
    if (!found || !body_check(body, &world->stepper.world.arena, error)) {
        return false;
    }
    change_replace(&world->stepper, found, body);
    return true;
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
        body_prefetch_ahead(body);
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
