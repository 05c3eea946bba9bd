#include "core/world/index.h"

void index_free(Index *index) {
    broad_free(&index->broad);
    array_release(index->broad.allocator, &index->boxes);
    array_release(index->broad.allocator, &index->candidates);
}

void index_build(Index *index, const Arena *arena) {
    index->broad.arena = arena->size;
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

// Adds the broad phase's last answer to `found`, but for pairs that end in the asker.
static void take_pairs(const Broad *broad, uint32_t asker, PeriodicImage image,
                       CandidateList *found) {
    const Pair *pairs = broad->pairs.items;
    const size_t count = broad->pairs.count;
    if (try_reserve(broad->allocator, found, found->count + count)) {
        Candidate *end = found->items + found->count;
        for (size_t i = 0; i < count; i++) {
            *end = (Candidate){pairs[i].a, pairs[i].b, image};
            end += pairs[i].b != asker;
        }
        found->count = (size_t)(end - found->items);
    }
}

// A method is promised an asker that is one of its items.
static void search_image(Broad *broad, uint32_t asker, Aabb box, PeriodicImage image,
                         CandidateList *found) {
    broad_query(broad, asker == NO_SLOT ? 0 : asker, box);
    take_pairs(broad, asker, image, found);
}

static void search_across_edges(Index *index, const Arena *arena, uint32_t asker, Aabb box,
                                CandidateList *found) {
    const ImageRange images = arena_images(arena, aabb_rect(box), aabb_rect(index->extent));
    IMAGES_EACH (image, images) {
        if (image.across || image.down) {
            // Moving this box one way is moving the other body the opposite way.
            search_image(&index->broad, asker,
                         aabb_around(rect_shift(aabb_rect(box), arena_offset(arena, image))),
                         (PeriodicImage){(int8_t)-image.across, (int8_t)-image.down}, found);
        }
    }
}

void index_search(Index *index, const Arena *arena, uint32_t asker, Aabb box,
                  CandidateList *found) {
    if (index->broad.count) {
        search_image(&index->broad, asker, box, (PeriodicImage){0, 0}, found);
    }
    if (index->broad.count && arena->edges == CAROM_WRAP) {
        search_across_edges(index, arena, asker, box, found);
    }
}

// A removed body's box stays until the next build. A copy of the world has no such box, and must
// count the same work.
void index_follow(Index *index, const World *world, uint32_t slot, Aabb box) {
    CandidateList *found = &index->candidates;
    size_t kept = found->count;
    index_move(index, &world->arena, slot, box);
    index_search(index, &world->arena, slot, box, found);
    for (size_t i = kept; i < found->count; i++) {
        const Body *other = &world->bodies.items[found->items[i].b];
        found->items[kept] = found->items[i];
        kept += !((unsigned)other->removed | (unsigned)other->unplanned);
    }
    found->count = kept;
}

static bool pokes_out(const Arena *arena, Aabb box) {
    return box.min_x <= 0 || box.min_y <= 0 || box.max_x >= arena->size.x ||
           box.max_y >= arena->size.y;
}

// When two boxes both poke out, each finds the other, and the lower slot keeps the pair.
static void pair_across_edges(Index *index, const Arena *arena, uint32_t slot) {
    CandidateList *found = &index->candidates;
    size_t kept = found->count;
    search_across_edges(index, arena, slot, index->boxes.items[slot], found);
    for (size_t i = kept; i < found->count; i++) {
        const Candidate pair = found->items[i];
        if (pair.b > slot || !pokes_out(arena, index->boxes.items[pair.b])) {
            found->items[kept++] = pair;
        }
    }
    found->count = kept;
}

bool index_find_pairs(Index *index, const Arena *arena) {
    Broad *broad = &index->broad;
    index->candidates.count = 0;
    if (!broad_find_pairs(broad)) {
        return false;
    }
    take_pairs(broad, NO_SLOT, (PeriodicImage){0, 0}, &index->candidates);
    for (uint32_t slot = 0; arena->edges == CAROM_WRAP && slot < broad->count; slot++) {
        if (pokes_out(arena, broad->boxes[slot])) {
            pair_across_edges(index, arena, slot);
        }
        if (index->candidates.count > broad->pair_limit) {
            return false;
        }
    }
    return true;
}
