#include "view/game/weather.h"

#include "game/modes/storm/lightning.h"
#include "game/modes/storm/sea.h"
#include "view/kit/palette.h"

enum { SHADES = 64, FOAM_SPEED = 240, BOLT_POINTS = 12, BOLT_SWAY = 22 };

// From deep water to foam. It avoids warm colours, which mark things that can kill.
static Color shade_of(double share) {
    const Color deep = 0xFF1A3872U;
    const Color swell = 0xFF2580DAU;
    const Color foam = 0xFF9BE3F5U;
    return share < 0.4 ? color_mix(deep, swell, share / 0.4)
                       : color_mix(swell, foam, (share - 0.4) / 0.6);
}

void weather_draw_sea(const Field *field) {
    const Game *game = field->session->sim.game;
    Color shades[SHADES];
    for (int shade = 0; shade < SHADES; shade++) {
        shades[shade] = shade_of((double)shade / (SHADES - 1));
    }
    carom_Sample batch[FIELD_BATCH];
    size_t cursor = 0;
    for (size_t count; game_is_storm(game) && (count = field_samples(field, &cursor, batch));) {
        Dot dots[FIELD_BATCH];
        size_t dot_count = 0;
        for (const carom_Sample *body = batch; body < batch + count; body++) {
            const double shade = vec2_length(body->motion.velocity) * SHADES / FOAM_SPEED;
            dots[dot_count] = dot_at(camera_point(&field->camera, body->motion.position),
                                     body->shape.radius * field->camera.scale,
                                     shades[(int)real_min(shade, SHADES - 1)]);
            dot_count += sea_has_pebble(game, body->id);
        }
        draw_dots(field->list, dots, dot_count);
    }
}

// The ring fills as the strike comes.
static void draw_warning(const Field *field, Vec2 at, double share) {
    const double reach = LIGHTNING_REACH * field->camera.scale;
    static const Vec2 sign[] = {{7, -20}, {-8, 2}, {8, -2}, {-7, 20}};
    Vec2 points[COUNT_OF(sign)];
    field_place(field, &(Motion){.position = at}, sign, COUNT_OF(sign), 1, points);
    const Vec2 centre = camera_point(&field->camera, at);
    draw_disc(field->list, centre, reach * share, color_fade(COLOR_FIRE, 0.18));
    draw_ring(field->list, centre, reach, (Pen){COLOR_FIRE, 2, 6});
    draw_path(field->list, points, COUNT_OF(sign), (Pen){COLOR_FIRE, 2.5, 6});
}

static void draw_bolt(const Field *field, const Lightning *lightning, double opacity) {
    Random random = {lightning->tick};
    Vec2 points[BOLT_POINTS];
    for (int i = 0; i < BOLT_POINTS; i++) {
        const double sway = i ? random_between(&random, -BOLT_SWAY, BOLT_SWAY) : 0;
        const double height = lightning->point.y * (1 - (double)i / (BOLT_POINTS - 1));
        points[i] = camera_point(&field->camera, (Vec2){lightning->point.x + sway, height});
    }
    draw_path(field->list, points, BOLT_POINTS, (Pen){color_fade(COLOR_WHITE, opacity), 3, 14});
}

void weather_draw_lightning(const Field *field, bool flashes) {
    const Game *game = field->session->sim.game;
    if (!game_is_storm(game)) {
        return;
    }
    const Lightning *lightning = &storm_state(game)->lightning;
    const double since = (double)game->ticks - (double)lightning->tick;
    if (!lightning->tick || game_is_over(game)) {
        return;
    }
    if (since < 0) {
        draw_warning(field, lightning->point, 1 + since / LIGHTNING_WARNING);
    } else if (since < LIGHTNING_GLOW && flashes) {
        draw_bolt(field, lightning, 1 - since / LIGHTNING_GLOW);
    }
}
