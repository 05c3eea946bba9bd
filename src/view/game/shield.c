#include "view/game/shield.h"

#include "view/kit/palette.h"

enum { ARC_POINTS = 32, METER_GAP = 6 }; // px of the page, outside the shield

#define BLINK_HZ 2.5
#define FADE_SHARE 0.1 // the top of the meter, over which it fades away

// Clockwise from the top.
static void draw_arc(DrawList *list, Vec2 centre, double radius, double share, Pen pen) {
    Vec2 points[ARC_POINTS];
    for (int i = 0; i < ARC_POINTS; i++) {
        points[i] =
            vec2_step(centre, trig_heading(360 * share * i / (ARC_POINTS - 1) - 90), radius);
    }
    draw_path(list, points, ARC_POINTS, pen);
}

// Bright while the player asks for the shield, and otherwise faint unless it is low.
static void draw_meter(const Field *field, const carom_Sample *body, const Mover *mover,
                       const void *flashes) {
    const Game *game = field->session->sim.game;
    const Ship *ship = &game->ships[game_entity(game, body->id)->player];
    const bool low = game_shield_is_low(game, ship);
    const bool asked = game_last_input(game, ship).shield;
    const double wave = sin(2 * TRIG_PI * BLINK_HZ * session_time(field->session));
    const double blink = low && asked && *(const bool *)flashes ? 0.7 + 0.3 * wave : 1;
    const double opacity =
        asked ? 1 : (low ? 0.8 : 0.3) * real_min((1 - ship->shield) / FADE_SHARE, 1);
    const Color color = color_fade(low ? COLOR_FIRE : player_color(ship->player), opacity * blink);
    const Vec2 centre = camera_point(&field->camera, mover->motion.position);
    const double radius = SHIELD_RADIUS * field->camera.scale + METER_GAP;
    if (asked || low) { // so that an empty meter shows too
        draw_ring(field->list, centre, radius, (Pen){color_fade(color, low ? 0.6 : 0.25), 1, 0});
    }
    draw_arc(field->list, centre, radius, ship->shield, (Pen){color, asked ? 3 : 2, low ? 6 : 0});
}

void shield_draw_meter(const Field *field, bool flashes) {
    const Game *game = field->session->sim.game;
    SHIPS_EACH (const Ship, ship, game) {
        carom_Body body;
        if (ship->shield < 1 && carom_body_get(game->world, ship->id, &body, NULL)) {
            const carom_Sample reach = {
                .id = ship->id, .shape.radius = 2 * SHIELD_RADIUS, .motion = body.motion};
            field_visit(field, &reach, draw_meter, &flashes);
        }
    }
}
