#include "view/game/dust.h"

#include "dust/grains.h"
#include "view/kit/palette.h"

enum { GLOW_FROM = 22, FULL_GLOW = 170, STREAK_FROM = 60 }; // px/s
enum { FADE_IN = SECONDS(1), FADE_OUT = SECONDS(2) };
enum { MOST_THREATS = 16, CLEARING = 46 };

#define STREAK_SECONDS 0.05
#define LONGEST_STREAK 14.0 // px
#define SMALLEST_DOT 0.7    // on the page

// Small threats, around which the dust fades away.
typedef struct Threats {
    Vec2 positions[MOST_THREATS];
    int count;
} Threats;

static Threats threats_of(const Game *game) {
    Threats threats = {0};
    ARRAY_EACH (const Entity, entity, &game->entities) {
        carom_Body body;
        if (entity->kind == KIND_SAUCER_SHOT && threats.count < MOST_THREATS &&
            carom_body_get(game->world, entity->id, &body, NULL)) {
            threats.positions[threats.count++] = body.motion.position;
        }
    }
    return threats;
}

static double opacity_of(const Field *field, const Threats *threats, const carom_Sample *body) {
    const Grain grain = grain_of(body->tag);
    const double age = grain_age(&field->session->dust, grain);
    double opacity = real_min(grain_is_debris(grain) ? 1 : age / FADE_IN,
                              (SECONDS(grain.seconds) - age) / FADE_OUT);
    for (int i = 0; i < threats->count; i++) {
        const Vec2 apart =
            arena_between(&field->arena, threats->positions[i], body->motion.position);
        opacity = real_min(opacity, vec2_dot(apart, apart) / (CLEARING * CLEARING));
    }
    return real_clamp(opacity, 0, 1);
}

// A grain glows with its speed, so wakes and rings shine and then cool.
static Color color_of(const carom_Sample *body, Color sector, double glow, double opacity) {
    const Grain grain = grain_of(body->tag);
    const Color tints[TINTS] = {color_mix(sector, COLOR_WHITE, 0.3), COLOR_SHIP, COLOR_ROCK,
                                COLOR_LIVE};
    const double lustre = 0.42 + 0.04 * (body->id * 7 % 8);
    const double tinted = grain_is_debris(grain) ? 0.6 + 0.4 * glow : real_min(2 * glow, 1);
    return color_fade(color_mix(sector, tints[grain.tint], tinted),
                      opacity * (lustre + (0.85 - lustre) * glow));
}

static void draw_grain(const Field *field, const Threats *threats, const carom_Sample *body,
                       Dot *dot) {
    const Camera *camera = &field->camera;
    const double speed = vec2_length(body->motion.velocity);
    const double glow = real_clamp((speed - GLOW_FROM) / (FULL_GLOW - GLOW_FROM), 0, 1);
    const Color color = color_of(body, COLOR_OPAQUE | field->session->dust.style.color, glow,
                                 opacity_of(field, threats, body));
    const Vec2 centre = camera_point(camera, body->motion.position);
    *dot = dot_at(centre, real_max(body->shape.radius * camera->scale, SMALLEST_DOT), color);
    if (speed > STREAK_FROM) {
        const double length =
            real_min((speed - STREAK_FROM / 2.0) * STREAK_SECONDS, LONGEST_STREAK);
        draw_line(field->list, centre,
                  vec2_step(centre, body->motion.velocity, -length / speed * camera->scale),
                  (Pen){color_fade(color, 0.55), 1.2, 0});
    }
}

void dust_draw(const Field *field) {
    const Dust *dust = &field->session->dust;
    if (!dust->world) {
        return;
    }
    const Threats threats = threats_of(field->session->sim.game);
    Dot *dots = memory_zeroed(carom_body_count(dust->world) + 1, sizeof *dots);
    size_t dot_count = 0;
    carom_Sample batch[FIELD_BATCH];
    for (size_t count, cursor = 0;
         (count = carom_body_samples(dust->world, &cursor, batch, FIELD_BATCH));) {
        for (const carom_Sample *body = batch; body < batch + count; body++) {
            if (dust_is_grain(body->id)) {
                draw_grain(field, &threats, body, &dots[dot_count++]);
            }
        }
    }
    draw_dots(field->list, dots, dot_count);
    free(dots);
}
