#include "view/game/dust.h"

#include "dust/grains.h"
#include "view/kit/palette.h"

enum { GLOW_FROM = 18, FULL_GLOW = 150, STREAK_FROM = 50 }; // px/s
enum { FADE_IN = SECONDS(1), FADE_OUT = SECONDS(2) };
enum { MOST_THREATS = 16, CLEARING = 46 };
enum { SHADES = 8 };          // few, since the light theme works hard on each new colour
enum { MOST_PUFFS = 1500 };   // of haze
enum { MOST_STREAKS = 2500 }; // in a frame

#define STREAK_SECONDS 0.06
#define LONGEST_STREAK 16.0 // px
#define SMALLEST_DOT 0.7    // on the page
#define HAZE_OPACITY 0.024

typedef struct Painter {
    const Field *field;
    const Dust *dust;
    Color shades[TINTS][SHADES]; // from the sector's colour to each tint
    Vec2 threats[MOST_THREATS];  // those so small that the dust must fade away around them
    int threat_count, streak_count;
    ARRAY(Dot) haze, grains;
} Painter;

static void mix_shades(Painter *painter) {
    const Color sector = COLOR_OPAQUE | painter->dust->style.color;
    const Color tints[TINTS] = {[TINT_SECTOR] = color_mix(sector, COLOR_WHITE, 0.35),
                                [TINT_SHIP] = COLOR_SHIP,
                                [TINT_SECOND_SHIP] = COLOR_SECOND_SHIP,
                                [TINT_ROCK] = COLOR_ROCK,
                                [TINT_CHAIN] = COLOR_LIVE,
                                [TINT_WELL] = COLOR_WELL};
    for (int tint = 0; tint < TINTS; tint++) {
        for (int shade = 0; shade < SHADES; shade++) {
            painter->shades[tint][shade] = color_mix(sector, tints[tint], shade / (SHADES - 1.0));
        }
    }
}

static void find_threats(Painter *painter, const Game *game) {
    ARRAY_EACH (const Entity, entity, &game->entities) {
        carom_Body body;
        if (entity->kind == KIND_SAUCER_SHOT && painter->threat_count < MOST_THREATS &&
            carom_body_get(game->world, entity->id, &body, NULL)) {
            painter->threats[painter->threat_count++] = body.motion.position;
        }
    }
}

static double opacity_of(const Painter *painter, Grain grain, Vec2 position) {
    const double age = grain_age(painter->dust, grain);
    double opacity = real_min(grain_is_debris(grain) ? 1 : age / FADE_IN,
                              (SECONDS(grain.seconds) - age) / FADE_OUT);
    for (int i = 0; i < painter->threat_count; i++) {
        const Vec2 apart = arena_between(&painter->field->arena, painter->threats[i], position);
        opacity = real_min(opacity, vec2_dot(apart, apart) / (CLEARING * CLEARING));
    }
    return real_clamp(opacity, 0, 1);
}

// A grain glows with its speed, so wakes and rings shine and then cool. Debris keeps its tint for
// a while after that.
static Color color_of(const Painter *painter, Grain grain, double glow) {
    const double fresh = 1.3 - 3.0 * grain_age(painter->dust, grain) / SECONDS(grain.seconds);
    const double tinted = real_max(4 * glow, grain_is_debris(grain) ? fresh : 0);
    return painter->shades[grain.tint][(int)real_min(tinted * SHADES, SHADES - 1)];
}

static void add_grain(Painter *painter, const carom_Sample *body) {
    const Camera *camera = &painter->field->camera;
    const Grain grain = grain_of(body->tag);
    const double speed = vec2_length(body->motion.velocity);
    const double glow = real_clamp((speed - GLOW_FROM) / (FULL_GLOW - GLOW_FROM), 0, 1);
    const double opacity = opacity_of(painter, grain, body->motion.position);
    const double variety = (uint32_t)(body->id * 2654435769U) / 0x1p32; // from 0 to 1
    const double lustre = 0.4 + 0.25 * variety;
    const Color color = color_of(painter, grain, glow);
    const Vec2 centre = camera_point(camera, body->motion.position);
    array_push(&painter->grains,
               dot_at(centre, real_max(body->shape.radius * camera->scale, SMALLEST_DOT),
                      color_fade(color, opacity * (lustre + (0.8 - lustre) * glow))));
    // Some grains carry a faint puff, and where those overlap they make a cloud.
    if (variety * (double)painter->dust->most < MOST_PUFFS) {
        const double radius = (9 + 2 * (body->id % 7)) * camera->scale;
        array_push(&painter->haze,
                   dot_at(centre, radius, color_fade(color, HAZE_OPACITY * opacity)));
    }
    if (speed > STREAK_FROM && painter->streak_count++ < MOST_STREAKS) {
        const double length = real_min((speed - STREAK_FROM) * STREAK_SECONDS + 1, LONGEST_STREAK);
        draw_line(painter->field->list, centre,
                  vec2_step(centre, body->motion.velocity, -length / speed * camera->scale),
                  (Pen){color_fade(color, 0.5 * opacity), 1.2, 0});
    }
}

void dust_draw(const Field *field) {
    Painter painter = {.field = field, .dust = &field->session->dust};
    const carom_World *world = painter.dust->world;
    if (!world) {
        return;
    }
    mix_shades(&painter);
    find_threats(&painter, field->session->sim.game);
    array_reserve(&painter.grains, painter.dust->grains);
    carom_Sample batch[FIELD_BATCH];
    for (size_t count, cursor = 0;
         (count = carom_body_samples(world, &cursor, batch, FIELD_BATCH));) {
        for (const carom_Sample *body = batch; body < batch + count; body++) {
            if (dust_is_grain(body->id)) {
                add_grain(&painter, body);
            }
        }
    }
    draw_dots(field->list, painter.haze.items, painter.haze.count);
    draw_dots(field->list, painter.grains.items, painter.grains.count);
    array_free(&painter.haze);
    array_free(&painter.grains);
}
