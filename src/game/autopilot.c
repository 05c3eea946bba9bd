#include "game/autopilot.h"

#include "base/arena.h"
#include "base/hash.h"
#include "game/blow.h"
#include "game/physics.h"

// Seconds before a hit at which each answer to it is chosen.
#define HEED_AT 1.1
#define SHIELD_AT 0.16
#define JUMP_AT 0.05

enum {
    GUN_RANGE = 560,
    RAM_RANGE = 420,
    RAM_SPEED = 330,
    CRUISE_SPEED = 170,
    FETCH_RANGE = 300,
    WAYS = 16,
    THINKING_TICKS = SECONDS(1),
    WHIM_TICKS = SECONDS(3),
};

// Something as the pilot sees it, relative to the ship.
typedef struct Sight {
    const Entity *entity;
    Vec2 offset, velocity;
    double radius;
    double rank; // the lower, the more it matters
} Sight;

typedef struct Pilot {
    const Game *game;
    Arena arena;
    Motion ship;
    ARRAY(Sight) sights;
    Sight threat; // ranked by the time until it hits
    Sight target, quarry, prize, nearest;
} Pilot;

// Whether a ball of this radius could travel `path` from the ship without meeting scenery.
static bool is_clear(const Pilot *pilot, Vec2 path, double radius) {
    return physics_is_clear(pilot->game->world, pilot->ship.position, path, radius);
}

// When it would come too near the shield, if that is soon enough to matter; else infinity.
static double time_to_hit(const Sight *sight) {
    const Mover shield = {.shape = shape_circle(SHIELD_RADIUS + 2)};
    const Mover thing = {shape_circle(sight->radius), {sight->offset, sight->velocity, 0, 0}};
    return carom_mover_toi(&shield, &thing, 2 * HEED_AT);
}

static void prefer(Sight *best, Sight sight, double rank) {
    if (rank < best->rank) {
        *best = sight;
        best->rank = rank;
    }
}

// How good a ram would be: how many other rocks lie in the cone behind this one.
static int rocks_behind(const Pilot *pilot, const Sight *sight) {
    const Vec2 ahead = vec2_unit(sight->offset);
    int count = 0;
    ARRAY_EACH (const Sight, other, &pilot->sights) {
        const Entity *entity = other->entity;
        if (entity->kind == KIND_ROCK && entity != sight->entity && !entity->carom.ticks) {
            const Vec2 onward = arena_between(&pilot->arena, sight->offset, other->offset);
            count += vec2_dot(vec2_unit(onward), ahead) > 0.8;
        }
    }
    return count;
}

static void consider(Pilot *pilot, Sight sight) {
    const Kind kind = sight.entity->kind;
    const double distance = vec2_length(sight.offset);
    if (kind == KIND_PICKUP) {
        if (distance < FETCH_RANGE && is_clear(pilot, sight.offset, SHIELD_RADIUS / 2.0)) {
            prefer(&pilot->prize, sight, distance);
        }
        return;
    }
    const double hits_in = time_to_hit(&sight);
    prefer(&pilot->threat, sight, hits_in);
    if (!blow_can_break(kind)) {
        return;
    }
    // In px: a turn costs as much as the distance that it takes, and what is coming goes first.
    const double turn = 1 - vec2_dot(vec2_unit(sight.offset), trig_heading(pilot->ship.angle));
    const double cost = distance + 170 * turn - (hits_in < 2 * HEED_AT ? 250 : 0) -
                        (kind == KIND_SAUCER || kind == KIND_MINE ? 150 : 0);
    prefer(&pilot->nearest, sight, distance);
    if (distance < GUN_RANGE && cost < pilot->target.rank &&
        is_clear(pilot, sight.offset, SHOT_RADIUS)) {
        prefer(&pilot->target, sight, cost);
    }
    if (kind == KIND_ROCK && !sight.entity->carom.ticks && distance < RAM_RANGE) {
        const int behind = rocks_behind(pilot, &sight);
        const double rank = distance + 260 * turn - 40 * behind;
        if (behind && rank < pilot->quarry.rank && is_clear(pilot, sight.offset, SHIELD_RADIUS)) {
            prefer(&pilot->quarry, sight, rank);
        }
    }
}

static void look_around(Pilot *pilot) {
    const Motion *ship = &pilot->ship;
    ARRAY_EACH (const Entity, entity, &pilot->game->entities) {
        if (entity->kind != KIND_SHIP && entity->kind != KIND_SHOT) {
            const carom_Body body = physics_get(pilot->game->world, entity->id);
            const Vec2 offset = arena_between(&pilot->arena, ship->position, body.motion.position);
            const Vec2 velocity = vec2_sub(body.motion.velocity, ship->velocity);
            array_push(&pilot->sights, (Sight){entity, offset, velocity, body.shape.radius, 0});
        }
    }
    ARRAY_EACH (const Sight, sight, &pilot->sights) {
        consider(pilot, *sight);
    }
    array_free(&pilot->sights);
}

// Turns towards the direction, and returns the cosine of what is left to turn.
static double steer(const Pilot *pilot, Vec2 direction, GameInput *input) {
    const Vec2 wanted = vec2_unrotate(vec2_unit(direction), trig_heading(pilot->ship.angle));
    const double per_tick = trig_radians(SHIP_TURN_RATE * GAME_TICK);
    const double turn = wanted.x > 0 ? wanted.y / per_tick : copysign(1, wanted.y);
    input->turn = (int8_t)(127 * real_clamp(turn, -1, 1));
    return wanted.x;
}

static void fly_at(const Pilot *pilot, Vec2 direction, double speed, GameInput *input) {
    const Vec2 change = vec2_step(vec2_negate(pilot->ship.velocity), vec2_unit(direction), speed);
    const bool on_course = vec2_length(change) < speed / 5;
    input->thrust = steer(pilot, on_course ? direction : change, input) > 0.9 && !on_course;
}

static void shoot(const Pilot *pilot, GameInput *input) {
    const Sight *target = &pilot->target;
    const double speed = pilot->game->ship.gun == POWER_RAIL ? RAIL_SPEED : SHOT_SPEED;
    Vec2 lead = target->offset;
    for (int i = 0; i < 2; i++) {
        lead = vec2_step(target->offset, target->velocity, vec2_length(lead) / speed);
    }
    const bool ahead = steer(pilot, lead, input) > 0;
    input->fire =
        ahead && fabs(vec2_cross(trig_heading(pilot->ship.angle), lead)) < 0.7 * target->radius;
    const Kind kind = target->entity->kind;
    if ((kind == KIND_EXPLOSIVE || kind == KIND_MINE) && vec2_length(lead) < 2 * BLAST_REACH) {
        input->shield = input->shield || (input->fire && vec2_length(lead) < 1.5 * BLAST_REACH);
    }
}

// With nothing in sight, heads the most promising open way. A whim that changes every few seconds
// gets it out of dead ends.
static void search(const Pilot *pilot, GameInput *input) {
    Random whims = {hash_scramble(pilot->game->ticks / WHIM_TICKS)};
    const Vec2 wish = vec2_add(vec2_unit(pilot->nearest.offset), random_vector(&whims, 0.5, 1.3));
    Vec2 best = wish;
    double best_fit = -INFINITY;
    for (int i = 0; i < WAYS; i++) {
        const Vec2 way = trig_heading(360.0 * i / WAYS);
        const double fit = vec2_dot(way, vec2_step(wish, pilot->ship.velocity, 1.0 / CRUISE_SPEED));
        if (fit > best_fit && is_clear(pilot, vec2_scale(way, 110), SHIELD_RADIUS * 0.6)) {
            best = way;
            best_fit = fit;
        }
    }
    fly_at(pilot, best, CRUISE_SPEED, input);
}

static void dodge(const Pilot *pilot, GameInput *input) {
    const Sight *threat = &pilot->threat;
    const Vec2 across = vec2_perp(vec2_unit(threat->velocity));
    const Vec2 away = vec2_dot(across, threat->offset) > 0 ? vec2_negate(across) : across;
    input->thrust = steer(pilot, away, input) > 0.5;
}

GameInput autopilot_input(const Game *game, Style style) {
    GameInput input = {.choice = game->run.wait && game->run.waited >= THINKING_TICKS};
    if (!game->ship.id) {
        return input;
    }
    const Sight none = {.rank = INFINITY};
    const Motion ship = physics_motion(game->world, game->ship.id);
    Pilot pilot = {game, arena_of(game->world), ship, {0}, none, none, none, none, none};
    look_around(&pilot);
    const bool has_shield = game->ship.shielded || game->ship.shield >= game_blow_cost(game);
    input.shield = pilot.threat.rank < SHIELD_AT && has_shield;
    input.hyperspace = pilot.threat.rank < JUMP_AT && !has_shield;

    const bool threatened = pilot.threat.entity && pilot.threat.rank < HEED_AT;
    if (style == STYLE_CAROM && pilot.quarry.entity && game->ship.shield > 0.5) {
        const double flight = vec2_length(pilot.quarry.offset) / RAM_SPEED;
        const Vec2 drift = vec2_add(pilot.quarry.velocity, pilot.ship.velocity);
        fly_at(&pilot, vec2_step(pilot.quarry.offset, drift, flight), RAM_SPEED, &input);
    } else if (threatened && !blow_can_break(pilot.threat.entity->kind)) {
        dodge(&pilot, &input);
    } else if (pilot.prize.entity && !threatened) {
        fly_at(&pilot, pilot.prize.offset, CRUISE_SPEED, &input);
    } else if (pilot.target.entity) {
        shoot(&pilot, &input);
    } else if (pilot.nearest.entity) {
        search(&pilot, &input);
    }
    return input;
}
