// Broad phases from outside the library give the same results as its own.

#include "support/rig.h"

enum { MOST_ITEMS = 512 };

// Backwards, since no result may depend on the order of the pairs.
static void find_pairs(carom_Broad *broad) {
    const carom_Aabbs boxes = carom_broad_boxes(broad);
    for (uint32_t a = (uint32_t)boxes.count; a-- > 0;) {
        for (uint32_t b = a; b-- > 0;) {
            if (!carom_broad_check(broad, (carom_Pair){a, b}, boxes.items[a], boxes.items[b])) {
                return;
            }
        }
    }
}

typedef struct List {
    carom_Aabb *boxes;
    size_t count;
} List;

static bool build(carom_Broad *broad) {
    List *list = carom_broad_state(broad);
    const carom_Aabbs boxes = carom_broad_boxes(broad);
    assert_in_range(boxes.count, 0, MOST_ITEMS);
    list->boxes = list->boxes ? list->boxes : must(calloc(MOST_ITEMS, sizeof *list->boxes));
    list->count = boxes.count;
    array_copy_bytes(list->boxes, boxes.items, boxes.count * sizeof *boxes.items);
    return true;
}

static bool move(carom_Broad *broad, uint32_t item, carom_Aabb box) {
    List *list = carom_broad_state(broad);
    assert_true(item < list->count);
    list->boxes[item] = box;
    return true;
}

static void query(carom_Broad *broad, uint32_t asker, carom_Aabb box) {
    const List *list = carom_broad_state(broad);
    for (uint32_t item = (uint32_t)list->count; item-- > 0;) {
        carom_broad_check(broad, (carom_Pair){asker, item}, box, list->boxes[item]);
    }
}

static void release(carom_Broad *broad) {
    const List *list = carom_broad_state(broad);
    free(list->boxes);
}

static const carom_BroadMethod methods[] = {
    {.name = "least", .find_pairs = find_pairs},
    {.name = "list",
     .state_size = sizeof(List),
     .build = build,
     .find_pairs = find_pairs,
     .move = move,
     .query = query,
     .release = release},
};

TEST(a_world_ends_on_the_same_bits) {
    for (int seed = 0; seed < 12; seed++) {
        Rig usual = rig_busy(seed);
        Rig own = rig_busy(seed);
        carom_Options options = {.resolver = (carom_Resolver)(seed % 3)};
        test_set_options(usual.world, options);
        options.broad = &methods[seed / 6];
        test_set_options(own.world, options);
        rig_run(&usual, 10, 10);
        rig_run(&own, 10, 10);
        assert_int_equal(carom_world_hash(own.world), carom_world_hash(usual.world));
        assert_true(own.impacts == usual.impacts && own.impacts > 20);
        rig_close(&usual);
        rig_close(&own);
    }
}

static carom_Search search_with(const carom_BroadMethod *method, carom_Aabbs boxes) {
    carom_Broad *broad = must(carom_broad_create(method, NULL, NULL));
    carom_Search search;
    assert_true(carom_broad_search(broad, &(carom_SearchDef){.boxes = boxes}, &search, NULL));
    carom_broad_destroy(broad);
    return search;
}

static void find_one_too_few(carom_Broad *broad) {
    const carom_Aabb *boxes = carom_broad_boxes(broad).items;
    carom_broad_check(broad, (carom_Pair){0, 1}, boxes[0], boxes[1]);
}

TEST(a_signature_tells_whether_two_methods_agree) {
    Rig rig = rig_busy(0);
    carom_Aabbs boxes;
    assert_true(carom_world_boxes(rig.world, 0.1, &boxes, NULL));
    assert_int_equal(boxes.count, carom_body_count(rig.world));
    const carom_Search own = search_with(&methods[0], boxes);
    assert_int_equal(own.checks, boxes.count * (boxes.count - 1) / 2);
    for (size_t i = 0; carom_broad_method(i); i++) {
        assert_int_equal(search_with(carom_broad_method(i), boxes).signature, own.signature);
    }
    rig_close(&rig);

    const carom_BroadMethod faulty = {.name = "faulty", .find_pairs = find_one_too_few};
    const carom_Aabbs chain = {(carom_Aabb[]){{0, 0, 1, 1}, {1, 0, 2, 1}, {2, 0, 3, 1}}, 3};
    assert_int_not_equal(search_with(&faulty, chain).signature,
                         search_with(&methods[0], chain).signature);
}

static bool build_nothing(carom_Broad *broad) {
    (void)broad;
    return false;
}

TEST(a_method_that_runs_out_of_memory_fails_the_tick_and_no_more) {
    const carom_BroadMethod starved = {
        .name = "starved", .build = build_nothing, .find_pairs = find_pairs};
    Rig rig = rig_busy(0);
    const uint64_t hash = carom_world_hash(rig.world);
    test_set_options(rig.world, (carom_Options){.broad = &starved});
    Error error;
    assert_false(carom_step(rig.world, 0.1, &error));
    assert_int_equal(error.code, CAROM_ERROR_MEMORY);
    assert_int_equal(carom_world_hash(rig.world), hash);
    test_set_options(rig.world, (carom_Options){0});
    rig_run(&rig, 10, 1);
    assert_true(rig.impacts > 0);
    rig_close(&rig);
}

// Were a list's functions given the other method's state, they would read far past its end.
TEST(a_method_may_be_written_over_in_the_middle_of_a_tick) {
    Rig usual = rig_busy(0);
    Rig own = rig_busy(0);
    carom_BroadMethod changing = methods[0];
    test_set_options(own.world, (carom_Options){.broad = &changing});
    for (int tick = 1; tick <= 10; tick++) {
        assert_true(carom_step(usual.world, 0.1, NULL));
        assert_true(carom_step_begin(own.world, 0.1, NULL));
        carom_step_until(own.world, (carom_Until){.time = 0.05}, NULL);
        changing = methods[tick % 2];
        assert_int_equal(carom_step_until(own.world, (carom_Until){.time = INFINITY}, NULL),
                         CAROM_AT_END);
        assert_int_equal(carom_world_hash(own.world), carom_world_hash(usual.world));
    }
    rig_close(&usual);
    rig_close(&own);
}

RUN_TESTS(CASE(a_method_may_be_written_over_in_the_middle_of_a_tick),
          CASE(a_world_ends_on_the_same_bits), CASE(a_signature_tells_whether_two_methods_agree),
          CASE(a_method_that_runs_out_of_memory_fails_the_tick_and_no_more))
