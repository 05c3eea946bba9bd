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

// When two boxes both poke out, each finds the other. With `once`, the lower slot keeps the pair.
static void search_copies(Neighbours *neighbours, const Arena *arena, uint32_t slot, Bounds box,
                          bool once) {
    const Copies copies = arena_copies(arena, bounds_rect(box), bounds_rect(neighbours->extent));
    COPIES_EACH (copy, copies) {
        if (!copy.across && !copy.down) {
            continue;
        }
        const Rect shifted = rect_shift(bounds_rect(box), arena_offset(arena, copy));
        broad_query(&neighbours->broad, slot, bounds_around(shifted), &neighbours->found);
        // Moving this box one way is moving the other body the opposite way.
        const Copy opposite = {(int8_t)-copy.across, (int8_t)-copy.down};
        ARRAY_EACH (const Pair, pair, &neighbours->found) {
            const bool theirs =
                once && pair->b < slot && pokes_out(arena, neighbours->boxes.items[pair->b]);
            if (pair->b != slot && !theirs) {
                array_push(&neighbours->candidates, (Candidate){slot, pair->b, opposite});
            }
        }
    }
}

static void take_found(Neighbours *neighbours) {
    array_reserve(&neighbours->candidates, neighbours->found.count);
    size_t count = 0;
    ARRAY_EACH (const Pair, pair, &neighbours->found) {
        neighbours->candidates.items[count] = (Candidate){pair->a, pair->b, {0, 0}};
        count += pair->a != pair->b;
    }
    neighbours->candidates.count = count;
}

bool neighbours_find_all(Neighbours *neighbours, const Arena *arena) {
    Broad *broad = &neighbours->broad;
    broad_build(broad, &neighbours->boxes);
    neighbours->candidates.count = 0;
    if (!broad_find_pairs(broad, &neighbours->found)) {
        return false;
    }
    take_found(neighbours);
    if (arena->edges == EDGES_WALLS) {
        return true;
    }
    neighbours->extent = BOUNDS_EMPTY;
    ARRAY_EACH (const Bounds, box, &neighbours->boxes) {
        neighbours->extent = bounds_union(neighbours->extent, *box);
    }
    for (uint32_t slot = 0; slot < broad->count; slot++) {
        if (pokes_out(arena, broad->boxes[slot])) {
            search_copies(neighbours, arena, slot, broad->boxes[slot], true);
        }
        if (broad->pair_limit && neighbours->candidates.count > broad->pair_limit) {
            return false;
        }
    }
    return true;
}

void neighbours_move(Neighbours *neighbours, uint32_t slot, Bounds box) {
    neighbours->extent = bounds_union(neighbours->extent, box);
    broad_move(&neighbours->broad, slot, box);
}

void neighbours_find(Neighbours *neighbours, const Arena *arena, uint32_t slot, Bounds box) {
    broad_query(&neighbours->broad, slot, box, &neighbours->found);
    take_found(neighbours);
    if (arena->edges == EDGES_WRAP) {
        search_copies(neighbours, arena, slot, box, false);
    }
}
