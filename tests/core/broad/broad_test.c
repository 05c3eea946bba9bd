// Every method against a plain double loop, on layouts chosen to trip them.

#include "base/random.h"
#include "core/broad/aabb_array.h"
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

static Aabb make_box(Layout layout, uint32_t index, Random *random) {
    const Vec2 point = random_point(random, (Vec2){400, 300});
    const double size = random_between(random, 2, 20);
    switch (layout) {
    case MIXED_SIZES:
        return aabb_around(
            rect_at(point.x, point.y, pow(2, size - 10), random_between(random, 0, 90)));
    case ONE_POINT:
        return (Aabb){5, 5, 6, 6};
    case EQUAL_EDGES: {
        const float x = floorf((float)point.x / 16) * 16;
        const float y = floorf((float)point.y / 16) * 16;
        return (Aabb){x, y, x + 16, y + 16};
    }
    case SORTED:
        return aabb_around(rect_around((Vec2){index * 3.0, index * 3.0}, 2));
    case FAR_CLUSTERS:
        return aabb_around(rect_around(vec2_step(point, (Vec2){-65536, 131072}, index % 5), size));
    case COLUMN:
        return aabb_around(rect_around((Vec2){7, point.y * 9}, size));
    default:
        return aabb_around(rect_around(point, size / 2));
    }
}

static int ascending(const void *a, const void *b) {
    const Pair *first = a;
    const Pair *second = b;
    return first->a != second->a ? ORDER_OF(first->a, second->a) : ORDER_OF(first->b, second->b);
}

enum { MOST_BOXES = 2001 };

// Moves and queries are the tick's business, so only the core's own Broad offers them.
typedef struct Subject {
    Allocator allocator;
    Broad broad;
    AabbList boxes;
    Aabb storage[MOST_BOXES];
} Subject;

static Subject *subject_open(const BroadMethod *method) {
    Subject *subject = must(calloc(1, sizeof *subject));
    subject->broad = (Broad){.allocator = &subject->allocator, .method = method};
    subject->boxes.items = subject->storage;
    return subject;
}

static void subject_close(Subject *subject) {
    broad_free(&subject->broad);
    free(subject);
}

static void add_box(Subject *subject, Aabb box) {
    assert_true(subject->boxes.count < MOST_BOXES);
    subject->storage[subject->boxes.count++] = box;
}

static void check_pairs(Subject *subject) {
    const AabbList *boxes = &subject->boxes;
    PairList *found = &subject->broad.pairs;
    broad_build(&subject->broad, &subject->boxes);
    assert_true(broad_find_pairs(&subject->broad, (PairFilter){0}));
    ARRAY_EACH (Pair, pair, found) {
        *pair = pair->a < pair->b ? *pair : (Pair){pair->b, pair->a};
    }
    array_sort(found, ascending);
    size_t next = 0;
    for (uint32_t a = 0; a < boxes->count; a++) {
        for (uint32_t b = a + 1; b < boxes->count; b++) {
            if (aabb_overlap(boxes->items[a], boxes->items[b])) {
                assert_true(next < found->count &&
                            !ascending(&found->items[next++], &(Pair){a, b}));
            }
        }
    }
    assert_int_equal(found->count, next);
}

static void check_query(Broad *broad, const Aabb *boxes, Aabb box) {
    broad_query(broad, 0, box);
    array_sort(&broad->pairs, ascending);
    size_t next = 0;
    for (uint32_t item = 0; item < broad->count; item++) {
        if (aabb_overlap(box, boxes[item])) {
            assert_true(next < broad->pairs.count && broad->pairs.items[next++].b == item);
        }
    }
    assert_int_equal(broad->pairs.count, next);
}

// Some moves are nudges, as after a bounce; others go anywhere.
static void check_moves(Subject *subject, Random *random) {
    Aabb boxes[MOST_BOXES];
    memcpy(boxes, subject->storage, sizeof boxes);
    for (size_t i = 0; i < 2 * subject->boxes.count; i++) {
        const uint32_t item = random_below(random, subject->broad.count);
        const Rect nudged = rect_shift(aabb_rect(boxes[item]), random_vector(random, 0, 6));
        boxes[item] = i % 3 ? aabb_around(nudged) : make_box((Layout)(i % LAYOUTS), item, random);
        broad_move(&subject->broad, item, boxes[item]);
        check_query(&subject->broad, boxes,
                    i % 50 ? boxes[item] : (Aabb){-1e6F, -1e6F, 1e6F, 1e6F});
    }
}

// One Broad for all rounds, since some methods carry their structure from tick to tick.
static void check_layouts(const BroadMethod *method, double cell_size, Random *random) {
    static const uint32_t counts[] = {200, 200, 0, 1, 2, 330, 37};
    Subject *subject = subject_open(method);
    subject->broad.cell_size = cell_size;
    for (size_t round = 0; round < LAYOUTS * COUNT_OF(counts); round++) {
        subject->boxes.count = 0;
        for (uint32_t i = 0; i < counts[round % COUNT_OF(counts)]; i++) {
            add_box(subject, make_box((Layout)(round / COUNT_OF(counts)), i, random));
        }
        for (int tick = 0; tick < 2; tick++) {
            check_pairs(subject);
        }
        check_moves(subject, random);
    }
    subject_close(subject);
}

TEST(every_method_finds_each_pair_once) {
    static const double cells[] = {0, 0.01, 16, 5000};
    Random random = {1};
    assert_non_null(carom_broad_method(5));
    for (size_t i = 0; carom_broad_method(i); i++) {
        check_layouts(carom_broad_method(i), 0, &random);
    }
    for (size_t i = 0; i < COUNT_OF(cells); i++) {
        check_layouts(carom_broad_method(0), cells[i], &random);
        check_layouts(carom_broad_method(5), cells[i], &random);
    }
}

// Strips, blocks and dust of every density give the grid's table every shape of fold.
TEST(the_grid_is_right_however_its_table_folds) {
    Random random = {4};
    Subject *subject = subject_open(carom_broad_method(0));
    for (int round = 0; round < 400; round++) {
        const Vec2 powers = random_point(&random, (Vec2){9, 9});
        const Vec2 area = {4 * exp2(powers.x), 4 * exp2(powers.y)};
        const double largest = exp2(random_between(&random, 2, 9));
        subject->boxes.count = 0;
        for (uint32_t count = 1 + random_below(&random, 120); subject->boxes.count < count;) {
            const Vec2 point = random_point(&random, area);
            const double side = random_chance(&random, 0.1) ? largest : 8;
            const Vec2 size = random_point(&random, (Vec2){side, side});
            add_box(subject, aabb_around(rect_at(point.x, point.y, size.x, size.y)));
        }
        subject->broad.cell_size = round % 2 ? 0 : random_between(&random, 1, 30);
        check_pairs(subject);
        check_moves(subject, &random);
    }
    subject_close(subject);
}

static void expect_neighbours(void *context, const Check *check) {
    const Broad *broad = context;
    const Aabb both = aabb_union(check->boxes[0], check->boxes[1]);
    assert_at_most(aabb_size(both), 3 * broad->cell_in_use);
}

TEST(in_a_small_scene_the_grid_checks_only_neighbours) {
    Random random = {5};
    Subject *subject = subject_open(carom_broad_method(0));
    for (int i = 0; i < 50; i++) {
        add_box(subject, aabb_around(rect_around(random_point(&random, (Vec2){800, 600}), 18)));
    }
    subject->broad.watcher = (Watcher){expect_neighbours, &subject->broad};
    check_pairs(subject);
    assert_in_range(subject->broad.checks, 1, 169);
    subject_close(subject);
}

TEST(the_grid_follows_the_body_count_not_the_area) {
    Random random = {2};
    Subject *subject = subject_open(carom_broad_method(0));
    for (int i = 0; i < 2000; i++) {
        add_box(subject, aabb_around(rect_around(random_point(&random, (Vec2){1e6, 1e6}), 2)));
    }
    add_box(subject, (Aabb){0, 0, 5000, 5000});
    check_pairs(subject);
    assert_in_range(broad_memory(&subject->broad), 1, 60 * subject->boxes.count);
    assert_in_range(subject->broad.checks, 0, 5 * subject->boxes.count);
    subject_close(subject);
}

TEST(every_method_logs_its_checks_and_stops_at_a_limit) {
    Aabb boxes[1000];
    for (size_t i = 0; i < COUNT_OF(boxes); i++) {
        boxes[i] = (Aabb){0, 0, 1, 1};
    }
    for (size_t i = 0; carom_broad_method(i); i++) {
        carom_Broad *broad = must(carom_broad_create(carom_broad_method(i), NULL, NULL));
        carom_SearchDef def = {
            .boxes = {boxes, COUNT_OF(boxes)}, .check_limit = 5000, .log_limit = SIZE_MAX};
        carom_Search search;
        assert_true(carom_broad_search(broad, &def, &search, NULL) && search.gave_up);
        assert_in_range(search.checks, 5001, 8000);
        assert_int_equal(search.log.count, search.checks);
        def = (carom_SearchDef){.boxes = def.boxes, .pair_limit = 5000, .log_limit = 10};
        assert_true(carom_broad_search(broad, &def, &search, NULL) && search.gave_up);
        assert_in_range(search.pairs.count, 5001, 8000);
        assert_int_equal(search.log.count, 10);
        carom_broad_destroy(broad);
    }
}

TEST(vector_instructions_give_the_same_bits_as_plain_code) {
    Random random = {3};
    Allocator allocator = {0};
    AabbArray array = {0};
    assert_true(aabb_array_resize(&allocator, &array, 500));
    for (uint32_t i = 0; i < array.count; i++) {
        aabb_array_put(&array, i, i, make_box(i % 2 ? EQUAL_EDGES : MIXED_SIZES, i, &random));
    }
    for (uint32_t i = 0; i < 20 * array.count; i++) {
        const Aabb box = make_box(i % 3 ? EQUAL_EDGES : MIXED_SIZES, i, &random);
        const Packed *block = array.boxes.items + i % array.count;
        assert_int_equal(lanes_overlap(block, lanes_limits(lanes_pack(box))),
                         lanes_overlap_plain(block, lanes_limits(lanes_pack(box))));
        assert_int_equal(lanes_overlap(block, lanes_limits(lanes_pack(box))) & 1U,
                         aabb_overlap(lanes_unpack(*block), box));
    }
    aabb_array_free(&allocator, &array);
}

RUN_TESTS(CASE(every_method_finds_each_pair_once), CASE(the_grid_is_right_however_its_table_folds),
          CASE(in_a_small_scene_the_grid_checks_only_neighbours),
          CASE(the_grid_follows_the_body_count_not_the_area),
          CASE(every_method_logs_its_checks_and_stops_at_a_limit),
          CASE(vector_instructions_give_the_same_bits_as_plain_code))
