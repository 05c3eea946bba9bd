// carom.h: queries.

#include "core/api/handle.h"
#include "core/query/cast.h"
#include "core/query/overlap.h"

// Checks what every query takes, and empties the answer.
static bool begin(carom_World *world, const carom_Probe *probe, carom_Hits *hits, Error *error) {
    if (!LIMIT_CHECK_GIVEN(hits, error)) {
        return false;
    }
    *hits = (carom_Hits){0};
    if (!LIMIT_CHECK_GIVEN(world, error) || !LIMIT_CHECK_GIVEN(probe, error)) {
        return false;
    }
    world->queries.hits.count = 0;
    const bool is_point = probe->shape.radius == 0 && !probe->shape.compound;
    return LIMIT_CHECK_RESERVED(probe, error) && (is_point || shape_check(probe->shape, error)) &&
           limit_check_vec2("position", probe->position, LIMIT_PLACES, error) &&
           limit_check("angle", probe->angle, LIMIT_ANGLES, error);
}

static bool finish(carom_World *world, carom_Hits *hits, Error *error) {
    if (!allocator_check(&world->allocator, error)) {
        return false;
    }
    *hits = (carom_Hits){world->queries.hits.items, world->queries.hits.count};
    return true;
}

bool carom_overlap(carom_World *world, const carom_Probe *probe, double margin, carom_Hits *hits,
                   carom_Error *error) {
    if (!begin(world, probe, hits, error) || !limit_check("margin", margin, LIMIT_PLACES, error)) {
        return false;
    }
    overlap_find(&world->queries, probe, margin);
    return finish(world, hits, error);
}

static bool check_path(const Arena *arena, Vec2 path, Error *error) {
    const Vec2 most = vec2_scale(arena->size, CAST_MOST_CROSSINGS);
    return limit_check_vec2("path", path, LIMIT_PLACES, error) &&
           (arena->edges == CAROM_WALLS || (fabs(path.x) <= most.x && fabs(path.y) <= most.y) ||
            error_fail(
                error,
                "the path is too long; expected it to cross the wrapped arena at most %d times",
                CAST_MOST_CROSSINGS));
}

bool carom_cast(carom_World *world, const carom_Probe *probe, carom_Vec2 path, carom_Hits *hits,
                carom_Error *error) {
    if (!begin(world, probe, hits, error) ||
        !check_path(&world->stepper.world.arena, path, error)) {
        return false;
    }
    cast_find(&world->queries, probe, path);
    return finish(world, hits, error);
}
