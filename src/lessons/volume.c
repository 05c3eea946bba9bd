#include "lessons/volume.h"

#include "base/obb.h"

enum { CIRCLE_CORNERS = 72 };

const char *const volume_names[VOLUMES + 1] = {"Circle", "AABB", "OBB", NULL};

bool volume_overlaps(Volume volume, const Mover *a, const Mover *b) {
    if (volume == VOLUME_CIRCLE) {
        return solid_touches(&(Mover){shape_circle(a->shape.radius), a->motion},
                             &(Mover){shape_circle(b->shape.radius), b->motion});
    }
    return volume == VOLUME_AABB ? rect_overlaps(carom_mover_box(a, 0), carom_mover_box(b, 0))
                                 : obb_overlaps(carom_mover_obb(a), carom_mover_obb(b));
}

static Outline outline_of(Volume volume, const Mover *mover) {
    Outline outline = {.count = volume == VOLUME_CIRCLE ? CIRCLE_CORNERS : 4};
    if (volume == VOLUME_AABB) {
        rect_corners(carom_mover_box(mover, 0), outline.points);
    } else if (volume == VOLUME_OBB) {
        obb_corners(carom_mover_obb(mover), outline.points);
    } else {
        for (int i = 0; i < CIRCLE_CORNERS; i++) {
            outline.points[i] =
                vec2_step(mover->motion.position, trig_heading(360.0 * i / CIRCLE_CORNERS),
                          mover->shape.radius);
        }
    }
    return outline;
}

double volume_area(Volume volume, const Mover *mover) {
    const Outline outline = outline_of(volume, mover);
    const double radius = mover->shape.radius;
    return volume == VOLUME_CIRCLE ? TRIG_PI * radius * radius : outline_area(&outline);
}

void volume_draw(Figure *figure, Volume volume, const Mover *mover, Ink ink) {
    const Outline outline = outline_of(volume, mover);
    figure_polygon(figure, outline.points, (size_t)outline.count, ink);
}

// Keeps the part of a convex outline that is inside one edge of another (Sutherland and Hodgman).
static Outline clip(const Outline *outline, Vec2 from, Vec2 to) {
    Outline kept = {0};
    for (int i = 0; i < outline->count && kept.count + 2 <= OUTLINE_MAX_POINTS; i++) {
        const Vec2 ends[2] = {outline->points[i], outline_at(outline, i + 1)};
        const double inside[2] = {outline_turn(from, to, ends[0]), outline_turn(from, to, ends[1])};
        if (inside[0] >= 0) {
            kept.points[kept.count++] = ends[0];
        }
        if (inside[0] * inside[1] < 0) {
            kept.points[kept.count++] =
                vec2_lerp(ends[0], ends[1], inside[0] / (inside[0] - inside[1]));
        }
    }
    return kept;
}

void volume_draw_overlap(Figure *figure, Volume volume, const Mover *a, const Mover *b, Ink ink) {
    const Outline window = outline_of(volume, b);
    Outline common = outline_of(volume, a);
    for (int i = 0; i < window.count; i++) {
        common = clip(&common, window.points[i], outline_at(&window, i + 1));
    }
    if (common.count >= 3) {
        figure_polygon(figure, common.points, (size_t)common.count, ink);
    }
}
