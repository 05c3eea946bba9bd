// The narrow phase's list of comparisons is true of the shapes, and of the answer that it gives.

#include "base/random.h"
#include "base/trig.h"
#include "support/rig.h"

enum { MOST_TESTS = 20000, BODIES = 4 };

static Rig open_shapes(void) {
    return rig_open("arena w=900 h=900\ncircle x=100 y=100 r=12\nbox x=300 y=100 w=50 h=9\n"
                    "polygon x=500 y=100 points=0:0/40:0/40:10/10:10/10:40/0:40\n"
                    "polygon x=700 y=100 points=0:0/50:0/50:30/40:30/40:9/9:9/9:30/0:30\n");
}

static Mover random_mover(const Rig *rig, int index, Random *random) {
    carom_Body body;
    assert_true(carom_body_get(rig->world, (carom_Id)(1 + index % BODIES), &body, NULL));
    return (Mover){body.shape,
                   {random_point(random, (Vec2){70, 70}), random_vector(random, 0, 200),
                    random_between(random, 0, 360), random_between(random, -90, 90)}};
}

static void check_shadow(const carom_Test *test, int side, const Mover *mover) {
    static const Vec2 centre = {0, 0};
    const carom_Bvh bvh = carom_shape_bvh(mover->shape);
    const carom_Convex piece = bvh.count ? bvh.items[test->nodes[side]].piece
                                         : (carom_Convex){&centre, NULL, 1, mover->shape.radius};
    const Motion then = motion_after(mover->motion, test->time);
    double low = INFINITY;
    double high = -INFINITY;
    for (int i = 0; i < piece.count; i++) {
        const Vec2 arm = vec2_rotate(piece.points[i], trig_heading(then.angle));
        low = real_min(low, vec2_dot(test->axis, vec2_add(then.position, arm)) - piece.radius);
        high = real_max(high, vec2_dot(test->axis, vec2_add(then.position, arm)) + piece.radius);
    }
    assert_near(test->shadows[side][0], low, 1e-9);
    assert_near(test->shadows[side][1], high, 1e-9);
}

// Returns when the first two pieces meet.
static double check_tests(const carom_Test *listed, size_t count, const Mover movers[2]) {
    double first = INFINITY;
    assert_in_range(count, 0, MOST_TESTS);
    for (const carom_Test *test = listed; test < listed + count; test++) {
        if (test->kind == CAROM_TEST_AXIS) {
            check_shadow(test, 0, &movers[0]);
            check_shadow(test, 1, &movers[1]);
            const double level = test->shadows[test->owner][1];
            assert_near(test->gap, test->shadows[1 - test->owner][0] - level, 1e-9);
            assert_near(vec2_dot(test->axis, test->edge[0]), level, 1e-9);
        } else if (test->kind == CAROM_TEST_NODES && test->seconds == 0) {
            const double distance = vec2_distance(test->centres[0], test->centres[1]);
            assert_near(test->gap, distance - test->radii[0] - test->radii[1], 1e-9);
            assert_int_equal(test->apart, test->gap > 0);
        } else if (test->kind == CAROM_TEST_PIECES && !test->apart) {
            first = real_min(first, test->time);
        }
    }
    return first;
}

TEST(the_comparisons_add_up_to_the_answer) {
    Rig rig = open_shapes();
    static carom_Test listed[MOST_TESTS];
    Random random = {7};
    int hits = 0;
    for (int i = 1; i < 600; i++) {
        const Mover pair[2] = {random_mover(&rig, i, &random),
                               random_mover(&rig, i / BODIES, &random)};
        if (!pair[0].shape.compound && !pair[1].shape.compound) {
            assert_int_equal(carom_trace_toi(&pair[0], &pair[1], 1, listed, MOST_TESTS), 0);
            continue;
        }
        const bool overlap = carom_mover_separation(&pair[0], &pair[1]).gap <= 0;
        size_t count = carom_trace_separation(&pair[0], &pair[1], 0, listed, MOST_TESTS);
        assert_int_equal(check_tests(listed, count, pair) == 0, overlap);
        count = carom_trace_toi(&pair[0], &pair[1], 1, listed, MOST_TESTS);
        const double first = check_tests(listed, count, pair);
        if (!overlap && isfinite(first)) {
            assert_near(first, carom_mover_toi(&pair[0], &pair[1], 1), 1e-9);
            hits++;
        }
    }
    assert_true(hits > 30);
    rig_close(&rig);
}

TEST(it_counts_past_the_capacity_and_writes_no_further) {
    Rig rig = open_shapes();
    const Mover box = random_mover(&rig, 1, &(Random){1});
    const Mover far = {box.shape, {.position = {500, 0}}};
    carom_Test listed[3] = {[2].gap = 42};
    // The two roots, four axes of each box, and the answer.
    assert_int_equal(carom_trace_separation(&box, &far, INFINITY, listed, 2), 10);
    assert_near(listed[2].gap, 42, 0);
    assert_int_equal(carom_trace_separation(&box, &far, 0, NULL, 0), 1);
    rig_close(&rig);
}

RUN_TESTS(CASE(the_comparisons_add_up_to_the_answer),
          CASE(it_counts_past_the_capacity_and_writes_no_further))
