// The swarm record, which makes many bodies.

#include "core/scene/reader.h"
#include "core/world/body_check.h"

// Reads `key` and `key`_max. With only the first, both ends of the range are that.
static bool read_range(const Record *record, const char *key, Range allowed, Range *range,
                       Error *error) {
    if (!record_number(record, key, allowed, &range->low, error)) {
        return false;
    }
    range->high = allowed.low = range->low;
    return record_number(record, text_format("%s_max", key).text, allowed, &range->high, error);
}

static bool read_area(const Record *record, const Arena *arena, Rect *area, Error *error) {
    Vec2 centre = vec2_scale(arena->size, 0.5);
    Vec2 size = arena->size;
    if (!record_number(record, "x", LIMIT_PLACES, &centre.x, error) ||
        !record_number(record, "y", LIMIT_PLACES, &centre.y, error) ||
        !record_number(record, "w", LIMIT_SIZES, &size.x, error) ||
        !record_number(record, "h", LIMIT_SIZES, &size.y, error)) {
        return false;
    }
    *area = (Rect){vec2_step(centre, size, -0.5), vec2_step(centre, size, 0.5)};
    return rect_encloses(arena_rect(arena), *area) ||
           error_fail(error,
                      "the swarm's region leaves the arena; expected x, y (its centre), w and "
                      "h to keep it inside");
}

bool reader_swarm(Reader *reader, const Record *record, Error *error) {
    static const char *const required[] = {"count", "r", NULL};
    static const char *const optional[] = {
        "r_max",  "speed",   "speed_max",   "vx",      "vy", "spin", "mass",
        "shape",  "jitter",  "seed",        "x",       "y",  "w",    "h",
        "groups", "ignores", "restitution", "gravity", NULL};
    const Range drifts = {-FORMAT_MAX_SPEED, FORMAT_MAX_SPEED};
    World *world = reader->world;
    Swarm swarm = {.jitter = 1};
    double count = 0;
    double seed = 1;
    int shape = SWARM_CIRCLE;
    if (!record_check_keys(record, required, optional, error) ||
        !record_whole(record, "count", (Range){1, LIMIT_BODIES}, &count, error) ||
        !read_range(record, "r", (Range){1e-6, LIMIT_SIDE}, &swarm.radius, error) ||
        !read_range(record, "speed", (Range){0, FORMAT_MAX_SPEED}, &swarm.speed, error) ||
        !record_number(record, "vx", drifts, &swarm.drift.x, error) ||
        !record_number(record, "vy", drifts, &swarm.drift.y, error) ||
        !record_number(record, "spin", (Range){0, FORMAT_MAX_SPIN}, &swarm.spin, error) ||
        !record_number(record, "mass", LIMIT_MASSES, &swarm.mass, error) ||
        !record_number(record, "jitter", (Range){0, 1}, &swarm.jitter, error) ||
        !record_choice(record, "shape", swarm_shape_names, &shape, error) ||
        !record_whole(record, "seed", (Range){0, 1e15}, &seed, error) ||
        !format_read_restitution(record, &swarm.restitution_loss, error) ||
        !format_read_no_gravity(record, &swarm.no_gravity, error) ||
        !format_read_filter(record, &swarm.filter, error) ||
        !read_area(record, &world->arena, &swarm.area, error)) {
        return false;
    }
    if (swarm.speed.high + vec2_length(swarm.drift) > FORMAT_MAX_SPEED) {
        return error_fail(error,
                          "speed, vx and vy together are past the limit; expected at most "
                          "%.0f px/s",
                          FORMAT_MAX_SPEED);
    }
    swarm.count = (uint32_t)count;
    swarm.shape = (SwarmShape)shape;
    swarm.seed = (uint64_t)seed;
    swarm.first_id = (uint32_t)world->bodies.count + 1;
    swarm.line = reader->records.line;
    return body_check_fit(shape_circle(swarm.radius.high), &world->arena, error) &&
           swarm_add(world, &swarm, error) && try_push(world->allocator, &reader->swarms, swarm);
}
