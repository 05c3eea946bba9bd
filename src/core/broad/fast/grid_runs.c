// Most runs of cells hold only a few boxes. A wrongly guessed branch then costs more than the whole
// test, so these searches test a full block of LANES boxes for each run, and mask off the rest.

#include "core/broad/grid.h"

enum { MOST_ROWS = 8, PREFETCH_ROWS = 4, BATCH = 256 };

static const uint32_t masks[LANES + 1] = {0, 1, 3, 7, 15, 31, 63, 127, 255};

// A bit for each of the `count` boxes from `first` that is within the limits.
static inline uint32_t test_run(const AabbArray *sorted, uint32_t first, uint32_t count,
                                Packed limits) {
    return lanes_overlap(sorted->boxes.items + first, limits) & masks[count];
}

// The same, for a run that nearly always fits half a block.
static inline uint32_t test_short_run(const AabbArray *sorted, uint32_t first, uint32_t count,
                                      Packed limits) {
    return count > LANES / 2
               ? test_run(sorted, first, count, limits)
               : lanes_overlap_four(sorted->boxes.items + first, limits) & masks[count];
}

// Writes a pair for each bit of `hits`, which has LANES bits for each run, and returns the end.
static inline Pair *write_hits(const AabbArray *sorted, const uint32_t *firsts, uint64_t hits,
                               uint32_t asker, Pair *end) {
    for (; hits; hits &= hits - 1) {
        const uint32_t bit = (uint32_t)__builtin_ctzll(hits);
        *end++ = (Pair){asker, aabb_array_item(sorted, firsts[bit / LANES] + bit % LANES)};
    }
    return end;
}

bool grid_search_quickly(const Grid *grid, const Level *level, const Block *block,
                         const Search *search) {
    const uint32_t first = level_fold(level, block->first);
    const uint32_t end = first + (block->rows - 1) * level->stride + block->columns;
    if (block->rows > MOST_ROWS || end > level->slots || search->broad->watcher.see) {
        return false;
    }
    const Packed limits = lanes_limits(lanes_pack(search->box));
    const uint32_t *starts = grid->starts.items + level->first_slot + first;
    uint32_t firsts[MOST_ROWS] = {0};
    uint64_t hits = 0;
    uint32_t checks = 0;
    for (uint32_t row = 0; row < block->rows; row++, starts += level->stride) {
        const uint32_t count = starts[block->columns] - starts[0];
        if (count > LANES) {
            return false;
        }
        firsts[row] = starts[0];
        hits |= (uint64_t)test_run(&grid->sorted, starts[0], count, limits) << (LANES * row);
        checks += count;
    }
    PairList *pairs = &search->broad->pairs;
    if (!try_reserve(search->broad->allocator, pairs, pairs->count + (size_t)MOST_ROWS * LANES)) {
        return false;
    }
    const Pair *found =
        write_hits(&grid->sorted, firsts, hits, search->asker, pairs->items + pairs->count);
    pairs->count = (size_t)(found - pairs->items);
    search->broad->checks += checks;
    return true;
}

// What one box found in its two runs: the one that starts just after it, and the one below.
typedef struct Find {
    uint32_t firsts[2], hits;
} Find;

static void write_finds(const AabbArray *sorted, const Find *finds, size_t count, Broad *broad) {
    PairList *pairs = &broad->pairs;
    if (!try_reserve(broad->allocator, pairs, pairs->count + count * 2 * LANES)) {
        return;
    }
    Pair *end = pairs->items + pairs->count;
    for (const Find *find = finds; find < finds + count; find++) {
        end = write_hits(sorted, find->firsts, find->hits,
                         aabb_array_item(sorted, find->firsts[0] - 1), end);
    }
    pairs->count = (size_t)(end - pairs->items);
}

uint32_t grid_pair_quickly(Broad *broad, const Level *level, uint32_t place) {
    const Grid *grid = broad->state;
    const AabbArray sorted = grid->sorted;
    const uint32_t *beside = grid->starts.items;
    const uint32_t *below = beside + level->stride - 1;
    const uint32_t at_fold = beside[level->first_slot + level->slots - level->stride - 1];
    const uint32_t end = place + BATCH < at_fold ? place + BATCH : at_fold;
    Find finds[BATCH];
    Find *find = finds;
    uint64_t checks = 0;
    for (; place < end && !broad->watcher.see; place++) {
        const size_t slot = grid->slots.items[place];
        const uint32_t firsts[2] = {place + 1, below[slot]};
        const uint32_t counts[2] = {beside[slot + 2] - firsts[0], below[slot + 3] - firsts[1]};
        if (counts[0] > LANES || counts[1] > LANES) {
            break;
        }
        const Packed limits = lanes_limits(sorted.boxes.items[place]);
        const uint32_t hits = test_short_run(&sorted, firsts[0], counts[0], limits) |
                              test_run(&sorted, firsts[1], counts[1], limits) << LANES;
        *find = (Find){{firsts[0], firsts[1]}, hits};
        find += hits != 0; // always written, and kept only if it is real
        checks += counts[0] + counts[1];
    }
    write_finds(&sorted, finds, (size_t)(find - finds), broad);
    broad->checks += checks;
    return place;
}

// Guesses that the items are in the finest level, as nearly all are.
void grid_prefetch(const Broad *broad, Pair pair, int stage) {
    const Grid *grid = broad->state;
    const Level *level = grid->levels;
    if (stage == 0 || !level->count) {
        prefetch(&grid->filed[pair.a]);
        prefetch(&grid->filed[pair.b]);
        prefetch(&grid->places.items[pair.a]);
        prefetch(&grid->places.items[pair.b]);
        return;
    }
    const Aabb both = aabb_union(grid->filed[pair.a], grid->filed[pair.b]);
    uint32_t number = level_slot(level, both) - level->stride - 1;
    for (uint32_t row = 0; row < PREFETCH_ROWS; row++, number += level->stride) {
        const uint32_t *start = &grid->starts.items[level_fold(level, number)];
        if (stage == 1) {
            prefetch(start);
        } else {
            prefetch(&grid->sorted.items.items[*start]);
            prefetch(&grid->sorted.boxes.items[*start]);
            prefetch(&grid->sorted.boxes.items[*start + LANES / 2]);
            prefetch(&grid->sorted.boxes.items[*start + LANES - 1]);
        }
    }
}
