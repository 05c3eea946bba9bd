#include "lessons/first_hit.h"

#include "lessons/shot_draw.h"

enum { BULLET = 0, RADIUS = 7, SPEED = 250 };

static Shot fire(Vec2 aim) {
    static const Vec2 gun = {30, 200};
    static const ShotBody rocks[] = {{.at = {480, 190}, .radius = 70},
                                     {.at = {340, 250}, .radius = 52},
                                     {.at = {220, 150}, .radius = 42}};
    Shot shot = {.tick_seconds = 2.2, .ticks = 1};
    shot_add(&shot, (ShotBody){.at = gun,
                               .velocity = vec2_scale(vec2_unit(vec2_sub(aim, gun)), SPEED),
                               .radius = RADIUS,
                               .mass = 1,
                               .response = CAROM_VANISH});
    for (size_t i = 0; i < COUNT_OF(rocks); i++) {
        shot_add(&shot, rocks[i]);
    }
    shot_run(&shot);
    return shot;
}

static Mover mover_of(const Shot *shot, int body) {
    return (Mover){shape_circle(shot->bodies[body].radius), shot->ends[0][body]};
}

// When the bullet would reach this rock, were there no others.
static void explain_rock(Figure *figure, const Shot *shot, int index, bool hit) {
    const Mover bullet = mover_of(shot, BULLET);
    const Mover rock = mover_of(shot, index);
    const double time = carom_mover_toi(&bullet, &rock, shot_seconds(shot));
    const char name = (char)('A' + index - 1);
    figure_label(figure, rock.motion.position, CENTRED, hit ? COLOR_GREEN : COLOR_TEXT, "%c", name);
    if (!real_is_finite(time)) {
        figure_formula(figure, "{q:%c is not in the way}", name);
        return;
    }
    const Vec2 touch = motion_after(bullet.motion, time).position;
    if (hit) {
        figure_circle(figure, rock.motion.position, rock.shape.radius, ink_body(COLOR_GREEN));
        figure_circle(figure, touch, RADIUS, (Ink){COLOR_GREEN, 1, 0.8, false});
        figure_formula(figure, "{g:%c at %.2f s: the earliest, so a hit}", name, time);
    } else {
        figure_circle(figure, touch, RADIUS, ink_thin(COLOR_TEXT));
        figure_formula(figure, "%c at %.2f s: too late", name, time);
    }
}

void first_hit_show(Figure *figure, void *state) {
    FirstHit *gun = state;
    figure_handle(figure, (Handle){.name = "Aim",
                                   .at = &gun->aim,
                                   .color = COLOR_ORANGE,
                                   .within = rect_at(580, 20, 0, 360)});
    const Shot shot = fire(gun->aim);
    const ShotEvent *impact = shot_impact(&shot, BULLET, 0);

    shot_draw_scenery(figure, &shot);
    figure_line(figure, shot.bodies[BULLET].at, gun->aim, ink_dashed(COLOR_QUIET));
    shot_draw_path(figure, &shot, BULLET, 0, shot_seconds(&shot), ink_line(COLOR_ORANGE));
    figure_circle(figure, shot.bodies[BULLET].at, RADIUS, ink_body(COLOR_ORANGE));
    for (int i = 1; i < shot.count; i++) {
        explain_rock(figure, &shot, i, impact && impact->bodies[1] == i);
    }
    shot_draw_replay(figure, &shot, &gun->clock, (Color[]){COLOR_ORANGE});
}
