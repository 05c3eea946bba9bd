#include "core/world/body_check.h"

#include "core/geometry/limits.h"

static bool is_tile_map(Shape shape) {
    return shape.compound && shape.compound->kind == CAROM_TILES;
}

bool body_check_fit(Shape shape, const Arena *arena, Error *error) {
    const double limit = real_min(arena->size.x, arena->size.y) / 2;
    double across = 2 * shape.radius;
    if (arena->edges == CAROM_WALLS || across < limit) {
        return true;
    }
    if (is_tile_map(shape)) {
        return rect_contains(arena_rect(arena), tilemap_size(&shape.compound->map)) ||
               error_fail(error,
                          "the tile map is larger than its wrapped arena; expected it to fit");
    }
    if (shape.compound) {
        const Outline outline = compound_outline(shape.compound);
        across = outline_diameter(&outline);
    }
    return across < limit ||
           error_fail(error,
                      "the body is %g px across; in a wrapped arena, expected less than half "
                      "the shorter side (%g px)",
                      across, limit);
}

static bool check_fields(const carom_Body *def, Error *error) {
    const Motion *motion = &def->motion;
    return LIMIT_CHECK_RESERVED(def, error) &&
           (!def->id || limit_check("id", def->id, LIMIT_IDS, error)) &&
           limit_check_enum("type", (int)def->type, CAROM_KINEMATIC, error) &&
           limit_check_enum("response", (int)def->response, CAROM_SENSOR, error) &&
           limit_check_enum("role", (int)def->role, CAROM_ROLE_BAR, error) &&
           limit_check("restitution_loss", def->restitution_loss, LIMIT_SHARES, error) &&
           shape_check(def->shape, error) &&
           limit_check_vec2("position", motion->position, LIMIT_PLACES, error) &&
           limit_check_vec2("velocity", motion->velocity, LIMIT_SPEEDS, error) &&
           limit_check("angle", motion->angle, LIMIT_ANGLES, error) &&
           limit_check("spin", motion->spin, LIMIT_SPEEDS, error) &&
           (def->mass == 0 || limit_check("mass", def->mass, LIMIT_MASSES, error)) &&
           (def->inertia == 0 || limit_check("inertia", def->inertia, LIMIT_INERTIAS, error));
}

static bool check_motion(const carom_Body *def, const Arena *arena, Error *error) {
    const Motion *motion = &def->motion;
    if (def->type == CAROM_STATIC && !motion_is_still(motion)) {
        return error_fail(error, "a static body never moves; expected no velocity or spin");
    }
    if (def->fixed_rotation && motion->spin != 0) {
        return error_fail(error, "a body with fixed_rotation never turns; expected no spin");
    }
    if (is_tile_map(def->shape) &&
        (def->type != CAROM_STATIC || motion->angle != 0 || def->response != CAROM_BOUNCE)) {
        return error_fail(
            error, "a tile map is plain scenery; expected a static body with no angle or response");
    }
    const Body body = body_make(def, arena);
    return body_energy(&body, motion) <= LIMIT_ENERGY ||
           error_fail(error, "the body's energy is past the limit; expected at most %g",
                      LIMIT_ENERGY);
}

static bool check_role(const carom_Body *def, Error *error) {
    const bool breaks = def->role == CAROM_ROLE_TARGET || def->role == CAROM_ROLE_EXPLOSIVE;
    if (def->role && (def->response == CAROM_SENSOR || is_tile_map(def->shape))) {
        return error_fail(error,
                          "a sensor is a pocket and a tile map is scenery; expected no role");
    }
    if (def->role && !breaks && def->type != CAROM_DYNAMIC) {
        return error_fail(error,
                          "a %s body can be only a target or an explosive; expected a "
                          "mass with any other role",
                          def->type == CAROM_STATIC ? "fixed" : "kinematic");
    }
    return def->role != CAROM_ROLE_CUE || !def->shape.compound ||
           error_fail(error, "the cue ball is not round; expected a circle");
}

bool body_check_place(const carom_Body *def, const Arena *arena, double leeway, Error *error) {
    const Vec2 centre = def->motion.position;
    const Rect allowed = def->type == CAROM_DYNAMIC && arena->edges == CAROM_WALLS
                             ? rect_grow(arena_rect(arena), leeway)
                             : rect_around((Vec2){0, 0}, LIMIT_PLACES.high);
    return rect_contains(allowed, centre) ||
           error_fail(error,
                      "the centre (%s, %s) is outside the walls; expected x from %s to %s "
                      "and y from %s to %s",
                      number_format(centre.x).text, number_format(centre.y).text,
                      number_format(allowed.min.x).text, number_format(allowed.max.x).text,
                      number_format(allowed.min.y).text, number_format(allowed.max.y).text);
}

bool body_check(const carom_Body *def, const Arena *arena, Error *error) {
    return check_fields(def, error) && check_role(def, error) && check_motion(def, arena, error) &&
           body_check_place(def, arena, body_leeway(def), error) &&
           body_check_fit(def->shape, arena, error);
}
