#include "editor/build.h"

#include "base/outline.h"
#include "base/trig.h"
#include "editor/snap.h"
#include "system/world_arena.h"

// Gives the body a new shape, and stores it.
static bool store(Sketch *sketch, carom_Body *body, const carom_ShapeDef *def, Error *error) {
    Vec2 centre = {0, 0};
    if (!carom_shape_make(def, &body->shape, &centre, error)) {
        return false;
    }
    bool stored = false;
    if (body->id) {
        stored = carom_body_set(sketch->scene.world, body, error);
    } else {
        body->motion.position = vec2_add(body->motion.position, centre);
        body->id = carom_body_add(sketch->scene.world, body, error);
        stored = body->id;
    }
    carom_shape_release(body->shape);
    return stored;
}

bool build_add(Sketch *sketch, const carom_ShapeDef *def, Vec2 position, Error *error) {
    carom_Body body = {.motion.position = position};
    const bool added = store(sketch, &body, def, error);
    sketch_select(sketch, body.id);
    return added;
}

static double area_of(const carom_ShapeDef *def) {
    Outline outline = {.count = def->kind == CAROM_TILES ? 0 : def->point_count};
    array_copy_bytes(outline.points, def->points, (size_t)outline.count * sizeof(Vec2));
    return def->kind == CAROM_CIRCLE ? TRIG_PI * def->radius * def->radius : outline_area(&outline);
}

bool build_stretch(Sketch *sketch, carom_Body body, Vec2 factor, Error *error) {
    carom_ShapeDef def = carom_shape_def(body.shape);
    body.mass = fabs(body.mass - area_of(&def)) <= 1e-9 * body.mass ? 0 : body.mass;
    body.inertia = 0;
    Vec2 points[OUTLINE_MAX_POINTS];
    for (int i = 0; def.kind == CAROM_POLYGON && i < def.point_count; i++) {
        points[i] = vec2_scale(def.points[i], factor.x);
    }
    def.points = points;
    def.radius = snap_tidy(def.radius * factor.x);
    def.tile_size = snap_tidy(def.tile_size * factor.x);
    def.size = (Vec2){snap_tidy(def.size.x * factor.x), snap_tidy(def.size.y * factor.y)};
    return store(sketch, &body, &def, error);
}

// How far the selection can move in each direction before a centre leaves the arena.
static Rect freedom_of(const Sketch *sketch) {
    const Arena arena = arena_of(sketch->scene.world);
    Rect freedom = rect_around((Vec2){0, 0}, INFINITY);
    for (size_t i = 0; i < sketch->selected.count && arena.edges == CAROM_WALLS; i++) {
        const Vec2 position = sketch_original(sketch, sketch->selected.items[i]).motion.position;
        freedom = rect_intersection(freedom, rect_shift(arena_rect(&arena), vec2_negate(position)));
    }
    return rect_include(freedom, (Vec2){0, 0});
}

static Vec2 moved(Vec2 position, Vec2 by) {
    return (Vec2){snap_tidy(position.x + by.x), snap_tidy(position.y + by.y)};
}

void build_move(Sketch *sketch, Vec2 by) {
    by = rect_clamp(freedom_of(sketch), by);
    ARRAY_EACH (const carom_Id, id, &sketch->selected) {
        carom_Body body = sketch_original(sketch, *id);
        body.motion.position = moved(body.motion.position, by);
        carom_body_set(sketch->scene.world, &body, NULL);
    }
}

static Rect box_of_selection(const Sketch *sketch) {
    Rect box = RECT_EMPTY;
    ARRAY_EACH (const carom_Id, id, &sketch->selected) {
        const carom_Body body = sketch_body(sketch, *id);
        box = rect_union(box, carom_mover_box(&(carom_Mover){body.shape, body.motion}, 0));
    }
    return box;
}

static bool has_room_for_copy(Sketch *sketch, Vec2 offset) {
    const Arena arena = arena_of(sketch->scene.world);
    bool room = true;
    for (size_t i = 0; i < sketch->selected.count && room; i++) {
        carom_Body body = sketch_body(sketch, sketch->selected.items[i]);
        body.motion.position = moved(body.motion.position, offset);
        room = rect_contains(arena_rect(&arena), body.motion.position) &&
               snap_is_clear(sketch->scene.world, &body);
    }
    return room;
}

bool build_copy(Sketch *sketch, Error *error) {
    const Vec2 size = rect_size(box_of_selection(sketch));
    const Vec2 sides[] = {{size.x, 0}, {0, size.y}, {-size.x, 0}, {0, -size.y}};
    size_t side = 0;
    while (side < COUNT_OF(sides) && !has_room_for_copy(sketch, sides[side])) {
        side++;
    }
    // With no room the copy lies on its original, where it is marked as an overlap.
    const Vec2 offset = side < COUNT_OF(sides) ? sides[side] : (Vec2){0, 0};
    ARRAY_EACH (carom_Id, id, &sketch->selected) {
        carom_Body body = sketch_body(sketch, *id);
        body.id = 0;
        body.role = body.role == CAROM_ROLE_CUE ? CAROM_ROLE_NONE : body.role;
        body.motion.position = moved(body.motion.position, offset);
        const carom_Id copy = carom_body_add(sketch->scene.world, &body, error);
        if (!copy) {
            return false;
        }
        *id = copy;
    }
    return true;
}

void build_delete(Sketch *sketch) {
    ARRAY_EACH (const carom_Id, id, &sketch->selected) {
        carom_body_remove(sketch->scene.world, *id, NULL);
    }
}

bool build_check_in_view(const Sketch *sketch, const carom_Body *body, const carom_WorldDef *arena,
                         Error *error) {
    const Rect before = {{0, 0}, carom_world_def(sketch->before).size};
    const Vec2 centre = body->motion.position;
    return body->type == CAROM_DYNAMIC || rect_contains((Rect){{0, 0}, arena->size}, centre) ||
           !rect_contains(before, sketch_original(sketch, body->id).motion.position) ||
           error_fail(error, "the centre (%g, %g) is outside the arena", centre.x, centre.y);
}

bool build_set_arena(Sketch *sketch, const carom_WorldDef *arena, Error *error) {
    carom_World *world = carom_world_create(arena, error);
    for (carom_Id id = 0; world && (id = carom_body_next(sketch->scene.world, id));) {
        const carom_Body body = sketch_body(sketch, id);
        if (!build_check_in_view(sketch, &body, arena, error) ||
            !carom_body_add(world, &body, error)) {
            error_prefix(error, "body %u would not fit: ", id);
            carom_world_destroy(world);
            return false;
        }
    }
    if (world) {
        carom_world_destroy(sketch->scene.world);
        sketch->scene.world = world;
    }
    return world;
}

// Tiles

enum { TILES_ACROSS = 30 }; // at most, in a new map

// A tile of a map. If the body has no id, the map is yet to be made, and has no `tiles`.
typedef struct Tile {
    carom_Body body;
    carom_ShapeDef map;
    Rect square;
    int index; // among the map's tiles; -1 if the point is off the map
} Tile;

static Tile tile_of(carom_Body body, carom_ShapeDef map, Vec2 point) {
    const double size = map.tile_size;
    const Vec2 corner = vec2_step(body.motion.position, (Vec2){map.columns, map.rows}, -size / 2);
    const double column = floor((point.x - corner.x) / size);
    const double row = floor((point.y - corner.y) / size);
    const bool on_map = column >= 0 && column < map.columns && row >= 0 && row < map.rows;
    return (Tile){body, map, rect_at(corner.x + column * size, corner.y + row * size, size, size),
                  on_map ? (int)(row * map.columns + column) : -1};
}

static Tile tile_of_new_map(const Sketch *sketch, Vec2 point) {
    const Arena arena = arena_of(sketch->scene.world);
    const double longer = real_max(arena.size.x, arena.size.y);
    const double size = 2 * snap_round_step(longer / TILES_ACROSS / 2);
    double (*whole)(double) = arena.edges == CAROM_WALLS ? ceil : floor; // a wrapped map must fit
    const carom_ShapeDef map = {.kind = CAROM_TILES,
                                .columns = (int)whole(arena.size.x / size),
                                .rows = (int)whole(arena.size.y / size),
                                .tile_size = size};
    const Vec2 middle = {map.columns * size / 2, map.rows * size / 2};
    return tile_of((carom_Body){.type = CAROM_STATIC, .motion.position = middle}, map, point);
}

static Tile tile_at(const Sketch *sketch, Vec2 point) {
    for (carom_Id id = 0; (id = carom_body_next(sketch->scene.world, id));) {
        const carom_Body body = sketch_body(sketch, id);
        const carom_ShapeDef map = carom_shape_def(body.shape);
        if (map.kind == CAROM_TILES && tile_of(body, map, point).index >= 0) {
            return tile_of(body, map, point);
        }
    }
    return tile_of_new_map(sketch, point);
}

static bool is_solid(const Tile *tile) {
    return tile->body.id && tile->map.tiles[tile->index] == 'X';
}

bool build_has_tile(const Sketch *sketch, Vec2 point) {
    const Tile tile = tile_at(sketch, point);
    return is_solid(&tile);
}

Rect build_tile_at(const Sketch *sketch, Vec2 point) {
    return tile_at(sketch, point).square;
}

bool build_paint_tile(Sketch *sketch, Vec2 point, bool solid, Error *error) {
    Tile tile = tile_at(sketch, point);
    if (tile.index < 0 || is_solid(&tile) == solid) {
        return true;
    }
    const size_t count = (size_t)tile.map.columns * (size_t)tile.map.rows;
    char *tiles = memset(memory_zeroed(count + 1, 1), '.', count);
    array_copy_bytes(tiles, tile.map.tiles, tile.body.id ? count : 0);
    tiles[tile.index] = solid ? 'X' : '.';
    tile.map.tiles = tiles;
    const bool painted = strchr(tiles, 'X')
                             ? store(sketch, &tile.body, &tile.map, error)
                             : carom_body_remove(sketch->scene.world, tile.body.id, error);
    free(tiles);
    return painted;
}
