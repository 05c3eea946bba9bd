#include "core/broad/static_tree.h"

#include "base/hash.h"

#include <assert.h>

// ---- Ordering the leaves, so that each node's lie together

static void swap_leaves(AabbArray *leaves, size_t a, size_t b) {
    const Packed box = leaves->boxes.items[a];
    const uint32_t item = leaves->items.items[a];
    leaves->boxes.items[a] = leaves->boxes.items[b];
    leaves->items.items[a] = leaves->items.items[b];
    leaves->boxes.items[b] = box;
    leaves->items.items[b] = item;
}

// Of the four edges, the one whose values are furthest apart. Going by edges rather than centres
// also parts long boxes from short ones.
static int widest_edge(const Packed *boxes, size_t count) {
    Packed least = boxes[0];
    Packed most = boxes[0];
    for (size_t i = 1; i < count; i++) {
        for (int edge = 0; edge < 4; edge++) {
            least[edge] = least[edge] < boxes[i][edge] ? least[edge] : boxes[i][edge];
            most[edge] = most[edge] > boxes[i][edge] ? most[edge] : boxes[i][edge];
        }
    }
    const Packed spread = most - least;
    int widest = 0;
    for (int edge = 1; edge < 4; edge++) {
        widest = spread[edge] > spread[widest] ? edge : widest;
    }
    return widest;
}

// Hoare's partition. Returns a place strictly inside the range, with no greater edge before it.
static size_t partition(AabbArray *leaves, size_t from, size_t to, int edge) {
    const Packed *boxes = leaves->boxes.items;
    swap_leaves(leaves, from, from + (size_t)(hash_integer(from, to) % (to - from)));
    const float pivot = boxes[from][edge];
    for (size_t low = from, high = to - 1;; low++, high--) {
        while (boxes[low][edge] < pivot) {
            low++;
        }
        while (boxes[high][edge] > pivot) {
            high--;
        }
        if (low >= high) {
            return high + 1;
        }
        swap_leaves(leaves, low, high);
    }
}

// Quickselect: leaves the boxes with the lesser edges before `middle`.
static void split(AabbArray *leaves, size_t from, size_t middle, size_t to) {
    const int edge = widest_edge(leaves->boxes.items + from, to - from);
    while (from < middle && middle < to) {
        const size_t cut = partition(leaves, from, to, edge);
        *(cut <= middle ? &from : &to) = cut;
    }
}

// As a k-d tree would. Every cut is at a power of two, and so falls between nodes.
static void order_leaves(AabbArray *leaves) {
    size_t half = LANES;
    while (2 * half < leaves->count) {
        half *= 2;
    }
    for (; half >= LANES; half /= 2) {
        for (size_t from = 0; from + half < leaves->count; from += 2 * half) {
            const size_t to = from + 2 * half;
            split(leaves, from, from + half, to < leaves->count ? to : leaves->count);
        }
    }
}

// ---- The nodes

static uint32_t blocks_for(uint32_t count) {
    return (count + LANES - 1) / LANES;
}

bool static_tree_reserve(StaticTree *tree, Allocator *allocator, uint32_t count) {
    const size_t nodes = count / (LANES - 1) + (size_t)LANES * STATIC_TREE_LEVELS;
    return try_reserve(allocator, &tree->leaves.boxes, (size_t)count + LANES) &&
           try_reserve(allocator, &tree->leaves.items, (size_t)count + LANES) &&
           try_reserve(allocator, &tree->nodes, nodes);
}

static Aabb around_block(const Packed *block) {
    Aabb all = AABB_EMPTY;
    for (int lane = 0; lane < LANES; lane++) {
        all = aabb_union(all, lanes_unpack(block[lane]));
    }
    return all;
}

static void add_level(StaticTree *tree) {
    assert(tree->top + 1 < STATIC_TREE_LEVELS);
    const Packed *below = static_tree_level(tree, tree->top);
    const uint32_t count = blocks_for(tree->counts[tree->top++]);
    tree->starts[tree->top] = (uint32_t)tree->nodes.count;
    tree->counts[tree->top] = count;
    assert(tree->nodes.count + (size_t)blocks_for(count) * LANES <= tree->nodes.capacity);
    for (size_t node = 0; node < (size_t)blocks_for(count) * LANES; node++) {
        tree->nodes.items[tree->nodes.count++] =
            lanes_pack(node < count ? around_block(below + node * LANES) : AABB_EMPTY);
    }
}

void static_tree_build(StaticTree *tree) {
    order_leaves(&tree->leaves);
    tree->nodes.count = 0;
    tree->top = 0;
    tree->counts[0] = tree->leaves.count;
    while (tree->counts[tree->top] > LANES) {
        add_level(tree);
    }
    tree->extent = around_block(static_tree_level(tree, tree->top));
}

// ---- Searching

// Tests the children of a node, which are on this level.
static void search_node(const StaticTree *tree, int level, uint32_t node, const Search *search) {
    const uint32_t first = node * LANES;
    const uint32_t end = first + static_tree_children(tree, level, node);
    if (level == 0) {
        aabb_array_search(&tree->leaves, first, end, search);
        return;
    }
    Broad *broad = search->broad;
    const Packed *boxes = static_tree_level(tree, level);
    broad->checks += end - first;
    for (uint32_t child = first; broad->watcher.see && child < end; child++) {
        broad_show(broad, (Pair){search->asker, CAROM_NODE}, search->box,
                   lanes_unpack(boxes[child]));
    }
    const Packed limits = lanes_limits(lanes_pack(search->box));
    for (unsigned hits = lanes_overlap(boxes + first, limits); hits; hits &= hits - 1) {
        search_node(tree, level - 1, first + (uint32_t)__builtin_ctz(hits), search);
    }
}

void static_tree_search(const StaticTree *tree, const Search *search) {
    search_node(tree, tree->top, 0, search);
}

bool static_tree_find_pairs(const StaticTree *tree, Broad *broad, PairFilter filter) {
    broad_begin_filter(broad, filter);
    for (uint32_t item = 0; item < broad->count && !broad_exhausted(broad);) {
        if (broad->watcher.see) {
            static_tree_search(tree, &(Search){broad, item, broad->boxes[item]});
            item++;
        } else {
            item = static_tree_pair_quickly(tree, broad, item);
        }
    }
    return broad_end_filter(broad);
}

// ---- Memory

void static_tree_copy(StaticTree *copy, Allocator *allocator, const StaticTree *tree) {
    const StaticTree room = *copy;
    *copy = *tree;
    copy->leaves.boxes = room.leaves.boxes;
    copy->leaves.items = room.leaves.items;
    copy->nodes = room.nodes;
    try_copy(allocator, &copy->leaves.boxes, &tree->leaves.boxes);
    try_copy(allocator, &copy->leaves.items, &tree->leaves.items);
    try_copy(allocator, &copy->nodes, &tree->nodes);
}

size_t static_tree_memory(const StaticTree *tree) {
    return aabb_array_memory(&tree->leaves) + array_bytes(&tree->nodes);
}

void static_tree_free(StaticTree *tree, Allocator *allocator) {
    aabb_array_free(allocator, &tree->leaves);
    array_release(allocator, &tree->nodes);
}
