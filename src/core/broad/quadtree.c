// A quadtree: a square that holds too many boxes splits into four, and so on down, so the structure
// is fine where bodies crowd and coarse where they do not. It is built afresh each tick.
//
// This one is loose. A box goes to the square that holds its centre, and each node remembers how
// far its boxes really extend. In a strict quadtree every box on a dividing line would stay in a
// high node and be tested against everything below. Here only boxes too large to go down do that.

#include "broad/shelf.h"

enum { LEAF_BOXES = LANES, DEEPEST = 24, QUARTERS = 4, STAYS = QUARTERS };

typedef struct Node {
    Bounds extent; // of its boxes, and of all those below it
    // On the shelf its own boxes run from `first` to `own_end`, and those below it on to `end`.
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
    Shelf shelf;
    ARRAY(Home) homes;
    ARRAY(uint32_t) order, dealt; // scratch for the build
    ARRAY(uint8_t) quarters;
} Quadtree;

static Square quarter_of(Square square, uint32_t quarter) {
    const Vec2 way = {quarter % 2 ? 1 : -1, quarter / 2 ? 1 : -1};
    return (Square){vec2_step(square.centre, way, square.half / 2), square.half / 2};
}

// Sorts a run of `order` into the boxes that stay and then each quarter's, and counts each group.
static void deal(Quadtree *tree, const Bounds *boxes, Square square, const Node *node,
                 uint32_t counts[QUARTERS + 1]) {
    uint32_t *order = tree->order.items;
    for (uint32_t i = node->first; i < node->end; i++) {
        const Bounds box = boxes[order[i]];
        const Vec2 centre = rect_centre(bounds_rect(box));
        const int quarter = (centre.x >= square.centre.x) + 2 * (centre.y >= square.centre.y);
        tree->quarters.items[i] = (uint8_t)(bounds_size(box) > square.half ? STAYS : quarter);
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

static Bounds build_node(Quadtree *tree, const Bounds *boxes, uint32_t index, Node node,
                         Square square, int depth) {
    node.extent = BOUNDS_EMPTY;
    node.own_end = node.end;
    uint32_t counts[QUARTERS + 1] = {0};
    if (node.end - node.first > LEAF_BOXES && depth < DEEPEST) {
        deal(tree, boxes, square, &node, counts);
        node.own_end = node.first + counts[STAYS];
    }
    if (node.own_end < node.end) {
        node.children = (uint32_t)tree->nodes.count;
        array_resize(&tree->nodes, (size_t)node.children + QUARTERS);
        for (uint32_t quarter = 0, first = node.own_end; quarter < QUARTERS;
             first += counts[quarter++]) {
            const Node child = {.first = first, .end = first + counts[quarter], .parent = index};
            node.extent =
                bounds_union(node.extent, build_node(tree, boxes, node.children + quarter, child,
                                                     quarter_of(square, quarter), depth + 1));
        }
    }
    for (uint32_t place = node.first; place < node.own_end; place++) {
        const uint32_t item = tree->order.items[place];
        shelf_put(&tree->shelf, place, item, boxes[item]);
        tree->homes.items[item] = (Home){index, place};
        node.extent = bounds_union(node.extent, boxes[item]);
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

static void quadtree_build(Broad *broad) {
    Quadtree *tree = broad->state;
    shelf_resize(&tree->shelf, broad->count);
    array_resize(&tree->homes, broad->count);
    array_resize(&tree->order, broad->count);
    array_resize(&tree->dealt, broad->count);
    array_resize(&tree->quarters, broad->count);
    array_resize(&tree->nodes, 1);
    Rect centres = RECT_EMPTY;
    for (uint32_t item = 0; item < broad->count; item++) {
        tree->order.items[item] = item;
        centres = rect_include(centres, rect_centre(bounds_rect(broad->boxes[item])));
    }
    tree->root = broad->count ? choose_root(tree->root, centres) : tree->root;
    build_node(tree, broad->boxes, 0, (Node){.end = broad->count}, tree->root, 0);
}

// Tests the boxes that one node owns against those in and below another that come later on the
// shelf. Going down once for the whole group is what makes this fast.
static void pair_up(Broad *broad, const Node *group, Bounds extent, const Node *node,
                    PairList *pairs) {
    const Quadtree *tree = broad->state;
    for (uint32_t place = group->first;
         place < group->own_end && place + 1 < node->own_end && node->first < node->own_end &&
         !broad_exhausted(broad, pairs);
         place++) {
        const Search search = shelf_search_for(&tree->shelf, place, broad, pairs);
        if (node == group) {
            shelf_search(&tree->shelf, place + 1, node->own_end, &search);
        } else if (broad_check(broad, search.box, node->extent)) {
            shelf_search(&tree->shelf, node->first, node->own_end, &search);
        }
    }
    for (uint32_t quarter = 0; node->children && quarter < QUARTERS; quarter++) {
        const Node *child = &tree->nodes.items[node->children + quarter];
        if (child->end > group->first && broad_check(broad, extent, child->extent)) {
            pair_up(broad, group, extent, child, pairs);
        }
    }
}

static void quadtree_find_pairs(Broad *broad, PairList *pairs) {
    const Quadtree *tree = broad->state;
    ARRAY_EACH (const Node, group, &tree->nodes) {
        Bounds extent = BOUNDS_EMPTY;
        for (uint32_t place = group->first; place < group->own_end; place++) {
            extent = bounds_union(extent, shelf_box(&tree->shelf, place));
        }
        if (group->first < group->own_end && !broad_exhausted(broad, pairs)) {
            pair_up(broad, group, extent, tree->nodes.items, pairs);
        }
    }
}

// The box stays in its node, which grows to hold it until the next build.
static void quadtree_move(Broad *broad, uint32_t item, Bounds box) {
    Quadtree *tree = broad->state;
    const Home home = tree->homes.items[item];
    shelf_put(&tree->shelf, home.place, item, box);
    for (Node *node = &tree->nodes.items[home.node]; !bounds_contain(node->extent, box);
         node = &tree->nodes.items[node->parent]) {
        node->extent = bounds_union(node->extent, box);
    }
}

static void search_node(const Quadtree *tree, const Node *node, const Search *search) {
    if (node->first < node->own_end) {
        shelf_search(&tree->shelf, node->first, node->own_end, search);
    }
    for (uint32_t quarter = 0; node->children && quarter < QUARTERS; quarter++) {
        const Node *child = &tree->nodes.items[node->children + quarter];
        if (broad_check(search->broad, search->box, child->extent)) {
            search_node(tree, child, search);
        }
    }
}

static void quadtree_query(Broad *broad, uint32_t asker, Bounds box, PairList *pairs) {
    const Quadtree *tree = broad->state;
    search_node(tree, tree->nodes.items, &(Search){broad, asker, box, pairs});
}

static void visit_node(const Quadtree *tree, const Node *node, Square square, int depth,
                       const Visitor *visitor) {
    const Rect rect = rect_around(square.centre, square.half);
    if (!rect_overlaps(rect, visitor->view)) {
        return;
    }
    visitor->visit(visitor->context, (Region){rect, depth, node->own_end - node->first});
    for (uint32_t quarter = 0; node->children && quarter < QUARTERS; quarter++) {
        visit_node(tree, &tree->nodes.items[node->children + quarter], quarter_of(square, quarter),
                   depth + 1, visitor);
    }
}

static void quadtree_visit(const Broad *broad, const Visitor *visitor) {
    const Quadtree *tree = broad->state;
    visit_node(tree, tree->nodes.items, tree->root, 0, visitor);
}

static size_t quadtree_memory(const void *state) {
    const Quadtree *tree = state;
    return shelf_memory(&tree->shelf) + array_bytes(&tree->nodes) + array_bytes(&tree->homes) +
           array_bytes(&tree->order) + array_bytes(&tree->dealt) + array_bytes(&tree->quarters);
}

static void quadtree_release(void *state) {
    Quadtree *tree = state;
    shelf_free(&tree->shelf);
    array_free(&tree->nodes);
    array_free(&tree->homes);
    array_free(&tree->order);
    array_free(&tree->dealt);
    array_free(&tree->quarters);
}

const BroadMethod quadtree_method = {
    .title = "Quadtree",
    .state_size = sizeof(Quadtree),
    .build = quadtree_build,
    .find_pairs = quadtree_find_pairs,
    .move = quadtree_move,
    .query = quadtree_query,
    .visit = quadtree_visit,
    .memory = quadtree_memory,
    .release = quadtree_release,
};
