// Sweep and prune (SAP): keep the boxes sorted by their low edge along one axis. Each then needs
// testing only against those that start before it ends.
//
// Bodies move little in a tick, so last tick's order is nearly right, and an insertion sort mends
// it in about linear time. The weakness is a crowd that lines up along the sweep.
//
// Cohen, Lin, Manocha and Ponamgi, "I-COLLIDE", 1995: https://doi.org/10.1145/199404.199437

#include "core/broad/aabb_array.h"

enum { SHIFTS_PER_BOX = 48 }; // past this, sorting afresh is cheaper than mending

// The sweep changes axis only for one along which the boxes spread this much better.
#define TURN_AT 1.3

typedef struct Entry {
    float low;
    uint32_t item;
} Entry;

typedef struct Sweep {
    bool vertical;
    ARRAY(Entry) order;
    AabbArray sorted;       // the boxes, in that order
    ARRAY(uint32_t) places; // where each item is in the array
    double longest;         // of any box, along the sweep
} Sweep;

static float low_of(const Sweep *sweep, Aabb box) {
    return sweep->vertical ? box.min_y : box.min_x;
}

static float high_of(const Sweep *sweep, Aabb box) {
    return sweep->vertical ? box.max_y : box.max_x;
}

// Clang 14 reads the wrong lane of a vector if the index is a bool.
static float low_at(const Sweep *sweep, uint32_t place) {
    return sweep->sorted.boxes.items[place][sweep->vertical ? 1 : 0];
}

// Along the better axis the boxes are more spread out for their length, so fewer intervals overlap.
static bool should_be_vertical(const Sweep *sweep, const Aabb *boxes, uint32_t count) {
    Vec2 sum = {0, 0};
    Vec2 squares = {0, 0};
    Vec2 lengths = {0, 0};
    for (uint32_t item = 0; item < count; item++) {
        const Rect rect = aabb_rect(boxes[item]);
        sum = vec2_add(sum, rect.min);
        squares = vec2_add(squares, (Vec2){rect.min.x * rect.min.x, rect.min.y * rect.min.y});
        lengths = vec2_add(lengths, rect_size(rect));
    }
    const double across = (squares.x * count - sum.x * sum.x) * lengths.y * lengths.y;
    const double down = (squares.y * count - sum.y * sum.y) * lengths.x * lengths.x;
    return sweep->vertical ? across <= TURN_AT * down : down > TURN_AT * across;
}

static int by_low(const void *a, const void *b) {
    return ORDER_OF(((const Entry *)a)->low, ((const Entry *)b)->low);
}

// An insertion sort that gives up when the order turns out to be far from right.
static bool mend_order(Entry *order, size_t count) {
    size_t shifts = 0;
    for (size_t i = 1; i < count && shifts <= SHIFTS_PER_BOX * count; i++) {
        const Entry entry = order[i];
        size_t place = i;
        for (; place > 0 && order[place - 1].low > entry.low; place--) {
            order[place] = order[place - 1];
        }
        order[place] = entry;
        shifts += i - place;
    }
    return shifts <= SHIFTS_PER_BOX * count;
}

static void put(Sweep *sweep, uint32_t place, uint32_t item, Aabb box) {
    aabb_array_put(&sweep->sorted, place, item, box);
    sweep->places.items[item] = place;
    sweep->longest = real_max(sweep->longest, (double)high_of(sweep, box) - low_of(sweep, box));
}

static bool sap_build(Broad *broad) {
    Sweep *sweep = broad->state;
    const Aabb *boxes = broad->boxes;
    if (!try_reserve(broad->allocator, &sweep->order, broad->count) ||
        !try_resize(broad->allocator, &sweep->places, broad->count)) {
        return false;
    }
    sweep->vertical = should_be_vertical(sweep, boxes, broad->count);
    // Last tick's order, less the items that are gone, plus those that are new.
    sweep->order.count = 0;
    for (uint32_t place = 0; place < sweep->sorted.count || place < broad->count; place++) {
        const uint32_t item =
            place < sweep->sorted.count ? aabb_array_item(&sweep->sorted, place) : place;
        if (item < broad->count) {
            sweep->order.items[sweep->order.count++] = (Entry){low_of(sweep, boxes[item]), item};
        }
    }
    if (!mend_order(sweep->order.items, sweep->order.count)) {
        array_sort(&sweep->order, by_low);
    }
    if (!aabb_array_resize(broad->allocator, &sweep->sorted, broad->count)) {
        return false;
    }
    sweep->longest = 0;
    for (uint32_t place = 0; place < broad->count; place++) {
        put(sweep, place, sweep->order.items[place].item, boxes[sweep->order.items[place].item]);
    }
    return true;
}

// The first of `count` places from `first` whose box starts after `edge`: a binary search.
static uint32_t first_after(const Sweep *sweep, uint32_t first, uint32_t count, double edge) {
    for (; count > 1; count -= count / 2) {
        first += low_at(sweep, first + count / 2 - 1) <= edge ? count / 2 : 0;
    }
    return first + (count && low_at(sweep, first) <= edge);
}

static void sap_find_pairs(Broad *broad) {
    const Sweep *sweep = broad->state;
    for (uint32_t place = 0; place < broad->count && !broad_exhausted(broad); place++) {
        const Search search = aabb_array_search_for(&sweep->sorted, place, broad);
        // The end is seldom far, so gallop towards it before searching.
        const float high = high_of(sweep, search.box);
        const uint32_t left = broad->count - place - 1;
        uint32_t span = 8 * LANES;
        while (span < left && low_at(sweep, place + span) <= high) {
            span *= 2;
        }
        const uint32_t end = first_after(sweep, place + 1, span < left ? span : left, high);
        aabb_array_search(&sweep->sorted, place + 1, end, &search);
    }
}

static bool sap_move(Broad *broad, uint32_t item, Aabb box) {
    Sweep *sweep = broad->state;
    const AabbArray *sorted = &sweep->sorted;
    uint32_t place = sweep->places.items[item];
    for (; place > 0 && low_at(sweep, place - 1) > low_of(sweep, box); place--) {
        put(sweep, place, aabb_array_item(sorted, place - 1), aabb_array_box(sorted, place - 1));
    }
    for (; place + 1 < sorted->count && low_at(sweep, place + 1) < low_of(sweep, box); place++) {
        put(sweep, place, aabb_array_item(sorted, place + 1), aabb_array_box(sorted, place + 1));
    }
    put(sweep, place, item, box);
    return true;
}

static void sap_query(Broad *broad, uint32_t asker, Aabb box) {
    const Sweep *sweep = broad->state;
    const double too_early = nextafter(low_of(sweep, box) - sweep->longest, -INFINITY);
    const uint32_t from = first_after(sweep, 0, broad->count, too_early);
    const uint32_t to = first_after(sweep, from, broad->count - from, high_of(sweep, box));
    aabb_array_search(&sweep->sorted, from, to, &(Search){broad, asker, box});
}

// Each box's interval, as a band across the view. Its count is how many boxes start inside it.
static void sap_visit(const Broad *broad, const Visitor *visitor) {
    const Sweep *sweep = broad->state;
    for (uint32_t place = 0; place < broad->count; place++) {
        const Aabb box = aabb_array_box(&sweep->sorted, place);
        const Rect rect = aabb_rect(box);
        const Rect view = visitor->view;
        const Rect band = sweep->vertical
                              ? (Rect){{view.min.x, rect.min.y}, {view.max.x, rect.max.y}}
                              : (Rect){{rect.min.x, view.min.y}, {rect.max.x, view.max.y}};
        if (rect_overlaps(band, view)) {
            const uint32_t end =
                first_after(sweep, place, broad->count - place, high_of(sweep, box));
            visitor->visit(visitor->context, (carom_Region){band, sweep->vertical, end - place});
        }
    }
}

static size_t sap_memory(const Broad *broad) {
    const Sweep *sweep = broad->state;
    return aabb_array_memory(&sweep->sorted) + array_bytes(&sweep->order) +
           array_bytes(&sweep->places);
}

static void sap_release(Broad *broad) {
    Sweep *sweep = broad->state;
    aabb_array_free(broad->allocator, &sweep->sorted);
    array_release(broad->allocator, &sweep->order);
    array_release(broad->allocator, &sweep->places);
}

const BroadMethod sap_method = {
    .name = "sap",
    .title = "Sweep and prune",
    .summary = "Boxes sorted along one axis",
    .legend = "each moving body's span, hotter and higher as it overlaps more",
    .color = 0xF0E442,
    .structure = CAROM_STRUCTURE_INTERVALS,
    .state_size = sizeof(Sweep),
    .build = sap_build,
    .find_pairs = sap_find_pairs,
    .move = sap_move,
    .query = sap_query,
    .visit = sap_visit,
    .memory = sap_memory,
    .release = sap_release,
};
