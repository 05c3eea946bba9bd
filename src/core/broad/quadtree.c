// A quadtree: a square that holds too many boxes splits into four, and so on down, so the structure
// is fine where bodies crowd and coarse where they do not. It is built afresh each tick.
//
// This one is loose. A box goes to the square that holds its centre, and each node remembers how
// far its boxes really extend. In a strict quadtree every box on a dividing line would stay in a
// high node and be tested against everything below. Here only boxes too large to go down do that.
//
// Ulrich, "Loose Octrees", 2000: https://www.tulrich.com/geekstuff/partitioning.html

#include "core/broad/aabb_array.h"

enum { LEAF_BOXES = LANES, DEEPEST = 24, QUARTERS = 4, STAYS = QUARTERS };

typedef struct Node {
    Aabb extent; // of its boxes, and of all those below it
    // In the array its own boxes run from `first` to `own_end`, and those below it on to `end`.
    uint32_t first, own_end, end;
    uint32_t children; // the first of four; 0 in a leaf
    uint32_t parent;
} Node;

typedef struct Square {
    Vec2 centre;
    double half;
} Square;

// Where an item is kept.
typedef struct Home {
    uint32_t node, place;
} Home;

typedef struct Quadtree {
    Square root;
    ARRAY(Node) nodes;
    AabbArray sorted;
    ARRAY(Home) homes;
    ARRAY(uint32_t) order, dealt; // scratch for the build
    ARRAY(uint8_t) quarters;
} Quadtree;

static Square quarter_of(Square square, uint32_t quarter) {
    const Vec2 way = {quarter % 2 ? 1 : -1, quarter / 2 ? 1 : -1};
    return (Square){vec2_step(square.centre, way, square.half / 2), square.half / 2};
}

// Sorts a run of `order` into the boxes that stay and then each quarter's, and counts each group.
static void deal(Quadtree *tree, const Aabb *boxes, Square square, const Node *node,
                 uint32_t counts[QUARTERS + 1]) {
    uint32_t *order = tree->order.items;
    for (uint32_t i = node->first; i < node->end; i++) {
        const Aabb box = boxes[order[i]];
        const Vec2 centre = rect_centre(aabb_rect(box));
        const int quarter = (centre.x >= square.centre.x) + 2 * (centre.y >= square.centre.y);
        tree->quarters.items[i] = (uint8_t)(aabb_size(box) > square.half ? STAYS : quarter);
        counts[tree->quarters.items[i]]++;
    }
    uint32_t next[QUARTERS + 1] = {[0] = node->first + counts[STAYS], [STAYS] = node->first};
    for (int quarter = 1; quarter < QUARTERS; quarter++) {
        next[quarter] = next[quarter - 1] + counts[quarter - 1];
    }
    for (uint32_t i = node->first; i < node->end; i++) {
        tree->dealt.items[next[tree->quarters.items[i]]++] = order[i];
    }
    memcpy(order + node->first, tree->dealt.items + node->first,
           (node->end - node->first) * sizeof *order);
}

static Aabb build_node(Broad *broad, uint32_t index, Node node, Square square, int depth) {
    Quadtree *tree = broad->state;
    const Aabb *boxes = broad->boxes;
    node.extent = AABB_EMPTY;
    node.own_end = node.end;
    uint32_t counts[QUARTERS + 1] = {0};
    if (node.end - node.first > LEAF_BOXES && depth < DEEPEST) {
        deal(tree, boxes, square, &node, counts);
        node.own_end = node.first + counts[STAYS];
    }
    const size_t children = tree->nodes.count;
    if (node.own_end < node.end &&
        try_resize(broad->allocator, &tree->nodes, children + QUARTERS)) {
        node.children = (uint32_t)children;
        for (uint32_t quarter = 0, first = node.own_end; quarter < QUARTERS;
             first += counts[quarter++]) {
            const Node child = {.first = first, .end = first + counts[quarter], .parent = index};
            node.extent =
                aabb_union(node.extent, build_node(broad, node.children + quarter, child,
                                                   quarter_of(square, quarter), depth + 1));
        }
    }
    for (uint32_t place = node.first; place < node.own_end; place++) {
        const uint32_t item = tree->order.items[place];
        aabb_array_put(&tree->sorted, place, item, boxes[item]);
        tree->homes.items[item] = (Home){index, place};
        node.extent = aabb_union(node.extent, boxes[item]);
    }
    tree->nodes.items[index] = node;
    return node.extent;
}

// The old root is kept while it still fits, so that the dividing lines hold still.
static Square choose_root(Square old, Rect centres) {
    const double half = real_max(rect_size(centres).x, rect_size(centres).y) / 2;
    const bool fits = rect_encloses(rect_around(old.centre, old.half), centres);
    return fits && old.half < 1.5 * half ? old : (Square){rect_centre(centres), 1.05 * half};
}

static bool quadtree_build(Broad *broad) {
    Quadtree *tree = broad->state;
    Allocator *allocator = broad->allocator;
    if (!aabb_array_resize(allocator, &tree->sorted, broad->count) ||
        !try_resize(allocator, &tree->homes, broad->count) ||
        !try_resize(allocator, &tree->order, broad->count) ||
        !try_resize(allocator, &tree->dealt, broad->count) ||
        !try_resize(allocator, &tree->quarters, broad->count) ||
        !try_resize(allocator, &tree->nodes, 1)) {
        return false;
    }
    Rect centres = RECT_EMPTY;
    for (uint32_t item = 0; item < broad->count; item++) {
        tree->order.items[item] = item;
        centres = rect_include(centres, rect_centre(aabb_rect(broad->boxes[item])));
    }
    tree->root = broad->count ? choose_root(tree->root, centres) : tree->root;
    build_node(broad, 0, (Node){.end = broad->count}, tree->root, 0);
    return broad->allocator->refused == 0;
}

// Tests one node's own boxes against those of another node and its descendants, but only those that
// come later in the array, so that each pair is tested once. It descends once for the whole group.
static void pair_up(Broad *broad, const Node *group, Aabb extent, const Node *node) {
    const Quadtree *tree = broad->state;
    for (uint32_t place = group->first; place < group->own_end && place + 1 < node->own_end &&
                                        node->first < node->own_end && !broad_exhausted(broad);
         place++) {
        const Search search = aabb_array_search_for(&tree->sorted, place, broad);
        if (node == group) {
            aabb_array_search(&tree->sorted, place + 1, node->own_end, &search);
        } else if (broad_check_node(broad, search.asker, search.box, node->extent)) {
            aabb_array_search(&tree->sorted, node->first, node->own_end, &search);
        }
    }
    for (uint32_t quarter = 0; node->children && quarter < QUARTERS; quarter++) {
        const Node *child = &tree->nodes.items[node->children + quarter];
        if (child->end > group->first &&
            broad_check_node(broad, CAROM_NODE, extent, child->extent)) {
            pair_up(broad, group, extent, child);
        }
    }
}

static void quadtree_find_pairs(Broad *broad) {
    const Quadtree *tree = broad->state;
    ARRAY_EACH (const Node, group, &tree->nodes) {
        Aabb extent = AABB_EMPTY;
        for (uint32_t place = group->first; place < group->own_end; place++) {
            extent = aabb_union(extent, aabb_array_box(&tree->sorted, place));
        }
        if (group->first < group->own_end && !broad_exhausted(broad)) {
            pair_up(broad, group, extent, tree->nodes.items);
        }
    }
}

// The box stays in its node, which grows to hold it until the next build.
static bool quadtree_move(Broad *broad, uint32_t item, Aabb box) {
    Quadtree *tree = broad->state;
    const Home home = tree->homes.items[item];
    aabb_array_put(&tree->sorted, home.place, item, box);
    for (Node *node = &tree->nodes.items[home.node]; !aabb_contain(node->extent, box);
         node = &tree->nodes.items[node->parent]) {
        node->extent = aabb_union(node->extent, box);
    }
    return true;
}

static void search_node(const Quadtree *tree, const Node *node, const Search *search) {
    if (node->first < node->own_end) {
        aabb_array_search(&tree->sorted, node->first, node->own_end, search);
    }
    for (uint32_t quarter = 0; node->children && quarter < QUARTERS; quarter++) {
        const Node *child = &tree->nodes.items[node->children + quarter];
        if (broad_check_node(search->broad, search->asker, search->box, child->extent)) {
            search_node(tree, child, search);
        }
    }
}

static void quadtree_query(Broad *broad, uint32_t asker, Aabb box) {
    const Quadtree *tree = broad->state;
    search_node(tree, tree->nodes.items, &(Search){broad, asker, box});
}

static void visit_node(const Quadtree *tree, const Node *node, Square square, int depth,
                       const Visitor *visitor) {
    const Rect rect = rect_around(square.centre, square.half);
    if (!rect_overlaps(rect, visitor->view)) {
        return;
    }
    visitor->visit(visitor->context, (carom_Region){rect, depth, node->own_end - node->first});
    for (uint32_t quarter = 0; node->children && quarter < QUARTERS; quarter++) {
        visit_node(tree, &tree->nodes.items[node->children + quarter], quarter_of(square, quarter),
                   depth + 1, visitor);
    }
}

static void quadtree_visit(const Broad *broad, const Visitor *visitor) {
    const Quadtree *tree = broad->state;
    visit_node(tree, tree->nodes.items, tree->root, 0, visitor);
}

static size_t quadtree_memory(const Broad *broad) {
    const Quadtree *tree = broad->state;
    return aabb_array_memory(&tree->sorted) + array_bytes(&tree->nodes) +
           array_bytes(&tree->homes) + array_bytes(&tree->order) + array_bytes(&tree->dealt) +
           array_bytes(&tree->quarters);
}

static void quadtree_release(Broad *broad) {
    Quadtree *tree = broad->state;
    aabb_array_free(broad->allocator, &tree->sorted);
    array_release(broad->allocator, &tree->nodes);
    array_release(broad->allocator, &tree->homes);
    array_release(broad->allocator, &tree->order);
    array_release(broad->allocator, &tree->dealt);
    array_release(broad->allocator, &tree->quarters);
}

const BroadMethod quadtree_method = {
    .name = "quadtree",
    .title = "Quadtree",
    .summary = "Squares that split where bodies crowd",
    .legend = "squares within squares, hotter as they keep more bodies",
    .color = 0x1FC496,
    .structure = CAROM_STRUCTURE_QUADRANTS,
    .state_size = sizeof(Quadtree),
    .build = quadtree_build,
    .find_pairs = quadtree_find_pairs,
    .move = quadtree_move,
    .query = quadtree_query,
    .visit = quadtree_visit,
    .memory = quadtree_memory,
    .release = quadtree_release,
};
