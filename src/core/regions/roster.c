#include "core/regions/roster.h"

// A batch may have this many entries for each of its bodies, and this many more.
enum { MOST_ENTRIES_PER_BODY = 4, SPARE_ENTRIES = 16384, BODIES_AHEAD = 32 };

// The columns or the rows from `first` to `last`. Those that lie past a wrapped edge go on
// counting.
typedef struct Span {
    int first, last;
} Span;

// `place` is in cells from the origin.
static int cell_at(double place, int count) {
    return (int)real_clamp(place, 0, count - 1);
}

static inline Span span_of(const Layout *layout, double from, double to, int count) {
    if (layout->arena.edges == CAROM_WALLS) {
        return (Span){cell_at(from, count), cell_at(to, count)};
    }
    const double first = floor(from);
    const int start = (int)(first - count * floor(first / count));
    return (Span){start, start + cell_at(floor(to) - first, count)};
}

static Vec2 in_cells(const Layout *layout, Vec2 point) {
    const Vec2 offset = vec2_sub(point, layout->origin);
    return (Vec2){offset.x * layout->cells_per_px.x, offset.y * layout->cells_per_px.y};
}

size_t roster_owner(const Layout *layout, const Body *body) {
    const Vec2 place = in_cells(layout, body->mover.motion.position);
    return (size_t)cell_at(place.y, layout->rows) * (size_t)layout->columns +
           (size_t)cell_at(place.x, layout->columns);
}

static uint64_t key_of(size_t region, Membership membership, uint32_t slot) {
    return (uint64_t)(region * MEMBERSHIPS + membership) << 32U | slot;
}

// Returns the end of the keys that it has added.
__attribute__((noinline)) static uint64_t *enter(const Layout *layout, const Body *body,
                                                 uint32_t slot, uint64_t *keys) {
    const Rect reach = rect_grow(layout_footprint(layout, body), layout->halo);
    const Vec2 from = in_cells(layout, reach.min);
    const Vec2 to = in_cells(layout, reach.max);
    const Span columns = span_of(layout, from.x, to.x, layout->columns);
    const Span rows = span_of(layout, from.y, to.y, layout->rows);
    const size_t owner = body_is_inert(body) ? SIZE_MAX : roster_owner(layout, body);
    for (int row = rows.first; row <= rows.last; row++) {
        for (int column = columns.first; column <= columns.last; column++) {
            const int down = row < layout->rows ? row : row - layout->rows;
            const int across = column < layout->columns ? column : column - layout->columns;
            const size_t region = (size_t)down * (size_t)layout->columns + (size_t)across;
            *keys++ = key_of(region, region == owner ? OWNED : COPIED, slot);
        }
    }
    return keys;
}

// A shortcut for most bodies: the region of one that is well inside its cell, or else SIZE_MAX.
static inline size_t only_region(const Layout *layout, const Mover *mover) {
    const double reach =
        layout->halo + mover->shape.radius + vec2_taxicab(mover->motion.velocity) * layout->seconds;
    const Vec2 place = in_cells(layout, mover->motion.position);
    const int64_t column = (int64_t)place.x;
    const int64_t row = (int64_t)place.y;
    const double off_centre =
        real_max(fabs(place.x - (double)column - 0.5) + reach * layout->cells_per_px.x,
                 fabs(place.y - (double)row - 0.5) + reach * layout->cells_per_px.y);
    return off_centre < 0.5 && (uint64_t)column < (uint64_t)layout->columns &&
                   (uint64_t)row < (uint64_t)layout->rows
               ? (size_t)(row * layout->columns + column)
               : SIZE_MAX;
}

// A counting sort.
static bool sort(Roster *roster, const KeyList *keys, size_t runs, Allocator *allocator) {
    if (!try_resize(allocator, &roster->starts, runs + 2) ||
        !try_reserve_ample(allocator, &roster->slots, keys->count)) {
        return false;
    }
    uint32_t *starts = memset(roster->starts.items, 0, (runs + 2) * sizeof *starts);
    ARRAY_EACH (const uint64_t, key, keys) {
        starts[(*key >> 32U) + 2]++;
    }
    for (size_t run = 1; run < runs + 2; run++) {
        starts[run] += starts[run - 1];
    }
    ARRAY_EACH (const uint64_t, key, keys) {
        roster->slots.items[starts[(*key >> 32U) + 1]++] = (uint32_t)*key;
    }
    roster->slots.count = keys->count;
    return true;
}

bool roster_fill(Roster *roster, const World *world, const Layout *layout, uint32_t first,
                 uint32_t end, KeyList *scratch, Allocator *allocator) {
    const Layout same = *layout; // a copy, which can stay in registers
    const size_t most = MOST_ENTRIES_PER_BODY * (size_t)(end - first) + SPARE_ENTRIES;
    if (!try_reserve(allocator, scratch, most + (end - first) + layout_count(layout))) {
        return false;
    }
    const Body *bodies = world->bodies.items;
    uint64_t *keys = scratch->items;
    for (uint32_t slot = first; slot < end; slot++) {
        prefetch(&bodies[slot + BODIES_AHEAD < end ? slot + BODIES_AHEAD : slot]);
        const size_t region = only_region(&same, &bodies[slot].mover);
        if (region != SIZE_MAX) {
            *keys++ = key_of(region, OWNED, slot);
        } else if (keys <= scratch->items + most) {
            keys = enter(layout, &bodies[slot], slot, keys);
        }
    }
    scratch->count = (size_t)(keys - scratch->items);
    return scratch->count <= most &&
           sort(roster, scratch, layout_count(layout) * MEMBERSHIPS, allocator);
}

void roster_free(Roster *roster, Allocator *allocator) {
    array_release(allocator, &roster->slots);
    array_release(allocator, &roster->starts);
}
