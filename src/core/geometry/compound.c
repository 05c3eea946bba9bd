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

static void build_bvh(Compound *compound, const Pieces *pieces) {
    Allocator *allocator = pieces->allocator;
    const size_t count = pieces->counts.count;
    assert(count > 0);
    ARRAY(Leaf) leaves = {0};
    if (try_resize(allocator, &leaves, count) &&
        try_resize(allocator, &compound->storage, 2 * pieces->points.count) &&
        try_reserve(allocator, &compound->nodes, 2 * count - 1)) {
        for (size_t i = 0, first = 0; i < count; first += (size_t)pieces->counts.items[i++]) {
            leaves.items[i].piece =
                store_piece(compound->storage.items + 2 * first, pieces->points.items + first,
                            pieces->counts.items[i]);
        }
        compound->nodes.count = 1;
        build_node(compound, 0, leaves.items, count);
        assert(compound->nodes.count == 2 * count - 1);
    }
    array_release(allocator, &leaves);
}

static void take_outline(Compound *compound, const Outline *outline, Allocator *allocator) {
    compound->area = outline_area(outline);
    compound->unit_inertia = outline_unit_inertia(outline);
    compound->obb = obb_around(outline);
    try_reserve(allocator, &compound->outline, (size_t)outline->count);
    for (int i = 0; i < outline->count; i++) {
        try_push(allocator, &compound->outline, outline->points[i]);
        compound->radius = real_max(compound->radius, vec2_length(outline->points[i]));
    }
}

Compound *compound_create(carom_ShapeKind kind, const Outline *outline, const Pieces *pieces,
                          const TileMap *map) {
    Allocator *allocator = pieces->allocator;
    Compound *compound =
        allocator->refused == 0 ? allocator_zeroed(allocator, sizeof *compound) : NULL;
    if (!compound) {
        return NULL;
    }
    compound->kind = kind;
    compound->source = allocator->source;
    atomic_init(&compound->references, 1);
    take_outline(compound, outline, allocator);
    build_bvh(compound, pieces);
    if (map && try_resize(allocator, &compound->tiles, (size_t)map->columns * (size_t)map->rows)) {
        compound->map = *map;
        compound->map.tiles = memcpy(compound->tiles.items, map->tiles, compound->tiles.count);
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
        Allocator allocator = {.source = compound->source};
        array_release(&allocator, &compound->outline);
        array_release(&allocator, &compound->nodes);
        array_release(&allocator, &compound->storage);
        array_release(&allocator, &compound->tiles);
        allocator_free(&allocator, compound);
    }
}
