#include "view/game/eight_ball.h"

#include "game/rules/boss.h"
#include "view/kit/palette.h"

enum { LANE = 420, CHEVRONS = 6, GUARD_POINTS = 40, SPOKE = 70, CRACKS = 9 };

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

// Each shot of the next volley shows its line.
static void draw_spokes(const Field *field, const Entity *boss, const BossPhase *phase, Vec2 centre,
                        double radius) {
    const double length = SPOKE * boss_wind_up(boss) * field->camera.scale;
    for (int i = 0; i < phase->volley && length > 0; i++) {
        const Vec2 way = boss_shot_heading(boss, phase, i);
        draw_line(field->list, vec2_step(centre, way, radius),
                  vec2_step(centre, way, radius + length),
                  (Pen){color_fade(COLOR_ENEMY, 0.8), 2, 4});
    }
}

// A plate for each wound that it can still take, in a group for each phase. They lie inside the
// outline that collides.
static void draw_armour(const Field *field, int armour, Vec2 centre, double radius) {
    for (int i = 0; i < BOSS_ARMOUR; i++) {
        const div_t place = div(i, BOSS_PLATES);
        const double pitch = 360.0 / BOSS_PHASES / (BOSS_PLATES + 1);
        const double from = -90 + pitch * (place.quot + i + 0.65);
        const double to = from + 0.7 * pitch;
        const Vec2 plate[] = {vec2_step(centre, trig_heading(from), 0.78 * radius),
                              vec2_step(centre, trig_heading(to), 0.78 * radius),
                              vec2_step(centre, trig_heading(to), 0.62 * radius),
                              vec2_step(centre, trig_heading(from), 0.62 * radius)};
        draw_polygon(field->list, plate, COUNT_OF(plate),
                     color_mix(COLOR_SPACE, COLOR_ENEMY, i < armour ? 1 : 0.16));
    }
}

// It has the colour of steel, which cannot be broken either.
static void draw_guard(DrawList *list, Vec2 centre, double radius, double angle, double degrees) {
    Vec2 points[GUARD_POINTS];
    for (int i = 0; i < GUARD_POINTS; i++) {
        const Vec2 way = trig_heading(angle + degrees * (i / (GUARD_POINTS - 1.0) - 0.5));
        points[i] = vec2_step(centre, way, 0.93 * radius);
    }
    draw_path(list, points, GUARD_POINTS, (Pen){COLOR_STEEL, 0.16 * radius, 10});
}

// Gold breaks through, and shines further out as it is about to burst.
static void draw_cracks(DrawList *list, Vec2 centre, double radius, double burst) {
    Random random = {8};
    for (int i = 0; i < CRACKS; i++) {
        const double angle = 360.0 * i / CRACKS;
        Vec2 points[4] = {centre};
        for (int kink = 1; kink < 4; kink++) {
            const Vec2 way = trig_heading(angle + random_between(&random, -16, 16));
            points[kink] = vec2_step(centre, way, radius * kink / 3);
        }
        const double reach = radius * (1 + burst * random_between(&random, 3, 8));
        const Vec2 beam[] = {centre, vec2_step(centre, trig_heading(angle - 5), reach),
                             vec2_step(centre, trig_heading(angle + 5), reach)};
        draw_polygon(list, beam, COUNT_OF(beam), color_fade(COLOR_LIVE, 0.3));
        draw_path(list, points, COUNT_OF(points), (Pen){COLOR_LIVE, 2 + 2 * burst, 8});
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
    const int armour = field->session->sim.game->sector.armour;
    const BossPhase *phase = boss_phase(armour);
    if (!armour) {
        field_shape(field, mover, (Pen){COLOR_LIVE, 3, 20}, COLOR_OPAQUE);
        draw_numeral(field->list, centre, radius);
        draw_cracks(field->list, centre, radius, boss_wind_up(boss));
        return;
    }
    const double wound_up = boss_wind_up(boss);
    draw_lane(field, boss, centre, radius);
    draw_spokes(field, boss, phase, centre, radius);
    field_shape(field, mover, (Pen){COLOR_ENEMY, 2.5 + wound_up, 12 + 12 * wound_up}, COLOR_OPAQUE);
    draw_armour(field, armour, centre, radius);
    draw_numeral(field->list, vec2_step(centre, boss->heading, 0.18 * wound_up * radius), radius);
    const double guard = boss_guard(field->session->sim.game);
    if (guard > 0) {
        draw_guard(field->list, centre, radius, mover->motion.angle, guard);
    }
}
