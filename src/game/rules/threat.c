#include "game/rules/threat.h"

#include "game/rules/blow.h"
#include "game/state/physics.h"

double threat_time(const Game *game, const Ship *ship, const Entity *entity, double berth) {
    carom_Body body;
    carom_Body hull;
    if (!carom_body_get(game->world, entity->id, &body, NULL) ||
        !carom_body_get(game->world, ship->id, &hull, NULL)) {
        return INFINITY;
    }
    const Vec2 offset = physics_between(game->world, hull.motion.position, body.motion.position);
    const Vec2 velocity = vec2_sub(body.motion.velocity, hull.motion.velocity);
    const Mover zone = {.shape = shape_circle(berth)};
    const Mover mover = {shape_circle(body.shape.radius), {offset, velocity, 0, 0}};
    return vec2_dot(offset, velocity) < 0 ? carom_mover_toi(&zone, &mover, THREAT_WARNING)
                                          : INFINITY;
}

double threat_urgency(const Game *game, const Ship *ship, const Entity *entity) {
    const Kind kind = entity->kind;
    const bool deadly =
        blow_can_break(kind) || kind == KIND_SAUCER_SHOT || kind == KIND_BOSS || kind == KIND_WELL;
    if (!deadly || entity->carom.ticks) {
        return 0;
    }
    return real_max(1 - threat_time(game, ship, entity, SHIELD_RADIUS) / THREAT_WARNING, 0);
}
