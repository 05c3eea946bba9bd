#include "lessons/look_again.h"

#include "lessons/shot_draw.h"

enum { BALL = 0, FLOOR = 1, RADIUS = 26, TICK_MS = 20 };
typedef enum Move { LOOK, BACK_UP, RESPOND, MOVES } Move;

static Shot fly_into_corner(carom_Resolver resolver, Vec2 end) {
    Shot shot = shot_of_one_tick(resolver, TICK_MS / 1000.0, (Vec2){60, 110}, end, RADIUS);
    shot_add(&shot, (ShotBody){.at = {300, 335}, .size = {600, 130}});
    shot_add(&shot, (ShotBody){.at = {455, 105}, .radius = 85});
    shot_run(&shot);
    return shot;
}

static int count_impacts(const Shot *shot) {
    int count = 0;
    while (shot_impact(shot, BALL, count)) {
        count++;
    }
    return count;
}

static void draw_move(Figure *figure, const Shot *shot, const ShotEvent *impact, Move move,
                      double from) {
    const Vec2 seen = shot_overlap_before(impact)->motions[0].position;
    const Vec2 touch = impact->motions[0].position;
    shot_draw_path(figure, shot, BALL, 0, move == LOOK ? from : impact->time,
                   ink_line(COLOR_ORANGE));
    if (move == LOOK) {
        figure_line(figure, shot_motion(shot, BALL, from).position, seen, ink_dashed(COLOR_ORANGE));
        figure_circle(figure, seen, RADIUS, (Ink){COLOR_VERMILION, 1, 0.4, false});
        figure_formula(figure, "{v:Look} at the tick's end, %d ms:", TICK_MS);
        figure_formula(figure, "the ball is in the %s.",
                       impact->bodies[1] == FLOOR ? "floor" : "rock");
    } else if (move == BACK_UP) {
        figure_circle(figure, seen, RADIUS, ink_dashed(COLOR_VERMILION));
        figure_arrow(figure, seen, touch, ink_line(COLOR_GREEN));
        figure_circle(figure, touch, RADIUS, ink_body(COLOR_GREEN));
        figure_formula(figure, "{g:Back up} to the time of impact,");
        figure_formula(figure, "%.1f ms.", 1000 * impact->time);
    } else {
        figure_circle(figure, touch, RADIUS, ink_body(COLOR_SKY));
        shot_draw_velocity(figure, shot_motion(shot, BALL, impact->time), RADIUS, 0.003, COLOR_SKY);
        figure_formula(figure, "{s:Respond}: the ball bounces, with");
        figure_formula(figure, "%.1f ms of the tick left.", TICK_MS - 1000 * impact->time);
    }
}

static void draw_last_look(Figure *figure, const Shot *shot, Vec2 end) {
    const Shot exact = fly_into_corner(CAROM_EXACT, end);
    shot_draw_path(figure, shot, BALL, 0, shot_seconds(shot), ink_line(COLOR_ORANGE));
    figure_circle(figure, shot->ends[1][BALL].position, RADIUS, ink_body(COLOR_ORANGE));
    figure_formula(figure, "{v:Look}: no overlap, so the tick is over.");
    if (count_impacts(&exact) > count_impacts(shot)) {
        figure_formula(figure, "But the ball tunnelled on the way!");
    } else {
        figure_formula(figure, "Impacts in this one tick: %d.", count_impacts(shot));
    }
}

void look_again_show(Figure *figure, void *state) {
    LookAgain *loop = state;
    figure_handle(figure, (Handle){.name = "Aim",
                                   .at = &loop->aim,
                                   .color = COLOR_ORANGE,
                                   .within = {{200, 180}, {560, 372}}});
    const Shot shot = fly_into_corner(CAROM_REWIND, loop->aim);
    const int last = MOVES * count_impacts(&shot);
    loop->step = loop->step < last ? loop->step : last;
    figure_stepper(figure, &loop->step, last, 0.8);

    const int index = loop->step / MOVES;
    const ShotEvent *impact = shot_impact(&shot, BALL, index);
    shot_draw_scenery(figure, &shot);
    figure_circle(figure, shot.bodies[BALL].at, RADIUS, ink_dashed(COLOR_QUIET));
    figure_label(figure, (Vec2){60, 110 - RADIUS}, ABOVE, COLOR_QUIET, "start");
    figure_label(figure, (Vec2){loop->aim.x - RADIUS, loop->aim.y}, LEFT_OF, COLOR_ORANGE, "aim");
    if (impact) {
        draw_move(figure, &shot, impact, (Move)(loop->step % MOVES),
                  index ? shot_impact(&shot, BALL, index - 1)->time : 0);
    } else {
        draw_last_look(figure, &shot, loop->aim);
    }
}
