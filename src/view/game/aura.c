#include "view/game/aura.h"

#include "game/rules/threat.h"
#include "game/state/ledger.h"
#include "game/state/physics.h"
#include "view/kit/palette.h"

enum { ARC_POINTS = 25, STUDS = 8, WARNING_GAP = 14 };

#define TRAIL_SECONDS 0.12

// A body on the page. Its marks are faint and stand off from it, so none is taken for its outline.
typedef struct Aura {
    DrawList *list;
    Vec2 centre, velocity;
    double radius, scale;
} Aura;

static void draw_arc(const Aura *aura, double gap, double from, double degrees, Pen pen) {
    Vec2 points[ARC_POINTS];
    for (int i = 0; i < ARC_POINTS; i++) {
        const Vec2 way = trig_heading(from + degrees * i / (ARC_POINTS - 1));
        points[i] = vec2_step(aura->centre, way, aura->radius + gap * aura->scale);
    }
    draw_path(aura->list, points, ARC_POINTS, pen);
}

static void draw_countdown(const Aura *aura, double share, Color color) {
    draw_arc(aura, 8, -90, 360 * share, (Pen){color_fade(color, 0.7), 1.6, 0});
}

static void draw_trail(const Aura *aura) {
    const Vec2 side = vec2_scale(vec2_perp(vec2_unit(aura->velocity)), 0.6 * aura->radius);
    const Vec2 back = vec2_step(aura->centre, vec2_unit(aura->velocity), -aura->radius);
    const Vec2 tail = vec2_step(back, aura->velocity, -TRAIL_SECONDS);
    draw_polygon(aura->list, (Vec2[]){vec2_add(back, side), tail, vec2_sub(back, side)}, 3,
                 color_fade(COLOR_LIVE, 0.22));
}

static void draw_magnetism(const Aura *aura) {
    const double heading = trig_degrees(atan2(aura->velocity.y, aura->velocity.x));
    for (int i = 1; i <= 2; i++) {
        draw_arc(aura, 6 + 9 * i, heading - 35, 70, (Pen){color_fade(COLOR_WELL, 0.8 / i), 1.4, 0});
    }
}

// On the ship, where the player is looking: an arc on the side of each thing that is about to hit
// it, which grows as that comes closer.
static void draw_warnings(const Aura *aura, const Game *game, const Ship *ship, Vec2 position) {
    Aura rim = *aura;
    rim.radius = SHIELD_RADIUS * aura->scale + WARNING_GAP;
    ARRAY_EACH (const Entity, entity, &game->entities) {
        const double urgency = threat_urgency(game, ship, entity);
        if (urgency > 0) {
            const Vec2 way = physics_between(game->world, position,
                                             physics_motion(game->world, entity->id).position);
            const double width = 30 + 50 * urgency;
            draw_arc(&rim, 0, trig_degrees(atan2(way.y, way.x)) - width / 2, width,
                     (Pen){color_fade(COLOR_ENEMY, 0.55 + 0.45 * urgency), 2 + 3 * urgency, 5});
        }
    }
}

static void draw_studs(const Aura *aura, double angle) {
    for (int i = 0; i < STUDS; i++) {
        const Vec2 way = trig_heading(angle + 360.0 * i / STUDS);
        draw_disc(aura->list, vec2_step(aura->centre, way, 0.72 * aura->radius), 0.1 * aura->radius,
                  COLOR_TEXT);
    }
}

static void draw_steel(const Aura *aura, const Game *game, Carom carom, double angle) {
    if (game_has_upgrade(game, UPGRADE_WRECKER)) {
        draw_studs(aura, angle);
    }
    if (carom.ticks) {
        draw_trail(aura);
    }
    if (carom.ticks && game_has_upgrade(game, UPGRADE_MAGNET)) {
        draw_magnetism(aura);
    }
    if (carom.ticks && carom.links && game_has_upgrade(game, UPGRADE_CHARGE)) {
        draw_countdown(aura, real_min((double)carom.ticks / LIVE_PIECE_TICKS, 1), COLOR_FIRE);
    }
}

void aura_draw(const Field *field, const Entity *entity, const Mover *mover) {
    const Game *game = field->session->sim.game;
    const double scale = field->camera.scale;
    const Aura aura = {field->list, camera_point(&field->camera, mover->motion.position),
                       vec2_scale(mover->motion.velocity, scale), mover->shape.radius * scale,
                       scale};
    if (entity->kind == KIND_STEEL) {
        draw_steel(&aura, game, entity->carom, mover->motion.angle);
    }
    const Ship *ship = &game->ships[entity->player];
    if (entity->kind == KIND_SHIP && !ship->grace) {
        draw_warnings(&aura, game, ship, mover->motion.position);
    }
    if (entity->kind == KIND_PICKUP) {
        draw_countdown(&aura, 1 - (double)entity->age / PICKUP_LIFE, COLOR_PICKUP);
    } else if (entity->kind != KIND_SHOT && ledger_may_miss(game, entity->carom)) {
        const int whole = LIVE_TICKS * (1 + game_has_upgrade(game, UPGRADE_AFTERGLOW));
        draw_countdown(&aura, (double)entity->carom.ticks / whole, COLOR_LIVE);
    }
}
