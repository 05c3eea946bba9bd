// What shapes are made into: convex pieces, their BVH, bounding boxes and mass.

#include "support/shapes.h"
#include "support/worlds.h"

static void for_random_polygons(void (*check)(Shape shape, const Outline *outline)) {
    Random random = {7};
    for (int made = 0; made < 300; made++) {
        const Outline outline = test_random_outline(&random);
        const Shape shape = test_polygon(&outline);
        check(shape, &outline);
        carom_shape_release(shape);
    }
}

static Outline outline_of(carom_Convex piece) {
    Outline outline = {.count = piece.count};
    array_copy_bytes(outline.points, piece.points, (size_t)piece.count * sizeof(Vec2));
    return outline;
}

static void check_convex_pieces(Shape shape, const Outline *outline) {
    const carom_Bvh bvh = carom_shape_bvh(shape);
    double area = 0;
    ARRAY_EACH (const carom_BvhNode, node, &bvh) {
        if (node->first_child) {
            continue;
        }
        const Outline piece = outline_of(node->piece);
        for (int i = 0; i < piece.count; i++) {
            const Vec2 next = outline_at(&piece, i + 1);
            assert_true(outline_turn(outline_at(&piece, i - 1), piece.points[i], next) > 0);
            const Vec2 along = vec2_unit(vec2_sub(next, piece.points[i]));
            assert_near(vec2_cross(node->piece.normals[i], along), 1, 1e-12);
        }
        area += outline_area(&piece);
    }
    assert_near(area, outline_area(outline), 1e-9);
}

TEST(convex_pieces_cover_any_simple_outline) {
    for_random_polygons(check_convex_pieces);
}

static void check_within(const carom_Bvh *bvh, int index, const carom_BvhNode *bound) {
    const carom_BvhNode *node = &bvh->items[index];
    for (int i = 0; node->first_child && i < 2; i++) {
        check_within(bvh, node->first_child + i, bound);
    }
    for (int i = 0; !node->first_child && i < node->piece.count; i++) {
        assert_at_most(vec2_distance(node->piece.points[i], bound->centre), bound->radius + 1e-9);
    }
}

static void check_bvh(Shape shape, const Outline *outline) {
    (void)outline;
    const carom_Bvh bvh = carom_shape_bvh(shape);
    check_within(&bvh, 0, &(carom_BvhNode){.radius = shape.radius});
    for (size_t i = 0; i < bvh.count; i++) {
        check_within(&bvh, (int)i, &bvh.items[i]);
    }
}

TEST(each_node_bounds_the_pieces_below_it) {
    for_random_polygons(check_bvh);
    assert_int_equal(carom_shape_bvh(shape_circle(1)).count, 0);
}

static void check_smallest_box(Shape shape, const Outline *outline) {
    const carom_Obb box = carom_mover_obb(&(Mover){shape, {.position = outline_centroid(outline)}});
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
    for_random_polygons(check_smallest_box);
}

TEST(a_plate_has_the_textbook_mass_properties) {
    // A 6 by 2 rectangle, wound backwards, with a repeated and a collinear point.
    const Vec2 points[] = {{10, 10}, {10, 12}, {13, 12}, {16, 12}, {16, 12}, {16, 10}};
    const carom_ShapeDef def = {.kind = CAROM_POLYGON, .points = points, .point_count = 6};
    carom_Body plate = {.motion.position = {9, 9}};
    Vec2 centroid;
    assert_true(carom_shape_make(&def, &plate.shape, &centroid, NULL));
    carom_World *world = carom_world_create(&(carom_WorldDef){.size = {99, 99}}, NULL);
    plate = test_body(world, test_add(world, plate));
    assert_int_equal(carom_shape_def(plate.shape).point_count, 4);
    assert_near(vec2_distance(centroid, (Vec2){13, 11}), 0, 1e-12);
    assert_near(plate.mass, 12, 1e-12);
    assert_near(plate.inertia / plate.mass, (36 + 4) / 12.0, 1e-12);
    assert_near(plate.shape.radius, sqrt(10), 1e-12);
    carom_shape_release(plate.shape);
    carom_world_destroy(world);
}

static Shape tiles_of(int columns, int rows, const char *tiles) {
    return test_shape((carom_ShapeDef){
        .kind = CAROM_TILES, .columns = columns, .rows = rows, .tiles = tiles, .tile_size = 10});
}

TEST(a_tile_map_says_what_occupies_a_tile) {
    const Shape shape = tiles_of(4, 2, "XX.SXX.X");
    assert_memory_equal(carom_shape_def(shape).tiles, "XX.SXX.X", 8);
    // The leaves are three runs along rows, and two down columns.
    assert_int_equal(carom_shape_bvh(shape).count, 2 * 5 - 1);
    carom_shape_release(shape);
}

TEST(runs_cover_the_solid_tiles_and_a_single_tile_only_when_it_is_alone) {
    Random random = {7};
    char tiles[400];
    for (int i = 0; i < 400; i++) {
        tiles[i] = random_bits(&random) % 8 < 5 ? 'X' : '.';
    }
    const Shape shape = tiles_of(20, 20, tiles);
    const carom_Bvh bvh = carom_shape_bvh(shape);
    for (int i = 0; i < 400; i++) {
        const div_t place = div(i, 20);
        int runs = 0;
        bool single = false;
        ARRAY_EACH (const carom_BvhNode, node, &bvh) {
            Rect run = RECT_EMPTY;
            for (int k = 0; !node->first_child && k < node->piece.count; k++) {
                run = rect_include(run, node->piece.points[k]);
            }
            if (rect_contains(run, (Vec2){place.rem * 10 - 95, place.quot * 10 - 95})) {
                runs++;
                single |= vec2_taxicab(rect_size(run)) == 20;
            }
        }
        assert_int_equal(runs > 0, tiles[i] == 'X');
        assert_true(!single || runs == 1);
    }
    carom_shape_release(shape);
}

RUN_TESTS(CASE(convex_pieces_cover_any_simple_outline), CASE(each_node_bounds_the_pieces_below_it),
          CASE(no_angle_gives_a_smaller_box), CASE(a_plate_has_the_textbook_mass_properties),
          CASE(a_tile_map_says_what_occupies_a_tile),
          CASE(runs_cover_the_solid_tiles_and_a_single_tile_only_when_it_is_alone))
