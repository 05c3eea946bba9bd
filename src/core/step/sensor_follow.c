#include "core/step/sensor_follow.h"

#include <assert.h>

// The first link that does not come before this one.
static size_t rank_of(const SensorState *state, Follower link) {
    size_t low = 0;
    for (size_t high = state->followers.count; low < high;) {
        const size_t middle = low + (high - low) / 2;
        const Follower *other = &state->followers.items[middle];
        if (other->leader != link.leader ? other->leader < link.leader
                                         : other->sensor < link.sensor) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

Followers follow_find(const SensorState *state, uint32_t leader) {
    const size_t first = rank_of(state, (Follower){leader, 0});
    const size_t end = rank_of(state, (Follower){leader, UINT32_MAX});
    return (Followers){first < end ? state->followers.items + first : NULL, end - first};
}

uint32_t follow_leader_of(const SensorState *state, const Body *body) {
    for (size_t i = 0; body->response == CAROM_SENSOR && i < state->followers.count; i++) {
        if (state->followers.items[i].sensor == body->id) {
            return state->followers.items[i].leader;
        }
    }
    return 0;
}

bool follow_check(const SensorState *state, const World *world, const carom_Body *def,
                  Error *error) {
    if (!def->follows) {
        return true;
    }
    const Body *leader = world_find(world, def->follows);
    if (def->response != CAROM_SENSOR) {
        return error_fail(error,
                          "only a sensor follows a body; expected a sensor, or no 'follows'");
    }
    if (!leader) {
        return error_fail_as(CAROM_ERROR_NO_BODY, error,
                             "there is no body with id %u to follow; expected one in the world",
                             def->follows);
    }
    return (leader->id != def->id && !follow_leader_of(state, leader) &&
            !follow_find(state, def->id).count) ||
           error_fail(error, "a sensor cannot both follow and be followed; expected each to follow "
                             "the body that leads them all");
}

void follow_prepare(const World *world, carom_Body *def) {
    if (def->follows) {
        def->type = CAROM_KINEMATIC;
        def->fixed_rotation = false;
        def->motion = world_motion(world, world_find(world, def->follows));
    }
}

bool follow_reserve(SensorState *state, Allocator *allocator) {
    return try_reserve(allocator, &state->followers, state->followers.count + 1);
}

void follow_link(SensorState *state, Follower link) {
    size_t kept = 0;
    ARRAY_EACH (const Follower, other, &state->followers) {
        state->followers.items[kept] = *other;
        kept += other->sensor != link.sensor;
    }
    state->followers.count = kept;
    if (link.leader) {
        assert(kept < state->followers.capacity);
        const size_t rank = rank_of(state, link);
        Follower *place = &state->followers.items[rank];
        memmove(place + 1, place, (state->followers.count++ - rank) * sizeof link);
        *place = link;
    }
}

Body *follow_move(World *world, const Follower *link) {
    Body *sensor = world_find(world, link->sensor);
    const Body *leader = world_find(world, link->leader);
    if (sensor && leader) {
        sensor->mover.motion = leader->mover.motion;
        world_move(world, &sensor->mover.motion, world->now - leader->clock);
        sensor->clock = world->now;
    } else if (sensor) {
        world_bring_to_now(world, sensor);
        sensor->mover.motion.velocity = (Vec2){0, 0};
        sensor->mover.motion.spin = 0;
    }
    return sensor;
}

void follow_move_all(SensorState *state, World *world) {
    size_t kept = 0;
    ARRAY_EACH (const Follower, link, &state->followers) {
        if (follow_move(world, link) && world_find(world, link->leader)) {
            state->followers.items[kept++] = *link;
        }
    }
    state->followers.count = kept;
}
