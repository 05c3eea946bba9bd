#include "game/pilot/pilot.h"

#include "base/hash.h"
#include "game/rules/boss.h"
#include "game/rules/gun.h"
#include "game/state/physics.h"

enum { CRUISE_SPEED = 150, WAYS = 16, WHIM_TICKS = SECONDS(3) };

void pilot_look(const Game *game, SightList *seen) {
    seen->count = 0;
    ARRAY_EACH (const Entity, entity, &game->entities) {
        if (entity->kind != KIND_SHIP && entity->kind != KIND_SHOT) {
            const carom_Body body = physics_get(game->world, entity->id);
            Sight sight = {entity->kind,         entity->carom.ticks > 0, body.motion.position,
                           body.motion.velocity, body.shape.radius,       0};
            // A boss that is winding up is treated as if it were already lunging.
            if (entity->kind == KIND_BOSS && boss_wind_up(entity) > 0.3) {
                sight.velocity = vec2_scale(entity->heading, BOSS_SPEED);
            }
            array_push(seen, sight);
        }
    }
}

Pilot pilot_make(const Game *game, const Ship *ship, const SightList *seen, double ago,
                 double error) {
    Pilot pilot = {game, ship, arena_of(game->world), physics_motion(game->world, ship->id),
                   {0},  error};
    array_copy(&pilot.sights, seen);
    ARRAY_EACH (Sight, sight, &pilot.sights) {
        const Vec2 now = vec2_step(sight->offset, sight->velocity, ago);
        sight->offset = arena_between(&pilot.arena, pilot.ship.position, now);
        sight->velocity = vec2_sub(sight->velocity, pilot.ship.velocity);
    }
    return pilot;
}

void pilot_prefer(Sight *best, Sight sight, double rank) {
    if (rank < best->rank) {
        *best = sight;
        best->rank = rank;
    }
}

bool pilot_is_clear(const Pilot *pilot, Vec2 path, double radius) {
    return physics_is_clear(pilot->game->world, pilot->ship.position, path, radius);
}

static Vec2 nose(const Pilot *pilot) {
    return trig_heading(pilot->ship.angle - pilot->error);
}

double pilot_turn_to(const Pilot *pilot, Vec2 direction) {
    return 1 - vec2_dot(vec2_unit(direction), nose(pilot));
}

Vec2 pilot_lead(const Pilot *pilot, const Sight *sight) {
    const double speed = gun_shot_speed(pilot->game);
    Vec2 lead = sight->offset;
    for (int i = 0; i < 2; i++) {
        lead = vec2_step(sight->offset, sight->velocity, vec2_length(lead) / speed);
    }
    return lead;
}

double pilot_steer(const Pilot *pilot, Vec2 direction, ShipInput *input) {
    const Vec2 wanted = vec2_unrotate(vec2_unit(direction), nose(pilot));
    const double per_tick = trig_radians(SHIP_TURN_RATE * GAME_TICK);
    const double turn = wanted.x > 0 ? wanted.y / per_tick : copysign(1, wanted.y);
    input->turn = (int8_t)(127 * real_clamp(turn, -1, 1));
    return wanted.x;
}

bool pilot_point_at(const Pilot *pilot, Vec2 offset, double slack, ShipInput *input) {
    return pilot_steer(pilot, offset, input) > 0 && fabs(vec2_cross(nose(pilot), offset)) < slack;
}

void pilot_fly(const Pilot *pilot, Vec2 direction, double speed, ShipInput *input) {
    const Vec2 change = vec2_step(vec2_negate(pilot->ship.velocity), vec2_unit(direction), speed);
    const bool on_course = vec2_length(change) < speed / 5;
    input->thrust = pilot_steer(pilot, on_course ? direction : change, input) > 0.9 && !on_course;
}

void pilot_shoot(const Pilot *pilot, const Sight *target, ShipInput *input) {
    const Vec2 lead = pilot_lead(pilot, target);
    input->fire = pilot_point_at(pilot, lead, 0.7 * target->radius, input);
    const bool explodes = target->kind == KIND_EXPLOSIVE || target->kind == KIND_MINE;
    input->shield |= explodes && input->fire && vec2_length(lead) < 1.5 * BLAST_REACH;
}

void pilot_dodge(const Pilot *pilot, const Sight *threat, ShipInput *input) {
    const Vec2 across = vec2_perp(vec2_unit(threat->velocity));
    const Vec2 away = vec2_dot(across, threat->offset) > 0 ? vec2_negate(across) : across;
    input->thrust = pilot_steer(pilot, away, input) > 0.5;
}

// The preferred direction changes every few seconds, which gets the ship out of dead ends.
void pilot_search(const Pilot *pilot, Vec2 towards, ShipInput *input) {
    Random whims = {hash_scramble(pilot->game->ticks / WHIM_TICKS)};
    const Vec2 wish = vec2_add(vec2_unit(towards), random_vector(&whims, 0.5, 1.3));
    Vec2 best = wish;
    double best_fit = -INFINITY;
    for (int i = 0; i < WAYS; i++) {
        const Vec2 way = trig_heading(360.0 * i / WAYS);
        const double fit = vec2_dot(way, vec2_step(wish, pilot->ship.velocity, 1.0 / CRUISE_SPEED));
        if (fit > best_fit && pilot_is_clear(pilot, vec2_scale(way, 110), SHIELD_RADIUS * 0.6)) {
            best = way;
            best_fit = fit;
        }
    }
    pilot_fly(pilot, best, CRUISE_SPEED, input);
}
