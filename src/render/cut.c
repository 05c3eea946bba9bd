#include "render/cut.h"

#include <string.h>

// Liang-Barsky.
bool cut_segment(Rect rect, Vec2 *from, Vec2 *to) {
    const Vec2 path = vec2_sub(*to, *from);
    const double gaps[] = {from->x - rect.min.x, rect.max.x - from->x, from->y - rect.min.y,
                           rect.max.y - from->y};
    const double gains[] = {path.x, -path.x, path.y, -path.y};
    double enter = 0;
    double leave = 1;
    for (int side = 0; side < 4; side++) {
        if (gaps[side] < 0 && gaps[side] + gains[side] < 0) {
            return false;
        }
        if (gaps[side] < 0) {
            enter = real_max(enter, -gaps[side] / gains[side]);
        } else if (gaps[side] + gains[side] < 0) {
            leave = real_min(leave, -gaps[side] / gains[side]);
        }
    }
    *to = vec2_step(*from, path, leave);
    *from = vec2_step(*from, path, enter);
    return enter <= leave;
}

// Keeps what has an x of at least `least`, then turns it by a right angle, ready for the next side.
static size_t cut_and_turn(Vec2 corners[CUT_MOST_CORNERS], size_t count, double least) {
    Vec2 kept[CUT_MOST_CORNERS];
    size_t found = 0;
    for (size_t i = 0; i < count && found + 2 <= CUT_MOST_CORNERS; i++) {
        const Vec2 a = corners[i];
        const Vec2 b = corners[(i + 1) % count];
        if (a.x >= least) {
            kept[found++] = (Vec2){a.y, -a.x};
        }
        if ((a.x >= least) != (b.x >= least)) {
            // From the same end for both triangles that share this edge, so that no crack opens.
            const Vec2 in = a.x >= least ? a : b;
            const Vec2 out = a.x >= least ? b : a;
            kept[found++] = (Vec2){vec2_lerp(in, out, (least - in.x) / (out.x - in.x)).y, -least};
        }
    }
    memcpy(corners, kept, found * sizeof *kept);
    return found;
}

// Sutherland-Hodgman.
size_t cut_triangle(Rect rect, Vec2 corners[CUT_MOST_CORNERS]) {
    const double sides[] = {rect.min.x, rect.min.y, -rect.max.x, -rect.max.y};
    size_t count = 3;
    for (int side = 0; side < 4; side++) {
        count = cut_and_turn(corners, count, sides[side]);
    }
    for (size_t i = 0; i < count; i++) {
        corners[i] = rect_clamp(rect, corners[i]); // in case of rounding
    }
    return count;
}
