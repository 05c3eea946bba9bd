#include "physics/neighbours.h"

void neighbours_free(Neighbours *neighbours) {
    broad_free(&neighbours->broad);
    array_free(&neighbours->boxes);
    array_free(&neighbours->candidates);
    array_free(&neighbours->found);
}

static bool pokes_out(const Arena *arena, Bounds box) {
    return box.min_x <= 0 || box.min_y <= 0 || box.max_x >= arena->size.x ||
           box.max_y >= arena->size.y;
}

// Adds what was found to the candidates, but for the asker itself and one slot more.
static void take_found(Neighbours *neighbours, uint32_t skipped, Copy copy) {
    array_reserve(&neighbours->candidates, neighbours->candidates.count + neighbours->found.count);
    Candidate *end = neighbours->candidates.items + neighbours->candidates.count;
    for (size_t i = 0; i < neighbours->found.count; i++) {
        const Pair *pair = &neighbours->found.items[i];
        *end = (Candidate){pair->a, pair->b, copy};
        end += (unsigned)(pair->b != pair->a) & (unsigned)(pair->b != skipped);
    }
    neighbours->candidates.count = (size_t)(end - neighbours->candidates.items);
}

static void search_copies(Neighbours *neighbours, const Arena *arena, uint32_t slot, Bounds box,
                          uint32_t skipped) {
    const Copies copies = arena_copies(arena, bounds_rect(box), bounds_rect(neighbours->extent));
    COPIES_EACH (copy, copies) {
        if (copy.across || copy.down) {
            const Rect shifted = rect_shift(bounds_rect(box), arena_offset(arena, copy));
            broad_query(&neighbours->broad, slot, bounds_around(shifted), &neighbours->found);
            // Moving this box one way is moving the other body the opposite way.
            take_found(neighbours, skipped, (Copy){(int8_t)-copy.across, (int8_t)-copy.down});
        }
    }
}

// When two boxes both poke out, each finds the other, and the lower slot keeps the pair.
static void find_across_edges(Neighbours *neighbours, const Arena *arena, uint32_t slot) {
    size_t kept = neighbours->candidates.count;
    search_copies(neighbours, arena, slot, neighbours->boxes.items[slot], slot);
    for (size_t i = kept; i < neighbours->candidates.count; i++) {
        const Candidate pair = neighbours->candidates.items[i];
        if (pair.b > slot || !pokes_out(arena, neighbours->boxes.items[pair.b])) {
            neighbours->candidates.items[kept++] = pair;
        }
    }
    neighbours->candidates.count = kept;
}

bool neighbours_find_all(Neighbours *neighbours, const Arena *arena) {
    Broad *broad = &neighbours->broad;
    broad_build(broad, &neighbours->boxes);
    neighbours->candidates.count = 0;
    if (!broad_find_pairs(broad, &neighbours->found)) {
        return false;
    }
    take_found(neighbours, UINT32_MAX, (Copy){0, 0});
    if (arena->edges == EDGES_WALLS) {
        return true;
    }
    neighbours->extent = BOUNDS_EMPTY;
    ARRAY_EACH (const Bounds, box, &neighbours->boxes) {
        neighbours->extent = bounds_union(neighbours->extent, *box);
    }
    for (uint32_t slot = 0; slot < broad->count; slot++) {
        if (pokes_out(arena, broad->boxes[slot])) {
            find_across_edges(neighbours, arena, slot);
        }
        if (broad->pair_limit && neighbours->candidates.count > broad->pair_limit) {
            return false;
        }
    }
    return true;
}

void neighbours_find_moved(Neighbours *neighbours, const Arena *arena, const uint32_t *slots,
                           const Bounds *boxes, int count) {
    neighbours->candidates.count = 0;
    for (int i = 0; i < count; i++) {
        broad_move(&neighbours->broad, slots[i], boxes[i]);
        if (arena->edges == EDGES_WRAP) {
            neighbours->extent = bounds_union(neighbours->extent, boxes[i]);
        }
        // The first of two leaves their own pair to the second, which sees both new boxes.
        const uint32_t unmoved = slots[count - 1];
        broad_query(&neighbours->broad, slots[i], boxes[i], &neighbours->found);
        take_found(neighbours, unmoved, (Copy){0, 0});
        if (arena->edges == EDGES_WRAP) {
            search_copies(neighbours, arena, slots[i], boxes[i], unmoved);
        }
    }
}
