// Polygons with very many points, and shapes that are very thin.

#include "base/outline.h"
#include "base/trig.h"
#include "support/oracle.h"
#include "support/rig.h"

typedef enum Figure { DISC, STAR, GEAR, COMB, SPIRAL, FIGURES } Figure;

// One of `count` corners, all within 60 px of the origin.
static Vec2 corner_of(Figure figure, int i, int count) {
    const Vec2 way = trig_heading(360.0 * i / count);
    const int half = count / 2;
    const int along = i < half ? i : count - 1 - i;
    switch (figure) {
    case STAR:
        return vec2_scale(way, i % 2 ? 25 : 60);
    case GEAR:
        return vec2_scale(way, i % 4 < 2 ? 50 : 60);
    case COMB: {
        const int side = i / 2; // of a tooth
        const double root = i == 0 || i == count - 1 ? -30 : -10;
        return (Vec2){100.0 * side / half - 50, (i + 1) % 4 < 2 ? root : 30};
    }
    case SPIRAL:
        return vec2_scale(trig_heading(1080.0 * along / half),
                          (i < half ? 15 : 8) + 45.0 * along / half);
    default:
        return vec2_scale(way, 60);
    }
}

// Each corner is written `repeats` times, and an upright edge gets a point half way along.
static char *points_text(Figure figure, int count, int repeats) {
    char *text = NULL;
    size_t length = 0;
    FILE *file = must(open_memstream(&text, &length));
    for (int i = 0; i < count; i++) {
        const Vec2 at = corner_of(figure, i, count);
        const Vec2 next = corner_of(figure, (i + 1) % count, count);
        for (int k = 0; k < repeats; k++) {
            fprintf(file, "%s%.3f:%.3f", i + k ? "/" : "", at.x, at.y);
        }
        if (at.x == next.x) {
            fprintf(file, "/%.3f:%.3f", at.x, (at.y + next.y) / 2);
        }
    }
    fclose(file);
    return text;
}

static void check_pieces(Shape shape, double area) {
    const carom_Bvh bvh = carom_shape_bvh(shape);
    ARRAY_EACH (const carom_BvhNode, node, &bvh) {
        const Vec2 *points = node->piece.points;
        for (int i = 1; !node->first_child && i + 1 < node->piece.count; i++) {
            assert_true(outline_turn(points[i - 1], points[i], points[i + 1]) > 0);
            area -= outline_turn(points[0], points[i], points[i + 1]) / 2;
        }
    }
    assert_near(area, 0, 1e-8);
}

static void check_collisions(Figure first, Figure second) {
    char *points[] = {points_text(first, 256, 3), points_text(second, 256, 1)};
    Rig rig = rig_open("arena w=300 h=160\npolygon x=75 y=80 vx=150 spin=40 points=%s\n"
                       "polygon x=225 y=85 vx=-120 vy=30 spin=-25 points=%s\n",
                       points[0], points[1]);
    const carom_Body body = test_body(rig.world, 1);
    assert_int_equal(carom_shape_def(body.shape).point_count, 256);
    check_pieces(body.shape, body.mass);
    const double energy = carom_world_energy(rig.world);
    bool met = false;
    for (int tick = 0; tick < 30; tick++) {
        rig_run(&rig, 30, 1);
        assert_at_most(oracle_worst_overlap(rig.world), 0.01);
        const carom_Impacts impacts = carom_impacts(rig.world);
        ARRAY_EACH (const carom_Impact, impact, &impacts) {
            met |= impact->a == 1 && impact->b == 2;
        }
    }
    assert_true(met);
    assert_near(carom_world_energy(rig.world) / energy, 1, 1e-9);
    Rig copy = rig_reloaded(&rig);
    rig_close(&copy);
    rig_close(&rig);
    free(points[0]);
    free(points[1]);
}

TEST(outlines_of_256_points_collide_without_overlap) {
    for (int figure = 0; figure < FIGURES; figure++) {
        check_collisions((Figure)figure, (Figure)figure);
        check_collisions((Figure)figure, (Figure)((figure + 1) % FIGURES));
    }
}

TEST(a_dump_is_version_2_from_65_points_on) {
    for (int count = 64; count <= 65; count++) {
        char *points = points_text(DISC, count, 2);
        Rig rig = rig_open("arena w=300 h=300\npolygon x=99 y=99 points=%s", points);
        char *text = rig_text(&rig);
        assert_contains(text, count == 64 ? "version=1" : "version=2");
        free(text);
        free(points);
        rig_close(&rig);
    }
}

TEST(a_long_list_is_simplified_before_it_is_counted) {
    enum { EACH = 500 };
    Vec2 *points = must(calloc((size_t)300 * EACH, sizeof *points));
    for (int count = 256; count <= 258; count++) {
        // It starts and ends in the middle of a run of repeats.
        for (int i = 0; i < count * EACH; i++) {
            points[i] = corner_of(DISC, (i + EACH / 2) / EACH % count, count);
        }
        const carom_ShapeDef def = {
            .kind = CAROM_POLYGON, .points = points, .point_count = count * EACH};
        Shape shape;
        Error error;
        assert_int_equal(carom_shape_make(&def, &shape, NULL, &error), count == 256);
        if (count > 256) {
            assert_contains(error.text, text_format("has %d points", count).text);
            assert_contains(error.text, "at most 256");
        }
        carom_shape_release(shape);
    }
    free(points);
}

static carom_Scene with_third_line(const char *name, const char *line) {
    const Phrase text = text_format("arena w=800 h=600\ncircle x=9 y=9 r=1\n%s\n", line);
    carom_Scene scene = {0};
    assert_true(carom_scene_parse(&scene, name, text.text, strlen(text.text), NULL));
    carom_world_destroy(scene.world);
    return scene;
}

#define POLYGON "polygon x=99 y=99 angle=20 points="

TEST(a_thin_shape_draws_a_warning_with_its_line) {
    static const char *const lines[] = {
        "box x=99 y=99 w=50 h=0.0002\nbox x=99 y=99 w=50 h=0.0001",
        "tiles size=0.0002\nrow tiles=XXXXXXXX",
        POLYGON "0:0/50:0/25:0.0002",                              // a sliver
        POLYGON "0:0/50:0/50:0.0002/0.0002:0.0002/0.0002:50/0:50", // a bent wire
        POLYGON "-9:-9/9:-9/0.0001:0/9:9/-9:9/-0.0001:0",          // an hourglass
        POLYGON "0:0/20:0/20:9/10:0.0002/0:9",                     // a notch nearly through
        POLYGON "0:-9/9:-9/9:-0.0001/60:0/9:0.0001/9:9/0:9",       // a spike
    };
    for (size_t i = 0; i < COUNT_OF(lines); i++) {
        assert_contains(with_third_line("f", lines[i]).warning,
                        "f:3: warning: the shape is only 0.0002 px thick");
    }
    const carom_Scene swarm =
        with_third_line(text_format("%0250d", 7).text, "swarm count=9 r=0.001 shape=stick");
    assert_contains(swarm.warning, "007:3: warning");
    assert_contains(swarm.warning, "at least 0.001 px");
}

TEST(sharp_corners_and_narrow_gaps_draw_none) {
    static const char *const lines[] = {
        "circle x=99 y=99 r=1e-6",
        "box x=99 y=99 w=50 h=0.001",
        "swarm count=300 r=0.1 shape=mixed",
        POLYGON "0:0/100:0/0:0.1",                                 // a corner of 0.06 degrees
        POLYGON "0:-9/9:-9/9:-1/60:-0.0001/60:0.0001/9:1/9:9/0:9", // a blunted spike
        POLYGON "0:0/9:0/9:0.0001/20:0.0001/20:9/0:9",             // a tiny step
        POLYGON "0:0/9:0/9:5/9.0001:5/9.0001:0/20:0/20:9/0:9",     // a slit
    };
    for (size_t i = 0; i < COUNT_OF(lines); i++) {
        assert_string_equal(with_third_line("f", lines[i]).warning, "");
    }
}

TEST(the_thinnest_shapes_that_draw_no_warning_meet_end_on) {
    Rig rig = rig_open("arena w=800 h=600\nbox x=100 y=99 w=50 h=0.001 vx=200\n"
                       "box x=250 y=99 w=50 h=0.001\n");
    rig_run(&rig, 1, 1);
    assert_near(rig.first_impact, 0.5, 1e-6);
    rig_close(&rig);
}

RUN_TESTS(CASE(outlines_of_256_points_collide_without_overlap),
          CASE(a_dump_is_version_2_from_65_points_on),
          CASE(a_long_list_is_simplified_before_it_is_counted),
          CASE(a_thin_shape_draws_a_warning_with_its_line),
          CASE(sharp_corners_and_narrow_gaps_draw_none),
          CASE(the_thinnest_shapes_that_draw_no_warning_meet_end_on))
