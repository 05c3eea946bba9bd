// How the sectors look, in both themes and to every eye, and the show that ends a great chain.

#include "game/modes/run/sector_plan.h"
#include "support/check.h"
#include "view/game/backdrop.h"
#include "view/game/spectacle.h"
#include "view/kit/light_theme.h"
#include "view/kit/palette.h"

// Usual vision, then Machado, Oliveira and Fernandes's (2009) matrices for full protanopia,
// deuteranopia and tritanopia. They act on linear red, green and blue.
static const double eyes[][3][3] = {
    {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}},
    {{0.152, 1.053, -0.205}, {0.115, 0.786, 0.099}, {-0.004, -0.048, 1.052}},
    {{0.367, 0.861, -0.228}, {0.280, 0.673, 0.047}, {-0.012, 0.043, 0.969}},
    {{1.256, -0.077, -0.179}, {-0.078, 0.931, 0.148}, {0.005, 0.691, 0.304}},
};

enum { VIEWERS = 2 * COUNT_OF(eyes) }; // each eye, in each theme

static double brightness(Color color, size_t viewer) {
    static const double weights[] = {0.2126, 0.7152, 0.0722};
    const Color shown = viewer % 2 ? light_theme_color(color) : color;
    double sum = 0.05;
    for (unsigned row = 0; row < 3; row++) {
        double seen = 0;
        for (unsigned column = 0; column < 3; column++) {
            const double value = (shown >> (16 - 8 * column) & 0xFFU) / 255.0;
            seen += eyes[viewer / 2][row][column] * pow(value, 2.2);
        }
        sum += weights[row] * real_clamp(seen, 0, 1);
    }
    return sum;
}

static double contrast(Color one, Color other, size_t viewer) {
    const double ratio = brightness(one, viewer) / brightness(other, viewer);
    return real_max(ratio, 1 / ratio);
}

// 3 to 1 is what WCAG asks of a graphic.
TEST(every_body_stands_out_from_every_backdrop_and_no_backdrop_from_its_ground) {
    static const Color bodies[] = {COLOR_SHIP,  COLOR_SECOND_SHIP, COLOR_ROCK,
                                   COLOR_STEEL, COLOR_LIVE,        COLOR_FIRE,
                                   COLOR_ENEMY, COLOR_WELL,        COLOR_PICKUP};
    for (int index = 0; index < sector_count(); index++) {
        const SectorStyle style = sector_at(index).style;
        const Color strongest = backdrop_tone(&style, 1);
        for (size_t viewer = 0; viewer < VIEWERS; viewer++) {
            for (size_t i = 0; i < COUNT_OF(bodies); i++) {
                assert_at_least(contrast(bodies[i], strongest, viewer), 3);
            }
            assert_at_least(contrast(style.wall, strongest, viewer), 2.5);
            assert_at_most(contrast(backdrop_tone(&style, 0), strongest, viewer), 1.6);
        }
    }
}

TEST(no_two_sectors_share_a_backdrop_a_colour_or_their_music) {
    for (int index = 0; index < sector_count(); index++) {
        const SectorPlan one = sector_at(index);
        for (int earlier = 0; earlier < index; earlier++) {
            const SectorPlan other = sector_at(earlier);
            assert_int_not_equal(one.style.backdrop, other.style.backdrop);
            assert_int_not_equal(one.style.ground, other.style.ground);
            assert_int_not_equal(one.style.music, other.style.music);
            assert_int_not_equal(one.dust.color, other.dust.color);
        }
    }
}

static size_t marks_of(const Spectacle *spectacle, bool flashes) {
    DrawList list = {0};
    draw_begin(&list, (Vec2){1280, 680}, COLOR_SPACE);
    const Field field = {.list = &list, .camera.scale = 1, .arena.size = list.size};
    spectacle_draw(spectacle, &field, flashes);
    size_t polygons = 0;
    ARRAY_EACH (const Mark, mark, &list.marks) {
        polygons += mark->kind == MARK_POLYGON;
    }
    draw_free(&list);
    return polygons;
}

TEST(a_great_chain_gets_a_star_for_each_of_its_own_links_and_rays_only_with_flashes) {
    Spectacle spectacle = {0};
    for (int link = 0; link < 60; link++) {
        const Chain chain = {.began = (uint64_t)link % 2, .links = 1 + link / 2};
        spectacle_note_link(&spectacle, &(GameEvent){.point = {20 * link, 300}, .chain = chain});
    }
    spectacle_begin(&spectacle, &(Chain){.began = 1, .links = 30}, (Vec2){640, 100});
    spectacle_age(&spectacle, 1);
    assert_int_equal(marks_of(&spectacle, false), 30);
    assert_true(marks_of(&spectacle, true) > 30);
    spectacle_age(&spectacle, 2);
    assert_int_equal(marks_of(&spectacle, true), 0);
}

RUN_TESTS(CASE(every_body_stands_out_from_every_backdrop_and_no_backdrop_from_its_ground),
          CASE(no_two_sectors_share_a_backdrop_a_colour_or_their_music),
          CASE(a_great_chain_gets_a_star_for_each_of_its_own_links_and_rays_only_with_flashes))
