// Buried edges do not exist: one solid gives the same answers as a polygon, a tile map or boxes.

#include "base/random.h"
#include "base/rect.h"
#include "support/oracle.h"
#include "support/rig.h"

enum { COLUMNS = 12, ROWS = 6, TILE = 20, LEFT = 380, TOP = 440 };

#define TOLERANCE 2e-4 // px

typedef enum Build { AS_POLYGON, AS_TILES, AS_BOXES, AS_TWO_MAPS, BUILDS } Build;

// A random skyline with a random underside. Each column overlaps the next, so it is one polygon.
typedef struct Solid {
    int top[COLUMNS], bottom[COLUMNS];
    carom_World *worlds[BUILDS];
} Solid;

static Vec2 corner_at(double column, double row) {
    return (Vec2){LEFT + TILE * column, TOP + TILE * row};
}

static carom_World *empty_world(void) {
    return must(carom_world_create(&(carom_WorldDef){.size = {1000, 1000}}, NULL));
}

static void add_fixed(carom_World *world, carom_ShapeDef def, Vec2 position) {
    Shape shape;
    Vec2 centre;
    assert_true(carom_shape_make(&def, &shape, &centre, NULL));
    test_add(world, (carom_Body){.type = CAROM_STATIC,
                                 .shape = shape,
                                 .motion.position = vec2_add(position, centre)});
    carom_shape_release(shape);
}

static void add_polygon(carom_World *world, const Vec2 *points, int count) {
    add_fixed(world,
              (carom_ShapeDef){.kind = CAROM_POLYGON, .points = points, .point_count = count},
              (Vec2){0, 0});
}

static void add_map(carom_World *world, const Solid *solid, int first, int columns) {
    char tiles[COLUMNS * ROWS];
    for (int i = 0; i < columns * ROWS; i++) {
        const int column = first + i % columns;
        tiles[i] =
            i / columns >= solid->top[column] && i / columns < solid->bottom[column] ? 'X' : '.';
    }
    add_fixed(world,
              (carom_ShapeDef){.kind = CAROM_TILES,
                               .columns = columns,
                               .rows = ROWS,
                               .tile_size = TILE,
                               .tiles = tiles},
              corner_at(first + columns / 2.0, ROWS / 2.0));
}

static Solid solid_make(Random *random) {
    Solid solid;
    for (int build = 0; build < BUILDS; build++) {
        solid.worlds[build] = empty_world();
    }
    Vec2 points[4 * COLUMNS];
    for (int i = 0; i < COLUMNS; i++) {
        const bool same = i > 0 && random_chance(random, 0.5);
        solid.top[i] = same ? solid.top[i - 1] : (int)random_below(random, 4);
        solid.bottom[i] = same ? solid.bottom[i - 1] : 4 + (int)random_below(random, 3);
        for (int side = 0; side < 2; side++) {
            points[2 * i + side] = corner_at(i + side, solid.top[i]);
            points[4 * COLUMNS - 1 - 2 * i - side] = corner_at(i + side, solid.bottom[i]);
        }
        for (int row = solid.top[i]; row < solid.bottom[i]; row++) {
            add_fixed(solid.worlds[AS_BOXES],
                      (carom_ShapeDef){.kind = CAROM_BOX, .size = {TILE, TILE}},
                      corner_at(i + 0.5, row + 0.5));
        }
    }
    add_polygon(solid.worlds[AS_POLYGON], points, 4 * COLUMNS);
    add_map(solid.worlds[AS_TILES], &solid, 0, COLUMNS);
    add_map(solid.worlds[AS_TWO_MAPS], &solid, 0, 5);
    add_map(solid.worlds[AS_TWO_MAPS], &solid, 5, COLUMNS - 5);
    return solid;
}

static void solid_free(Solid *solid) {
    for (int build = 0; build < BUILDS; build++) {
        carom_world_destroy(solid->worlds[build]);
    }
}

// By the oracle, which knows only the outline.
static double true_gap(const Solid *solid, Shape shape, Vec2 position, double angle) {
    const carom_Body body = test_body(solid->worlds[AS_POLYGON], 1);
    return oracle_gap(&(Mover){body.shape, body.motion},
                      &(Mover){shape, {.position = position, .angle = angle}});
}

// Round numbers, since random ones never land on a join.
static Vec2 round_place(Random *random) {
    return corner_at(random_below(random, 2 * COLUMNS + 9) / 2.0 - 2,
                     random_below(random, 2 * ROWS + 9) / 2.0 - 2);
}

static carom_Probe round_probe(Random *random) {
    static const Vec2 diamond[] = {{0, -10}, {10, 0}, {0, 10}, {-10, 0}};
    carom_Probe probe = {.position = round_place(random), .skip_walls = true};
    const uint32_t kind = random_below(random, 5);
    const double size = random_chance(random, 0.5) ? 20 : 10;
    if (kind == 2) {
        probe.shape.radius = size / 2;
    } else if (kind == 3) {
        probe.shape = test_shape((carom_ShapeDef){.kind = CAROM_BOX, .size = {size, 20}});
    } else if (kind == 4) {
        probe.shape = test_shape(
            (carom_ShapeDef){.kind = CAROM_POLYGON, .points = diamond, .point_count = 4});
    }
    return probe;
}

// A miss has the distance -1.
static carom_Hit cast(carom_World *world, carom_Probe probe, Vec2 path) {
    carom_Hits hits;
    assert_true(carom_cast(world, &probe, path, &hits, NULL));
    return hits.count ? hits.items[0] : (carom_Hit){.distance = -1};
}

// The deepest; the distance is infinite if there is none.
static carom_Hit overlap(carom_World *world, carom_Probe probe, double margin) {
    carom_Hits hits;
    assert_true(carom_overlap(world, &probe, margin, &hits, NULL));
    carom_Hit deepest = {.distance = INFINITY};
    ARRAY_EACH (const carom_Hit, hit, &hits) {
        deepest = hit->distance < deepest.distance ? *hit : deepest;
    }
    return deepest;
}

// In a dent, two normals are equally right. A hit is not in one if it stays much the same when the
// probe starts a little to either side.
static bool has_one_normal(carom_World *world, carom_Probe probe, Vec2 path, Vec2 normal) {
    bool same = true;
    for (int side = -1; side <= 1; side += 2) {
        carom_Probe beside = probe;
        beside.position = vec2_step(probe.position, vec2_unit(vec2_perp(path)), side * 0.01);
        same = same && vec2_distance(cast(world, beside, path).normal, normal) < 0.01;
    }
    return same;
}

static bool is_outer_corner(const Solid *solid, Vec2 point) {
    int quarters = 0;
    for (int i = 0; i < 4; i++) {
        const Vec2 beside = vec2_step(point, trig_heading(45 + 90 * i), 0.01);
        quarters += true_gap(solid, (Shape){0}, beside, 0) < 0;
    }
    return quarters == 1;
}

// There, which edge is hit and which is grazed is a matter of rounding.
static bool corners_meet(const Solid *solid, Shape shape, Vec2 position) {
    const carom_ShapeDef def = carom_shape_def(shape);
    bool meet = shape.radius == 0 && is_outer_corner(solid, position);
    for (int i = 0; i < def.point_count; i++) {
        meet = meet || is_outer_corner(solid, vec2_add(position, def.points[i]));
    }
    return meet;
}

TEST(casts_on_a_lattice_agree_with_one_polygon) {
    Random random = {1};
    int hits = 0;
    int normals = 0;
    for (int round = 0; round < 40; round++) {
        Solid solid = solid_make(&random);
        for (int i = 0; i < 400; i++) {
            const carom_Probe probe = round_probe(&random);
            Vec2 path = vec2_scale(vec2_sub(round_place(&random), probe.position), 1.37);
            path.y = random_chance(&random, 0.2) ? 0 : path.y;
            path.x = random_chance(&random, 0.2) ? 0 : path.x;
            const bool clear =
                overlap(solid.worlds[AS_POLYGON], probe, 0).distance > -TOLERANCE &&
                !(probe.shape.radius == 0 && is_outer_corner(&solid, probe.position));
            const carom_Hit wanted = cast(solid.worlds[AS_POLYGON], probe, path);
            const bool plain =
                clear && wanted.distance > TOLERANCE &&
                !corners_meet(&solid, probe.shape,
                              vec2_step(probe.position, vec2_unit(path), wanted.distance)) &&
                has_one_normal(solid.worlds[AS_POLYGON], probe, path, wanted.normal);
            for (int build = AS_TILES; build < BUILDS && clear; build++) {
                const carom_Hit got = cast(solid.worlds[build], probe, path);
                if (fabs(got.distance - wanted.distance) > 10 * TOLERANCE ||
                    (plain && vec2_distance(got.normal, wanted.normal) > 1e-6)) {
                    fail_msg("build %d, radius %g from (%g, %g) along (%g, %g): %g (%g, %g), but "
                             "the polygon gives %g (%g, %g)",
                             build, probe.shape.radius, probe.position.x, probe.position.y, path.x,
                             path.y, got.distance, got.normal.x, got.normal.y, wanted.distance,
                             wanted.normal.x, wanted.normal.y);
                }
            }
            hits += clear && wanted.distance >= 0;
            normals += plain;
            carom_shape_release(probe.shape);
        }
        solid_free(&solid);
    }
    assert_at_least(hits, 5000);
    assert_at_least(normals, 3000);
}

TEST(a_ray_from_inside_hits_at_once_or_on_the_outline) {
    Random random = {2};
    int later = 0;
    for (int round = 0; round < 20; round++) {
        Solid solid = solid_make(&random);
        for (int i = 0; i < 200; i++) {
            const carom_Probe probe = {.position = round_place(&random), .skip_walls = true};
            const Vec2 way = trig_heading(15 * random_below(&random, 24));
            const bool inside = true_gap(&solid, probe.shape, probe.position, 0) < -1;
            for (int build = 0; build < BUILDS && inside; build++) {
                const carom_Hit hit = cast(solid.worlds[build], probe, vec2_scale(way, 400));
                if (hit.distance > 0) {
                    const Vec2 point = vec2_step(probe.position, way, hit.distance);
                    assert_near(true_gap(&solid, probe.shape, point, 0), 0, 10 * TOLERANCE);
                    later++;
                }
            }
        }
        solid_free(&solid);
    }
    assert_at_least(later, 300);
}

TEST(a_depth_is_the_shortest_way_out_of_the_whole_solid) {
    Random random = {3};
    int deep = 0;
    for (int round = 0; round < 20; round++) {
        Solid solid = solid_make(&random);
        for (int i = 0; i < 200; i++) {
            carom_Probe probe = round_probe(&random);
            if (i % 2) {
                probe.position = vec2_add(probe.position, random_vector(&random, 0, 10));
            }
            const double gap = true_gap(&solid, probe.shape, probe.position, 0);
            const carom_Hit wanted = overlap(solid.worlds[AS_POLYGON], probe, 0);
            if (probe.shape.radius == 0 && gap < 0) {
                for (int build = 0; build < BUILDS; build++) {
                    assert_near(overlap(solid.worlds[build], probe, 0).distance, gap, TOLERANCE);
                }
            }
            if (probe.shape.compound && gap < -TOLERANCE) {
                assert_near(overlap(solid.worlds[AS_TILES], probe, 0).distance, wanted.distance,
                            TOLERANCE);
            }
            for (int build = AS_POLYGON; build <= AS_TILES && gap < -TOLERANCE; build++) {
                const carom_Hit hit = overlap(solid.worlds[build], probe, 0);
                const Vec2 freed = vec2_step(probe.position, hit.normal, -hit.distance);
                assert_at_least(true_gap(&solid, probe.shape, freed, 0), -TOLERANCE);
                deep++;
            }
            carom_shape_release(probe.shape);
        }
        solid_free(&solid);
    }
    assert_at_least(deep, 2000);
}

// The same floor, with a wall at its right end, made in each way that has joins.
static Rig floor_open(int way) {
    static const char *const floors[] = {
        "tiles size=20 x=500 y=500\nrow tiles=...................X\nrow "
        "tiles=XXXXXXXXXXXXXXXXXXXX\n",
        "polygon x=0 y=0 points=300:500/680:500/680:480/700:480/700:600/500:510/300:600 "
        "mass=fixed\n",
        "box x=360 y=520 w=120 h=40 mass=fixed\nbox x=440 y=510 w=40 h=20 mass=fixed\n"
        "polygon x=0 y=0 points=460:500/500:500/480:530/460:530 mass=fixed\n"
        "polygon x=0 y=0 points=500:500/680:500/680:530/480:530 mass=fixed\n"
        "box x=690 y=505 w=20 h=50 mass=fixed\n",
        "tiles size=20 x=400 y=510\nrow tiles=XXXXXXXXXX\n"
        "tiles size=20 x=600 y=500\nrow tiles=.........X\nrow tiles=XXXXXXXXXX\n"};
    return rig_open("arena w=1000 h=1000\n%s", floors[way]);
}

enum { FLOORS = 4 };

TEST(a_ray_along_a_floor_passes_every_join) {
    for (int way = 0; way < FLOORS; way++) {
        Rig rig = floor_open(way);
        const carom_Hit hit =
            cast(rig.world, (carom_Probe){.position = {305, 500}}, (Vec2){600, 0});
        assert_near(hit.distance, 375, 1e-6);
        assert_near(hit.normal.x, -1, 1e-12);
        assert_true(
            cast(rig.world, (carom_Probe){.position = {675, 500}}, (Vec2){-600, 0}).distance < 0);
        rig_close(&rig);
    }
}

TEST(a_ray_that_lands_on_a_join_gets_the_floors_normal) {
    for (int way = 0; way < FLOORS; way++) {
        Rig rig = floor_open(way);
        for (int x = 420; x <= 580; x += 20) {
            for (int slant = -90; slant <= 90; slant += 15) {
                const carom_Hit hit = cast(rig.world, (carom_Probe){.position = {x - slant, 440}},
                                           (Vec2){2 * slant, 120});
                assert_near(hit.distance, hypot(slant, 60), 1e-6);
                assert_near(vec2_distance(hit.normal, (Vec2){0, -1}), 0, 1e-6);
            }
        }
        rig_close(&rig);
    }
}

TEST(an_overlap_beside_a_join_gets_the_floors_normal) {
    const Shape shapes[] = {shape_circle(10),
                            test_shape((carom_ShapeDef){.kind = CAROM_BOX, .size = {20, 20}})};
    for (int i = 0; i < 4 * FLOORS; i++) {
        Rig rig = floor_open(i / 4);
        const double depth = i / 2 % 2 ? 4 : 0;
        for (int x = 400; x <= 600; x++) {
            const carom_Probe probe = {.shape = shapes[i % 2], .position = {x, 490 + depth}};
            carom_Hits hits;
            assert_true(carom_overlap(rig.world, &probe, 1e-9, &hits, NULL) && hits.count);
            ARRAY_EACH (const carom_Hit, hit, &hits) {
                assert_near(hit->normal.y, -1, 1e-9);
            }
            assert_near(overlap(rig.world, probe, 1e-9).distance, -depth, 1e-6);
        }
        rig_close(&rig);
    }
    carom_shape_release(shapes[1]);
}

// However deep it is sunk, it slides to the wall and comes back as fast.
TEST(a_body_that_is_sunk_in_a_floor_slides_over_its_joins) {
    static const double depths[] = {0, 1e-7, 1e-5, 1e-4, 1e-3, 0.02, 0.5, 3};
    static const Vec2 wedge[] = {{-10, -10}, {10, -10}, {4, 10}};
    const Shape shapes[] = {
        shape_circle(10), test_shape((carom_ShapeDef){.kind = CAROM_BOX, .size = {20, 20}}),
        test_shape((carom_ShapeDef){.kind = CAROM_POLYGON, .points = wedge, .point_count = 3})};
    for (size_t i = 0; i < FLOORS * COUNT_OF(depths) * COUNT_OF(shapes); i++) {
        Rig rig = floor_open((int)(i % FLOORS));
        const Shape shape = shapes[i / FLOORS % COUNT_OF(shapes)];
        const Rect box = carom_mover_box(&(Mover){.shape = shape}, 0);
        const Vec2 start = {330, 500 - box.max.y + depths[i / FLOORS / COUNT_OF(shapes)]};
        const carom_Id id =
            test_add(rig.world, (carom_Body){.shape = shape,
                                             .motion = {.position = start, .velocity = {300, 0}},
                                             .fixed_rotation = true});
        rig_run(&rig, 60, 120);
        const Motion end = rig_motion(&rig, id);
        assert_near(end.velocity.x, -300, 1e-6);
        assert_near(end.position.x, 2 * (680 - box.max.x) - start.x - 600, 1e-3);
        assert_near(end.position.y, start.y, 1e-6);
        rig_close(&rig);
    }
    carom_shape_release(shapes[1]);
    carom_shape_release(shapes[2]);
}

TEST(only_what_a_body_can_hit_buries_an_edge) {
    static const char *const neighbours[] = {"response=sensor", "groups=1"};
    for (size_t i = 0; i < COUNT_OF(neighbours); i++) {
        Rig rig = rig_open("arena w=400 h=400\ncircle x=100 y=200 r=5 vx=60 ignores=1\n"
                           "box x=150 y=200 w=100 h=100 mass=fixed %s\n"
                           "box x=250 y=200 w=100 h=100 mass=fixed\n",
                           neighbours[i]);
        rig_run(&rig, 60, 120);
        assert_near(rig_motion(&rig, 1).velocity.x, -60, 1e-9);
        rig_close(&rig);
    }
}

TEST(scenery_is_joined_across_a_wrapped_edge) {
    Rig rig =
        rig_open("arena w=400 h=400 edges=wrap\n"
                 "box x=350 y=190.01 w=20 h=20 vx=60 inertia=fixed\n"
                 "box x=350 y=210 w=100 h=20 mass=fixed\nbox x=50 y=210 w=100 h=20 mass=fixed\n");
    rig_run(&rig, 60, 100);
    assert_int_equal(rig.impacts, 0);
    rig_close(&rig);
}

TEST(the_gap_from_corner_to_corner_is_the_true_distance) {
    Rig rig = rig_open("arena w=400 h=400\nbox x=100 y=100 w=20 h=20\n");
    const carom_Probe probe = {.shape = test_body(rig.world, 1).shape, .position = {123, 124}};
    const carom_Hit hit = overlap(rig.world, probe, 5.1);
    assert_near(hit.distance, 5, 1e-12);
    assert_near(vec2_distance(hit.normal, (Vec2){0.6, 0.8}), 0, 1e-12);
    assert_true(isinf(overlap(rig.world, probe, 4.9).distance));
    rig_close(&rig);
}

RUN_TESTS(CASE(casts_on_a_lattice_agree_with_one_polygon),
          CASE(a_ray_from_inside_hits_at_once_or_on_the_outline),
          CASE(a_depth_is_the_shortest_way_out_of_the_whole_solid),
          CASE(a_ray_along_a_floor_passes_every_join),
          CASE(a_ray_that_lands_on_a_join_gets_the_floors_normal),
          CASE(an_overlap_beside_a_join_gets_the_floors_normal),
          CASE(a_body_that_is_sunk_in_a_floor_slides_over_its_joins),
          CASE(only_what_a_body_can_hit_buries_an_edge),
          CASE(scenery_is_joined_across_a_wrapped_edge),
          CASE(the_gap_from_corner_to_corner_is_the_true_distance))
