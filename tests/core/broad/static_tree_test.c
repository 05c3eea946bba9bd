// The scenery's tree finds just the boxes that overlap, at any count and in any arrangement.

#include "base/hash.h"
#include "base/random.h"
#include "core/broad/methods.h"
#include "core/broad/static_tree.h"
#include "support/check.h"

enum { ASKERS = 100 };

typedef enum Layout { SCATTERED, ALIKE, IN_A_ROW, SOME_LONG, LAYOUTS } Layout;

static Aabb box_at(Layout layout, uint32_t item, Random *random) {
    const double x = layout == IN_A_ROW ? item : random_between(random, 0, 1000);
    const double y = layout == IN_A_ROW ? 500 : random_between(random, 0, 1000);
    const double width = layout == SOME_LONG && item % 10 == 0 ? 900 : 20;
    return aabb_around(layout == ALIKE ? rect_at(400, 400, 200, 200) : rect_at(x, y, width, 20));
}

static uint64_t sum_of(const PairList *pairs) {
    uint64_t sum = 0;
    ARRAY_EACH (const Pair, pair, pairs) {
        sum += hash_integer(hash_integer(HASH_SEED, pair->a), pair->b);
    }
    return sum;
}

static void count_check(void *context, const Check *check) {
    (void)check;
    ++*(uint64_t *)context;
}

static void check_tree(Layout layout, uint32_t count) {
    Allocator allocator = {0};
    Random random = {count};
    Aabb askers[ASKERS];
    for (uint32_t item = 0; item < ASKERS; item++) {
        askers[item] = box_at(SCATTERED, item, &random);
    }
    Broad broad = {
        .allocator = &allocator, .method = broad_method_at(0), .boxes = askers, .count = ASKERS};
    StaticTree tree = {0};
    assert_true(static_tree_reserve(&tree, &allocator, count) &&
                aabb_array_resize(&allocator, &tree.leaves, count));
    for (uint32_t item = 0; item < count; item++) {
        const Aabb box = box_at(layout, item, &random);
        aabb_array_put(&tree.leaves, item, item, box);
        for (uint32_t asker = 0; asker < ASKERS; asker++) {
            broad_check(&broad, (Pair){asker, item}, askers[asker], box);
        }
    }
    const uint64_t wanted = sum_of(&broad.pairs);
    static_tree_build(&tree);

    // A watcher turns the shortcut off, and sees as many checks as that counted.
    uint64_t counted = 0;
    uint64_t seen = 0;
    for (int watched = 0; watched < 2; watched++) {
        broad.checks = broad.pairs.count = 0;
        broad.watcher = (Watcher){watched ? count_check : NULL, &seen};
        assert_true(static_tree_find_pairs(&tree, &broad, (PairFilter){0}));
        assert_int_equal(sum_of(&broad.pairs), wanted);
        counted = watched ? counted : broad.checks;
    }
    assert_int_equal(seen, counted);
    assert_true(layout == ALIKE || counted < (uint64_t)ASKERS * (100 + count / 20));
    broad_free(&broad);
    static_tree_free(&tree, &allocator);
}

TEST(it_finds_what_brute_force_does_with_far_fewer_checks) {
    static const uint32_t counts[] = {1, 7, 8, 9, 16, 17, 63, 64, 65, 511, 513, 4096, 4097};
    for (int layout = 0; layout < LAYOUTS; layout++) {
        for (size_t i = 0; i < COUNT_OF(counts); i++) {
            check_tree((Layout)layout, counts[i]);
        }
    }
}

RUN_TESTS(CASE(it_finds_what_brute_force_does_with_far_fewer_checks))
