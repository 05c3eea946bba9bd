#include "base/random.h"
#include "render/mesh.h"
#include "support/check.h"

#define RED 0xFFFF0000U

static const Vec2 PAGE = {1280, 720};

// Every character is a solid square of its size, and its code is its shade.
static Glyph square_glyph(void *context, Face face, uint32_t character) {
    (void)context;
    const size_t area = (size_t)face.size * (size_t)face.size;
    const Mask mask = {memory_zeroed(area, 1), face.size, face.size};
    memset(mask.coverage, (int)character, area);
    return (Glyph){.mask = mask};
}

static void assert_sound(const Mesh *mesh) {
    ARRAY_EACH (const Batch, batch, &mesh->batches) {
        for (uint32_t i = 0; i < batch->index_count; i++) {
            const uint32_t index = mesh->indices.items[batch->first_index + i];
            assert_true(index < batch->vertex_count);
            const Vertex *vertex = &mesh->vertices.items[batch->first_vertex + index];
            assert_true(fabsf(vertex->x) < 1e4F && fabsf(vertex->y) < 1e4F);
            assert_true(vertex->u >= 0 && vertex->u <= 1 && vertex->v >= 0 && vertex->v <= 1);
        }
    }
}

static void build(Mesh *mesh, const DrawList *list) {
    const Viewport viewport = viewport_fit((int)PAGE.x, (int)PAGE.y, PAGE);
    Typesetter typesetter = {.source.render = square_glyph};
    mesh_build(mesh, list, &viewport, &typesetter);
    typeset_free(&typesetter);
    assert_sound(mesh);
}

static Vec2 corner_at(const Mesh *mesh, size_t index) {
    const Vertex *vertex = &mesh->vertices.items[mesh->indices.items[index]];
    return (Vec2){vertex->x, vertex->y};
}

// Triangles that overlapped, or strayed outside, would add up to more than the polygon's area.
static void assert_fills(const Vec2 *points, size_t count) {
    DrawList list = {0};
    Mesh mesh = {0};
    draw_polygon(&list, points, count, RED);
    build(&mesh, &list);
    double signed_area = 0;
    for (size_t i = 0; i < count; i++) {
        signed_area += vec2_cross(points[i], points[(i + 1) % count]) / 2;
    }
    double covered = -PAGE.x * PAGE.y; // by the background
    for (size_t i = 0; i < mesh.indices.count; i += 3) {
        const Vec2 a = corner_at(&mesh, i);
        covered += fabs(vec2_cross(vec2_sub(corner_at(&mesh, i + 1), a),
                                   vec2_sub(corner_at(&mesh, i + 2), a))) /
                   2;
    }
    assert_near(covered, fabs(signed_area), 0.5);
    mesh_free(&mesh);
    draw_free(&list);
}

TEST(concave_polygons_are_filled_exactly) {
    Random random = {1};
    Vec2 points[256];
    for (size_t count = 3; count <= 256; count += 11) {
        for (size_t i = 0; i < count; i++) {
            const double angle = (count % 2 ? 2 : -2) * M_PI * (double)i / (double)count;
            points[i] = vec2_step((Vec2){400, 350}, (Vec2){cos(angle), sin(angle)},
                                  random_between(&random, 20, 300));
        }
        assert_fills(points, count);
    }
    // A comb, whose teeth have their corners in line.
    for (int i = 0; i < 254; i++) {
        const int column = (i + 1) / 2;
        points[i] = (Vec2){10 + 8 * column, i % 4 < 2 ? 100 : 300};
    }
    points[254] = (Vec2){points[253].x, 400};
    points[255] = (Vec2){10, 400};
    assert_fills(points, 256);
    assert_fills((Vec2[]){{0, 0}, {50, 0}, {100, 0}, {100, 0}, {100, 99}, {50, 0.5}, {0, 99}}, 7);
}

static double wild(Random *random) {
    const double sizes[] = {0, 1, 700, 700, 700, 1e5, 1e9, 1e15, 1e30, 1e300, INFINITY};
    return random_between(random, -1, 1) * sizes[random_below(random, COUNT_OF(sizes))];
}

TEST(wild_coordinates_never_reach_the_gpu) {
    Random random = {2};
    DrawList list = {0};
    Mesh mesh = {0};
    for (int i = 0; i < 3000; i++) {
        Vec2 points[5];
        for (size_t j = 0; j < COUNT_OF(points); j++) {
            points[j].x = wild(&random);
            points[j].y = wild(&random);
        }
        const double radius = i % 2 ? vec2_length(points[0]) : fabs(points[1].x);
        draw_begin(&list, PAGE, RED);
        draw_loop(&list, points, 5, (Pen){RED, 2, 8});
        draw_polygon(&list, points, 5, RED);
        draw_ring(&list, points[0], radius, (Pen){RED, 2, 8});
        draw_disc(&list, points[0], radius, RED);
        draw_dot(&list, points[0], i % 3 ? 0.4 : radius, RED);
        draw_rect(&list, (Rect){points[0], points[1]}, RED);
        draw_text(&list, points[0], (TextStyle){.font = FONT_MONO, .size = 12}, "far");
        build(&mesh, &list);
    }
    mesh_free(&mesh);
    draw_free(&list);
}

// The first frame alone is too much for a new atlas, and later ones fill it again and again.
TEST(a_full_atlas_recovers_within_the_frame) {
    const char letters[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
    DrawList list = {0};
    Mesh mesh = {0};
    for (int size = 250; size < 260; size++) {
        draw_begin(&list, PAGE, RED);
        for (const char *letter = letters; *letter; letter++) {
            draw_text(&list, (Vec2){0, 0}, (TextStyle){.font = FONT_MONO, .size = size}, "%c",
                      *letter);
        }
        build(&mesh, &list);
        assert_int_equal(mesh.vertices.count, 4 * (1 + strlen(letters)));
        const int side = mesh.atlas.size;
        assert_int_equal(side, 2048);
        for (size_t i = 0; letters[i]; i++) {
            const Vertex *corner = &mesh.vertices.items[4 * (i + 1)];
            const int row = (int)(corner->v * (float)side);
            assert_int_equal(mesh.atlas.coverage[row * side + (int)(corner->u * (float)side)],
                             letters[i]);
            assert_between(row, mesh.atlas.dirty_first, mesh.atlas.dirty_end - size);
        }
        mesh.atlas.dirty_first = mesh.atlas.dirty_end = 0;
        build(&mesh, &list);
        assert_int_equal(mesh.atlas.dirty_end, 0);
    }
    mesh_free(&mesh);
    draw_free(&list);
}

TEST(outlined_shapes_share_draw_calls_until_a_panel_hides_them) {
    DrawList list = {0};
    Mesh mesh = {0};
    for (int i = 0; i < 100; i++) {
        draw_clip(&list, rect_at(0, 0, i < 50 ? PAGE.x : 500, PAGE.y));
        draw_disc(&list, (Vec2){100, 100}, i, color_fade(RED, 0.3));
        draw_rect(&list, rect_at(400, 400, 50, 50), RED);
        draw_ring(&list, (Vec2){100, 100}, i, (Pen){RED, 2, 8});
        draw_text(&list, (Vec2){100, 100}, (TextStyle){.font = FONT_MONO, .size = 12}, "%d", i);
    }
    build(&mesh, &list);
    assert_int_equal(mesh.batches.count, 4);
    draw_rect(&list, rect_at(90, 90, 50, 50), RED);
    build(&mesh, &list);
    assert_int_equal(mesh.batches.count, 5);
    for (size_t i = 0; i < mesh.batches.count; i++) {
        assert_int_equal(mesh.batches.items[i].blend, i % 2 ? BLEND_LIGHT : BLEND_PAINT);
    }
    mesh_free(&mesh);
    draw_free(&list);
}

TEST(a_crowd_of_solid_pebbles_takes_a_bounded_number_of_draw_calls) {
    Random random = {3};
    DrawList list = {0};
    Mesh mesh = {0};
    for (int i = 0; i < 8000; i++) {
        const Vec2 centre = random_point(&random, PAGE);
        draw_disc(&list, centre, 4, RED);
        draw_ring(&list, centre, 4, (Pen){RED, 1, 2});
    }
    build(&mesh, &list);
    assert_in_range(mesh.batches.count, 2, 130);
    assert_int_equal(mesh.vertices.count, 4 + 8000 * 2 * 4);
    mesh_free(&mesh);
    draw_free(&list);
}

TEST(a_page_of_nearly_the_windows_shape_leaves_no_black_edge) {
    for (int width = 320; width < 3500; width += 7) {
        const Vec2 page = {floor(width / 1.1), floor(844 / 1.1)};
        const Viewport viewport = viewport_fit(3 * width, 3 * 844, page);
        assert_true(rect_encloses(viewport_clip(&viewport, viewport.page),
                                  rect_at(0, 0, 3 * width, 3 * 844)));
    }
}

RUN_TESTS(CASE(concave_polygons_are_filled_exactly), CASE(wild_coordinates_never_reach_the_gpu),
          CASE(a_full_atlas_recovers_within_the_frame),
          CASE(outlined_shapes_share_draw_calls_until_a_panel_hides_them),
          CASE(a_crowd_of_solid_pebbles_takes_a_bounded_number_of_draw_calls),
          CASE(a_page_of_nearly_the_windows_shape_leaves_no_black_edge))
