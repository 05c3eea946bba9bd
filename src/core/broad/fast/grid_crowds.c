// A burst of bullets that ignore each other starts in one cell. Testing each pair, only for the
// filter to drop it, would take the square of their number. So neighbours in the array are put in
// crowds, which an asker that ignores them all passes over in one step.

#include "core/broad/filter.h"
#include "core/broad/grid.h"

// An item joins the crowd after it if it can then pass over that crowd. Items that do not ignore
// their own kind join each other too, so that they are still searched many at a time.
static void find_crowds(const Broad *broad, Grid *grid) {
    for (uint32_t item = 0; item < broad->count; item++) {
        grid->filters.items[item] = broad->item_filters.of(broad->item_filters.context, item);
    }
    grid->filters_version = broad->item_filters.version;
    Crowd after = {.end = broad->count};
    bool after_mingles = true;
    for (uint32_t place = broad->count; place-- > 0;) {
        const carom_Filter own = grid->filters.items[aabb_array_item(&grid->sorted, place)];
        const carom_Filter shared = {own.groups & after.shared.groups,
                                     own.ignores & after.shared.ignores};
        const bool mingles = filter_allows(own, own);
        const bool joins = mingles ? after_mingles : !filter_allows(own, shared);
        after = joins ? (Crowd){shared, after.end} : (Crowd){own, place + 1};
        after_mingles = mingles;
        grid->crowds.items[place] = after;
    }
}

void grid_search_crowd(uint32_t from, uint32_t to, const Search *search) {
    Broad *broad = search->broad;
    Grid *grid = broad->state;
    if (!grid->crowds.count || grid->filters_version != broad->item_filters.version) {
        if (!try_resize(broad->allocator, &grid->filters, broad->count) ||
            !try_resize(broad->allocator, &grid->crowds, broad->count)) {
            return;
        }
        find_crowds(broad, grid);
    }
    const carom_Filter asker = grid->filters.items[search->asker];
    while (from < to) {
        const Crowd *crowd = &grid->crowds.items[from];
        const uint32_t end = crowd->end < to ? crowd->end : to;
        if (filter_allows(asker, crowd->shared)) {
            aabb_array_search(&grid->sorted, from, end, search);
        }
        from = end;
    }
}
