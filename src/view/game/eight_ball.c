#include "view/game/eight_ball.h"

#include "game/rules/boss.h"
#include "view/kit/palette.h"

enum { LANE = 420, CHEVRONS = 6 };

static void draw_lane(const Field *field, const Entity *boss, Vec2 centre, double radius) {
    const double wound_up = boss_wind_up(boss);
    const Vec2 side = vec2_scale(vec2_perp(boss->heading), radius);
    for (int i = 0; i < CHEVRONS && wound_up > 0; i++) {
        const double along = radius + (i + 1.0) / CHEVRONS * LANE * field->camera.scale;
        const Vec2 tip = vec2_step(centre, boss->heading, along);
        const Vec2 base = vec2_step(tip, boss->heading, -radius / 2);
        const bool lit = wound_up * CHEVRONS > i;
        draw_path(field->list, (Vec2[]){vec2_add(base, side), tip, vec2_sub(base, side)}, 3,
                  (Pen){color_fade(COLOR_ENEMY, lit ? 0.8 : 0.3), lit ? 2.5 : 1.5, lit ? 6 : 0});
    }
}

// A plate for each wound that it can still take. They lie inside the outline that collides.
static void draw_armour(const Field *field, Vec2 centre, double radius) {
    const int armour = field->session->sim.game->sector.armour;
    for (int i = 0; i < BOSS_ARMOUR; i++) {
        const double from = -90 + 360 * (i + 0.16) / BOSS_ARMOUR;
        const double to = -90 + 360 * (i + 0.84) / BOSS_ARMOUR;
        const Vec2 plate[] = {vec2_step(centre, trig_heading(from), 0.9 * radius),
                              vec2_step(centre, trig_heading(to), 0.9 * radius),
                              vec2_step(centre, trig_heading(to), 0.74 * radius),
                              vec2_step(centre, trig_heading(from), 0.74 * radius)};
        draw_polygon(field->list, plate, COUNT_OF(plate),
                     color_mix(COLOR_SPACE, COLOR_ENEMY, i < armour ? 1 : 0.16));
    }
}

// The numeral shifts towards the direction of the next lunge.
static void draw_numeral(DrawList *list, Vec2 centre, double radius) {
    draw_disc(list, centre, 0.42 * radius, COLOR_TEXT);
    for (int hole = 0; hole < 2; hole++) {
        const Color color = hole ? COLOR_TEXT : COLOR_SPACE;
        const double stroke = hole ? 0.075 : 0;
        draw_disc(list, vec2_step(centre, (Vec2){0, -0.135}, radius), (0.15 - stroke) * radius,
                  color);
        draw_disc(list, vec2_step(centre, (Vec2){0, 0.115}, radius), (0.175 - stroke) * radius,
                  color);
    }
}

void eight_ball_draw(const Field *field, const Entity *boss, const Mover *mover) {
    const Vec2 centre = camera_point(&field->camera, mover->motion.position);
    const double radius = mover->shape.radius * field->camera.scale;
    const double wound_up = boss_wind_up(boss);
    draw_lane(field, boss, centre, radius);
    field_shape(field, mover, (Pen){COLOR_ENEMY, 2.5 + wound_up, 12 + 12 * wound_up}, COLOR_OPAQUE);
    draw_armour(field, centre, radius);
    draw_numeral(field->list, vec2_step(centre, boss->heading, 0.24 * wound_up * radius), radius);
}
