#include "game/rules/strike.h"

#include "game/rules/blow.h"
#include "game/rules/boss.h"
#include "game/rules/chain.h"
#include "game/rules/live.h"
#include "game/rules/pickup.h"
#include "game/rules/ship.h"
#include "game/rules/stroke.h"
#include "game/state/entity.h"
#include "game/state/physics.h"

// An impact as one side sees it: `self` met `other`, which is NULL for scenery.
typedef struct Meeting {
    Entity *self, *other;
    Vec2 point;
    Vec2 normal; // from self to other
    double impulse;
} Meeting;

static Meeting reversed(const Meeting *meeting) {
    return (Meeting){meeting->other, meeting->self, meeting->point, vec2_negate(meeting->normal),
                     meeting->impulse};
}

static void break_other(Game *game, const Meeting *meeting, Vec2 direction) {
    const Entity *self = meeting->self;
    const Players players = self->kind == KIND_SAUCER_SHOT ? 0 : players_only(self->player);
    blow_break(game, meeting->other, &(Blow){meeting->point, direction, players, self->carom});
}

// Steel and live rocks never harm the ship. A live one knocks it hard, so the ship gets a moment of
// free shield.
static void ship_meets(Game *game, const Meeting *meeting) {
    Entity *other = meeting->other;
    if (!other) {
        return;
    }
    Ship *ship = &game->ships[meeting->self->player];
    if (other->kind == KIND_PICKUP) {
        pickup_collect(game, ship, other);
        return;
    }
    if (other->kind == KIND_SHIP) {
        ship_bounce(game, ship, &game->ships[other->player], meeting->normal);
        return;
    }
    // Being hit is not ramming, or fast rocks would clear a sector for a ship that just sat there.
    const bool rams = ship->shielded && vec2_dot(ship->approach, meeting->normal) >= SLOWEST_RAM &&
                      (other->kind == KIND_ROCK || other->kind == KIND_STEEL);
    if (other->carom.ticks) {
        ship->grace = ship->grace > BRIEF_GRACE ? ship->grace : BRIEF_GRACE;
    } else if (other->kind != KIND_STEEL) {
        ship_take_blow(
            game, ship,
            (Death){.killer = other->kind, .point = meeting->point, .normal = meeting->normal});
    }
    const bool free =
        ship->grace || (rams ? game_has_upgrade(game, UPGRADE_RAM) : other->kind == KIND_STEEL);
    if (ship->shielded && !free) {
        ship_charge(ship, -game_blow_cost(game));
    }
    if (rams) {
        stroke_ram(game, ship, other);
    } else if (other->kind != KIND_ROCK && blow_can_break(other->kind)) {
        break_other(game, meeting, meeting->normal);
    }
}

static void shot_meets(Game *game, const Meeting *meeting) {
    Entity *shot = meeting->self;
    const Kind target = meeting->other ? meeting->other->kind : KIND_SCENERY;
    if (blow_can_break(target)) {
        break_other(game, meeting, shot->heading);
        game->prompts_learnt |= (unsigned)(shot->kind == KIND_SHOT) << PROMPT_FIRE;
    } else {
        const GameEvent spark = {.what = HAPPENED_SPARK,
                                 .kind = shot->kind,
                                 .point = meeting->point,
                                 .direction = vec2_negate(meeting->normal)};
        game_announce(game, spark);
    }
    if (target == KIND_STEEL && shot->kind == KIND_SHOT && !shot->carom.ticks) {
        stroke_shoot(game, meeting->other, shot, meeting->normal);
    } else if (target == KIND_SHIP) {
        const Meeting ships = reversed(meeting);
        ship_meets(game, &ships);
    }
    entity_remove(game, shot);
}

// The steel turns live and continues the chain.
static void wake_steel(Game *game, const Carom *carom, Entity *steel) {
    chain_make_live(game, steel, carom->players);
    steel->carom = *carom;
    chain_renew(game, &steel->carom);
}

// Two live rocks only bounce, or a rock's own pieces would grind each other to dust.
static void live_meets(Game *game, const Meeting *meeting) {
    Entity *self = meeting->self;
    Entity *other = meeting->other;
    if (!other) {
        live_bank(game, self);
    } else if (other->carom.ticks || self->carom.spent) {
        return;
    } else if (other->kind == KIND_STEEL) {
        wake_steel(game, &self->carom, other);
    } else if (other->kind == KIND_BOSS) {
        boss_wound(game, other, self, meeting->point);
    } else if (blow_can_break(other->kind)) {
        live_break(game, self, other, meeting->point,
                   vec2_scale(meeting->normal, -meeting->impulse));
    }
}

static bool is_shot(const Entity *entity) {
    return entity && (entity->kind == KIND_SHOT || entity->kind == KIND_SAUCER_SHOT);
}

static void meet(Game *game, const Meeting *meeting) {
    if (is_shot(meeting->self)) {
        shot_meets(game, meeting);
    } else if (meeting->self->kind == KIND_SHIP) {
        ship_meets(game, meeting);
    } else {
        live_meets(game, meeting);
    }
}

// The rules of an impact are those of the side that ranks higher. 0 has none.
static int rank(const Entity *entity) {
    if (!entity) {
        return 0;
    }
    if (is_shot(entity)) {
        return 3;
    }
    return entity->kind == KIND_SHIP ? 2 : entity->carom.ticks > 0;
}

static void announce_bounce(Game *game, const carom_Impact *impact) {
    const double mass = (impact->a ? physics_get(game->world, impact->a).mass : 0) +
                        physics_get(game->world, impact->b).mass;
    game_announce(game, (GameEvent){.what = HAPPENED_BOUNCE,
                                    .point = impact->point,
                                    .direction = impact->normal,
                                    .size = impact->impulse,
                                    .mass = mass});
}

static bool is_gone(const Game *game, carom_Id id) {
    carom_Body body;
    return id && !game_entity(game, id) && !carom_body_get(game->world, id, &body, NULL);
}

void strike_resolve(Game *game, const carom_Impact *impact) {
    Meeting meeting = {game_entity(game, impact->a), game_entity(game, impact->b), impact->point,
                       impact->normal, impact->impulse};
    if (rank(meeting.other) > rank(meeting.self)) {
        meeting = reversed(&meeting);
    }
    // When impacts are simultaneous, the first may remove a body of the second. A shot is used up
    // even then.
    if (is_gone(game, impact->a) || is_gone(game, impact->b)) {
        if (is_shot(meeting.self)) {
            entity_remove(game, meeting.self);
        }
        return;
    }
    if (!is_shot(meeting.self)) {
        announce_bounce(game, impact);
    }
    if (rank(meeting.self)) {
        meet(game, &meeting);
    }
}
