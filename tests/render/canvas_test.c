#include "render/canvas.h"
#include "support/check.h"

#define BLACK COLOR_OPAQUE
#define RED 0xFFFF0000U

// Paints and frees the list, and returns how many pixels' worth of red there is.
static double ink_of(DrawList *list, int width, int height) {
    Canvas canvas = {0};
    list->size = (Vec2){DRAW_WIDTH, DRAW_HEIGHT};
    const Viewport viewport = viewport_fit(width, height, list->size);
    canvas_paint(&canvas, list, &viewport, NULL);
    double ink = 0;
    ARRAY_EACH (const Color, pixel, &canvas.pixels) {
        ink += (*pixel >> 16U & 0xFFU) / 255.0;
    }
    canvas_free(&canvas);
    draw_free(list);
    return ink;
}

TEST(shapes_cover_their_true_area_at_any_scale) {
    for (int scale = 1; scale <= 2; scale++) {
        DrawList lists[5] = {0};
        draw_disc(&lists[0], (Vec2){300.3, 200.7}, 50, RED);
        draw_ring(&lists[1], (Vec2){300.3, 200.7}, 50, (Pen){RED, 3, 0});
        draw_line(&lists[2], (Vec2){100, 100}, (Vec2){400, 500}, (Pen){RED, 2, 0});
        draw_polygon(&lists[3],
                     (Vec2[]){{100, 100}, {300, 100}, {200, 150}, {300, 200}, {100, 200}}, 5, RED);
        draw_rect(&lists[4], rect_at(10, 10, 40, 30), color_fade(RED, 0.5));
        const double areas[] = {M_PI * 2500, 2 * M_PI * 50 * 3, 1000, 15000, 600};
        for (size_t i = 0; i < COUNT_OF(areas); i++) {
            assert_near(ink_of(&lists[i], scale * DRAW_WIDTH, scale * DRAW_HEIGHT) /
                            (scale * scale * areas[i]),
                        1, 0.02);
        }
    }
}

// Per pixel of its length.
static double ink_of_stroke(bool ring, double glow) {
    DrawList list = {0};
    if (ring) {
        draw_ring(&list, (Vec2){400, 360}, 200, (Pen){RED, 2, glow});
    } else {
        draw_line(&list, (Vec2){100, 100}, (Vec2){900, 700}, (Pen){RED, 2, glow});
    }
    return ink_of(&list, DRAW_WIDTH, DRAW_HEIGHT) / (ring ? 2 * M_PI * 200 : 1000);
}

TEST(a_glow_adds_a_faint_halo_that_grows_with_its_reach) {
    for (int ring = 0; ring < 2; ring++) {
        const double bare = ink_of_stroke(ring, 0);
        const double near = ink_of_stroke(ring, 8) - bare;
        assert_between(near, 0.05 * 8, 0.4 * 8);
        assert_between(ink_of_stroke(ring, 16) - bare, 1.8 * near, 2.6 * near);
    }
}

TEST(marks_are_cut_to_the_clip_however_far_they_reach) {
    DrawList list = {.background = BLACK};
    draw_clip(&list, rect_at(100, 100, 20, 10));
    draw_disc(&list, (Vec2){0, 0}, 1e12, RED);
    draw_line(&list, (Vec2){-1e15, 105}, (Vec2){1e15, 105}, (Pen){RED, 30, 9});
    draw_ring(&list, (Vec2){1e9, 0}, 1e9, (Pen){RED, 2, 9});
    draw_dot(&list, (Vec2){99.9, 109.9}, 1, RED);
    draw_dot(&list, (Vec2){-1e20, 1e20}, 0.5, RED);
    assert_near(ink_of(&list, DRAW_WIDTH, DRAW_HEIGHT), 200, 0);
}

TEST(a_huge_ring_is_as_thin_as_a_small_one) {
    DrawList list = {0};
    draw_ring(&list, (Vec2){640, 1e9 + 300}, 1e9, (Pen){RED, 2, 0});
    assert_near(ink_of(&list, DRAW_WIDTH, DRAW_HEIGHT), 2 * DRAW_WIDTH, 20);
}

TEST(the_page_is_centred_between_black_bars) {
    DrawList list = {.background = RED};
    assert_near(ink_of(&list, 1000, 360), 640 * 360, 0);
    assert_near(ink_of(&list, 1, 1), 1, 0);
    const Viewport viewport = viewport_fit(1000, 360, (Vec2){DRAW_WIDTH, DRAW_HEIGHT});
    assert_near(
        vec2_distance(viewport_to_page(&viewport, (Vec2){180, 360}), (Vec2){0, DRAW_HEIGHT}), 0, 0);
}

RUN_TESTS(CASE(shapes_cover_their_true_area_at_any_scale),
          CASE(a_glow_adds_a_faint_halo_that_grows_with_its_reach),
          CASE(marks_are_cut_to_the_clip_however_far_they_reach),
          CASE(a_huge_ring_is_as_thin_as_a_small_one), CASE(the_page_is_centred_between_black_bars))
