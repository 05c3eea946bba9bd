// The records that each make one body: circle, box, polygon and tiles.

#include "scene/reader.h"

#define IDS ((Range){1, 4e9})
#define INERTIAS ((Range){1e-130, 1e130})
#define ANGLES ((Range){-1e15, 1e15})

// No legal scene has this much energy to give to one body, and no sum of such energies overflows.
#define MOST_ENERGY 1e150
#define DUMPED_SPEEDS ((Range){-1e150, 1e150})

static const char *const body_keys[] = {"vx",      "vy",       "angle", "spin", "mass",
                                        "inertia", "response", "id",    NULL};

static bool read_mass(const Record *record, const char *key, Range range, double *value,
                      Error *error) {
    const Text *text = record_find(record, key);
    if (text && text_is(*text, "fixed")) {
        *value = BODY_FIXED;
        return true;
    }
    if (!record_number(record, key, range, value, error)) {
        const Error cause = *error;
        return error_fail(error, "%s; or %s=fixed", cause.text, key);
    }
    return true;
}

static bool read_motion(const Reader *reader, const Record *record, Motion *motion, Error *error) {
    const Range speeds =
        reader->is_dump ? DUMPED_SPEEDS : (Range){-SCENE_MAX_SPEED, SCENE_MAX_SPEED};
    const Range spins = reader->is_dump ? DUMPED_SPEEDS : (Range){-SCENE_MAX_SPIN, SCENE_MAX_SPIN};
    if (!record_number(record, "x", READER_PLACES, &motion->position.x, error) ||
        !record_number(record, "y", READER_PLACES, &motion->position.y, error) ||
        !record_number(record, "vx", speeds, &motion->velocity.x, error) ||
        !record_number(record, "vy", speeds, &motion->velocity.y, error) ||
        !record_number(record, "angle", ANGLES, &motion->angle, error) ||
        !record_number(record, "spin", spins, &motion->spin, error)) {
        return false;
    }
    // A hair over, for a velocity that was worked out from a heading at the top speed.
    const double speed = vec2_length(motion->velocity);
    return reader->is_dump || speed <= SCENE_MAX_SPEED * (1 + 1e-12) ||
           error_fail(error, "a speed of %s px/s is past the limit; expected at most %.0f",
                      number_format(speed).text, SCENE_MAX_SPEED);
}

static bool read_fields(const Reader *reader, const Record *record, BodyDef *def, Error *error) {
    double id = (double)reader->scene->world.bodies.count + 1;
    int response = RESPONSE_BOUNCE;
    const bool read = read_motion(reader, record, &def->motion, error) &&
                      read_mass(record, "mass", READER_MASSES, &def->mass, error) &&
                      read_mass(record, "inertia", INERTIAS, &def->inertia, error) &&
                      record_choice(record, "response", response_names, &response, error) &&
                      record_whole(record, "id", IDS, &id, error);
    def->id = (uint32_t)id;
    def->response = (Response)response;
    return read;
}

bool reader_shape_fits(const Reader *reader, Shape shape, Error *error) {
    const Arena *arena = &reader->scene->world.arena;
    if (shape.radius > 2 * SCENE_MAX_SIDE) {
        return error_fail(error,
                          "the body is too large; expected no point more than %.0f px from "
                          "its centre",
                          2 * SCENE_MAX_SIDE);
    }
    if (arena->edges == EDGES_WALLS) {
        return true;
    }
    if (shape.hull && shape.hull->kind == HULL_TILES) {
        return rect_contains(arena_rect(arena), rect_size(tilemap_rect(&shape.hull->map))) ||
               error_fail(error,
                          "the tile map is larger than its wrapped arena; expected it to fit");
    }
    double across = 2 * shape.radius;
    if (shape.hull) {
        const Outline outline = hull_outline(shape.hull);
        across = outline_diameter(&outline);
    }
    const double limit = real_min(arena->size.x, arena->size.y) / 2;
    return across < limit ||
           error_fail(error,
                      "the body is %g px across; in a wrapped arena, expected less than half "
                      "the shorter side (%g px)",
                      across, limit);
}

static bool check_body(const Reader *reader, const BodyDef *def, Error *error) {
    const Arena *arena = &reader->scene->world.arena;
    const Motion *motion = &def->motion;
    const bool fixed = def->mass == BODY_FIXED;
    if (fixed && !motion_is_still(motion)) {
        return error_fail(error, "mass=fixed never moves; expected no vx, vy or spin with it");
    }
    if (def->inertia == BODY_FIXED && motion->spin != 0) {
        return error_fail(error, "inertia=fixed never turns; expected no spin with it");
    }
    const Body body = body_make(def);
    if (body_energy(&body) > MOST_ENERGY) {
        return error_fail(error, "the body's energy is past the limit; expected at most %g",
                          MOST_ENERGY);
    }
    // A body that starts deep in a wall can turn so that its centre passes the line.
    const double leeway = reader->is_dump ? def->shape.radius : 0;
    const Rect allowed = !fixed && arena->edges == EDGES_WALLS
                             ? rect_grow(arena_rect(arena), leeway)
                             : rect_around((Vec2){0, 0}, READER_PLACES.high);
    if (!rect_contains(allowed, motion->position)) {
        return error_fail(error,
                          "the centre (%s, %s) is outside the walls; expected x from %s to %s "
                          "and y from %s to %s",
                          number_format(motion->position.x).text,
                          number_format(motion->position.y).text, number_format(allowed.min.x).text,
                          number_format(allowed.max.x).text, number_format(allowed.min.y).text,
                          number_format(allowed.max.y).text);
    }
    return reader_shape_fits(reader, def->shape, error);
}

static bool add_body(Reader *reader, const BodyDef *def, Error *error) {
    if (!check_body(reader, def, error)) {
        hull_release(def->shape.hull);
        return false;
    }
    world_add(&reader->scene->world, def);
    return true;
}

bool reader_circle(Reader *reader, const Record *record, Error *error) {
    static const char *const required[] = {"x", "y", "r", NULL};
    BodyDef def = {0};
    return record_check_keys(record, required, body_keys, error) &&
           record_number(record, "r", READER_SIZES, &def.shape.radius, error) &&
           read_fields(reader, record, &def, error) && add_body(reader, &def, error);
}

bool reader_box(Reader *reader, const Record *record, Error *error) {
    static const char *const required[] = {"x", "y", "w", "h", NULL};
    BodyDef def = {0};
    Vec2 size = {0, 0};
    if (!record_check_keys(record, required, body_keys, error) ||
        !record_number(record, "w", READER_SIZES, &size.x, error) ||
        !record_number(record, "h", READER_SIZES, &size.y, error) ||
        !read_fields(reader, record, &def, error)) {
        return false;
    }
    def.shape = shape_hull(hull_from_box(size));
    return add_body(reader, &def, error);
}

static bool read_points(Text text, Outline *outline, Error *error) {
    outline->count = 0;
    do {
        const Text pair = text_split(&text, '/');
        Text y = pair;
        const Text x = text_split(&y, ':');
        if (!y.length) {
            return error_fail(error, "points: '%s' is not a point; expected x:y/x:y/x:y",
                              text_excerpt(pair).text);
        }
        Vec2 point = {0, 0};
        if (!number_parse(x, READER_PLACES, &point.x, error) ||
            !number_parse(y, READER_PLACES, &point.y, error)) {
            error_prefix(error, "points: ");
            return false;
        }
        if (outline->count < OUTLINE_MAX_POINTS) {
            outline->points[outline->count++] = point;
        } else if (text.length || vec2_distance(point, outline->points[0]) > 0) {
            // Only a last point that closes the outline may go beyond the limit.
            return error_fail(error, "points: too many; expected at most %d", OUTLINE_MAX_POINTS);
        }
    } while (text.length);
    return true;
}

bool reader_polygon(Reader *reader, const Record *record, Error *error) {
    static const char *const required[] = {"x", "y", "points", NULL};
    BodyDef def = {0};
    Outline outline;
    if (!record_check_keys(record, required, body_keys, error) ||
        !read_points(*record_find(record, "points"), &outline, error) ||
        !read_fields(reader, record, &def, error)) {
        return false;
    }
    Vec2 centroid = {0, 0};
    Hull *hull = hull_from_outline(outline, &centroid, error);
    if (!hull) {
        return false;
    }
    def.shape = shape_hull(hull);
    def.motion.position =
        vec2_add(def.motion.position, vec2_rotate(centroid, trig_heading(def.motion.angle)));
    return add_body(reader, &def, error);
}

static bool read_row(const Record *record, TileMap *map, Error *error) {
    static const char *const required[] = {"tiles", NULL};
    if (!record_check_keys(record, required, record_no_keys, error)) {
        return false;
    }
    const Text row = *record_find(record, "tiles");
    if (row.length > TILEMAP_MAX_SIDE || map->rows == TILEMAP_MAX_SIDE) {
        return error_fail(error, "too many tiles; expected at most %d a side", TILEMAP_MAX_SIDE);
    }
    for (size_t i = 0; i < row.length; i++) {
        const int tile = row.start[i] >= 'a' && row.start[i] <= 'z' ? row.start[i] - 'a' + 'A'
                                                                    : (unsigned char)row.start[i];
        if (tile != TILE_EMPTY && (tile < 'A' || tile > 'Z')) {
            return error_fail(error,
                              "tile %zu is '%s'; expected X (solid), a full stop (empty) or "
                              "another letter (a marker)",
                              i + 1, text_excerpt((Text){row.start + i, 1}).text);
        }
        array_push(&map->tiles, (char)tile);
    }
    if (map->rows++ && (int)row.length != map->columns) {
        return error_fail(error, "the row has %zu tiles; expected %d, like the first", row.length,
                          map->columns);
    }
    map->columns = (int)row.length;
    return true;
}

// Takes the row records that follow, up to the first record of another kind.
static bool read_rows(Reader *reader, TileMap *map, Error *error) {
    const uint32_t first_line = reader->records.line;
    for (RecordReader ahead = reader->records; ahead.rest.length;) {
        const RecordReader before = ahead;
        const Text name = record_skim(&ahead);
        if (name.length && !text_is(name, "row")) {
            break;
        }
        reader->records = before;
        Record record;
        if (!record_read(&reader->records, &record, error) ||
            (name.length && !read_row(&record, map, error))) {
            return false;
        }
    }
    if (!map->tiles.count || !memchr(map->tiles.items, TILE_SOLID, map->tiles.count)) {
        reader->records.line = first_line;
        return error_fail(error, "the tile map has nothing solid; expected lines such as "
                                 "'row tiles=XX..XX' after it");
    }
    return true;
}

bool reader_tiles(Reader *reader, const Record *record, Error *error) {
    static const char *const required[] = {"size", NULL};
    static const char *const optional[] = {"x", "y", "id", NULL};
    BodyDef def = {.motion.position = vec2_scale(reader->scene->world.arena.size, 0.5),
                   .mass = BODY_FIXED};
    TileMap map = {0};
    const bool read = record_check_keys(record, required, optional, error) &&
                      record_number(record, "size", READER_SIZES, &map.tile_size, error) &&
                      read_fields(reader, record, &def, error) && read_rows(reader, &map, error);
    if (read) {
        def.shape = shape_hull(hull_from_tiles(&map));
    }
    array_free(&map.tiles);
    return read && add_body(reader, &def, error);
}
