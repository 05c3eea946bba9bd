#include "view/kit/star.h"

#include "base/trig.h"
#include "view/kit/palette.h"

enum { CORNERS = 10 };

#define WAIST 0.47 // the inner corners' share of the radius

static void place(Vec2 corners[CORNERS], Vec2 centre, double radius, double angle) {
    for (int i = 0; i < CORNERS; i++) {
        corners[i] = vec2_step(centre, trig_heading(angle - 90 + 360.0 * i / CORNERS),
                               i % 2 ? WAIST * radius : radius);
    }
}

static void draw_star(DrawList *list, Vec2 centre, double radius, double won) {
    Vec2 corners[CORNERS];
    if (won < 1) {
        place(corners, centre, radius, 0);
        draw_loop(list, corners, CORNERS, (Pen){COLOR_STAR, 1.2, 0});
    }
    if (won > 0) {
        const double height = (1 - won) * (1 - won);
        const Color gold = color_fade(COLOR_LIVE, won);
        place(corners, centre, radius * (1 + 1.5 * height), -70 * height);
        draw_polygon(list, corners, CORNERS, gold);
        draw_loop(list, corners, CORNERS, (Pen){gold, 1, radius / 3});
    }
}

void star_row(DrawList *list, Rect strip, int count, double won) {
    const double side = rect_size(strip).y;
    for (int i = 0; i < count; i++) {
        const Vec2 offset = {(i - (count - 1) / 2.0) * side, 0.04 * side};
        draw_star(list, vec2_add(rect_centre(strip), offset), 0.46 * side,
                  real_clamp(won - i, 0, 1));
    }
}
