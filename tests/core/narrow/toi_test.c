// Times of impact and overlap tests, against fine sampling of an independent overlap test.

#include "base/obb.h"
#include "core/narrow/separation.h"
#include "core/narrow/toi.h"
#include "support/oracle.h"
#include "support/shapes.h"
#include "support/worlds.h"

enum { KINDS = TEST_SHAPES, PAIRS_PER_KIND = 20, SAMPLES = 250 };

#define TOLERANCE 2e-4 // px

static Mover random_mover(TestShape kind, Random *random) {
    const double radius = random_between(random, 3, 40);
    Mover mover = {test_random_shape(kind, radius, random), {.angle = 0}};
    if (random_chance(random, 0.8)) {
        mover.motion.angle = random_between(random, 0, 360);
        mover.motion.spin = random_chance(random, 0.8) ? random_between(random, -400, 400) : 0;
    }
    return mover;
}

static double gap_at(const Mover *a, const Mover *b, double time) {
    const Mover first = mover_after(a, time);
    const Mover second = mover_after(b, time);
    return oracle_gap(&first, &second);
}

// No overlap before the time of impact; touching and closing at it.
static Toi check_toi(const Mover *a, const Mover *b) {
    const Toi toi = toi_of_pair(a, b, 1);
    const double clear_until = toi.outcome ? toi.time : 1;
    for (int i = 0; i <= SAMPLES; i++) {
        assert_at_least(gap_at(a, b, clear_until * i / SAMPLES), -TOLERANCE);
    }
    if (toi.outcome == TOI_HIT) {
        assert_near(gap_at(a, b, toi.time), 0, TOLERANCE);
        assert_true(contact_closing_speed(&toi.contact, &a->motion, &b->motion) > 0);
        assert_near(vec2_length(toi.contact.normal), 1, 1e-12);
    }
    return toi;
}

// Runs `check` on pairs of every kind, with the second aimed near the first. It returns hits.
static int for_random_pairs(uint64_t seed, int (*check)(Mover *a, Mover *b, Random *random)) {
    Random random = {seed};
    int hits = 0;
    for (int i = 0; i < KINDS * KINDS * PAIRS_PER_KIND; i++) {
        Mover a = random_mover((TestShape)(i % KINDS), &random);
        Mover b = random_mover((TestShape)(i / KINDS % KINDS), &random);
        const double reach = a.shape.radius + b.shape.radius;
        b.motion.position = random_vector(&random, reach + 1, reach + 30);
        b.motion.velocity = vec2_step(random_vector(&random, 0, 2 * reach), b.motion.position, -2);
        hits += check(&a, &b, &random);
        carom_shape_release(a.shape);
        carom_shape_release(b.shape);
    }
    return hits;
}

static int check_plain(Mover *a, Mover *b, Random *random) {
    a->motion.velocity = random_vector(random, 0, 20);
    return check_toi(a, b).outcome == TOI_HIT;
}

TEST(ordinary_pairs) {
    assert_in_range(for_random_pairs(1, check_plain), 200, 315);
}

// Sampled over the whole second this would prove little, so compare with the same path run slowly.
static int check_fast(Mover *a, Mover *b, Random *random) {
    const Toi slow = check_toi(a, b);
    const double factor = random_between(random, 50, 3000);
    a->motion.spin *= factor;
    b->motion.spin *= factor;
    b->motion.velocity = vec2_scale(b->motion.velocity, factor);
    const Toi fast = toi_of_pair(a, b, 1);
    if (slow.outcome == TOI_HIT) {
        assert_int_equal(fast.outcome, TOI_HIT);
        assert_near(fast.time * factor, slow.time, 1e-6);
    }
    return slow.outcome == TOI_HIT;
}

TEST(fast_pairs) {
    assert_at_least(for_random_pairs(2, check_fast), 200);
}

// Slides the path sideways by bisection until it barely hits, and barely misses.
static int check_grazing(Mover *a, Mover *b, Random *random) {
    (void)random;
    const Vec2 side = vec2_perp(vec2_unit(b->motion.velocity));
    Mover hitting = *b;
    Mover missing = *b;
    missing.motion.position = vec2_step(b->motion.position, side, 300);
    if (toi_of_pair(a, b, 1).outcome != TOI_HIT) {
        return 0;
    }
    for (int i = 0; i < 40; i++) {
        Mover middle = *b;
        middle.motion.position = vec2_lerp(hitting.motion.position, missing.motion.position, 0.5);
        *(toi_of_pair(a, &middle, 1).outcome ? &hitting : &missing) = middle;
    }
    if (gap_at(a, &hitting, 0) <= 0) {
        return 0;
    }
    check_toi(a, &missing);
    const Toi graze = check_toi(a, &hitting);
    assert_at_least(gap_at(a, &missing, graze.time), -TOLERANCE);
    return 1;
}

TEST(grazing_pairs) {
    assert_at_least(for_random_pairs(3, check_grazing), 150);
}

// Starts at the instant of a hit, with new motions that may part, close or slide.
static int check_just_touched(Mover *a, Mover *b, Random *random) {
    const Toi first = toi_of_pair(a, b, 1);
    if (first.outcome != TOI_HIT) {
        return 0;
    }
    *a = mover_after(a, first.time);
    *b = mover_after(b, first.time);
    const Toi again = toi_of_pair(a, b, 1);
    assert_int_equal(again.outcome, TOI_HIT);
    assert_at_most(again.time, 1e-6);
    const double closing = contact_closing_speed(&first.contact, &a->motion, &b->motion);
    const double share = random_chance(random, 0.5) ? 1 : random_between(random, 1, 2);
    b->motion.velocity = vec2_step(b->motion.velocity, first.contact.normal, closing * share);
    check_toi(a, b);
    return 1;
}

TEST(pairs_that_have_just_touched) {
    assert_at_least(for_random_pairs(4, check_just_touched), 200);
}

static int check_separation(Mover *a, Mover *b, Random *random) {
    b->motion.position =
        random_vector(random, 0.3 * a->shape.radius, a->shape.radius + b->shape.radius);
    const Separation found = carom_mover_separation(a, b);
    const double truth = oracle_gap(a, b);
    assert_int_equal(found.gap <= 0, truth <= 0);
    assert_int_equal(separation_within(a, b, 0).gap <= 0, truth <= 0);
    if (truth > 0) {
        assert_at_most(found.gap, truth + 1e-9);
    } else {
        assert_true(rect_overlaps(carom_mover_box(a, 0), carom_mover_box(b, 0)));
        assert_true(obb_overlaps(carom_mover_obb(a), carom_mover_obb(b)));
    }
    return truth <= 0;
}

TEST(overlap_tests_and_bounding_volumes_agree_with_the_oracle) {
    assert_in_range(for_random_pairs(5, check_separation), 100, 280);
}

static int check_swept_box(Mover *a, Mover *b, Random *random) {
    (void)a;
    const double seconds = random_between(random, 0, 0.3);
    const Rect swept = rect_grow(carom_mover_box(b, seconds), 1e-9);
    for (int i = 0; i <= 20; i++) {
        const Mover later = mover_after(b, seconds * i / 20);
        assert_true(rect_contains(swept, carom_mover_box(&later, 0).min));
        assert_true(rect_contains(swept, carom_mover_box(&later, 0).max));
    }
    return 0;
}

TEST(a_swept_box_holds_the_whole_path) {
    for_random_pairs(6, check_swept_box);
}

// A tooth swings round on an arc, which soon leaves the tangent that it started along.
TEST(a_spinning_tooth_comes_round_to_what_is_behind_it) {
    Outline cam = {.count = 32};
    for (int i = 0; i < cam.count; i++) {
        cam.points[i] = vec2_scale(trig_heading(i * 360.0 / cam.count), i ? 70 + i % 2 * 10 : 100);
    }
    const Mover wheel = {test_polygon(&cam), {.spin = 340}};
    for (int angle = 20; angle < 330; angle += 10) {
        const Mover ball = {shape_circle(2), {.position = vec2_scale(trig_heading(angle), 96)}};
        assert_int_not_equal(check_toi(&wheel, &ball).outcome, TOI_MISS);
        assert_between(carom_mover_toi(&wheel, &ball, 1) * 340, angle - 5, angle);
    }
    carom_shape_release(wheel.shape);
}

TEST(the_separating_axis_is_reported) {
    const Shape box = test_shape((carom_ShapeDef){.kind = CAROM_BOX, .size = {40, 10}});
    const Vec2 across = trig_heading(120);
    const Mover a = {box, {.angle = 30}};
    const Mover b = {box, {.position = vec2_scale(across, 13), .angle = 30}};
    const Separation found = carom_mover_separation(&a, &b);
    assert_near(found.gap, 3, 1e-12);
    assert_near(vec2_dot(found.normal, across), 1, 1e-12);
    carom_shape_release(box);
}

TEST(two_polygons_of_64_points_test_few_pairs_of_pieces) {
    Outline gear = {.count = 64};
    for (int i = 0; i < 64; i++) {
        gear.points[i] = vec2_scale(trig_heading(i * 360.0 / 64), i % 2 ? 100 : 80);
    }
    const Shape shape = test_polygon(&gear);
    assert_true(carom_shape_bvh(shape).count > 32);
    const Mover a = {shape, {.angle = 3}};
    const Mover b = {shape, {.position = {195, 0}, .angle = 10}};
    assert_in_range(carom_mover_separation(&a, &b).piece_tests, 1, 25);
    carom_shape_release(shape);
}

RUN_TESTS(CASE(ordinary_pairs), CASE(fast_pairs), CASE(grazing_pairs),
          CASE(pairs_that_have_just_touched),
          CASE(overlap_tests_and_bounding_volumes_agree_with_the_oracle),
          CASE(a_swept_box_holds_the_whole_path),
          CASE(a_spinning_tooth_comes_round_to_what_is_behind_it),
          CASE(the_separating_axis_is_reported),
          CASE(two_polygons_of_64_points_test_few_pairs_of_pieces))
