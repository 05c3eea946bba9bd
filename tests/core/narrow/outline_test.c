#include "base/random.h"
#include "shape/shape.h"
#include "shape/split.h"
#include "support/check.h"

// Random points, with crossed edges swapped until none is left. On a lattice many are collinear.
static bool random_outline(Outline *outline, Random *random) {
    const bool lattice = random_chance(random, 0.5);
    outline->count = 3 + (int)random_below(random, lattice ? 14 : 62);
    for (int i = 0; i < outline->count; i++) {
        const Vec2 point = random_point(random, (Vec2){12, 12});
        outline->points[i] = lattice ? (Vec2){floor(point.x), floor(point.y)} : point;
    }
    Vec2 *points = outline->points;
    for (int round = 0; round < 12 * outline->count; round++) {
        const int i = round % outline->count;
        for (int j = i + 2; j < outline->count - (i == 0); j++) {
            if (outline_segments_meet(points[i], points[i + 1], points[j],
                                      outline_at(outline, j + 1))) {
                for (int low = i + 1, high = j; low < high; low++, high--) {
                    const Vec2 kept = points[low];
                    points[low] = points[high];
                    points[high] = kept;
                }
            }
        }
    }
    Error error;
    return outline_prepare(outline, &error);
}

static void for_random_outlines(void (*check)(const Outline *outline, Random *random)) {
    Random random = {7};
    for (int made = 0; made < 300;) {
        Outline outline;
        if (random_outline(&outline, &random)) {
            check(&outline, &random);
            made++;
        }
    }
}

static double take_total_area(OutlineList *parts) {
    double sum = 0;
    ARRAY_EACH (const Outline, part, parts) {
        sum += outline_area(part);
    }
    array_free(parts);
    return sum;
}

static void check_convex_pieces(const Outline *outline, Random *random) {
    (void)random;
    OutlineList pieces = {0};
    assert_true(split_into_convex(outline, &pieces));
    ARRAY_EACH (const Outline, piece, &pieces) {
        for (int i = 0; i < piece->count; i++) {
            assert_true(outline_turn(outline_at(piece, i - 1), piece->points[i],
                                     outline_at(piece, i + 1)) > 0);
        }
    }
    assert_near(take_total_area(&pieces), outline_area(outline), 1e-9);
}

TEST(convex_pieces_cover_any_simple_outline) {
    for_random_outlines(check_convex_pieces);
}

static void check_cut(const Outline *outline, Random *random) {
    const Vec2 point = random_point(random, (Vec2){12, 12});
    const Vec2 normal = random_vector(random, 1, 1);
    OutlineList parts = {0};
    split_by_line(outline, point, normal, &parts);
    split_by_line(outline, point, vec2_negate(normal), &parts);
    const double area = take_total_area(&parts);
    // A cut adds corners, and a part with too many is dropped.
    assert_between(area, outline->count < 48 ? outline_area(outline) - 1e-9 : 0,
                   outline_area(outline) + 1e-9);
}

TEST(the_two_sides_of_a_cut_add_up) {
    for_random_outlines(check_cut);
}

static void check_smallest_box(const Outline *outline, Random *random) {
    (void)random;
    const OrientedBox box = outline_smallest_box(outline);
    for (int i = 0; i < outline->count; i++) {
        const Vec2 local = vec2_unrotate(vec2_sub(outline->points[i], box.centre), box.heading);
        assert_at_most(fabs(local.x), box.half_size.x + 1e-9);
        assert_at_most(fabs(local.y), box.half_size.y + 1e-9);
    }
    for (int angle = 0; angle < 90; angle++) {
        Rect span = RECT_EMPTY;
        for (int i = 0; i < outline->count; i++) {
            span = rect_include(span, vec2_rotate(outline->points[i], trig_heading(angle)));
        }
        assert_at_most(4 * box.half_size.x * box.half_size.y,
                       rect_size(span).x * rect_size(span).y + 1e-9);
    }
}

TEST(no_angle_gives_a_smaller_box) {
    for_random_outlines(check_smallest_box);
}

TEST(a_plate_has_the_textbook_mass_properties) {
    // A 6 by 2 rectangle, wound backwards, with a repeated and a collinear point.
    const Outline outline = {{{10, 10}, {10, 12}, {13, 12}, {16, 12}, {16, 12}, {16, 10}}, 6};
    Vec2 centroid;
    Error error;
    Hull *hull = must(hull_from_outline(outline, &centroid, &error));
    assert_int_equal(hull->outline.count, 4);
    assert_near(vec2_distance(centroid, (Vec2){13, 11}), 0, 1e-12);
    assert_near(hull->area, 12, 1e-12);
    assert_near(hull->unit_inertia, (36 + 4) / 12.0, 1e-12);
    assert_near(hull->radius, sqrt(10), 1e-12);
    hull_release(hull);
}

TEST(a_tile_map_says_what_occupies_a_tile) {
    TileMap map = {10, 4, 2, {0}};
    array_append(&map.tiles, "XX.SXX.X", 8);
    assert_int_equal(tilemap_tile(&map, 3, 0), 'S');
    assert_int_equal(tilemap_tile(&map, 4, 0), TILE_EMPTY);
    RectList rects = {0};
    tilemap_solid_rects(&map, &rects);
    assert_int_equal(rects.count, 5); // three runs along rows, and two down columns
    array_free(&rects);
    array_free(&map.tiles);
}

TEST(runs_cover_the_solid_tiles_and_a_single_tile_only_when_it_is_alone) {
    Random random = {7};
    TileMap map = {10, 20, 20, {0}};
    for (int i = 0; i < 400; i++) {
        array_push(&map.tiles, random_bits(&random) % 8 < 5 ? TILE_SOLID : TILE_EMPTY);
    }
    RectList rects = {0};
    tilemap_solid_rects(&map, &rects);
    for (int i = 0; i < 400; i++) {
        int runs = 0;
        bool single = false;
        ARRAY_EACH (const Rect, rect, &rects) {
            if (rect_contains(*rect, rect_centre(tilemap_tile_rect(&map, i % 20, i / 20)))) {
                runs++;
                single |= vec2_taxicab(rect_size(*rect)) == 20;
            }
        }
        assert_int_equal(runs > 0, map.tiles.items[i] == TILE_SOLID);
        assert_true(!single || runs == 1);
    }
    array_free(&rects);
    array_free(&map.tiles);
}

RUN_TESTS(CASE(convex_pieces_cover_any_simple_outline), CASE(the_two_sides_of_a_cut_add_up),
          CASE(no_angle_gives_a_smaller_box), CASE(a_plate_has_the_textbook_mass_properties),
          CASE(a_tile_map_says_what_occupies_a_tile),
          CASE(runs_cover_the_solid_tiles_and_a_single_tile_only_when_it_is_alone))
