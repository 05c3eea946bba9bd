// What each impact means: who breaks, who dies, who turns live, and what it scores.

#include "game/rules.h"

bool strike_can_break(Kind kind) {
    return kind == KIND_ROCK || kind == KIND_SAUCER || kind == KIND_EXPLOSIVE || kind == KIND_MINE;
}

void strike_award(Game *game, int points) {
    if (game_is_over(game)) {
        return;
    }
    const int64_t earned = game->score / EXTRA_LIFE_POINTS;
    game->score += points;
    for (int64_t life = earned; life < game->score / EXTRA_LIFE_POINTS; life++) {
        game->lives++;
        array_push(&game->events,
                   (GameEvent){.what = HAPPENED_EXTRA_LIFE, .point = ship_position(game)});
    }
}

// Faster rocks glow for less time, or caroms would grow easier as the waves grow harder.
static int glow_ticks(const Game *game, int ticks) {
    return (int)(ticks / wave_pace(game));
}

void strike_make_live(Game *game, Entity *entity) {
    if (!entity->carom.ticks) {
        entity->carom = (Carom){0};
        entity_announce(game, HAPPENED_LIVE, entity, entity_body(game, entity)->mover.shape.radius);
    }
    entity->carom.ticks = glow_ticks(game, LIVE_TICKS);
}

static int worth(const Entity *victim) {
    static const int rock_points[] = {[SIZE_SMALL] = 100, [SIZE_MEDIUM] = 50, [SIZE_LARGE] = 20};
    switch (victim->kind) {
    case KIND_ROCK:
        return rock_points[victim->variant];
    case KIND_SAUCER:
        return victim->variant == SIZE_LARGE ? LARGE_SAUCER_POINTS : SMALL_SAUCER_POINTS;
    default:
        return HAZARD_POINTS;
    }
}

// The chain after one more link.
static Carom next_link(Carom carom, int ticks) {
    return (Carom){carom.ticks ? ticks : 0, carom.links + (carom.links < MOST_LINKS), false};
}

static void score(Game *game, const Entity *victim, const Blow *blow) {
    const Carom *carom = &blow->carom;
    const int multiplier =
        carom->ticks ? (carom->links + FIRST_MULTIPLIER) * (carom->banked ? 2 : 1) : 1;
    const GameEvent event = {.what = HAPPENED_SCORE,
                             .point = blow->point,
                             .points = worth(victim),
                             .multiplier = multiplier,
                             .banked = carom->ticks && carom->banked};
    array_push(&game->events, event);
    strike_award(game, event.points * multiplier);
}

void strike_break(Game *game, Entity *victim, const Blow *blow) {
    const Mover mover = entity_body(game, victim)->mover;
    const Carom onward = next_link(blow->carom, glow_ticks(game, LIVE_PIECE_TICKS));
    entity_announce(game, HAPPENED_BREAK, victim, mover.shape.radius);
    if (blow->by_player) {
        score(game, victim, blow);
    }
    if (victim->kind == KIND_ROCK && victim->variant != SIZE_SMALL) {
        rock_split(game, victim, blow, onward);
        return;
    }
    entity_remove(game, victim);
    if (victim->kind == KIND_EXPLOSIVE || victim->kind == KIND_MINE) {
        hazard_blast(game, victim->kind, mover.motion.position,
                     &(Blow){.by_player = blow->by_player, .carom = onward});
    } else if (blow->by_player &&
               (victim->kind == KIND_SAUCER || random_chance(&game->random, PICKUP_CHANCE))) {
        pickup_drop(game, mover.motion.position);
    }
}

// One side of an impact: `self` met `other`, which is NULL for scenery.
typedef struct Meeting {
    Entity *self, *other;
    Vec2 point;
    Vec2 normal; // from self to other
    double time;
} Meeting;

// The rules run when the tick is over, so the line of a blow is carried along with what it struck.
static Blow blow_on(const Game *game, const Meeting *meeting, Vec2 direction) {
    const Motion *now = entity_motion(game, meeting->other);
    const Vec2 point = vec2_step(meeting->point, now->velocity, GAME_TICK - meeting->time);
    return (Blow){point, direction, meeting->self->kind != KIND_SAUCER_SHOT, meeting->self->carom};
}

static void push_steel(Game *game, const Meeting *meeting) {
    Motion *motion = entity_motion(game, meeting->other);
    motion->velocity =
        vec2_limit(vec2_step(motion->velocity, meeting->normal, SHOT_PUSH), SHIP_TOP_SPEED);
    strike_make_live(game, meeting->other);
    game->lessons_learnt |= 1U << LESSON_PUSH;
}

static void shot_meets(Game *game, const Meeting *meeting) {
    Entity *shot = meeting->self;
    const Kind target = meeting->other ? meeting->other->kind : KIND_SCENERY;
    if (strike_can_break(target)) {
        const Blow blow = blow_on(game, meeting, shot->heading);
        strike_break(game, meeting->other, &blow);
        gun_pierce(game, shot, &blow);
    } else {
        const GameEvent spark = {.what = HAPPENED_SPARK,
                                 .kind = shot->kind,
                                 .variant = shot->variant,
                                 .point = meeting->point,
                                 .direction = vec2_negate(meeting->normal)};
        array_push(&game->events, spark);
    }
    if (target == KIND_STEEL && shot->kind == KIND_SHOT) {
        push_steel(game, meeting);
    }
    if (target == KIND_SCENERY && shot->variant == POWER_RICOCHET) {
        // It may cut a rock before this tick is out.
        shot->heading = vec2_step(shot->heading, meeting->normal,
                                  -2 * vec2_dot(shot->heading, meeting->normal));
    } else {
        entity_remove(game, shot);
    }
}

static void ship_meets(Game *game, const Meeting *meeting) {
    Entity *other = meeting->other;
    if (!other || meeting->self->id != game->ship.id) {
        return;
    }
    if (other->kind == KIND_PICKUP) {
        pickup_collect(game, other);
        return;
    }
    ship_kill(game, (Death){.time = meeting->time,
                            .killer = other->kind,
                            .point = meeting->point,
                            .normal = meeting->normal});
    if (game->ship.shielded && !game->ship.grace) {
        game->ship.shield = real_max(game->ship.shield - game_blow_cost(game), 0);
    }
    // Being hit is not ramming, or fast rocks would clear a wave for a ship that just sat there.
    const bool rams =
        game->ship.shielded && vec2_dot(game->ship.approach, meeting->normal) >= SLOWEST_RAM;
    if (rams && (other->kind == KIND_ROCK || other->kind == KIND_STEEL)) {
        strike_make_live(game, other);
        game->lessons_learnt |= 1U << LESSON_RAM;
    } else if (other->kind != KIND_ROCK && strike_can_break(other->kind)) {
        const Blow blow = blow_on(game, meeting, meeting->normal);
        strike_break(game, other, &blow);
    }
}

// Two live rocks only bounce, or a rock's own pieces would grind each other to dust.
static void live_meets(Game *game, const Meeting *meeting) {
    Carom *carom = &meeting->self->carom;
    Entity *other = meeting->other;
    if (!other) {
        carom->banked = true;
    } else if (other->kind == KIND_STEEL && !other->carom.ticks) {
        strike_make_live(game, other);
        other->carom = *carom;
    } else if (strike_can_break(other->kind) && !other->carom.ticks) {
        // Through the middle, so that a carom always breaks a rock and never just chips it.
        Blow blow = blow_on(game, meeting, meeting->normal);
        blow.direction = vec2_unit(
            arena_between(&game->world.arena, blow.point, entity_motion(game, other)->position));
        *carom = next_link(*carom, carom->ticks);
        strike_break(game, other, &blow);
    }
}

static bool is_shot(const Entity *entity) {
    return entity && (entity->kind == KIND_SHOT || entity->kind == KIND_SAUCER_SHOT);
}

static void meet(Game *game, const Meeting *meeting) {
    const Entity *self = meeting->self;
    if (!self || self->gone ||
        (meeting->other && meeting->other->gone && !is_shot(meeting->other))) {
        return;
    }
    if (is_shot(self)) {
        shot_meets(game, meeting);
    } else if (self->kind == KIND_SHIP) {
        ship_meets(game, meeting);
    } else if (self->carom.ticks) {
        live_meets(game, meeting);
    }
}

static double moving_mass(const Game *game, const Entity *entity) {
    const Body *body = entity ? world_find(&game->world, entity->id) : NULL;
    return body && !body_is_fixed(body) ? body->mass : 0;
}

void strike_resolve(Game *game, const Impact *impact) {
    Entity *a = game_entity(game, impact->a);
    Entity *b = game_entity(game, impact->b);
    // An earlier impact of this tick may have broken one of them. A shot is still spent on it.
    if ((!a && impact->a > game->wave.last_scenery) ||
        (!b && impact->b > game->wave.last_scenery)) {
        if (is_shot(a ? a : b)) {
            entity_remove(game, a ? a : b);
        }
        return;
    }
    if (!is_shot(a) && !is_shot(b)) {
        const GameEvent bounce = {.what = HAPPENED_BOUNCE,
                                  .point = impact->point,
                                  .direction = impact->normal,
                                  .size = impact->impulse,
                                  .mass = moving_mass(game, a) + moving_mass(game, b)};
        array_push(&game->events, bounce);
    }
    meet(game, &(Meeting){a, b, impact->point, impact->normal, impact->time});
    meet(game, &(Meeting){b, a, impact->point, vec2_negate(impact->normal), impact->time});
}
