// The textbook grid. Square cells start at the arena's corner, a box is listed in every cell that
// it covers, and the boxes of each cell are tested against each other. grid.c is the tuned kind.

#include "core/broad/broad.h"

// Cells that would need more lists and entries than this are doubled in size until they do not.
enum { ROOM = 1 << 16, ROOM_PER_BOX = 16 };

// A link of a cell's list. Entry 0 is never used, so that 0 can end a list.
typedef struct Entry {
    uint32_t item, next;
} Entry;

typedef struct Cells {
    double side;
    Vec2 last;              // the last column and row
    ARRAY(uint32_t) firsts; // each cell's first entry, row by row
    ARRAY(Entry) entries;
} Cells;

// The columns and rows that a box covers.
typedef struct Span {
    uint32_t left, top, right, bottom;
} Span;

#define SPAN_EACH(column, row, span)                                                               \
    for (uint32_t row = (span).top; (row) <= (span).bottom; (row)++)                               \
        for (uint32_t column = (span).left; (column) <= (span).right; (column)++)

// Whatever is outside the arena counts as being in the nearest cell.
static Span span_of(const Cells *cells, Aabb box) {
    return (Span){(uint32_t)real_clamp(box.min_x / cells->side, 0, cells->last.x),
                  (uint32_t)real_clamp(box.min_y / cells->side, 0, cells->last.y),
                  (uint32_t)real_clamp(box.max_x / cells->side, 0, cells->last.x),
                  (uint32_t)real_clamp(box.max_y / cells->side, 0, cells->last.y)};
}

static uint32_t *list_at(const Cells *cells, uint32_t column, uint32_t row) {
    return &cells->firsts.items[(size_t)row * ((size_t)cells->last.x + 1) + column];
}

static bool insert(Broad *broad, uint32_t item) {
    Cells *cells = broad->state;
    const Span span = span_of(cells, broad->boxes[item]);
    SPAN_EACH (column, row, span) {
        uint32_t *first = list_at(cells, column, row);
        if (!try_push(broad->allocator, &cells->entries, (Entry){item, *first})) {
            return false;
        }
        *first = (uint32_t)cells->entries.count - 1;
    }
    return true;
}

// Two boxes may share several cells. Only the one with the corner of their overlap reports them.
static void check(Broad *broad, Pair pair, Aabb a, uint32_t column, uint32_t row) {
    const Aabb b = broad->boxes[pair.b];
    const size_t found = broad->pairs.count;
    broad_check(broad, pair, a, b);
    if (broad->pairs.count > found) {
        const Aabb corner = {.min_x = fmaxf(a.min_x, b.min_x), .min_y = fmaxf(a.min_y, b.min_y)};
        const Span home = span_of(broad->state, corner);
        broad->pairs.count -= home.left != column || home.top != row;
    }
}

// Brute force, among the few boxes of one cell.
static void pair_within(Broad *broad, uint32_t column, uint32_t row) {
    const Cells *cells = broad->state;
    const Entry *entries = cells->entries.items;
    const uint32_t first = *list_at(cells, column, row);
    for (uint32_t a = first; a && !broad_exhausted(broad); a = entries[a].next) {
        for (uint32_t b = entries[a].next; b; b = entries[b].next) {
            const Pair pair = {entries[a].item, entries[b].item};
            check(broad, pair, broad->boxes[pair.a], column, row);
        }
    }
}

static Span whole(const Cells *cells) {
    return (Span){0, 0, (uint32_t)cells->last.x, (uint32_t)cells->last.y};
}

static void cells_find_pairs(Broad *broad) {
    const Span all = whole(broad->state);
    SPAN_EACH (column, row, all) {
        pair_within(broad, column, row);
    }
}

static void cells_query(Broad *broad, uint32_t asker, Aabb box) {
    const Cells *cells = broad->state;
    const Entry *entries = cells->entries.items;
    const Span span = span_of(cells, box);
    SPAN_EACH (column, row, span) {
        for (uint32_t at = *list_at(cells, column, row); at; at = entries[at].next) {
            check(broad, (Pair){asker, entries[at].item}, box, column, row);
        }
    }
}

static double room_for(const Broad *broad) {
    return ROOM + (double)ROOM_PER_BOX * broad->count;
}

// Lays cells of this side over the area, and returns whether there is room for them.
static bool lay_out(Broad *broad, Vec2 area, double side) {
    Cells *cells = broad->state;
    cells->side = broad->cell_in_use = side;
    cells->last = (Vec2){ceil(area.x / side) - 1, ceil(area.y / side) - 1};
    double needed = (cells->last.x + 1) * (cells->last.y + 1);
    for (uint32_t item = 0; item < broad->count && needed <= room_for(broad); item++) {
        const Span span = span_of(cells, broad->boxes[item]);
        needed += (span.right - span.left + 1.0) * (span.bottom - span.top + 1.0);
    }
    return needed <= room_for(broad);
}

// The default cell size: a power of two that gives about one cell for each box, and is larger than
// most boxes.
static void choose_cells(Broad *broad) {
    Vec2 reach = {1, 1};
    double sizes = 0;
    for (uint32_t item = 0; item < broad->count; item++) {
        const Aabb box = broad->boxes[item];
        reach = (Vec2){real_max(reach.x, box.max_x), real_max(reach.y, box.max_y)};
        sizes += aabb_size(box);
    }
    const Vec2 area = broad->arena.x > 0 ? broad->arena : reach;
    const double count = real_max(broad->count, 1);
    const double fitting = real_max(sqrt(area.x * area.y / count), 3 * sizes / count);
    double side = broad->cell_size > 0 ? broad->cell_size : ldexp(1, ilogb(fitting));
    while (!lay_out(broad, area, side)) {
        side *= 2;
    }
}

static bool cells_build(Broad *broad) {
    Cells *cells = broad->state;
    choose_cells(broad);
    const size_t count = (size_t)((cells->last.x + 1) * (cells->last.y + 1));
    bool built = try_resize(broad->allocator, &cells->firsts, count) &&
                 try_resize(broad->allocator, &cells->entries, 1);
    if (built) {
        memset(cells->firsts.items, 0, count * sizeof *cells->firsts.items);
    }
    for (uint32_t item = broad->count; built && item > 0; item--) {
        built = insert(broad, item - 1);
    }
    return built;
}

// The entries that a move unlinks are left behind, until there are enough to build afresh.
static bool cells_move(Broad *broad, uint32_t item, Aabb box) {
    Cells *cells = broad->state;
    const Span span = span_of(cells, broad->boxes[item]);
    SPAN_EACH (column, row, span) {
        uint32_t *link = list_at(cells, column, row);
        while (cells->entries.items[*link].item != item) {
            link = &cells->entries.items[*link].next;
        }
        *link = cells->entries.items[*link].next;
    }
    broad->boxes[item] = box;
    const bool littered = (double)cells->entries.count > 2 * room_for(broad);
    return littered ? cells_build(broad) : insert(broad, item);
}

static void cells_visit(const Broad *broad, const Visitor *visitor) {
    const Cells *cells = broad->state;
    const Span seen = span_of(cells, aabb_around(visitor->view));
    SPAN_EACH (column, row, seen) {
        const double side = cells->side;
        carom_Region region = {.rect = rect_at(column * side, row * side, side, side)};
        for (uint32_t at = *list_at(cells, column, row); at; at = cells->entries.items[at].next) {
            region.count++;
        }
        if (region.count) {
            visitor->visit(visitor->context, region);
        }
    }
}

static size_t cells_memory(const Broad *broad) {
    const Cells *cells = broad->state;
    return array_bytes(&cells->firsts) + array_bytes(&cells->entries);
}

static void cells_release(Broad *broad) {
    Cells *cells = broad->state;
    array_release(broad->allocator, &cells->firsts);
    array_release(broad->allocator, &cells->entries);
}

const BroadMethod cells_method = {
    .name = "cells",
    .title = "Textbook grid",
    .summary = "Each box in every cell that it covers",
    .legend = "cells: each moving body lights all that its box covers",
    .color = 0x4A7DF0,
    .structure = CAROM_STRUCTURE_CELLS,
    .state_size = sizeof(Cells),
    .build = cells_build,
    .find_pairs = cells_find_pairs,
    .move = cells_move,
    .query = cells_query,
    .visit = cells_visit,
    .memory = cells_memory,
    .release = cells_release,
};
