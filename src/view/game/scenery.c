#include "view/game/scenery.h"

#include "game/modes/run/scenery.h"
#include "game/modes/run/sweep.h"
#include "view/game/pieces.h"
#include "view/kit/palette.h"

enum { BUMPER_POINTS = 16, CHEVRON = 7, CHEVRON_GAP = 22 };

// A filled star, so that it is not taken for steel, which has a ring.
static void draw_bumper(const Field *field, const Mover *mover) {
    Vec2 points[BUMPER_POINTS];
    for (int i = 0; i < BUMPER_POINTS; i++) {
        points[i] = vec2_scale(trig_heading(360.0 * i / BUMPER_POINTS), i % 2 ? 0.4 : 0.82);
    }
    field_place(field, &mover->motion, points, BUMPER_POINTS, mover->shape.radius, points);
    draw_polygon(field->list, points, BUMPER_POINTS, field_wall_color(field));
}

static void draw_chevrons(const Field *field, const Motion *motion) {
    const Vec2 ahead = vec2_scale(vec2_unit(motion->velocity), field->camera.scale);
    for (int i = -1; i <= 1; i++) {
        const Vec2 tip =
            vec2_step(camera_point(&field->camera, motion->position), ahead, i * CHEVRON_GAP);
        const Vec2 base = vec2_step(tip, ahead, -CHEVRON);
        const Vec2 side = vec2_scale(vec2_perp(ahead), CHEVRON);
        draw_path(field->list, (Vec2[]){vec2_add(base, side), tip, vec2_sub(base, side)}, 3,
                  (Pen){COLOR_TEXT, 1.6, 0});
    }
}

void scenery_draw(const Field *field, const Mover *mover) {
    const Motion *motion = &mover->motion;
    field_scenery(field, mover);
    if (motion->spin != 0) {
        pieces_hub(field, camera_point(&field->camera, motion->position), motion->spin);
    } else if (vec2_taxicab(motion->velocity) > 0) {
        draw_chevrons(field, motion);
    } else if (scenery_is_bumper(field->session->sim.game, mover->shape)) {
        draw_bumper(field, mover);
    }
}

void scenery_draw_sweep(const Field *field) {
    const Game *game = field->session->sim.game;
    const Vec2 centre = camera_point(&field->camera, game->sector.last_break);
    for (int i = 0; i < 3; i++) {
        const double radius = sweep_radius(game) - 16 * i;
        if (radius > 0 && radius < vec2_length(field->arena.size)) {
            draw_ring(field->list, centre, radius * field->camera.scale,
                      (Pen){color_fade(COLOR_SHIP, 1.0 / (1 + i)), 4 - i, i ? 0 : 10});
        }
    }
}
