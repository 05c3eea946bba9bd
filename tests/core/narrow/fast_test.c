// Each shortcut gives the bits that the plain code gives, and counts the same work.

#include "base/random.h"
#include "core/narrow/advance.h"
#include "core/narrow/fast/box_miss.h"
#include "core/narrow/fast/piece_miss.h"
#include "core/narrow/fast/roots.h"
#include "core/narrow/fast/sat_lanes.h"
#include "core/narrow/fast/single_contact.h"
#include "core/narrow/impact_axis.h"
#include "core/narrow/manifold.h"
#include "core/step/segment.h"
#include "support/rig.h"
#include "support/shapes.h"

enum { SHAPES = 24, TRIALS = 20000 };

// A regular polygon, squashed, and perhaps with one corner drawn out so that it is off centre.
static Shape convex_shape(int corners, Random *random) {
    Outline outline = {.count = corners};
    const double squash = random_between(random, 0.1, 1);
    for (int i = 0; i < corners; i++) {
        const Vec2 point = vec2_scale(trig_heading(360.0 * i / corners), i ? 10 : 8 + 6 * squash);
        outline.points[i] = (Vec2){point.x, point.y * squash};
    }
    return test_polygon(&outline);
}

// The first six are boxes.
static void make_shapes(Shape shapes[SHAPES]) {
    Random random = {1};
    for (int i = 0; i < SHAPES; i++) {
        if (i < 6) {
            const Vec2 size = {i < 3 ? 8 : 16, i % 2 ? 8 : 4};
            shapes[i] = test_shape((carom_ShapeDef){.kind = CAROM_BOX, .size = size});
            assert_true(shape_is_box(shapes[i]));
        } else if (i < 14) {
            shapes[i] = convex_shape(i < 11 ? i - 3 : i, &random);
        } else {
            shapes[i] = test_random_shape((TestShape)(i % TEST_SHAPES), 10, &random);
        }
    }
}

static void release_shapes(Shape *shapes) {
    for (int i = 0; i < SHAPES; i++) {
        carom_shape_release(shapes[i]);
    }
}

static double rounded(double value, double unit) {
    return round(value / unit) * unit;
}

// Every third has round numbers, which make faces lie flush and corners meet.
static Mover random_mover(const Shape *shapes, int trial, Random *random) {
    const int among = trial % 2 ? 6 : SHAPES;
    Mover mover = {shapes[(int)random_between(random, 0, among)],
                   {random_point(random, (Vec2){32, 32}), random_vector(random, 0, 200),
                    random_between(random, -360, 360), random_between(random, -400, 400)}};
    Motion *motion = &mover.motion;
    if (trial % 3 == 0) {
        *motion = (Motion){{rounded(motion->position.x, 4), rounded(motion->position.y, 4)},
                           {rounded(motion->velocity.x, 128), rounded(motion->velocity.y, 128)},
                           rounded(motion->angle, 45),
                           rounded(motion->spin, 720)};
    }
    return mover;
}

// A tracer makes the search go the plain way.
static Toi check_toi(const Mover *a, const Mover *b, double seconds) {
    const Toi quick = toi_of_pair(a, b, seconds);
    const Toi plain = toi_traced(a, b, seconds, (Joins){0}, &(Tracer){.movers = {a, b}});
    assert_int_equal(quick.outcome, plain.outcome);
    assert_int_equal(quick.steps, plain.steps);
    assert_memory_equal(&quick.time, &plain.time, sizeof quick.time);
    assert_memory_equal(&quick.contact, &plain.contact, sizeof quick.contact);
    return quick;
}

static bool check_manifold(Manifold *manifold, const Mover *a, const Mover *b) {
    int steps = 0;
    if (!manifold_is_surely_single(a, b, &steps)) {
        return false;
    }
    manifold_of_pair(manifold, &(Allocator){0}, a, b);
    assert_in_range(manifold->contacts.count, 0, 1);
    assert_int_equal(manifold->steps, steps);
    return true;
}

TEST(a_toi_is_the_same_by_the_shortcuts_before_and_after_a_hit) {
    Shape shapes[SHAPES];
    make_shapes(shapes);
    Random random = {2};
    Manifold manifold = {0};
    int hits = 0;
    int singles = 0;
    for (int trial = 0; trial < TRIALS; trial++) {
        Mover a = random_mover(shapes, trial, &random);
        Mover b = random_mover(shapes, trial, &random);
        const double seconds = trial % 5 ? 0.0625 : 1;
        const Toi toi = check_toi(&a, &b, seconds);
        if (toi.outcome == TOI_HIT) {
            a = mover_after(&a, toi.time);
            b = mover_after(&b, toi.time);
            hits++;
            singles += check_manifold(&manifold, &a, &b);
            // They touch, and now part, or slide.
            b.motion.velocity = vec2_step(a.motion.velocity, toi.contact.normal, trial % 7 * 16);
            check_toi(&a, &b, seconds);
        }
    }
    assert_true(hits > TRIALS / 5 && singles > hits / 10);
    array_release(&(Allocator){0}, &manifold.contacts);
    release_shapes(shapes);
}

static bool boxes_surely_miss(const Mover *a, const Mover *b, double seconds) {
    BoxPairs pairs = {0};
    for (int lane = 0; lane < BOX_PAIRS; lane++) {
        box_pairs_put(&pairs, lane, a, b, seconds);
    }
    const unsigned misses = box_pairs_surely_miss(&pairs);
    assert_true(misses == 0 || misses == (1U << BOX_PAIRS) - 1);
    return misses;
}

static bool check_miss(const Mover *a, const Mover *b, double seconds) {
    if (!boxes_surely_miss(a, b, seconds)) {
        return false;
    }
    const Toi toi = check_toi(a, b, seconds);
    assert_int_equal(toi.outcome, TOI_MISS);
    assert_int_equal(toi.steps, BOX_MISS_STEPS);
    return true;
}

// Boxes of any size, some as thin as a hair. Each miss is drawn out until it only just is one.
TEST(a_sure_miss_of_boxes_is_a_miss_in_one_step) {
    Random random = {5};
    int misses = 0;
    int partings = 0;
    for (int trial = 0; trial < TRIALS; trial++) {
        const double scale = ldexp(1, trial % 19 - 6);
        Mover pair[2];
        for (int i = 0; i < 2; i++) {
            const Vec2 size = {random_between(&random, 4, 16),
                               ldexp(16, -(int)random_below(&random, 8))};
            const Shape box =
                test_shape((carom_ShapeDef){.kind = CAROM_BOX, .size = vec2_scale(size, scale)});
            pair[i] = random_mover((Shape[]){box, box, box, box, box, box}, 2 * trial + 1, &random);
            pair[i].motion.position = vec2_scale(pair[i].motion.position, scale / 2);
            pair[i].motion.velocity = vec2_scale(pair[i].motion.velocity, scale);
        }
        double seconds = 0.01;
        misses += boxes_surely_miss(&pair[0], &pair[1], seconds);
        for (int halvings = 0; halvings < 12; halvings++) {
            seconds += check_miss(&pair[0], &pair[1], seconds)
                           ? ldexp(0.05, -halvings)
                           : -real_min(ldexp(0.05, -halvings), seconds / 2);
        }
        const Toi toi = toi_of_pair(&pair[0], &pair[1], 0.05);
        if (toi.outcome == TOI_HIT && toi.time > 0) {
            Mover after[2] = {mover_after(&pair[0], toi.time), mover_after(&pair[1], toi.time)};
            after[1].motion.velocity =
                vec2_step(after[0].motion.velocity, toi.contact.normal, trial % 7 * 16 * scale);
            partings += check_miss(&after[0], &after[1], 0.01);
        }
        carom_shape_release(pair[0].shape);
        carom_shape_release(pair[1].shape);
    }
    assert_true(misses > TRIALS / 10 && partings > TRIALS / 50);
}

// Each miss is drawn out until it only just is one.
TEST(a_sure_miss_of_pieces_is_a_miss_in_one_step) {
    Shape shapes[SHAPES];
    make_shapes(shapes);
    Random random = {7};
    int misses = 0;
    for (int trial = 0; trial < TRIALS; trial += 2) {
        const Mover a = random_mover(shapes, trial, &random);
        const Mover b = random_mover(shapes, trial, &random);
        if (!shape_is_one_piece(a.shape) || !shape_is_one_piece(b.shape)) {
            continue;
        }
        PosedPiece pieces[2];
        pose_roots(pieces, &a, &b);
        double sure = 0;
        for (int halvings = 2; halvings < 40; halvings++) {
            const double longer = sure + ldexp(1, -halvings);
            sure = pieces_surely_miss(&pieces[0], &pieces[1], longer) ? longer : sure;
        }
        if (sure > 0) {
            Tracer tracer = {.movers = {&a, &b}};
            const PieceToi plain = advance_convex(&pieces[0], &pieces[1], sure, NULL, &tracer);
            assert_int_equal(plain.outcome, TOI_MISS);
            assert_int_equal(plain.steps, 1);
            misses++;
        }
    }
    assert_true(misses > TRIALS / 20);
    release_shapes(shapes);
}

TEST(two_headings_at_once_have_the_same_bits) {
    Random random = {6};
    for (int trial = 0; trial < TRIALS; trial++) {
        const double start = random_between(&random, -1000, 1000);
        const Real2 starts = {trial % 2 ? start : rounded(start, 15),
                              trial % 5 ? -start / 4 : -0.0};
        const Real2 angles = trial % 3 ? starts : starts + random_between(&random, -30, 30);
        const Quadrants quadrants = quadrants_of(starts);
        const Vec2x2 both = headings_in(&quadrants, angles);
        for (int lane = 0; lane < 2; lane++) {
            const Vec2 headings[2] = {vec2x2_at(both, lane), trig_heading(angles[lane])};
            assert_memory_equal(&headings[0], &headings[1], sizeof(Vec2));
        }
    }
}

static const Axis *next_usable(const AxisSet *set, const Axis *axis) {
    while (axis < set->axes + set->count && !axis_is_usable(set, axis)) {
        axis++;
    }
    return axis < set->axes + set->count ? axis : NULL;
}

static void check_axes(const PosedPiece *a, const PosedPiece *b) {
    AxisSet plain;
    AxisSet quick;
    sat_find_axes(&plain, a, b);
    sat_find_usable_axes(&quick, a, b);
    const Axis *kept = next_usable(&quick, quick.axes);
    for (const Axis *axis = plain.axes; (axis = next_usable(&plain, axis)); axis++) {
        assert_non_null(kept);
        assert_true(kept->gap == axis->gap);
        assert_int_equal(kept == quick.widest, axis == plain.widest);
        assert_memory_equal(&kept->normal, &axis->normal, sizeof(Vec2));
        assert_memory_equal(kept->pair->points, axis->pair->points,
                            (size_t)axis->pair->count * sizeof(Vec2));
        kept = next_usable(&quick, kept + 1);
    }
    assert_null(kept);
}

TEST(every_usable_axis_is_kept_in_its_order) {
    Shape shapes[SHAPES];
    make_shapes(shapes);
    Random random = {4};
    for (int trial = 0; trial < TRIALS; trial++) {
        const Mover a = random_mover(shapes, trial, &random);
        const Mover b = random_mover(shapes, trial, &random);
        if (shape_is_one_piece(a.shape) && shape_is_one_piece(b.shape)) {
            PosedPiece pieces[2];
            pose_roots(pieces, &a, &b);
            check_axes(&pieces[0], &pieces[1]);
        }
    }
    release_shapes(shapes);
}

// One corner is on the face, and the next hangs over the face's end, ever nearer to lying flat.
TEST(a_side_that_all_but_lies_on_an_edge_is_no_single_contact) {
    const Shape box = test_shape((carom_ShapeDef){.kind = CAROM_BOX, .size = {8, 8}});
    const Mover below = {box, {.angle = 0}};
    Manifold manifold = {0};
    int singles = 0;
    int doubles = 0;
    for (int tilt = 0; tilt < 40; tilt++) {
        for (int inset = 0; inset < 30; inset++) {
            const double angle = -ldexp(30, -tilt);
            const Vec2 corner = vec2_rotate((Vec2){-4, 4}, trig_heading(angle));
            const Vec2 place = vec2_sub((Vec2){4 - ldexp(4, -inset), -4}, corner);
            const Mover above = {box, {.position = place, .angle = angle}};
            singles += check_manifold(&manifold, &below, &above);
            manifold_of_pair(&manifold, &(Allocator){0}, &below, &above);
            doubles += manifold.contacts.count > 1;
        }
    }
    assert_true(singles > 20 && doubles > 20);
    array_release(&(Allocator){0}, &manifold.contacts);
    carom_shape_release(box);
}

TEST(a_compound_gets_the_same_box_by_the_shortcut) {
    Shape shapes[SHAPES];
    make_shapes(shapes);
    const Arena arena = {.size = {48, 48}, .edges = CAROM_WALLS};
    Random random = {3};
    int covered = 0;
    for (int trial = 0; trial < TRIALS; trial++) {
        const Mover mover = random_mover(shapes, trial, &random);
        Aabb box;
        if (mover.shape.compound && segment_plan_quickly(&arena, &mover, 0.03125, 6, &box)) {
            const PathSegment plain = segment_plan_any(&arena, &mover, true, 0.03125, 6);
            assert_false(plain.cut_short);
            assert_memory_equal(&box, &plain.box, sizeof box);
            covered++;
        }
    }
    assert_true(covered > TRIALS / 10);
    release_shapes(shapes);
}

RUN_TESTS(CASE(a_toi_is_the_same_by_the_shortcuts_before_and_after_a_hit),
          CASE(a_sure_miss_of_boxes_is_a_miss_in_one_step),
          CASE(a_sure_miss_of_pieces_is_a_miss_in_one_step),
          CASE(two_headings_at_once_have_the_same_bits),
          CASE(every_usable_axis_is_kept_in_its_order),
          CASE(a_side_that_all_but_lies_on_an_edge_is_no_single_contact),
          CASE(a_compound_gets_the_same_box_by_the_shortcut))
