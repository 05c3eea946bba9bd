#include "broad/broad.h"

#include "base/memory.h"

const char *const broad_names[] = {"grid", "brute", "sap", "quadtree", "tree", NULL};

static const BroadMethod *const methods[BROAD_KINDS] = {&grid_method, &brute_method, &sap_method,
                                                        &quadtree_method, &tree_method};

const char *broad_title(BroadKind kind) {
    return methods[kind]->title;
}

void broad_select(Broad *broad, BroadKind kind) {
    if (kind != broad->kind) {
        broad_free(broad);
        broad->kind = kind;
    }
}

void broad_free(Broad *broad) {
    if (broad->state) {
        methods[broad->kind]->release(broad->state);
        free(broad->state);
        broad->state = NULL;
    }
}

void broad_build(Broad *broad, const BoundsList *boxes) {
    if (!broad->state) {
        broad->state = memory_zeroed(1, methods[broad->kind]->state_size);
    }
    broad->boxes = boxes->items;
    broad->count = (uint32_t)boxes->count;
    broad->checks = 0;
    methods[broad->kind]->build(broad);
}

bool broad_find_pairs(Broad *broad, PairList *pairs) {
    pairs->count = 0;
    methods[broad->kind]->find_pairs(broad, pairs);
    return !broad_exhausted(broad, pairs);
}

void broad_move(Broad *broad, uint32_t item, Bounds box) {
    methods[broad->kind]->move(broad, item, box);
}

void broad_query(Broad *broad, uint32_t asker, Bounds box, PairList *pairs) {
    pairs->count = 0;
    methods[broad->kind]->query(broad, asker, box, pairs);
}

void broad_fetch(const Broad *broad, Pair pair, int stage) {
    if (methods[broad->kind]->fetch) {
        methods[broad->kind]->fetch(broad, pair, stage);
    }
}

void broad_visit(const Broad *broad, const Visitor *visitor) {
    if (broad->state) {
        methods[broad->kind]->visit(broad, visitor);
    }
}

size_t broad_memory(const Broad *broad) {
    const BroadMethod *method = methods[broad->kind];
    return broad->state ? method->state_size + method->memory(broad->state) : 0;
}
