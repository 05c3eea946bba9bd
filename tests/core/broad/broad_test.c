// Every method against a plain double loop, on layouts chosen to trip them.

#include "base/random.h"
#include "broad/shelf.h"
#include "support/check.h"

typedef enum Layout {
    EVEN,
    MIXED_SIZES,
    ONE_POINT,
    EQUAL_EDGES,
    SORTED,
    FAR_CLUSTERS,
    COLUMN,
    LAYOUTS
} Layout;

static Bounds make_box(Layout layout, uint32_t index, Random *random) {
    const Vec2 point = random_point(random, (Vec2){400, 300});
    const double size = random_between(random, 2, 20);
    switch (layout) {
    case MIXED_SIZES:
        return bounds_around(
            rect_at(point.x, point.y, pow(2, size - 10), random_between(random, 0, 90)));
    case ONE_POINT:
        return (Bounds){5, 5, 6, 6};
    case EQUAL_EDGES: {
        const float x = floorf((float)point.x / 16) * 16;
        const float y = floorf((float)point.y / 16) * 16;
        return (Bounds){x, y, x + 16, y + 16};
    }
    case SORTED:
        return bounds_around(rect_around((Vec2){index * 3.0, index * 3.0}, 2));
    case FAR_CLUSTERS:
        return bounds_around(
            rect_around(vec2_step(point, (Vec2){-65536, 131072}, index % 5), size));
    case COLUMN:
        return bounds_around(rect_around((Vec2){7, point.y * 9}, size));
    default:
        return bounds_around(rect_around(point, size / 2));
    }
}

static int ascending(const void *a, const void *b) {
    const Pair *first = a;
    const Pair *second = b;
    return first->a != second->a ? ORDER_OF(first->a, second->a) : ORDER_OF(first->b, second->b);
}

static void check_pairs(Broad *broad, const BoundsList *boxes, PairList *found) {
    assert_true(broad_find_pairs(broad, found));
    ARRAY_EACH (Pair, pair, found) {
        *pair = pair->a < pair->b ? *pair : (Pair){pair->b, pair->a};
    }
    array_sort(found, ascending);
    size_t next = 0;
    for (uint32_t a = 0; a < boxes->count; a++) {
        for (uint32_t b = a + 1; b < boxes->count; b++) {
            if (bounds_overlap(boxes->items[a], boxes->items[b])) {
                assert_true(next < found->count &&
                            !ascending(&found->items[next++], &(Pair){a, b}));
            }
        }
    }
    assert_int_equal(found->count, next);
}

static void check_query(Broad *broad, const BoundsList *boxes, Bounds box, PairList *found) {
    broad_query(broad, 0, box, found);
    array_sort(found, ascending);
    size_t next = 0;
    for (uint32_t item = 0; item < boxes->count; item++) {
        if (bounds_overlap(box, boxes->items[item])) {
            assert_true(next < found->count && found->items[next++].b == item);
        }
    }
    assert_int_equal(found->count, next);
}

// Some moves are nudges, as after a bounce; others go anywhere.
static void check_moves(Broad *broad, const BoundsList *built, Random *random, PairList *found) {
    BoundsList boxes = {0};
    array_copy(&boxes, built);
    for (size_t i = 0; i < 2 * boxes.count; i++) {
        const uint32_t item = random_below(random, (uint32_t)boxes.count);
        const Rect nudged = rect_shift(bounds_rect(boxes.items[item]), random_vector(random, 0, 6));
        boxes.items[item] =
            i % 3 ? bounds_around(nudged) : make_box((Layout)(i % LAYOUTS), item, random);
        broad_move(broad, item, boxes.items[item]);
        check_query(broad, &boxes, i % 50 ? boxes.items[item] : (Bounds){-1e6F, -1e6F, 1e6F, 1e6F},
                    found);
    }
    array_free(&boxes);
}

TEST(every_method_finds_each_pair_once) {
    static const uint32_t counts[] = {200, 200, 0, 1, 2, 330, 37};
    static const double cells[] = {0, 0.01, 16, 5000};
    Random random = {1};
    BoundsList boxes = {0};
    PairList found = {0};
    for (size_t run = 0; run < BROAD_KINDS + COUNT_OF(cells); run++) {
        // One Broad for all rounds, since some methods carry their structure from tick to tick.
        Broad broad = run < BROAD_KINDS ? (Broad){.kind = (BroadKind)run}
                                        : (Broad){.cell_size = cells[run - BROAD_KINDS]};
        for (size_t round = 0; round < LAYOUTS * COUNT_OF(counts); round++) {
            boxes.count = 0;
            for (uint32_t i = 0; i < counts[round % COUNT_OF(counts)]; i++) {
                array_push(&boxes, make_box((Layout)(round / COUNT_OF(counts)), i, &random));
            }
            for (int tick = 0; tick < 2; tick++) {
                broad_build(&broad, &boxes);
                check_pairs(&broad, &boxes, &found);
            }
            check_moves(&broad, &boxes, &random, &found);
        }
        broad_free(&broad);
    }
    array_free(&boxes);
    array_free(&found);
}

// Strips, blocks and dust of every density give the grid's table every shape of fold.
TEST(the_grid_is_right_however_its_table_folds) {
    Random random = {4};
    BoundsList boxes = {0};
    PairList found = {0};
    Broad broad = {0};
    for (int round = 0; round < 400; round++) {
        const Vec2 powers = random_point(&random, (Vec2){9, 9});
        const Vec2 area = {4 * exp2(powers.x), 4 * exp2(powers.y)};
        const double largest = exp2(random_between(&random, 2, 9));
        boxes.count = 0;
        for (uint32_t count = 1 + random_below(&random, 120); boxes.count < count;) {
            const Vec2 point = random_point(&random, area);
            const double side = random_chance(&random, 0.1) ? largest : 8;
            const Vec2 size = random_point(&random, (Vec2){side, side});
            array_push(&boxes, bounds_around(rect_at(point.x, point.y, size.x, size.y)));
        }
        broad.cell_size = round % 2 ? 0 : random_between(&random, 1, 30);
        broad_build(&broad, &boxes);
        check_pairs(&broad, &boxes, &found);
        check_moves(&broad, &boxes, &random, &found);
    }
    broad_free(&broad);
    array_free(&boxes);
    array_free(&found);
}

TEST(in_a_small_scene_the_grid_checks_only_neighbours) {
    Random random = {5};
    BoundsList boxes = {0};
    PairList found = {0};
    PairList log = {0};
    for (int i = 0; i < 50; i++) {
        array_push(&boxes, bounds_around(rect_around(random_point(&random, (Vec2){800, 600}), 18)));
    }
    Broad broad = {.check_log = &log};
    broad_build(&broad, &boxes);
    check_pairs(&broad, &boxes, &found);
    assert_in_range(log.count, 1, 169);
    ARRAY_EACH (const Pair, check, &log) {
        const Bounds both = bounds_union(boxes.items[check->a], boxes.items[check->b]);
        assert_at_most(bounds_size(both), 3 * broad.cell_in_use);
    }
    broad_free(&broad);
    array_free(&boxes);
    array_free(&found);
    array_free(&log);
}

TEST(the_grid_follows_the_body_count_not_the_area) {
    Random random = {2};
    BoundsList boxes = {0};
    PairList found = {0};
    for (int i = 0; i < 2000; i++) {
        array_push(&boxes, bounds_around(rect_around(random_point(&random, (Vec2){1e6, 1e6}), 2)));
    }
    array_push(&boxes, (Bounds){0, 0, 5000, 5000});
    Broad broad = {0};
    broad_build(&broad, &boxes);
    check_pairs(&broad, &boxes, &found);
    assert_in_range(broad_memory(&broad), 1, 60 * boxes.count);
    assert_in_range(broad.checks, 0, 5 * boxes.count);
    broad_free(&broad);
    array_free(&boxes);
    array_free(&found);
}

TEST(every_method_logs_its_checks_and_stops_at_a_limit) {
    BoundsList boxes = {0};
    PairList found = {0};
    PairList log = {0};
    for (int i = 0; i < 1000; i++) {
        array_push(&boxes, (Bounds){0, 0, 1, 1});
    }
    for (int kind = 0; kind < BROAD_KINDS; kind++) {
        log.count = 0;
        Broad broad = {.kind = (BroadKind)kind, .check_limit = 5000, .check_log = &log};
        broad_build(&broad, &boxes);
        assert_false(broad_find_pairs(&broad, &found));
        assert_in_range(broad.checks, 5001, 8000);
        assert_in_range(log.count, found.count, broad.checks);
        broad_free(&broad);
    }
    array_free(&boxes);
    array_free(&found);
    array_free(&log);
}

TEST(vector_instructions_give_the_same_bits_as_plain_code) {
    Random random = {3};
    Shelf shelf = {0};
    shelf_resize(&shelf, 500);
    for (uint32_t i = 0; i < shelf.count; i++) {
        shelf_put(&shelf, i, i, make_box(i % 2 ? EQUAL_EDGES : MIXED_SIZES, i, &random));
    }
    for (uint32_t i = 0; i < 20 * shelf.count; i++) {
        const Bounds box = make_box(i % 3 ? EQUAL_EDGES : MIXED_SIZES, i, &random);
        const Packed *block = shelf.boxes.items + i % shelf.count;
        assert_int_equal(lanes_overlap(block, lanes_limits(lanes_pack(box))),
                         lanes_overlap_plain(block, lanes_limits(lanes_pack(box))));
        assert_int_equal(lanes_overlap(block, lanes_limits(lanes_pack(box))) & 1U,
                         bounds_overlap(lanes_unpack(*block), box));
    }
    shelf_free(&shelf);
}

RUN_TESTS(CASE(every_method_finds_each_pair_once), CASE(the_grid_is_right_however_its_table_folds),
          CASE(in_a_small_scene_the_grid_checks_only_neighbours),
          CASE(the_grid_follows_the_body_count_not_the_area),
          CASE(every_method_logs_its_checks_and_stops_at_a_limit),
          CASE(vector_instructions_give_the_same_bits_as_plain_code))
