#include "view/game/pieces.h"

#include "game/modes/table/table_rules.h"
#include "game/state/physics.h"
#include "view/kit/palette.h"

enum { REACH_DASHES = 36, ARC_POINTS = 12 };
enum { STICK_GAP = 5, STICK_DRAW = 46, STICK_LENGTH = 130 }; // px of the world

Color pieces_striker_color(const Game *game) {
    return player_color(table_player(game));
}

static void draw_arc(DrawList *list, Vec2 centre, double radius, double from, double to, Pen pen) {
    Vec2 points[ARC_POINTS];
    for (int i = 0; i < ARC_POINTS; i++) {
        points[i] =
            vec2_step(centre, trig_heading(from + (to - from) * i / (ARC_POINTS - 1)), radius);
    }
    draw_path(list, points, ARC_POINTS, pen);
}

static void draw_reach(const Field *field, const carom_Sample *body, const Mover *mover,
                       const void *context) {
    (void)context;
    const Entity *entity = game_entity(field->session->sim.game, body->id);
    const Vec2 centre = camera_point(&field->camera, mover->motion.position);
    const double reach = TABLE_BLAST_REACH * field->camera.scale;
    for (int i = 0; entity && entity->kind == KIND_EXPLOSIVE && i < REACH_DASHES; i++) {
        draw_line(field->list, vec2_step(centre, trig_heading(360.0 * i / REACH_DASHES), reach),
                  vec2_step(centre, trig_heading(360.0 * (i + 0.4) / REACH_DASHES), reach),
                  (Pen){color_fade(COLOR_FIRE, 0.6), 1.3, 0});
    }
}

void pieces_cloth(const Field *field) {
    const Rect cloth = camera_rect(&field->camera, arena_rect(&field->arena));
    draw_clip(field->list, rect_intersection(cloth, field->camera.window));
    draw_rect(field->list, cloth, COLOR_CLOTH);
    field_each(field, SIZE_MAX, draw_reach, NULL);
}

void pieces_hub(const Field *field, Vec2 centre, double motor) {
    const Pen pen = {COLOR_WHITE, 1.4, 0};
    const double radius = real_max(24 * field->camera.scale, 14);
    const double way = motor > 0 ? 1 : -1;
    draw_disc(field->list, centre, real_max(4 * field->camera.scale, 2.5), COLOR_WHITE);
    for (int half = 0; motor != 0 && half < 2; half++) {
        const double tip = 180 * half + 45 + way * 65;
        const Vec2 end = vec2_step(centre, trig_heading(tip), radius);
        draw_arc(field->list, centre, radius, tip - way * 130, tip, pen);
        draw_path(field->list,
                  (Vec2[]){vec2_step(end, trig_heading(tip - way * 65), 7), end,
                           vec2_step(end, trig_heading(tip - way * 135), 7)},
                  3, pen);
    }
}

// A round pocket has rings that darken inwards. Any other is tinted, to tell it from the cloth.
static void draw_pocket(const Field *field, const Mover *mover, Vec2 centre, Color color) {
    field_shape(field, mover, (Pen){color, 2, 12},
                color_mix(COLOR_OPAQUE, color, mover->shape.compound ? 0.2 : 0));
    for (int i = 1; !mover->shape.compound && i <= 3; i++) {
        draw_ring(field->list, centre, (1 - 0.2 * i) * mover->shape.radius * field->camera.scale,
                  (Pen){color_fade(color, 0.55 - 0.14 * i), 1, 0});
    }
}

void pieces_draw(const Field *field, const Entity *entity, const Mover *mover, Color color) {
    const Vec2 centre = camera_point(&field->camera, mover->motion.position);
    if (entity->kind == KIND_POCKET) {
        draw_pocket(field, mover, centre, color);
    } else if (entity->kind == KIND_BAR) {
        field_shape(field, mover, (Pen){color, 1.8, 8}, color_mix(COLOR_SPACE, color, 0.25));
        pieces_hub(field, centre, entity->variant);
    } else if (entity->kind == KIND_CUE) {
        const Game *game = field->session->sim.game;
        const Color own = pieces_striker_color(game);
        field_shape(field, mover, (Pen){own, 2, 12},
                    color_mix(own, COLOR_WHITE, table_is_match(game) ? 0.25 : 0.75));
    } else {
        field_shape(field, mover, (Pen){color, 2, 10}, color_mix(COLOR_SPACE, color, 0.6));
    }
}

static void draw_doomed(const Field *field, const carom_Sample *body, const Mover *mover,
                        const void *future) {
    const Entity *entity = game_entity(field->session->sim.game, body->id);
    if (entity && entity->kind != KIND_CUE && !game_entity(future, body->id)) {
        const Color color = pieces_striker_color(field->session->sim.game);
        field_shape(field, mover, (Pen){color, 2.2, 12}, color_fade(color, 0.45));
    }
}

void pieces_foreseen(const Field *field, const Game *future) {
    field_each(field, SIZE_MAX, draw_doomed, future);
}

// The point on the page at this distance beyond the cue ball's edge.
static Vec2 beside_cue(const Field *field, double angle, double distance) {
    const Game *game = field->session->sim.game;
    const carom_Body cue = physics_get(game->world, table_state(game)->cue);
    return camera_point(&field->camera, vec2_step(cue.motion.position, trig_heading(angle),
                                                  cue.shape.radius + distance));
}

void pieces_stick(const Field *field, Stroke stroke, Color color) {
    const double gap = STICK_GAP + STICK_DRAW * stroke.power;
    const Vec2 tip = beside_cue(field, stroke.angle + 180, gap);
    const Vec2 butt = beside_cue(field, stroke.angle + 180, gap + STICK_LENGTH);
    const Vec2 side =
        vec2_scale(trig_heading(stroke.angle + 90), real_max(field->camera.scale, 0.7));
    const Vec2 corners[] = {vec2_step(tip, side, 1.8), vec2_step(butt, side, 4),
                            vec2_step(butt, side, -4), vec2_step(tip, side, -1.8)};
    draw_polygon(field->list, corners, COUNT_OF(corners), color_fade(color, 0.55));
    draw_loop(field->list, corners, COUNT_OF(corners), (Pen){color_fade(color, 0.7), 1.2, 0});
    draw_line(field->list, tip, vec2_lerp(tip, butt, 0.04), (Pen){COLOR_WHITE, 3, 4});
}

void pieces_notch(const Field *field, double angle) {
    draw_line(field->list, beside_cue(field, angle, 34), beside_cue(field, angle, 62),
              (Pen){COLOR_FIRE, 1.5, 0});
}
