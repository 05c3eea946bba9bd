// The records that each make one body: circle, box, polygon and tiles.

#include "core/geometry/shape_def.h"
#include "core/scene/reader.h"
#include "core/world/body_check.h"

static const char *const body_keys[] = {
    "vx",     "vy",      "angle",       "spin", "mass",    "inertia", "response", "id",
    "groups", "ignores", "restitution", "role", "gravity", "tag",     "follows",  NULL};

static bool read_mass(const Record *record, const char *key, Range range, double *value,
                      bool *fixed, Error *error) {
    const Text *text = record_find(record, key);
    *fixed = *fixed || (text && text_is(*text, "fixed"));
    if (*fixed || record_number(record, key, range, value, error)) {
        return true;
    }
    const Error cause = *error;
    return error_fail(error, "%s; or %s=fixed%s", cause.text, key,
                      strcmp(key, "mass") == 0 ? " or mass=kinematic" : "");
}

static bool read_motion(const Reader *reader, const Record *record, Motion *motion, Error *error) {
    const Range speeds =
        reader->is_dump ? LIMIT_SPEEDS : (Range){-FORMAT_MAX_SPEED, FORMAT_MAX_SPEED};
    const Range spins = reader->is_dump ? LIMIT_SPEEDS : (Range){-FORMAT_MAX_SPIN, FORMAT_MAX_SPIN};
    if (!record_number(record, "x", LIMIT_PLACES, &motion->position.x, error) ||
        !record_number(record, "y", LIMIT_PLACES, &motion->position.y, error) ||
        !record_number(record, "vx", speeds, &motion->velocity.x, error) ||
        !record_number(record, "vy", speeds, &motion->velocity.y, error) ||
        !record_number(record, "angle", LIMIT_ANGLES, &motion->angle, error) ||
        !record_number(record, "spin", spins, &motion->spin, error)) {
        return false;
    }
    // A hair over, for a velocity that was worked out from a heading at the top speed.
    const double speed = vec2_length(motion->velocity);
    return reader->is_dump || speed <= FORMAT_MAX_SPEED * (1 + 1e-12) ||
           error_fail(error, "a speed of %s px/s is past the limit; expected at most %.0f",
                      number_format(speed).text, FORMAT_MAX_SPEED);
}

static bool read_fields(const Reader *reader, const Record *record, carom_Body *def, Error *error) {
    double id = (double)reader->world->bodies.count + 1;
    bool fixed = def->type == CAROM_STATIC;
    const Text *mass = record_find(record, "mass");
    const bool kinematic = mass && text_is(*mass, "kinematic");
    int response = CAROM_BOUNCE;
    int role = CAROM_ROLE_NONE;
    double tag = 0;
    double follows = 0;
    const bool read =
        read_motion(reader, record, &def->motion, error) &&
        (kinematic || read_mass(record, "mass", LIMIT_MASSES, &def->mass, &fixed, error)) &&
        format_read_no_gravity(record, &def->no_gravity, error) &&
        read_mass(record, "inertia", LIMIT_INERTIAS, &def->inertia, &def->fixed_rotation, error) &&
        record_choice(record, "response", format_responses, &response, error) &&
        record_choice(record, "role", format_roles, &role, error) &&
        record_whole(record, "id", LIMIT_IDS, &id, error) &&
        record_whole(record, "tag", (Range){0, UINT32_MAX}, &tag, error) &&
        record_whole(record, "follows", LIMIT_IDS, &follows, error) &&
        format_read_restitution(record, &def->restitution_loss, error) &&
        format_read_filter(record, &def->filter, error);
    def->id = (uint32_t)id;
    def->tag = (uint32_t)tag;
    def->follows = (uint32_t)follows;
    def->response = (carom_Response)response;
    def->role = (carom_Role)role;
    def->type = fixed ? CAROM_STATIC : CAROM_DYNAMIC;
    def->fixed_rotation &= !def->follows;
    def->type = kinematic || def->follows ? CAROM_KINEMATIC : def->type;
    return read;
}

// What the format calls by names of its own, or is stricter about, and then all the rest.
static bool check_body(const Reader *reader, const carom_Body *def, Error *error) {
    const Arena *arena = &reader->world->arena;
    if (def->type == CAROM_STATIC && !motion_is_still(&def->motion)) {
        return error_fail(error, "mass=fixed never moves; expected no vx, vy or spin with it");
    }
    if (def->fixed_rotation && def->motion.spin != 0) {
        return error_fail(error, "inertia=fixed never turns; expected no spin with it");
    }
    return body_check_place(def, arena, reader->is_dump ? body_leeway(def) : 0, error) &&
           body_check(def, arena, error);
}

// A level has many bricks of few sizes, and a shape takes far more memory than a body does.
static bool share_recent_box(const World *world, const carom_ShapeDef *wanted, Shape *shape) {
    enum { RECENT = 16 };
    const size_t count = world->bodies.count;
    for (size_t age = 1; wanted->kind == CAROM_BOX && age <= RECENT && age <= count; age++) {
        const Shape known = world->bodies.items[count - age].mover.shape;
        const carom_ShapeDef def = shape_def_of(known);
        if (def.kind == CAROM_BOX && def.size.x == wanted->size.x && def.size.y == wanted->size.y) {
            compound_retain(known.compound);
            *shape = known;
            return true;
        }
    }
    return false;
}

static bool add_body(Reader *reader, carom_Body def, carom_ShapeDef shape, Error *error) {
    Vec2 centre = {0, 0};
    shape.allocator = reader->world->allocator->source;
    if (!share_recent_box(reader->world, &shape, &def.shape) &&
        !shape_def_make(&shape, &def.shape, &centre, error)) {
        return false;
    }
    def.motion.position =
        vec2_add(def.motion.position, vec2_rotate(centre, trig_heading(def.motion.angle)));
    const Reference leader = {reader->records.line, def.id, def.follows, true};
    const bool added =
        check_body(reader, &def, error) && world_add(reader->world, &def) &&
        (!def.follows || try_push(reader->world->allocator, &reader->references, leader));
    compound_release(def.shape.compound);
    return added;
}

static bool read_body(Reader *reader, const Record *record, carom_ShapeDef shape, Error *error) {
    carom_Body def = {0};
    return read_fields(reader, record, &def, error) && add_body(reader, def, shape, error);
}

bool reader_circle(Reader *reader, const Record *record, Error *error) {
    static const char *const required[] = {"x", "y", "r", NULL};
    carom_ShapeDef shape = {.kind = CAROM_CIRCLE};
    return record_check_keys(record, required, body_keys, error) &&
           record_number(record, "r", LIMIT_SIZES, &shape.radius, error) &&
           read_body(reader, record, shape, error);
}

bool reader_box(Reader *reader, const Record *record, Error *error) {
    static const char *const required[] = {"x", "y", "w", "h", NULL};
    carom_ShapeDef shape = {.kind = CAROM_BOX};
    return record_check_keys(record, required, body_keys, error) &&
           record_number(record, "w", LIMIT_SIZES, &shape.size.x, error) &&
           record_number(record, "h", LIMIT_SIZES, &shape.size.y, error) &&
           read_body(reader, record, shape, error);
}

static bool read_points(Reader *reader, Text text, Error *error) {
    reader->points.count = 0;
    do {
        const Text pair = text_split(&text, '/');
        Text y = pair;
        const Text x = text_split(&y, ':');
        if (!y.length) {
            return error_fail(error, "points: '%s' is not a point; expected x:y/x:y/x:y",
                              text_excerpt(pair).text);
        }
        Vec2 point = {0, 0};
        if (!number_parse(x, LIMIT_PLACES, &point.x, error) ||
            !number_parse(y, LIMIT_PLACES, &point.y, error)) {
            error_prefix(error, "points: ");
            return false;
        }
        if (!try_push(reader->world->allocator, &reader->points, point)) {
            return false;
        }
    } while (text.length);
    return true;
}

bool reader_polygon(Reader *reader, const Record *record, Error *error) {
    static const char *const required[] = {"x", "y", "points", NULL};
    return record_check_keys(record, required, body_keys, error) &&
           read_points(reader, *record_find(record, "points"), error) &&
           read_body(reader, record,
                     (carom_ShapeDef){.kind = CAROM_POLYGON,
                                      .points = reader->points.items,
                                      .point_count = (int)reader->points.count},
                     error);
}

// A tile map as it is being read.
typedef struct Rows {
    int columns, rows;
    ARRAY(char) tiles;
} Rows;

static bool read_row(Reader *reader, const Record *record, Rows *map, Error *error) {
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
        if (!tilemap_is_tile(tile)) {
            return error_fail(error,
                              "tile %zu is '%s'; expected X (solid), a full stop (empty) or "
                              "another letter (a marker)",
                              i + 1, text_excerpt((Text){row.start + i, 1}).text);
        }
        if (!try_push(reader->world->allocator, &map->tiles, (char)tile)) {
            return false;
        }
    }
    if (map->rows++ && (int)row.length != map->columns) {
        return error_fail(error, "the row has %zu tiles; expected %d, like the first", row.length,
                          map->columns);
    }
    map->columns = (int)row.length;
    return true;
}

// Takes the row records that follow, up to the first record of another kind.
static bool read_rows(Reader *reader, Rows *map, Error *error) {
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
            (name.length && !read_row(reader, &record, map, error))) {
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
    static const char *const optional[] = {"x",       "y",           "id",  "groups",
                                           "ignores", "restitution", "tag", NULL};
    carom_Body def = {.type = CAROM_STATIC,
                      .motion.position = vec2_scale(reader->world->arena.size, 0.5)};
    double size = 0;
    Rows map = {0};
    const bool read = record_check_keys(record, required, optional, error) &&
                      record_number(record, "size", LIMIT_SIZES, &size, error) &&
                      read_fields(reader, record, &def, error) && read_rows(reader, &map, error) &&
                      add_body(reader, def,
                               (carom_ShapeDef){.kind = CAROM_TILES,
                                                .columns = map.columns,
                                                .rows = map.rows,
                                                .tiles = map.tiles.items,
                                                .tile_size = size},
                               error);
    array_release(reader->world->allocator, &map.tiles);
    return read;
}
