#include "lessons/solid.h"

#include "view/lab/compared.h"

#include <assert.h>

enum { LEVER = 16 }; // how far a dial stands clear of its shape

Mover solid_make(const Vec2 *corners, int count) {
    const carom_ShapeDef def = {.kind = CAROM_POLYGON, .points = corners, .point_count = count};
    Mover mover = {0};
    carom_shape_make(&def, &mover.shape, &mover.motion.position, NULL);
    assert(mover.shape.compound);
    return mover;
}

bool solid_control(Figure *figure, Solid *solid, Rect within) {
    Mover *mover = &solid->mover;
    bool changed = false;
    if (solid->corners && !mover->shape.compound) {
        mover->shape = solid_make(solid->corners, solid->corner_count).shape;
    }
    const double reach = 0.7 * mover->shape.radius;
    const Vec2 *centre = &mover->motion.position;
    if (solid->freedom & SOLID_MOVES) {
        changed |= figure_handle(figure, (Handle){solid->name, &mover->motion.position,
                                                  solid->color, within, .reach = {reach, reach}});
    }
    if (solid->freedom & SOLID_TURNS) {
        const double lever = mover->shape.radius + LEVER;
        changed |= figure_dial(figure, text_format("Turn %s", solid->name).text, *centre, lever,
                               &mover->motion.angle, solid->color);
        figure_line(figure, *centre, solid_point(mover, (Vec2){lever, 0}),
                    ink_thin(color_fade(solid->color, 0.5)));
    }
    return changed;
}

void solid_release_pair(void *state) {
    const Solid *solids = state;
    carom_shape_release(solids[0].mover.shape);
    carom_shape_release(solids[1].mover.shape);
}

Vec2 solid_point(const Mover *mover, Vec2 point) {
    return vec2_add(mover->motion.position, vec2_rotate(point, trig_heading(mover->motion.angle)));
}

Outline solid_outline(const Mover *mover) {
    const carom_ShapeDef def = carom_shape_def(mover->shape);
    Outline outline = {.count = def.point_count};
    for (int i = 0; i < outline.count; i++) {
        outline.points[i] = solid_point(mover, def.points[i]);
    }
    return outline;
}

Vec2 solid_furthest(const Outline *outline, Vec2 direction) {
    Vec2 best = outline->points[0];
    for (int i = 1; i < outline->count; i++) {
        best =
            vec2_dot(vec2_sub(outline->points[i], best), direction) > 0 ? outline->points[i] : best;
    }
    return best;
}

Mover solid_of_piece(const Mover *mover, const carom_Convex *piece) {
    const PlacedPiece placed = compared_place(mover, piece);
    return solid_make(placed.points, placed.count);
}

bool solid_touches(const Mover *a, const Mover *b) {
    return carom_mover_separation(a, b).gap <= 0;
}

void solid_draw(Figure *figure, const Mover *mover, Ink ink) {
    if (mover->shape.compound) {
        const Outline outline = solid_outline(mover);
        figure_polygon(figure, outline.points, (size_t)outline.count, ink);
    } else {
        figure_circle(figure, mover->motion.position, mover->shape.radius, ink);
    }
}

void solid_draw_piece(Figure *figure, const Mover *mover, const carom_Convex *piece, Ink ink) {
    const PlacedPiece placed = compared_place(mover, piece);
    figure_polygon(figure, placed.points, (size_t)placed.count, ink);
}
