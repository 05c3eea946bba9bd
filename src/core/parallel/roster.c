#include "core/parallel/roster.h"

// A batch may have this many runs for each of its slots, and this many more.
enum { MOST_RUNS_PER_SLOT = 3, SPARE_RUNS = 16384 };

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

void roster_free(Roster *roster, Allocator *allocator) {
    array_release(allocator, &roster->runs);
    array_release(allocator, &roster->starts);
}

Lister lister_begin(const Layout *layout, size_t slots, RunList *scratch, Allocator *allocator) {
    const size_t most = MOST_RUNS_PER_SLOT * slots + SPARE_RUNS;
    const bool ready = try_reserve(allocator, scratch, most + layout_count(layout) + 1);
    scratch->count = 0;
    return (Lister){.layout = layout,
                    .runs = scratch,
                    .slots = slots,
                    .most = ready ? most : 0,
                    .inside = RECT_EMPTY};
}

static void add_run(Lister *lister, size_t region, Membership membership, uint32_t first,
                    uint32_t end) {
    lister->last = &lister->runs->items[lister->runs->count++];
    *lister->last = (Run){(uint32_t)region * MEMBERSHIPS + membership, first, end};
}

// Lists the body as a copy in each region that it meets, but for one.
static void add_copies(Lister *lister, const Body *body, uint32_t slot, size_t owner) {
    const Layout *layout = lister->layout;
    const Rect reach = rect_grow(layout_footprint(layout, body), layout->halo);
    const Vec2 from = in_cells(layout, reach.min);
    const Vec2 to = in_cells(layout, reach.max);
    const Span columns = span_of(layout, from.x, to.x, layout->columns);
    const Span rows = span_of(layout, from.y, to.y, layout->rows);
    for (int row = rows.first; row <= rows.last; row++) {
        for (int column = columns.first; column <= columns.last; column++) {
            const int down = row < layout->rows ? row : row - layout->rows;
            const int across = column < layout->columns ? column : column - layout->columns;
            const size_t region = (size_t)down * (size_t)layout->columns + (size_t)across;
            if (region != owner) {
                add_run(lister, region, COPIED, slot, slot + 1);
            }
        }
    }
}

// The owner's run comes last, even if it is empty, for the next slot to join.
void lister_add_any(Lister *lister, const Body *body, uint32_t slot) {
    const Layout *layout = lister->layout;
    if (lister->runs->count >= lister->most) {
        return;
    }
    const size_t owner = roster_owner(layout, body);
    if (!lister->last || lister->last->list / MEMBERSHIPS != owner) {
        lister->inside = rect_grow(layout_cell(layout, owner), -layout->halo);
    }
    const bool shared = !lister_is_inside(lister, &body->mover);
    const bool ownerless = shared && body_is_inert(body);
    if (shared) {
        add_copies(lister, body, slot, ownerless ? SIZE_MAX : owner);
    }
    add_run(lister, owner, OWNED, slot + ownerless, slot + 1);
}

// A counting sort.
bool lister_finish(const Lister *lister, Roster *roster, Allocator *allocator) {
    const size_t lists = layout_count(lister->layout) * MEMBERSHIPS;
    const RunList *runs = lister->runs;
    // Runs get shorter as bodies mingle, until the next spatial sort, so this leaves room for more.
    if (runs->count >= lister->most || !try_reserve(allocator, &roster->runs, lister->slots) ||
        !try_resize(allocator, &roster->starts, lists + 2) ||
        !try_reserve_ample(allocator, &roster->runs, runs->count)) {
        return false;
    }
    uint32_t *starts = memset(roster->starts.items, 0, (lists + 2) * sizeof *starts);
    ARRAY_EACH (const Run, run, runs) {
        starts[run->list + 2]++;
    }
    for (size_t list = 1; list < lists + 2; list++) {
        starts[list] += starts[list - 1];
    }
    ARRAY_EACH (const Run, run, runs) {
        roster->runs.items[starts[run->list + 1]++] = *run;
    }
    roster->runs.count = runs->count;
    return true;
}
