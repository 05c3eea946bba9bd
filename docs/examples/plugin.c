// A broad phase of your own, as a plugin. It sorts the boxes by their top edges, and sweeps down.
//
//     cc -O2 -shared -fPIC plugin.c $(pkg-config --cflags carom) -o mine.so
//     carom lab gas --plugin mine.so --broad mine --overlay compare,structure
//
// Change it and build it again, and the open window takes up the new code.

#include <carom/debug.h>

#include <stdlib.h>

typedef struct Entry {
    carom_Aabb box;
    uint32_t item;
} Entry;

// Carom runs a method on several worlds at once, so all that it remembers goes here, and not in
// globals. This starts zeroed.
typedef struct Sweep {
    Entry *entries;
    size_t count;
} Sweep;

static int by_top_edge(const void *a, const void *b) {
    const float first = ((const Entry *)a)->box.min_y;
    const float second = ((const Entry *)b)->box.min_y;
    return (first > second) - (first < second);
}

static bool build(carom_Broad *broad) {
    const carom_Aabbs boxes = carom_broad_boxes(broad);
    Sweep *sweep = carom_broad_state(broad);
    Entry *entries = realloc(sweep->entries, (boxes.count + 1) * sizeof *entries); // never 0 bytes
    if (!entries) {
        return false;
    }
    for (uint32_t item = 0; item < boxes.count; item++) {
        entries[item] = (Entry){boxes.items[item], item};
    }
    qsort(entries, boxes.count, sizeof *entries, by_top_edge);
    *sweep = (Sweep){entries, boxes.count};
    return true;
}

// Once a box starts below the bottom of `a`, so do all that follow it. To see a method go wrong,
// stop sooner: try `a->box.max_y - 4`.
static void find_pairs(carom_Broad *broad) {
    const Sweep *sweep = carom_broad_state(broad);
    const Entry *end = sweep->entries + sweep->count;
    for (const Entry *a = sweep->entries; a < end; a++) {
        for (const Entry *b = a + 1; b < end && b->box.min_y <= a->box.max_y; b++) {
            if (!carom_broad_check(broad, (carom_Pair){a->item, b->item}, a->box, b->box)) {
                return;
            }
        }
    }
}

// For the structure overlay: each box's interval along axis 1, which is y.
static void visit(const carom_Broad *broad, const carom_Visitor *visitor) {
    const Sweep *sweep = carom_broad_state(broad);
    for (size_t i = 0; i < sweep->count; i++) {
        const carom_Aabb box = sweep->entries[i].box;
        const carom_Rect rect = {{box.min_x, box.min_y}, {box.max_x, box.max_y}};
        visitor->visit(visitor->context, (carom_Region){.rect = rect, .depth = 1, .count = 1});
    }
}

static size_t memory(const carom_Broad *broad) {
    return ((const Sweep *)carom_broad_state(broad))->count * sizeof(Entry);
}

static void release(carom_Broad *broad) {
    free(((Sweep *)carom_broad_state(broad))->entries);
}

const carom_BroadMethod carom_method = {.name = "mine",
                                        .title = "My sweep",
                                        .summary = "Sorts by top edge, and sweeps down",
                                        .legend = "each box's interval along y",
                                        .color = 0x7FE0D0,
                                        .structure = CAROM_STRUCTURE_INTERVALS,
                                        .state_size = sizeof(Sweep),
                                        .build = build,
                                        .find_pairs = find_pairs,
                                        .visit = visit,
                                        .memory = memory,
                                        .release = release};
