#include "shape/hull.h"

#include "base/memory.h"
#include "shape/split.h"

#include <assert.h>

enum { MOST_CENTRINGS = 4 };

// A piece waiting for its place in the hierarchy.
typedef struct Leaf {
    Convex piece;
    double place; // along the axis that is being split
} Leaf;

typedef ARRAY(Leaf) LeafList;

static Hull *hull_new(HullKind kind, const Outline *outline, size_t piece_points) {
    Hull *hull = memory_zeroed(1, sizeof *hull);
    hull->kind = kind;
    hull->references = 1;
    hull->area = outline_area(outline);
    hull->unit_inertia = outline_unit_inertia(outline);
    hull->smallest_box = outline_smallest_box(outline);
    array_append(&hull->outline, outline->points, (size_t)outline->count);
    for (int i = 0; i < outline->count; i++) {
        hull->radius = real_max(hull->radius, vec2_length(outline->points[i]));
    }
    // Pieces point into the storage, so it must never move.
    array_reserve(&hull->storage, 2 * piece_points);
    return hull;
}

static void add_piece(Hull *hull, LeafList *leaves, const Vec2 *points, int count) {
    assert(hull->storage.count + 2 * (size_t)count <= hull->storage.capacity);
    const Vec2 *stored = hull->storage.items + hull->storage.count;
    array_append(&hull->storage, points, (size_t)count);
    for (int i = 0; i < count; i++) {
        const Vec2 backwards = vec2_sub(points[i], points[(i + 1) % count]);
        array_push(&hull->storage, vec2_perp(vec2_unit(backwards)));
    }
    array_push(leaves, (Leaf){.piece = {stored, stored + count, count, 0}});
}

static Rect span_of(const Leaf *leaves, size_t count) {
    Rect span = RECT_EMPTY;
    for (size_t i = 0; i < count; i++) {
        for (int k = 0; k < leaves[i].piece.count; k++) {
            span = rect_include(span, leaves[i].piece.points[k]);
        }
    }
    return span;
}

// Ties go by the order of creation, so that every C library's qsort builds the same hierarchy.
static int by_place(const void *a, const void *b) {
    const Leaf *first = a;
    const Leaf *second = b;
    return first->place != second->place ? ORDER_OF(first->place, second->place)
                                         : ORDER_OF(first->piece.points, second->piece.points);
}

// Fills in one node, and splits its pieces in half across their longer side.
static void build_node(Hull *hull, size_t index, Leaf *leaves, size_t count) {
    const Rect span = span_of(leaves, count);
    const bool wide = rect_size(span).x >= rect_size(span).y;
    HullNode node = {.centre = rect_centre(span)};
    for (size_t i = 0; i < count; i++) {
        for (int k = 0; k < leaves[i].piece.count; k++) {
            const double reach = vec2_distance(node.centre, leaves[i].piece.points[k]);
            node.radius = real_max(node.radius, reach);
        }
        const Vec2 middle = rect_centre(span_of(&leaves[i], 1));
        leaves[i].place = wide ? middle.x : middle.y;
    }
    if (count == 1) {
        node.piece = leaves[0].piece;
    } else {
        const size_t child = hull->nodes.count;
        node.first_child = (int)child;
        array_resize(&hull->nodes, child + 2);
        qsort(leaves, count, sizeof *leaves, by_place);
        build_node(hull, child, leaves, count / 2);
        build_node(hull, child + 1, leaves + count / 2, count - count / 2);
    }
    hull->nodes.items[index] = node;
}

static Hull *finish(Hull *hull, LeafList *leaves) {
    assert(leaves->count > 0);
    array_reserve(&hull->nodes, 2 * leaves->count - 1);
    hull->nodes.count = 1;
    build_node(hull, 0, leaves->items, leaves->count);
    array_free(leaves);
    return hull;
}

Hull *hull_from_box(Vec2 size) {
    const Outline outline = outline_box(size);
    Hull *hull = hull_new(HULL_BOX, &outline, 4);
    LeafList leaves = {0};
    add_piece(hull, &leaves, outline.points, 4);
    return finish(hull, &leaves);
}

// An outline that is centred but for rounding is left alone, so a saved hull loads bit for bit.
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

Hull *hull_from_outline(Outline outline, Vec2 *centroid, Error *error) {
    if (!move_to_centroid(&outline, centroid, error)) {
        return NULL;
    }
    OutlineList pieces = {0};
    Hull *hull = NULL;
    if (split_into_convex(&outline, &pieces) && pieces.count) {
        // Each cut gives both of its ends to one more piece.
        hull = hull_new(HULL_POLYGON, &outline, (size_t)outline.count + 2 * pieces.count);
        LeafList leaves = {0};
        ARRAY_EACH (const Outline, piece, &pieces) {
            add_piece(hull, &leaves, piece->points, piece->count);
        }
        finish(hull, &leaves);
    } else {
        error_set(error, "the polygon is nearly flat in places; expected some thickness all over");
    }
    array_free(&pieces);
    return hull;
}

Hull *hull_from_tiles(const TileMap *map) {
    RectList rects = {0};
    tilemap_solid_rects(map, &rects);
    const Outline border = outline_box(rect_size(tilemap_rect(map)));
    Hull *hull = hull_new(HULL_TILES, &border, 4 * rects.count);
    hull->map = (TileMap){map->tile_size, map->columns, map->rows, {0}};
    array_copy(&hull->map.tiles, &map->tiles);
    LeafList leaves = {0};
    ARRAY_EACH (const Rect, rect, &rects) {
        Vec2 corners[4];
        rect_corners(*rect, corners);
        add_piece(hull, &leaves, corners, 4);
    }
    array_free(&rects);
    return finish(hull, &leaves);
}

Outline hull_outline(const Hull *hull) {
    Outline outline = {.count = (int)hull->outline.count};
    memcpy(outline.points, hull->outline.items, hull->outline.count * sizeof(Vec2));
    return outline;
}

Hull *hull_retain(Hull *hull) {
    if (hull) {
        hull->references++;
    }
    return hull;
}

void hull_release(Hull *hull) {
    if (hull && --hull->references == 0) {
        array_free(&hull->outline);
        array_free(&hull->nodes);
        array_free(&hull->storage);
        array_free(&hull->map.tiles);
        free(hull);
    }
}
