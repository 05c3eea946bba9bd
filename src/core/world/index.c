#include "core/world/index.h"

void index_free(Index *index) {
    broad_free(&index->broad);
    array_release(index->broad.allocator, &index->boxes);
    array_release(index->broad.allocator, &index->candidates);
    array_release(index->broad.allocator, &index->neighbours);
}

void index_build(Index *index, const Arena *arena) {
    index->broad.arena = arena->size;
    index->found_neighbours = false;
    broad_build(&index->broad, &index->boxes);
    Aabb extent = AABB_EMPTY;
    for (size_t slot = 0; arena->edges == CAROM_WRAP && slot < index->boxes.count; slot++) {
        extent = aabb_union(extent, index->boxes.items[slot]);
    }
    index->extent = extent;
}

void index_move(Index *index, const Arena *arena, uint32_t slot, Aabb box) {
    broad_move(&index->broad, slot, box);
    if (arena->edges == CAROM_WRAP) {
        index->extent = aabb_union(index->extent, box);
    }
}

static bool may_meet(const void *world, Pair pair) {
    const Body *bodies = ((const World *)world)->bodies.items;
    return body_may_meet(&bodies[pair.a], &bodies[pair.b]);
}

static carom_Filter filter_of(const void *world, uint32_t slot) {
    return ((const World *)world)->bodies.items[slot].filter;
}

static ItemFilters filters_of(const World *world) {
    return (ItemFilters){world->has_filters ? filter_of : NULL, world, world->filter_changes};
}

// ---- One box

// Who is looking, where, and for what.
typedef struct Looker {
    Broad *broad;
    const World *world;
    uint32_t asker;
    Aabb box;
    CandidateList *found;
} Looker;

typedef enum Part { PART_ACTIVE, PART_SCENERY } Part;

static void take_pairs(const Looker *looker, PeriodicImage image) {
    const PairList *pairs = &looker->broad->pairs;
    const uint32_t asker = looker->asker;
    CandidateList *found = looker->found;
    if (pairs->count && try_reserve(looker->broad->allocator, found, found->count + pairs->count)) {
        const bool all = asker == NO_SLOT || !world_has_exceptions(looker->world);
        Candidate *end = found->items + found->count;
        for (const Pair *pair = pairs->items; pair < pairs->items + pairs->count; pair++) {
            *end = (Candidate){pair->a, pair->b, image};
            end += (unsigned)(pair->b != asker) & (unsigned)(all || may_meet(looker->world, *pair));
        }
        found->count = (size_t)(end - found->items);
    }
}

static void search_image(const Looker *looker, Part part, Aabb box, PeriodicImage image) {
    Broad *broad = looker->broad;
    if (part == PART_SCENERY) {
        broad->pairs.count = 0;
        static_tree_search(&looker->world->scenery.tree, &(Search){broad, looker->asker, box});
    } else {
        broad->item_filters =
            looker->asker == NO_SLOT ? (ItemFilters){0} : filters_of(looker->world);
        // A method is promised an asker that is one of its items.
        broad_query(broad, looker->asker == NO_SLOT ? 0 : looker->asker, box);
    }
    take_pairs(looker, image);
}

static void search_across_edges(const Looker *looker, Part part, Aabb extent) {
    const Arena *arena = &looker->world->arena;
    const Rect rect = aabb_rect(looker->box);
    const ImageRange images = arena_images(arena, rect, aabb_rect(extent));
    IMAGES_EACH (image, images) {
        if (image.across || image.down) {
            // Moving this box one way is moving the other body the opposite way.
            search_image(looker, part, aabb_around(rect_shift(rect, arena_offset(arena, image))),
                         (PeriodicImage){(int8_t)-image.across, (int8_t)-image.down});
        }
    }
}

static void search_part(const Looker *looker, Part part, Aabb extent) {
    search_image(looker, part, looker->box, (PeriodicImage){0, 0});
    if (looker->world->arena.edges == CAROM_WRAP) {
        search_across_edges(looker, part, extent);
    }
}

void index_search(Index *index, const World *world, uint32_t asker, Aabb box,
                  CandidateList *found) {
    const Looker looker = {&index->broad, world, asker, box, found};
    if (index->broad.count) {
        search_part(&looker, PART_ACTIVE, index->extent);
    }
    if (world->scenery.count) {
        search_part(&looker, PART_SCENERY, world->scenery.tree.extent);
    }
}

// A removed body's box stays until the next build. A copy of the world has no such box, and must
// count the same work.
void index_follow(Index *index, const World *world, uint32_t slot, Aabb box) {
    CandidateList *found = &index->candidates;
    size_t kept = found->count;
    index_move(index, &world->arena, slot, box);
    index_search(index, world, slot, box, found);
    for (size_t i = kept; i < found->count; i++) {
        const Body *other = &world->bodies.items[found->items[i].b];
        found->items[kept] = found->items[i];
        kept += !((unsigned)other->removed | (unsigned)other->unplanned);
    }
    found->count = kept;
}

// ---- Every pair

static bool pokes_out(const Arena *arena, Aabb box) {
    return box.min_x <= 0 || box.min_y <= 0 || box.max_x >= arena->size.x ||
           box.max_y >= arena->size.y;
}

// When two boxes both poke out, each finds the other, and the lower slot keeps the pair.
static void pair_across_edges(Index *index, const Looker *looker) {
    CandidateList *found = &index->candidates;
    size_t kept = found->count;
    search_across_edges(looker, PART_ACTIVE, index->extent);
    for (size_t i = kept; i < found->count; i++) {
        const Candidate pair = found->items[i];
        if (pair.b > pair.a || !pokes_out(&looker->world->arena, index->boxes.items[pair.b])) {
            found->items[kept++] = pair;
        }
    }
    found->count = kept;
}

// Adds the pairs that meet across an edge.
static bool pair_images(Index *index, const World *world) {
    Broad *broad = &index->broad;
    for (uint32_t slot = 0; slot < broad->count; slot++) {
        const Looker looker = {broad, world, slot, broad->boxes[slot], &index->candidates};
        if (pokes_out(&world->arena, looker.box)) {
            pair_across_edges(index, &looker);
        }
        if (world->scenery.count) {
            search_across_edges(&looker, PART_SCENERY, world->scenery.tree.extent);
        }
        if (index->candidates.count > broad->pair_limit) {
            return false;
        }
    }
    return true;
}

bool index_find_pairs(Index *index, const World *world) {
    Broad *broad = &index->broad;
    const PairFilter filter = {world_has_exceptions(world) ? may_meet : NULL, world};
    index->candidates.count = 0;
    broad->item_filters = filters_of(world);
    if (!broad_find_pairs(broad, filter) || !scenery_find_pairs(&world->scenery, broad, filter)) {
        return false;
    }
    take_pairs(&(Looker){broad, world, NO_SLOT, .found = &index->candidates},
               (PeriodicImage){0, 0});
    return world->arena.edges == CAROM_WALLS || pair_images(index, world);
}
