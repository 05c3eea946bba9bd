#include "editor/build.h"

#include "base/arena.h"
#include "base/outline.h"
#include "base/trig.h"
#include "editor/snap.h"

// Gives the body a new shape, and stores it.
static bool store(Draft *draft, carom_Body *body, const carom_ShapeDef *def, Error *error) {
    Vec2 centre = {0, 0};
    if (!carom_shape_make(def, &body->shape, &centre, error)) {
        return false;
    }
    bool stored = false;
    if (body->id) {
        stored = carom_body_set(draft->scene.world, body, error);
    } else {
        body->motion.position = vec2_add(body->motion.position, centre);
        body->id = carom_body_add(draft->scene.world, body, error);
        stored = body->id;
    }
    carom_shape_release(body->shape);
    return stored;
}

bool build_add(Draft *draft, const carom_ShapeDef *def, Vec2 position, Error *error) {
    carom_Body body = {.motion.position = position};
    const bool added = store(draft, &body, def, error);
    draft_select(draft, body.id);
    return added;
}

static double area_of(const carom_ShapeDef *def) {
    Outline outline = {.count = def->kind == CAROM_TILES ? 0 : def->point_count};
    array_copy_bytes(outline.points, def->points, (size_t)outline.count * sizeof(Vec2));
    return def->kind == CAROM_CIRCLE ? TRIG_PI * def->radius * def->radius : outline_area(&outline);
}

bool build_stretch(Draft *draft, carom_Body body, Vec2 factor, Error *error) {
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
    return store(draft, &body, &def, error);
}

// How far the selection can move in each direction before a centre leaves the arena.
static Rect freedom_of(const Draft *draft) {
    const Arena arena = arena_of(draft->scene.world);
    Rect freedom = rect_around((Vec2){0, 0}, INFINITY);
    for (size_t i = 0; i < draft->selected.count && arena.edges == CAROM_WALLS; i++) {
        const Vec2 position = draft_original(draft, draft->selected.items[i]).motion.position;
        freedom = rect_intersection(freedom, rect_shift(arena_rect(&arena), vec2_negate(position)));
    }
    return rect_include(freedom, (Vec2){0, 0});
}

static Vec2 moved(Vec2 position, Vec2 by) {
    return (Vec2){snap_tidy(position.x + by.x), snap_tidy(position.y + by.y)};
}

void build_move(Draft *draft, Vec2 by) {
    by = rect_clamp(freedom_of(draft), by);
    ARRAY_EACH (const carom_Id, id, &draft->selected) {
        carom_Body body = draft_original(draft, *id);
        body.motion.position = moved(body.motion.position, by);
        carom_body_set(draft->scene.world, &body, NULL);
    }
}

static Rect box_of_selection(const Draft *draft) {
    Rect box = RECT_EMPTY;
    ARRAY_EACH (const carom_Id, id, &draft->selected) {
        const carom_Body body = draft_body(draft, *id);
        box = rect_union(box, carom_mover_box(&(carom_Mover){body.shape, body.motion}, 0));
    }
    return box;
}

static bool has_room_for_copy(Draft *draft, Vec2 offset) {
    const Arena arena = arena_of(draft->scene.world);
    bool room = true;
    for (size_t i = 0; i < draft->selected.count && room; i++) {
        carom_Body body = draft_body(draft, draft->selected.items[i]);
        body.motion.position = moved(body.motion.position, offset);
        room = rect_contains(arena_rect(&arena), body.motion.position) &&
               snap_is_clear(draft->scene.world, &body);
    }
    return room;
}

bool build_copy(Draft *draft, Error *error) {
    const Vec2 size = rect_size(box_of_selection(draft));
    const Vec2 sides[] = {{size.x, 0}, {0, size.y}, {-size.x, 0}, {0, -size.y}};
    size_t side = 0;
    while (side < COUNT_OF(sides) && !has_room_for_copy(draft, sides[side])) {
        side++;
    }
    // With no room the copy lies on its original, where it is marked as an overlap.
    const Vec2 offset = side < COUNT_OF(sides) ? sides[side] : (Vec2){0, 0};
    ARRAY_EACH (carom_Id, id, &draft->selected) {
        carom_Body body = draft_body(draft, *id);
        body.id = 0;
        body.role = body.role == CAROM_ROLE_CUE ? CAROM_ROLE_NONE : body.role;
        body.motion.position = moved(body.motion.position, offset);
        const carom_Id copy = carom_body_add(draft->scene.world, &body, error);
        if (!copy) {
            return false;
        }
        *id = copy;
    }
    return true;
}

void build_delete(Draft *draft) {
    ARRAY_EACH (const carom_Id, id, &draft->selected) {
        carom_body_remove(draft->scene.world, *id, NULL);
    }
}

bool build_set_arena(Draft *draft, const carom_WorldDef *arena, Error *error) {
    carom_World *world = carom_world_create(arena, error);
    for (carom_Id id = 0; world && (id = carom_body_next(draft->scene.world, id));) {
        const carom_Body body = draft_body(draft, id);
        if (!carom_body_add(world, &body, error)) {
            error_prefix(error, "body %u would not fit: ", id);
            carom_world_destroy(world);
            return false;
        }
    }
    if (world) {
        carom_world_destroy(draft->scene.world);
        draft->scene.world = world;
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

static Tile tile_of_new_map(const Draft *draft, Vec2 point) {
    const Arena arena = arena_of(draft->scene.world);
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

static Tile tile_at(const Draft *draft, Vec2 point) {
    for (carom_Id id = 0; (id = carom_body_next(draft->scene.world, id));) {
        const carom_Body body = draft_body(draft, id);
        const carom_ShapeDef map = carom_shape_def(body.shape);
        if (map.kind == CAROM_TILES && tile_of(body, map, point).index >= 0) {
            return tile_of(body, map, point);
        }
    }
    return tile_of_new_map(draft, point);
}

static bool is_solid(const Tile *tile) {
    return tile->body.id && tile->map.tiles[tile->index] == 'X';
}

bool build_has_tile(const Draft *draft, Vec2 point) {
    const Tile tile = tile_at(draft, point);
    return is_solid(&tile);
}

Rect build_tile_at(const Draft *draft, Vec2 point) {
    return tile_at(draft, point).square;
}

bool build_paint_tile(Draft *draft, Vec2 point, bool solid, Error *error) {
    Tile tile = tile_at(draft, point);
    if (tile.index < 0 || is_solid(&tile) == solid) {
        return true;
    }
    const size_t count = (size_t)tile.map.columns * (size_t)tile.map.rows;
    char *tiles = memset(memory_zeroed(count + 1, 1), '.', count);
    array_copy_bytes(tiles, tile.map.tiles, tile.body.id ? count : 0);
    tiles[tile.index] = solid ? 'X' : '.';
    tile.map.tiles = tiles;
    const bool painted = strchr(tiles, 'X')
                             ? store(draft, &tile.body, &tile.map, error)
                             : carom_body_remove(draft->scene.world, tile.body.id, error);
    free(tiles);
    return painted;
}
