#include "core/geometry/shape_def.h"

#include "core/geometry/limits.h"

enum { MOST_CENTRINGS = 4 };

// An outline that is centred but for rounding is left alone, so a saved compound loads bit for bit.
// The thinner it is, the more its centroid suffers from rounding.
static bool is_centred(const Outline *outline) {
    Rect span = RECT_EMPTY;
    for (int i = 0; i < outline->count; i++) {
        span = rect_include(span, outline->points[i]);
    }
    const double size = vec2_length(rect_size(span));
    const double thinness = size * size / outline_area(outline);
    return vec2_length(outline_centroid(outline)) < size * real_max(1e-10, 1e-14 * thinness);
}

// Moving rounds the corners. That can flatten a very small edge, and after a long move it leaves
// the outline a little off centre, so it is checked and moved again.
static bool move_to_centroid(Outline *outline, Vec2 *moved, Error *error) {
    *moved = (Vec2){0, 0};
    for (int moves = 0; outline_prepare(outline, error); moves++) {
        if (moves == MOST_CENTRINGS || is_centred(outline)) {
            return true;
        }
        const Vec2 centroid = outline_centroid(outline);
        for (int i = 0; i < outline->count; i++) {
            outline->points[i] = vec2_sub(outline->points[i], centroid);
        }
        *moved = vec2_add(*moved, centroid);
    }
    return false;
}

static bool check_points(const carom_ShapeDef *def, Error *error) {
    bool legal =
        LIMIT_CHECK_GIVEN(def->points, error) &&
        limit_check("point_count", def->point_count, (Range){1, LIMIT_GIVEN_POINTS}, error);
    for (int i = 0; legal && i < def->point_count; i++) {
        legal = limit_check_vec2("points", def->points[i], LIMIT_PLACES, error);
    }
    return legal;
}

// Only the corners that matter count towards the limit, so a long list is simplified in a copy.
static bool take_points(const carom_ShapeDef *def, Outline *outline, Error *error) {
    Allocator allocator = {.source = def->allocator};
    ARRAY(Vec2) copy = {0};
    const Vec2 *points = def->points;
    int count = def->point_count;
    if (count > OUTLINE_MAX_POINTS) {
        if (!try_resize(&allocator, &copy, (size_t)count)) {
            return allocator_check(&allocator, error);
        }
        points = memcpy(copy.items, points, copy.count * sizeof *points);
        count = outline_simplify(copy.items, count);
    }
    const bool fits = count <= OUTLINE_MAX_POINTS;
    outline->count = fits ? count : 0;
    memcpy(outline->points, points, (size_t)outline->count * sizeof *points);
    array_release(&allocator, &copy);
    return fits || error_fail(error,
                              "the polygon has %d points, not counting those that repeat or "
                              "lie along a straight edge; expected at most %d",
                              count, OUTLINE_MAX_POINTS);
}

static bool check_map(const TileMap *map, Error *error) {
    const Range sides = {1, TILEMAP_MAX_SIDE};
    if (!limit_check("tile_size", map->tile_size, LIMIT_SIZES, error) ||
        !limit_check("columns", map->columns, sides, error) ||
        !limit_check("rows", map->rows, sides, error) || !LIMIT_CHECK_GIVEN(map->tiles, error)) {
        return false;
    }
    const size_t count = (size_t)map->columns * (size_t)map->rows;
    for (size_t i = 0; i < count; i++) {
        if (!tilemap_is_tile(map->tiles[i])) {
            return error_fail(error, "tiles[%zu] is '%s'; expected a capital letter or a full stop",
                              i, text_excerpt((Text){map->tiles + i, 1}).text);
        }
    }
    return memchr(map->tiles, TILE_SOLID, count) ||
           error_fail(error, "the tile map has nothing solid; expected an X among its tiles");
}

static bool find_outline(const carom_ShapeDef *def, const TileMap *map, Outline *outline,
                         Vec2 *centre, Error *error) {
    if (def->kind == CAROM_POLYGON) {
        return check_points(def, error) && take_points(def, outline, error) &&
               move_to_centroid(outline, centre, error);
    }
    *outline = outline_box(map ? tilemap_size(map) : def->size);
    return map ? check_map(map, error) : limit_check_vec2("size", def->size, LIMIT_SIZES, error);
}

static Compound *make_compound(const carom_ShapeDef *def, Vec2 *centre, Error *error) {
    const TileMap *map = def->kind == CAROM_TILES
                             ? &(TileMap){def->tile_size, def->columns, def->rows, def->tiles}
                             : NULL;
    Outline outline;
    if (!find_outline(def, map, &outline, centre, error)) {
        return NULL;
    }
    Allocator allocator = {.source = def->allocator};
    Pieces pieces = {.allocator = &allocator};
    if (map) {
        tilemap_decompose(map, &pieces);
    }
    const bool cut = (map || decompose(&outline, &pieces)) && pieces.counts.count;
    Compound *compound = cut ? compound_create(def->kind, &outline, &pieces, map) : NULL;
    pieces_free(&pieces);
    if (allocator_check(&allocator, error) && !cut) {
        error_set(error, "the polygon is nearly flat in places; expected some thickness all over");
    }
    return compound;
}

bool shape_def_make(const carom_ShapeDef *def, Shape *shape, Vec2 *centre, Error *error) {
    *shape = (Shape){0};
    *centre = (Vec2){0, 0};
    if (!LIMIT_CHECK_RESERVED(def, error) ||
        !limit_check_enum("kind", (int)def->kind, CAROM_TILES, error)) {
        return false;
    }
    if (def->kind == CAROM_CIRCLE) {
        *shape = shape_circle(def->radius);
        return limit_check("radius", def->radius, LIMIT_SIZES, error);
    }
    Compound *compound = make_compound(def, centre, error);
    if (compound && compound->radius > 2 * LIMIT_SIDE) {
        compound_release(compound);
        return error_fail(
            error, "the body is too large; expected no point more than %.0f px from its centre",
            2 * LIMIT_SIDE);
    }
    *shape = (Shape){compound ? compound->radius : 0, compound};
    return compound;
}

carom_ShapeDef shape_def_of(Shape shape) {
    const Compound *compound = shape.compound;
    if (!compound) {
        return (carom_ShapeDef){.radius = shape.radius};
    }
    const Vec2 *points = compound->outline.items;
    return (carom_ShapeDef){
        .kind = compound->kind,
        .radius = compound->radius,
        .size = compound->kind == CAROM_POLYGON ? (Vec2){0, 0} : vec2_sub(points[2], points[0]),
        .points = points,
        .point_count = (int)compound->outline.count,
        .columns = compound->map.columns,
        .rows = compound->map.rows,
        .tiles = compound->map.tiles,
        .tile_size = compound->map.tile_size,
        .allocator = compound->source};
}
