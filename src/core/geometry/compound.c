#include "core/geometry/compound.h"

#include <assert.h>

// A piece waiting for its place in the BVH.
typedef struct Leaf {
    Convex piece;
    double place; // along the axis that is being split
} Leaf;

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
static void build_node(Compound *compound, size_t index, Leaf *leaves, size_t count) {
    const Rect span = span_of(leaves, count);
    const bool wide = rect_size(span).x >= rect_size(span).y;
    BvhNode node = {.centre = rect_centre(span)};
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
        const size_t child = compound->nodes.count;
        node.first_child = (int)child;
        compound->nodes.count += 2;
        qsort(leaves, count, sizeof *leaves, by_place);
        build_node(compound, child, leaves, count / 2);
        build_node(compound, child + 1, leaves + count / 2, count - count / 2);
    }
    compound->nodes.items[index] = node;
}

// Copies a piece's points to `storage`, and puts its normals after them.
static Convex store_piece(Vec2 *storage, const Vec2 *points, int count) {
    assert(count >= 3);
    for (int i = 0; i < count; i++) {
        storage[i] = points[i];
        storage[count + i] = vec2_perp(vec2_unit(vec2_sub(points[i], points[(i + 1) % count])));
    }
    return (Convex){storage, storage + count, count, 0};
}

static void build_bvh(Compound *compound, const Pieces *pieces, Vec2 *storage) {
    const size_t count = pieces->counts.count;
    assert(count > 0);
    ARRAY(Leaf) leaves = {0};
    if (try_resize(pieces->allocator, &leaves, count)) {
        for (size_t i = 0, first = 0; i < count; first += (size_t)pieces->counts.items[i++]) {
            leaves.items[i].piece = store_piece(storage + 2 * first, pieces->points.items + first,
                                                pieces->counts.items[i]);
        }
        compound->nodes.count = 1;
        build_node(compound, 0, leaves.items, count);
        assert(compound->nodes.count == 2 * count - 1);
    }
    array_release(pieces->allocator, &leaves);
}

static void take_outline(Compound *compound, const Outline *outline) {
    compound->area = outline_area(outline);
    compound->unit_inertia = outline_unit_inertia(outline);
    compound->obb = obb_around(outline);
    for (int i = 0; i < outline->count; i++) {
        compound->outline.items[compound->outline.count++] = outline->points[i];
        compound->radius = real_max(compound->radius, vec2_length(outline->points[i]));
    }
}

static Vec2 half_size_of(const Compound *compound) {
    const Convex *piece = &compound->nodes.items->piece;
    if (piece->count != 4 || compound->outline.count != 4) {
        return (Vec2){0, 0};
    }
    const Vec2 half = piece->points[2];
    Vec2 corners[4];
    rect_corners((Rect){vec2_negate(half), half}, corners);
    bool box = half.x > 0;
    for (int i = 0; i < 4; i++) {
        const Vec2 corner = compound->outline.items[i];
        box = box && corner.x == corners[i].x && corner.y == corners[i].y &&
              piece->points[i].x == corner.x && piece->points[i].y == corner.y;
    }
    return box ? half : (Vec2){0, 0};
}

Compound *compound_create(carom_ShapeKind kind, const Outline *outline, const Pieces *pieces,
                          const TileMap *map) {
    Allocator *allocator = pieces->allocator;
    // Where each part of the block starts.
    const size_t nodes = sizeof(Compound) + (size_t)outline->count * sizeof(Vec2);
    const size_t storage = nodes + (2 * pieces->counts.count - 1) * sizeof(BvhNode);
    const size_t tiles = storage + 2 * pieces->points.count * sizeof(Vec2);
    const size_t end = tiles + (map ? (size_t)map->columns * (size_t)map->rows : 0);
    Compound *compound = allocator->refused == 0 ? allocator_zeroed(allocator, end) : NULL;
    if (!compound) {
        return NULL;
    }
    char *block = (char *)compound;
    compound->kind = kind;
    compound->source = allocator->source;
    atomic_init(&compound->references, 1);
    compound->outline.items = (void *)(compound + 1);
    compound->nodes.items = (void *)(block + nodes);
    take_outline(compound, outline);
    build_bvh(compound, pieces, (void *)(block + storage));
    compound->half_size = half_size_of(compound);
    if (map) {
        compound->map = *map;
        compound->map.tiles = memcpy(block + tiles, map->tiles, end - tiles);
    }
    if (allocator->refused != 0) {
        compound_release(compound);
        return NULL;
    }
    return compound;
}

Outline compound_outline(const Compound *compound) {
    Outline outline = {.count = (int)compound->outline.count};
    memcpy(outline.points, compound->outline.items, compound->outline.count * sizeof(Vec2));
    return outline;
}

void compound_release(Compound *compound) {
    if (compound &&
        atomic_fetch_sub_explicit(&compound->references, 1, memory_order_acq_rel) == 1) {
        allocator_free(&(Allocator){.source = compound->source}, compound);
    }
}
