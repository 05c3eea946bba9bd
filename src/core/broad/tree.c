// A dynamic AABB tree: a bounding volume hierarchy (BVH) in which each node's box holds its two
// children's. It follows the bodies rather than dividing space, so neither their sizes nor the
// arena's matter to it.
//
// The tree lasts from tick to tick. A leaf's box is fatter than its item's, and only an item that
// leaves it is taken out and put back. Putting back picks the place that adds least perimeter, and
// rotations on the way up keep the tree tight. The weakness is a scene in which everything is fast.
//
// Catto, "Dynamic Bounding Volume Hierarchies", 2019:
// https://box2d.org/files/ErinCatto_DynamicBVH_GDC2019.pdf

#include "core/broad/broad.h"

#include <assert.h>

#define NONE UINT32_MAX
#define FATTEN 0.25F   // of a box's size, on each side
#define FORESIGHT 4.0F // ticks of its present motion that a fat box allows for

enum { TALLEST = 64 }; // past this the tree is rebuilt, which also bounds the recursion

typedef struct Node {
    Aabb box;
    uint32_t parent;      // in an unused node, the next unused one
    uint32_t children[2]; // in a leaf: NONE, and its item
    uint32_t height;      // 0 in a leaf
} Node;

typedef struct Leaf {
    Aabb box; // the item's own
    uint32_t node;
} Leaf;

typedef struct Tree {
    ARRAY(Node) nodes;
    ARRAY(Leaf) leaves;    // by item
    ARRAY(uint32_t) order; // scratch for a rebuild
    uint32_t root, unused;
} Tree;

static float perimeter(Aabb box) {
    return (box.max_x - box.min_x) + (box.max_y - box.min_y);
}

// A leaf's fat box: the item's box with a margin, and more in the direction that it last moved.
static Aabb fatten(Aabb box, Aabb before) {
    const float size = aabb_size(box);
    const float wider = FATTEN * (box.max_x - box.min_x);
    const float taller = FATTEN * (box.max_y - box.min_y);
    const float x = (float)real_clamp(FORESIGHT * (box.min_x - before.min_x), -size, size);
    const float y = (float)real_clamp(FORESIGHT * (box.min_y - before.min_y), -size, size);
    const Aabb fat = {box.min_x - wider, box.min_y - taller, box.max_x + wider, box.max_y + taller};
    return aabb_union(fat, (Aabb){fat.min_x + x, fat.min_y + y, fat.max_x + x, fat.max_y + y});
}

static uint32_t new_node(Tree *tree, Node node) {
    uint32_t index = tree->unused;
    if (index == NONE) {
        assert(tree->nodes.count < tree->nodes.capacity);
        index = (uint32_t)tree->nodes.count++;
    } else {
        tree->unused = tree->nodes.items[index].parent;
    }
    tree->nodes.items[index] = node;
    return index;
}

static void drop_node(Tree *tree, uint32_t index) {
    tree->nodes.items[index].parent = tree->unused;
    tree->unused = index;
}

// Makes a node's box and height follow from its children's. Returns whether either changed.
static bool refit(Node *nodes, uint32_t index) {
    Node *node = &nodes[index];
    const Node *a = &nodes[node->children[0]];
    const Node *b = &nodes[node->children[1]];
    const Node old = *node;
    node->box = aabb_union(a->box, b->box);
    node->height = 1 + (a->height > b->height ? a->height : b->height);
    return node->height != old.height || !aabb_contain(old.box, node->box) ||
           !aabb_contain(node->box, old.box);
}

// Swaps a child with one of its sibling's children, if that makes the sibling smaller.
static void rotate(Node *nodes, uint32_t index) {
    uint32_t *children = nodes[index].children;
    float best_gain = 0;
    int best = -1;
    for (int choice = 0; choice < 4; choice++) {
        const Node *sibling = &nodes[children[1 - choice / 2]];
        if (sibling->height) {
            const Aabb kept = nodes[sibling->children[1 - choice % 2]].box;
            const float gain = perimeter(sibling->box) -
                               perimeter(aabb_union(kept, nodes[children[choice / 2]].box));
            best = gain > best_gain ? choice : best;
            best_gain = gain > best_gain ? gain : best_gain;
        }
    }
    if (best >= 0) {
        const uint32_t sibling = children[1 - best / 2];
        const uint32_t sinking = children[best / 2];
        const uint32_t rising = nodes[sibling].children[best % 2];
        children[best / 2] = rising;
        nodes[rising].parent = index;
        nodes[sibling].children[best % 2] = sinking;
        nodes[sinking].parent = sibling;
        refit(nodes, sibling);
    }
}

static void refit_upwards(Node *nodes, uint32_t index) {
    for (; index != NONE; index = nodes[index].parent) {
        rotate(nodes, index);
        if (!refit(nodes, index)) {
            return;
        }
    }
}

// Puts `fresh` where `old` hangs in the tree.
static void replace(Tree *tree, uint32_t old, uint32_t fresh) {
    Node *nodes = tree->nodes.items;
    const uint32_t parent = nodes[old].parent;
    nodes[fresh].parent = parent;
    *(parent == NONE ? &tree->root : &nodes[parent].children[nodes[parent].children[1] == old]) =
        fresh;
}

// Goes down from `index` while a child would be a cheaper sibling for the box than the node itself.
static uint32_t best_sibling(const Node *nodes, uint32_t index, Aabb box) {
    while (nodes[index].height) {
        const Node *node = &nodes[index];
        float costs[2];
        for (int i = 0; i < 2; i++) {
            const Node *child = &nodes[node->children[i]];
            costs[i] = perimeter(aabb_union(child->box, box)) -
                       (child->height ? perimeter(child->box) - perimeter(box) : 0);
        }
        // Of equal children the lower is chosen, so that a pile of equal boxes stays balanced.
        const bool second = costs[1] < costs[0] ||
                            (costs[1] == costs[0] &&
                             nodes[node->children[1]].height < nodes[node->children[0]].height);
        if (perimeter(node->box) < costs[second]) {
            break;
        }
        index = node->children[second];
    }
    return index;
}

// The search for a place starts at the lowest node above `near` that holds the box.
static void insert(Tree *tree, uint32_t item, Aabb fat, uint32_t near) {
    const uint32_t leaf = new_node(tree, (Node){fat, NONE, {NONE, item}, 0});
    tree->leaves.items[item].node = leaf;
    if (tree->root == NONE) {
        tree->root = leaf;
        return;
    }
    while (near != tree->root && !aabb_contain(tree->nodes.items[near].box, fat)) {
        near = tree->nodes.items[near].parent;
    }
    const uint32_t sibling = best_sibling(tree->nodes.items, near, fat);
    const uint32_t joint = new_node(tree, (Node){AABB_EMPTY, NONE, {sibling, leaf}, 0});
    replace(tree, sibling, joint);
    tree->nodes.items[sibling].parent = tree->nodes.items[leaf].parent = joint;
    refit_upwards(tree->nodes.items, joint);
}

// Returns the node that was its sibling.
static uint32_t take_out(Tree *tree, uint32_t item) {
    Node *nodes = tree->nodes.items;
    const uint32_t leaf = tree->leaves.items[item].node;
    const uint32_t parent = nodes[leaf].parent;
    drop_node(tree, leaf);
    if (parent == NONE) {
        return tree->root = NONE;
    }
    const uint32_t sibling = nodes[parent].children[nodes[parent].children[0] == leaf];
    replace(tree, parent, sibling);
    drop_node(tree, parent);
    refit_upwards(nodes, nodes[sibling].parent);
    return sibling;
}

// Top down: halves the space that the items span, or failing that, their number.
static uint32_t build_branch(Tree *tree, uint32_t *items, uint32_t count, int depth) {
    Leaf *leaves = tree->leaves.items;
    if (count == 1) {
        const Aabb box = leaves[*items].box;
        return leaves[*items].node =
                   new_node(tree, (Node){fatten(box, box), NONE, {NONE, *items}, 0});
    }
    Rect span = RECT_EMPTY;
    for (uint32_t i = 0; i < count; i++) {
        span = rect_include(span, rect_centre(aabb_rect(leaves[items[i]].box)));
    }
    const bool wide = rect_size(span).x >= rect_size(span).y;
    uint32_t before = 0;
    for (uint32_t i = 0; i < count; i++) {
        const uint32_t item = items[i];
        const Vec2 offset = vec2_sub(rect_centre(aabb_rect(leaves[item].box)), rect_centre(span));
        items[i] = items[before];
        items[before] = item;
        before += (wide ? offset.x : offset.y) < 0;
    }
    before = before == 0 || before == count || depth > TALLEST / 2 ? count / 2 : before;
    const uint32_t a = build_branch(tree, items, before, depth + 1);
    const uint32_t b = build_branch(tree, items + before, count - before, depth + 1);
    const uint32_t joint = new_node(tree, (Node){AABB_EMPTY, NONE, {a, b}, 0});
    tree->nodes.items[a].parent = tree->nodes.items[b].parent = joint;
    refit(tree->nodes.items, joint);
    return joint;
}

static void rebuild(Tree *tree) {
    const uint32_t count = (uint32_t)tree->leaves.count;
    for (uint32_t item = 0; item < count; item++) {
        tree->order.items[item] = item;
    }
    tree->nodes.count = 0;
    tree->unused = NONE;
    tree->root = count ? build_branch(tree, tree->order.items, count, 0) : NONE;
}

static bool is_loose_fit(const Tree *tree, uint32_t item, Aabb box) {
    const Aabb fat = tree->nodes.items[tree->leaves.items[item].node].box;
    return aabb_contain(fat, box) && perimeter(fat) <= 4 * aabb_size(box) + 2 * perimeter(box);
}

static void keep_short(Tree *tree) {
    if (tree->root != NONE && tree->nodes.items[tree->root].height > TALLEST) {
        rebuild(tree);
    }
}

static bool tree_move(Broad *broad, uint32_t item, Aabb box) {
    Tree *tree = broad->state;
    const Aabb before = tree->leaves.items[item].box;
    tree->leaves.items[item].box = box;
    if (!is_loose_fit(tree, item, box)) {
        const uint32_t near = take_out(tree, item);
        insert(tree, item, fatten(box, before), near);
        keep_short(tree);
    }
    return true;
}

static bool tree_build(Broad *broad) {
    Tree *tree = broad->state;
    // n leaves need n - 1 inner nodes, so with this much room nothing later can fail.
    if (!try_reserve(broad->allocator, &tree->nodes, 2 * (size_t)broad->count) ||
        !try_reserve(broad->allocator, &tree->leaves, broad->count) ||
        !try_reserve(broad->allocator, &tree->order, broad->count)) {
        return false;
    }
    const uint32_t kept = (uint32_t)real_min((double)tree->leaves.count, broad->count);
    size_t changes = tree->leaves.count + broad->count - 2 * (size_t)kept;
    for (uint32_t item = 0; item < kept; item++) {
        changes += !is_loose_fit(tree, item, broad->boxes[item]);
    }
    // When most items would be put back, starting again is quicker and gives a better tree.
    if (!kept || changes > broad->count - broad->count / 3) {
        tree->leaves.count = broad->count;
        for (uint32_t item = 0; item < broad->count; item++) {
            tree->leaves.items[item].box = broad->boxes[item];
        }
        rebuild(tree);
        return true;
    }
    while (tree->leaves.count > kept) {
        take_out(tree, (uint32_t)tree->leaves.count - 1);
        tree->leaves.count--;
    }
    for (uint32_t item = 0; item < broad->count; item++) {
        const Aabb box = broad->boxes[item];
        if (item < kept) {
            tree_move(broad, item, box);
        } else {
            tree->leaves.items[tree->leaves.count++] = (Leaf){box, NONE};
            insert(tree, item, fatten(box, box), tree->root);
            keep_short(tree);
        }
    }
    return true;
}

static void check_item(Broad *broad, uint32_t asker, Aabb box, uint32_t item) {
    const Tree *tree = broad->state;
    broad_check(broad, (Pair){asker, item}, box, tree->leaves.items[item].box);
}

// Finds the pairs with one item under each of two nodes whose boxes overlap.
static void pair_across(Broad *broad, const Node *a, const Node *b) {
    const Tree *tree = broad->state;
    if (!a->height && !b->height) {
        check_item(broad, a->children[1], tree->leaves.items[a->children[1]].box, b->children[1]);
        return;
    }
    const Node *opened = a->height >= b->height ? a : b;
    const Node *other = opened == a ? b : a;
    for (int i = 0; i < 2 && !broad_exhausted(broad); i++) {
        const Node *child = &tree->nodes.items[opened->children[i]];
        if (broad_check_node(broad, CAROM_NODE, child->box, other->box)) {
            pair_across(broad, child, other);
        }
    }
}

// Every pair is split between the two children of exactly one node.
static void pair_within(Broad *broad, const Node *node) {
    const Tree *tree = broad->state;
    if (node->height && !broad_exhausted(broad)) {
        const Node *a = &tree->nodes.items[node->children[0]];
        const Node *b = &tree->nodes.items[node->children[1]];
        if (broad_check_node(broad, CAROM_NODE, a->box, b->box)) {
            pair_across(broad, a, b);
        }
        pair_within(broad, a);
        pair_within(broad, b);
    }
}

static void tree_find_pairs(Broad *broad) {
    const Tree *tree = broad->state;
    if (tree->root != NONE) {
        pair_within(broad, &tree->nodes.items[tree->root]);
    }
}

static void tree_query(Broad *broad, uint32_t asker, Aabb box) {
    const Tree *tree = broad->state;
    uint32_t waiting[TALLEST + 2] = {tree->root};
    for (int count = tree->root != NONE; count > 0;) {
        const Node *node = &tree->nodes.items[waiting[--count]];
        if (!node->height) {
            check_item(broad, asker, box, node->children[1]);
        }
        for (int i = 0; node->height && i < 2; i++) {
            waiting[count] = node->children[i];
            count += broad_check_node(broad, asker, box, tree->nodes.items[node->children[i]].box);
        }
    }
}

static void visit_node(const Tree *tree, uint32_t index, int depth, const Visitor *visitor) {
    const Node *node = &tree->nodes.items[index];
    if (rect_overlaps(aabb_rect(node->box), visitor->view)) {
        visitor->visit(visitor->context,
                       (carom_Region){aabb_rect(node->box), depth, !node->height});
        for (int i = 0; node->height && i < 2; i++) {
            visit_node(tree, node->children[i], depth + 1, visitor);
        }
    }
}

static void tree_visit(const Broad *broad, const Visitor *visitor) {
    const Tree *tree = broad->state;
    if (tree->root != NONE) {
        visit_node(tree, tree->root, 0, visitor);
    }
}

static size_t tree_memory(const Broad *broad) {
    const Tree *tree = broad->state;
    return array_bytes(&tree->nodes) + array_bytes(&tree->leaves) + array_bytes(&tree->order);
}

static void tree_release(Broad *broad) {
    Tree *tree = broad->state;
    array_release(broad->allocator, &tree->nodes);
    array_release(broad->allocator, &tree->leaves);
    array_release(broad->allocator, &tree->order);
}

const BroadMethod tree_method = {
    .name = "tree",
    .title = "AABB tree",
    .summary = "Nested boxes that follow the bodies",
    .legend = "boxes within boxes, hotter further in",
    .color = 0xDB8DBA,
    .structure = CAROM_STRUCTURE_VOLUMES,
    .state_size = sizeof(Tree),
    .build = tree_build,
    .find_pairs = tree_find_pairs,
    .move = tree_move,
    .query = tree_query,
    .visit = tree_visit,
    .memory = tree_memory,
    .release = tree_release,
};
