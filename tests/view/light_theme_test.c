#include "render/canvas.h"
#include "support/check.h"
#include "view/kit/light_theme.h"
#include "view/kit/palette.h"

static const Color inks[] = {COLOR_TEXT,   COLOR_QUIET, COLOR_WALL,      COLOR_SHIP,  COLOR_ROCK,
                             COLOR_STEEL,  COLOR_LIVE,  COLOR_FIRE,      COLOR_ENEMY, COLOR_WELL,
                             COLOR_PICKUP, COLOR_SKY,   COLOR_ORANGE,    COLOR_GREEN, COLOR_YELLOW,
                             COLOR_PURPLE, COLOR_BLUE,  COLOR_VERMILION, COLOR_WHITE};

// The ratio that WCAG defines, from 1 to 21.
static double contrast(Color one, Color other) {
    const double ratio = color_brightness(one) / color_brightness(other);
    return real_max(ratio, 1 / ratio);
}

static double light_contrast(Color one, Color other) {
    return contrast(light_theme_color(one), light_theme_color(other));
}

TEST(contrast_is_as_wcag_has_it) {
    assert_near(contrast(COLOR_WHITE, COLOR_OPAQUE), 21, 1e-9);
    assert_near(contrast(COLOR_WHITE, 0xFF767676U), 4.54, 0.01);
}

TEST(every_ink_can_be_read_on_every_surface) {
    assert_int_equal(light_theme_color(COLOR_SPACE), COLOR_WHITE);
    for (size_t i = 0; i < COUNT_OF(inks); i++) {
        assert_at_least(light_contrast(inks[i], COLOR_SPACE), 4.5);
        assert_at_least(light_contrast(inks[i], COLOR_PANEL), 4.5);
        assert_at_least(light_contrast(inks[i], COLOR_BUTTON),
                        real_min(contrast(inks[i], COLOR_BUTTON), 4.5));
        assert_at_least(light_contrast(inks[i], color_mix(COLOR_BUTTON, inks[i], 0.25)),
                        real_min(contrast(inks[i], color_mix(COLOR_BUTTON, inks[i], 0.25)), 3));
    }
    assert_at_least(light_contrast(COLOR_TEXT, COLOR_BUTTON), 7);
}

static int channel(Color color, unsigned index) {
    return (int)(color >> 8 * (index % 3) & 0xFFU);
}

TEST(inks_keep_their_hues_and_opacities) {
    for (size_t i = 0; i < COUNT_OF(inks); i++) {
        const Color light = light_theme_color(color_fade(inks[i], 0.5));
        assert_near(color_opacity(light), 0.5, 0.01);
        for (unsigned c = 0; c < 3; c++) {
            assert_int_equal(channel(light, c) > channel(light, c + 1),
                             channel(inks[i], c) > channel(inks[i], c + 1));
        }
    }
}

TEST(hotter_is_always_stronger) {
    for (int i = 0; i < 8; i++) {
        assert_at_least(light_contrast(palette_heat((i + 1) / 8.0), COLOR_SPACE),
                        light_contrast(palette_heat(i / 8.0), COLOR_SPACE));
    }
}

TEST(lines_darken_the_page_and_faint_ones_do_not_add_up) {
    DrawList list = {0};
    draw_begin(&list, (Vec2){30, 10}, COLOR_SPACE);
    draw_line(&list, (Vec2){5, 0}, (Vec2){5, 10}, (Pen){COLOR_LIVE, 4, 20});
    for (int i = 0; i < 20; i++) {
        const double x = i ? 25 : 15;
        draw_line(&list, (Vec2){x, 0}, (Vec2){x, 10}, (Pen){color_fade(COLOR_TEXT, 0.2), 4, 0});
    }
    light_theme_apply(&list);
    Canvas canvas = {0};
    const Viewport viewport = viewport_fit(30, 10, list.size);
    canvas_paint(&canvas, &list, &viewport, NULL);
    const Color *row = canvas.pixels.items;
    assert_int_equal(row[5], light_theme_color(COLOR_LIVE));
    assert_int_equal(row[10], COLOR_WHITE);
    assert_between(contrast(row[15], COLOR_WHITE), 1.2, 2);
    assert_int_equal(row[25], row[15]);
    canvas_free(&canvas);
    draw_free(&list);
}

RUN_TESTS(CASE(contrast_is_as_wcag_has_it), CASE(every_ink_can_be_read_on_every_surface),
          CASE(inks_keep_their_hues_and_opacities), CASE(hotter_is_always_stronger),
          CASE(lines_darken_the_page_and_faint_ones_do_not_add_up))
