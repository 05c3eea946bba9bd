#include "view/game/sprites.h"

#include "game/modes/storm/sea.h"
#include "game/state/tuning.h"
#include "view/game/aura.h"
#include "view/game/dust.h"
#include "view/game/eight_ball.h"
#include "view/game/pieces.h"
#include "view/game/scenery.h"
#include "view/game/weather.h"
#include "view/kit/palette.h"

enum { GLOW = 10, WELL_RINGS = 3 };
enum { COOLING_TICKS = MILLISECONDS(500) }; // the last of a live rock's glow

enum { NUMBER_SIZE = 11, NUMBER_GAP = 15 }; // on the page

#define STREAK_SECONDS 0.022

static const struct {
    const char *name;
    Color color;
} kinds[KINDS] = {
    [KIND_SCENERY] = {"a wall", COLOR_WALL},
    [KIND_SHIP] = {"the ship", COLOR_SHIP},
    [KIND_SHOT] = {"a shot", COLOR_SHIP},
    [KIND_SAUCER_SHOT] = {"an enemy shot", COLOR_ENEMY},
    [KIND_ROCK] = {"a rock", COLOR_ROCK},
    [KIND_STEEL] = {"a steel ball", COLOR_STEEL},
    [KIND_EXPLOSIVE] = {"an explosive rock", COLOR_FIRE},
    [KIND_MINE] = {"a mine", COLOR_ENEMY},
    [KIND_WELL] = {"a gravity well", COLOR_WELL},
    [KIND_SAUCER] = {"a saucer", COLOR_ENEMY},
    [KIND_PICKUP] = {"a pickup", COLOR_PICKUP},
    [KIND_BOSS] = {"the Eight Ball", COLOR_ENEMY},
    [KIND_CUE] = {"the cue ball", COLOR_SHIP},
    [KIND_BALL] = {"a ball", COLOR_LIVE},
    [KIND_POCKET] = {"a pocket", COLOR_WELL},
    [KIND_BAR] = {"a bar", COLOR_STEEL},
};

// Strokes are pairs of digits, x then y, on a lattice from 0 to 8. A space lifts the pen.
static const struct {
    const char *name, *strokes;
} powers[POWERS] = {
    [POWER_SHOCKWAVE] = {"Shockwave", "4048 0484 1177 1771"},
    [POWER_RECHARGE] = {"Shield", "117175481511"},
};

Color sprites_color(Kind kind, int player) {
    return kind == KIND_SHIP || kind == KIND_SHOT ? player_color(player) : kinds[kind].color;
}

const char *sprites_kind_name(Kind kind) {
    return kinds[kind].name;
}

const char *sprites_power_name(Power power) {
    return powers[power].name;
}

// `across` and `down` are the page's lengths of one step on the lattice.
static void draw_strokes(DrawList *list, const char *strokes, Vec2 centre, Vec2 across, Vec2 down,
                         Pen pen) {
    for (Text rest = text_of(strokes); rest.length;) {
        const Text stroke = text_split(&rest, ' ');
        Vec2 points[OUTLINE_MAX_POINTS];
        for (size_t i = 0; i < stroke.length / 2; i++) {
            points[i] = vec2_step(vec2_step(centre, across, stroke.start[2 * i] - '4'), down,
                                  stroke.start[2 * i + 1] - '4');
        }
        draw_path(list, points, stroke.length / 2, pen);
    }
}

static void draw_sign(DrawList *list, const char *strokes, Vec2 centre, Vec2 across, Pen pen) {
    draw_strokes(list, strokes, centre, across, vec2_perp(across), pen);
}

void sprites_power_icon(DrawList *list, Power power, Vec2 centre, double radius) {
    draw_ring(list, centre, radius, (Pen){COLOR_PICKUP, 1.5, radius / 3});
    draw_sign(list, powers[power].strokes, centre, (Vec2){radius / 7, 0},
              (Pen){COLOR_WHITE, 1.7, 0});
}

void sprites_ship_icon(DrawList *list, Vec2 centre, double size) {
    draw_sign(list, "4078461840", centre, (Vec2){size / 8, 0}, (Pen){COLOR_SHIP, 1.5, 4});
}

void sprites_logo(DrawList *list, Vec2 centre, double height) {
    static const char *const letters[] = {"80200206286888", "0802206082 8288 0585",
                                          "0800608283650535 4588", "", "0800458088"};
    for (int i = 0; i < (int)COUNT_OF(letters); i++) {
        const Vec2 at = {centre.x + (i - 2) * 1.22 * height, centre.y};
        draw_strokes(list, letters[i], at, (Vec2){height / 9.5, 0}, (Vec2){0, height / 8},
                     (Pen){COLOR_SHIP, height / 18, height / 5});
    }
    // The O is a live ball.
    draw_ring(list, (Vec2){centre.x + 1.22 * height, centre.y}, height / 2,
              (Pen){COLOR_LIVE, height / 18, height / 4});
}

// One entity as it is in the picture.
typedef struct Sprite {
    const Field *field;
    const Entity *entity;
    const Mover *mover;
    Vec2 centre, across; // on the page; `across` is one px of the body's own x axis
    Pen pen;
    double time;
    bool flashes;
} Sprite;

static void draw_outline(const Sprite *sprite, double fill) {
    field_shape(sprite->field, sprite->mover, sprite->pen,
                color_mix(COLOR_SPACE, sprite->pen.color, fill));
}

// Red and orange are dim to some eyes, so what is dangerous has a pale heart.
static void draw_detail(const Sprite *sprite, const char *strokes, double step) {
    draw_sign(sprite->field->list, strokes, sprite->centre, vec2_scale(sprite->across, step),
              (Pen){color_mix(sprite->pen.color, COLOR_WHITE, 0.75), 1.5, 3});
}

// From 0 to 1 and back, or steady if flashes are off.
static double pulse(const Sprite *sprite, double hz) {
    return sprite->flashes ? 0.5 + 0.5 * sin(2 * TRIG_PI * hz * sprite->time) : 0.7;
}

// Off the left wing, clear of the nose, the flame and the shield's meter.
static void draw_number(const Sprite *sprite) {
    static const char *const digits[MOST_PLAYERS] = {"225058", "11305071731878"};
    const double reach = SHIELD_RADIUS * sprite->field->camera.scale + NUMBER_GAP;
    const Vec2 at = vec2_step(sprite->centre, vec2_perp(vec2_unit(sprite->across)), -reach);
    draw_sign(sprite->field->list, digits[sprite->entity->player], at, (Vec2){NUMBER_SIZE / 8.0, 0},
              (Pen){sprite->pen.color, 2, 0});
}

// The second ship is solid, so that the two differ in more than colour.
static void draw_ship(Sprite *sprite) {
    const Game *game = sprite->field->session->sim.game;
    const Ship *ship = &game->ships[sprite->entity->player];
    const Color color = player_color(ship->player);
    DrawList *list = sprite->field->list;
    const Motion *motion = &sprite->mover->motion;
    Vec2 points[OUTLINE_MAX_POINTS];
    if (!sprite->mover->shape.compound) {
        field_shape(sprite->field, sprite->mover, (Pen){color_mix(color, COLOR_WHITE, 0.4), 2, 10},
                    color_fade(color, 0.14));
    }
    if (ship->thrusting) {
        const double length = 21 + 4 * sin(sprite->time * 97) + 3 * sin(sprite->time * 61);
        field_place(sprite->field, motion, (Vec2[]){{-9, 5}, {-9 - length, 0}, {-9, -5}}, 3, 1,
                    points);
        draw_polygon(list, points, 3, color_fade(COLOR_LIVE, 0.6));
        draw_path(list, points, 3, (Pen){COLOR_FIRE, 1.6, GLOW});
    }
    const Outline outline = game_ship_outline();
    field_place(sprite->field, motion, outline.points, (size_t)outline.count, 1, points);
    draw_polygon(list, points, (size_t)outline.count,
                 color_mix(COLOR_SPACE, color, ship->player ? 1 : 0.3));
    const bool hugged = ship->shielded && sprite->mover->shape.compound;
    draw_loop(list, points, (size_t)outline.count,
              hugged ? (Pen){COLOR_WHITE, 3, 2 * GLOW} : sprite->pen);
    if (game->setup.players > 1) {
        draw_number(sprite);
    }
}

static void draw_shot(Sprite *sprite) {
    const Camera *camera = &sprite->field->camera;
    const double flown = sprite->entity->age * GAME_TICK + sprite->field->session->sim.phase;
    const Vec2 streak = vec2_scale(sprite->mover->motion.velocity,
                                   -real_min(STREAK_SECONDS, flown) * camera->scale);
    draw_line(sprite->field->list, sprite->centre, vec2_add(sprite->centre, streak),
              (Pen){sprite->pen.color, 2, 6});
    draw_disc(sprite->field->list, sprite->centre,
              sprite->mover->shape.radius * camera->scale + 0.3, COLOR_WHITE);
    if (sprite->entity->kind == KIND_SAUCER_SHOT) { // ringed, so that it is not lost in the dust
        draw_ring(sprite->field->list, sprite->centre,
                  sprite->mover->shape.radius * camera->scale + 1.5, sprite->pen);
    }
}

// Gold is filled, so that it differs in lightness as well as in hue.
static void draw_rock(Sprite *sprite) {
    draw_outline(sprite, sprite->entity->carom.ticks ? 0.4 : 0.14);
}

static void draw_steel(Sprite *sprite) {
    const double radius = sprite->mover->shape.radius * sprite->field->camera.scale;
    draw_outline(sprite, sprite->entity->carom.ticks ? 0.4 : 0.25);
    draw_ring(sprite->field->list, sprite->centre, 0.72 * radius,
              (Pen){color_fade(sprite->pen.color, 0.7), 1, 0});
    draw_disc(sprite->field->list, vec2_step(sprite->centre, (Vec2){-0.28, -0.28}, radius),
              0.15 * radius, COLOR_WHITE);
}

static void draw_explosive(Sprite *sprite) {
    draw_outline(sprite, 0.12 + 0.14 * pulse(sprite, 1.2));
    draw_detail(sprite, "84202884 4484 4420 4428", 3.4);
}

static void draw_mine(Sprite *sprite) {
    draw_outline(sprite, 0.2);
    draw_disc(
        sprite->field->list, sprite->centre, 5 * sprite->field->camera.scale,
        color_mix(COLOR_ENEMY, COLOR_WHITE, 1 - sprite->entity->variant * pulse(sprite, 2.5)));
}

// Rings fall inwards, faint enough not to be mistaken for its edge.
static void draw_well(Sprite *sprite) {
    for (int i = 0; i < WELL_RINGS; i++) {
        const double fallen = fmod(sprite->time / 4 + (double)i / WELL_RINGS, 1);
        const double radius =
            WELL_RADIUS + (WELL_REACH * 0.6 - WELL_RADIUS) * (1 - fallen * fallen);
        draw_ring(sprite->field->list, sprite->centre, radius * sprite->field->camera.scale,
                  (Pen){color_fade(COLOR_WELL, 0.45 * fallen), 1.2, 0});
    }
    sprite->pen.glow *= 2.5;
    field_shape(sprite->field, sprite->mover, sprite->pen, 0);
    draw_disc(sprite->field->list, sprite->centre, (WELL_RADIUS - 1) * sprite->field->camera.scale,
              COLOR_OPAQUE);
    draw_disc(sprite->field->list, sprite->centre, 0.5 * WELL_RADIUS * sprite->field->camera.scale,
              COLOR_ENEMY); // its core is fatal
}

static void draw_saucer(Sprite *sprite) {
    draw_outline(sprite, 0.2);
    draw_detail(sprite, "0484 2363", sprite->mover->shape.radius / 4.3);
}

static void draw_boss(Sprite *sprite) {
    eight_ball_draw(sprite->field, sprite->entity, sprite->mover);
}

static void draw_pickup(Sprite *sprite) {
    const Entity *entity = sprite->entity;
    const double radius = sprite->mover->shape.radius * sprite->field->camera.scale;
    const bool fading = entity->lifetime - entity->age < SECONDS(3);
    sprites_power_icon(sprite->field->list, (Power)entity->variant, sprite->centre, radius);
    if (fading) {
        draw_disc(sprite->field->list, sprite->centre, 1.4 * radius,
                  color_fade(COLOR_SPACE, 0.7 * pulse(sprite, 2.5)));
    }
}

static void draw_piece(Sprite *sprite) {
    pieces_draw(sprite->field, sprite->entity, sprite->mover, sprite->pen.color);
}

static void draw_body(const Field *field, const carom_Sample *body, const Mover *mover,
                      const void *flashes) {
    static void (*const painters[KINDS])(Sprite *) = {
        [KIND_SHIP] = draw_ship,     [KIND_SHOT] = draw_shot,   [KIND_SAUCER_SHOT] = draw_shot,
        [KIND_ROCK] = draw_rock,     [KIND_STEEL] = draw_steel, [KIND_EXPLOSIVE] = draw_explosive,
        [KIND_MINE] = draw_mine,     [KIND_WELL] = draw_well,   [KIND_SAUCER] = draw_saucer,
        [KIND_PICKUP] = draw_pickup, [KIND_CUE] = draw_piece,   [KIND_BALL] = draw_piece,
        [KIND_POCKET] = draw_piece,  [KIND_BAR] = draw_piece,   [KIND_BOSS] = draw_boss};
    const Entity *entity = game_entity(field->session->sim.game, body->id);
    const Vec2 centre = camera_point(&field->camera, mover->motion.position);
    if (!entity && !sea_has_pebble(field->session->sim.game, body->id)) {
        scenery_draw(field, mover);
    } else if (entity) {
        // It is plainly gold for as long as it is harmless.
        const double heat = entity->carom.ticks
                                ? real_min(0.6 + (double)entity->carom.ticks / COOLING_TICKS, 1)
                                : 0;
        const Pen pen = {color_mix(sprites_color(entity->kind, entity->player), COLOR_LIVE, heat),
                         1.8 + heat, GLOW * (1 + heat)};
        Sprite sprite = {field,
                         entity,
                         mover,
                         centre,
                         vec2_scale(trig_heading(mover->motion.angle), field->camera.scale),
                         pen,
                         session_time(field->session),
                         *(const bool *)flashes};
        painters[entity->kind](&sprite);
        aura_draw(field, entity, mover);
    }
}

void sprites_draw(const Field *field, bool flashes) {
    dust_draw(field);
    weather_draw_sea(field);
    weather_draw_lightning(field, flashes);
    field_each(field, SIZE_MAX, draw_body, &flashes);
    scenery_draw_sweep(field);
}
