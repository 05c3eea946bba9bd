#include "game/rules/live.h"

#include "game/rules/blow.h"
#include "game/rules/chain.h"
#include "game/rules/gun.h"
#include "game/rules/rock.h"
#include "game/rules/threat.h"
#include "game/state/entity.h"
#include "game/state/ledger.h"
#include "game/state/physics.h"

// The way to the nearest thing within reach that a chain could break. With `ahead`, only what lies
// on that side counts.
static Entity *nearest_victim(Game *game, Vec2 from, double reach, Vec2 ahead, Vec2 *offset) {
    Entity *nearest = NULL;
    ARRAY_EACH (Entity, entity, &game->entities) {
        if (!entity->gone && !entity->carom.ticks && blow_can_break(entity->kind)) {
            const Vec2 to = physics_motion(game->world, entity->id).position;
            const Vec2 way = physics_between(game->world, from, to);
            if (vec2_length(way) < reach && vec2_dot(way, ahead) >= 0) {
                nearest = entity;
                reach = vec2_length(way);
                *offset = way;
            }
        }
    }
    return nearest;
}

static void curve(Game *game, const Entity *entity) {
    const Motion motion = physics_motion(game->world, entity->id);
    Vec2 offset;
    if (nearest_victim(game, motion.position, MAGNET_REACH, motion.velocity, &offset)) {
        const double turn = copysign(MAGNET_TURN * GAME_TICK, vec2_cross(motion.velocity, offset));
        physics_set_velocity(game->world, entity->id,
                             vec2_rotate(motion.velocity, trig_heading(turn)));
    }
}

static void cool(Game *game, Entity *entity) {
    const Motion motion = physics_motion(game->world, entity->id);
    if (entity->kind == KIND_STEEL && entity->carom.links &&
        game_has_upgrade(game, UPGRADE_CHARGE)) {
        const Blow blow = {.point = motion.position,
                           .players = entity->carom.players,
                           .carom = chain_pass_on(game, entity->carom)};
        blow_blast(game, KIND_STEEL, &blow);
    }
    entity->carom.ticks = 0;
    physics_set_velocity(game->world, entity->id,
                         vec2_limit(motion.velocity, rock_cruise(game, entity->kind)));
}

static bool is_nearing_a_ship(const Game *game, const Entity *entity) {
    SHIPS_EACH (const Ship, ship, game) {
        if (threat_time(game, ship, entity, GOLD_BERTH) < GOLD_WARNING) {
            return true;
        }
    }
    return false;
}

// A live (gold) rock is harmless, and must not turn deadly without warning. So it slows to a drift
// before it cools, and stays live while it is near a ship.
void live_update(Game *game, Entity *entity) {
    if (entity->kind == KIND_SHOT) {
        return;
    }
    if (game_has_upgrade(game, UPGRADE_MAGNET)) {
        curve(game, entity);
    }
    if (entity->carom.ticks < BRAKING_TICKS) {
        const Vec2 velocity = physics_motion(game->world, entity->id).velocity;
        const Vec2 drift = vec2_limit(velocity, rock_cruise(game, entity->kind));
        physics_set_velocity(game->world, entity->id,
                             vec2_lerp(velocity, drift, 1.0 / entity->carom.ticks));
    }
    if (entity->carom.ticks > 1) {
        entity->carom.ticks--;
    } else if (!is_nearing_a_ship(game, entity)) {
        cool(game, entity);
    }
}

// A bank counts only once for each link, or a ball between two walls would stay live for ever.
void live_bank(Game *game, Entity *entity) {
    if (!entity->carom.banked && !entity->carom.spent && game_has_upgrade(game, UPGRADE_CUSHIONS)) {
        chain_make_live(game, entity, entity->carom.players);
    }
    entity->carom.banked = true;
}

static void arc(Game *game, Vec2 from, Carom carom) {
    for (int leap = 0; leap < ARC_LEAPS; leap++) {
        Vec2 offset;
        Entity *victim = nearest_victim(game, from, ARC_REACH, (Vec2){0, 0}, &offset);
        if (!victim) {
            return;
        }
        game_announce(game, (GameEvent){.what = HAPPENED_ARC, .point = from, .direction = offset});
        from = physics_motion(game->world, victim->id).position;
        blow_break(game, victim, &(Blow){from, vec2_unit(offset), carom.players, carom});
        carom = chain_next_link(carom);
    }
}

// Breaks the pieces, which are the entities from `first` on, and takes back the impact's kick.
static void plough(Game *game, const Entity *steel, size_t first, Vec2 kick) {
    for (size_t i = first, count = game->entities.count; i < count; i++) {
        Entity *piece = &game->entities.items[i];
        if (piece->kind == KIND_ROCK) {
            const Vec2 middle = physics_motion(game->world, piece->id).position;
            blow_break(game, piece,
                       &(Blow){middle, vec2_unit(kick), steel->carom.players, steel->carom});
        }
    }
    const carom_Body body = physics_get(game->world, steel->id);
    physics_set_velocity(game->world, steel->id,
                         vec2_step(body.motion.velocity, kick, -1 / body.mass));
}

void live_break(Game *game, Entity *entity, Entity *victim, Vec2 point, Vec2 kick) {
    const bool opens = ledger_may_miss(game, entity->carom);
    const bool rock = victim->kind == KIND_ROCK;
    const size_t first_piece = game->entities.count;
    // Through the middle, so that a carom always breaks a rock and never just chips it.
    const Vec2 middle = physics_motion(game->world, victim->id).position;
    const Vec2 way = vec2_unit(physics_between(game->world, point, middle));
    blow_break(game, victim, &(Blow){point, way, entity->carom.players, entity->carom});
    entity->carom = chain_next_link(entity->carom);
    chain_renew(game, &entity->carom);
    if (rock && victim->variant != SIZE_LARGE && entity->kind == KIND_STEEL &&
        game_has_upgrade(game, UPGRADE_WRECKER)) {
        plough(game, entity, first_piece, kick);
    }
    if (rock && victim->variant == SIZE_SMALL && game_has_upgrade(game, UPGRADE_SHRAPNEL)) {
        gun_shrapnel(game, middle, way, entity->carom);
    }
    if (opens && game_has_upgrade(game, UPGRADE_ARC)) {
        arc(game, middle, entity->carom);
    }
}
