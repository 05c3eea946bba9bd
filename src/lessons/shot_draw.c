#include "lessons/shot_draw.h"

#define REPLAY_REST 0.8 // seconds between showings

void shot_draw_scenery(Figure *figure, const Shot *shot) {
    for (const ShotBody *body = shot->bodies; body < shot->bodies + shot->count; body++) {
        const Vec2 half = vec2_scale(body->size, 0.5);
        if (body->radius == 0) {
            figure_rect(figure, (Rect){vec2_sub(body->at, half), vec2_add(body->at, half)},
                        ink_body(COLOR_QUIET));
        } else if (body->mass == 0) {
            figure_circle(figure, body->at, body->radius, ink_body(COLOR_QUIET));
        }
    }
}

void shot_draw_path(Figure *figure, const Shot *shot, int body, double from, double to, Ink ink) {
    Vec2 points[SHOT_EVENTS + 2] = {shot_motion(shot, body, from).position};
    size_t count = 1;
    for (int i = 0; shot_impact(shot, body, i); i++) {
        const ShotEvent *impact = shot_impact(shot, body, i);
        if (impact->time > from && impact->time < to) {
            points[count++] = shot_event_motion(impact, body).position;
        }
    }
    points[count++] = shot_motion(shot, body, to).position;
    figure_path(figure, points, count, ink);
}

Vec2 shot_draw_velocity(Figure *figure, Motion motion, double radius, double seconds, Color color) {
    const Vec2 rim = vec2_step(motion.position, vec2_unit(motion.velocity), radius);
    const Vec2 tip = vec2_step(rim, motion.velocity, seconds);
    if (vec2_distance(rim, tip) > 1) {
        figure_arrow(figure, rim, tip, ink_line(color));
    }
    return tip;
}

void shot_draw_replay(Figure *figure, const Shot *shot, double *clock, const Color *colors) {
    const double seconds = shot_seconds(shot);
    *clock = fmod(*clock + figure->seconds, seconds + REPLAY_REST);
    const double opacity = 0.3 * real_clamp(4 * real_min(*clock, seconds - *clock), 0, 1);
    for (int i = 0; i < shot->count && opacity > 0; i++) {
        const ShotBody *body = &shot->bodies[i];
        const ShotEvent *impact = shot_impact(shot, i, 0);
        const bool gone = body->response == CAROM_VANISH && impact && impact->time < *clock;
        if (body->mass > 0 && !gone) {
            figure_circle(figure, shot_motion(shot, i, *clock).position, body->radius,
                          ink_fill(colors[i], opacity));
        }
    }
}
