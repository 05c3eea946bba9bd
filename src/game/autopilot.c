#include "game/autopilot.h"

#include "game/modes/run/run.h"
#include "game/modes/storm/lightning.h"
#include "game/pilot/line_up.h"
#include "game/rules/blow.h"

// How many seconds before a hit the pilot takes each kind of evasive action.
#define HEED_AT 1.1
#define SHIELD_AT 0.16

enum {
    GUN_RANGE = 560,
    RAM_RANGE = 420,
    RAM_SPEED = 330,
    WELL_BERTH = 150,
    FETCH_RANGE = 300,
    FETCH_SPEED = 170,
    THINKING_TICKS = SECONDS(1),
};

// The most important visible body for each purpose.
typedef struct Survey {
    Sight threat; // ranked by the time until it hits
    Sight target, steel, quarry, prize, nearest, well;
} Survey;

// When it would come too near the shield, if that is soon enough to matter; else infinity.
static double time_to_hit(const Sight *sight) {
    const Mover shield = {.shape = shape_circle(SHIELD_RADIUS + 2)};
    const Mover thing = {shape_circle(sight->radius), {sight->offset, sight->velocity, 0, 0}};
    return sight->live || sight->kind == KIND_STEEL ? INFINITY
                                                    : carom_mover_toi(&shield, &thing, 2 * HEED_AT);
}

static bool is_hunter(Kind kind) {
    return kind == KIND_SAUCER || kind == KIND_MINE;
}

// How good a ram would be: how many other rocks lie in the cone behind this one.
static int rocks_behind(const Pilot *pilot, const Sight *sight) {
    const Vec2 ahead = vec2_unit(sight->offset);
    int count = 0;
    ARRAY_EACH (const Sight, other, &pilot->sights) {
        if (other->kind == KIND_ROCK && other != sight && !other->live) {
            const Vec2 onward = arena_between(&pilot->arena, sight->offset, other->offset);
            count += vec2_dot(vec2_unit(onward), ahead) > 0.8;
        }
    }
    return count;
}

static void consider_ram(const Pilot *pilot, const Sight *sight, Survey *survey) {
    const double distance = vec2_length(sight->offset);
    if (sight->kind == KIND_ROCK && !sight->live && distance < RAM_RANGE) {
        const int behind = rocks_behind(pilot, sight);
        const double rank = distance + 260 * pilot_turn_to(pilot, sight->offset) - 40 * behind;
        if (behind && rank < survey->quarry.rank &&
            pilot_is_clear(pilot, sight->offset, SHIELD_RADIUS)) {
            pilot_prefer(&survey->quarry, *sight, rank);
        }
    }
}

// Targets are ranked in px: by distance, plus a cost for turning. Those that approach come first.
static void consider_shot(const Pilot *pilot, const Sight *sight, double bias, Sight *best) {
    const double distance = vec2_length(sight->offset);
    const double cost = distance + 170 * pilot_turn_to(pilot, sight->offset) - bias -
                        (is_hunter(sight->kind) ? 150 : 0);
    if (distance < GUN_RANGE && cost < best->rank &&
        pilot_is_clear(pilot, sight->offset, SHOT_RADIUS)) {
        pilot_prefer(best, *sight, cost);
    }
}

static void consider_steel(const Pilot *pilot, Style style, const Sight *sight, Survey *survey) {
    if (style == STYLE_STEEL || style == STYLE_ONLY_STEEL || pilot->game->sector.armour) {
        consider_shot(pilot, sight, style == STYLE_ONLY_STEEL ? GUN_RANGE : 0, &survey->target);
    } else if (style == STYLE_AIM_LINE && !pilot->game->sector.racked) {
        consider_shot(pilot, sight, 0, &survey->steel);
    }
}

static void consider(const Pilot *pilot, Style style, const Sight *sight, Survey *survey) {
    const double distance = vec2_length(sight->offset);
    if (sight->kind == KIND_PICKUP) {
        if (distance < FETCH_RANGE && pilot_is_clear(pilot, sight->offset, SHIELD_RADIUS / 2.0)) {
            pilot_prefer(&survey->prize, *sight, distance);
        }
        return;
    }
    const double hits_in = time_to_hit(sight);
    pilot_prefer(&survey->threat, *sight, hits_in);
    if (sight->kind == KIND_WELL) {
        pilot_prefer(&survey->well, *sight,
                     vec2_length(vec2_step(sight->offset, sight->velocity, 0.5)));
    } else if (blow_can_break(sight->kind)) {
        pilot_prefer(&survey->nearest, *sight, distance);
        consider_shot(pilot, sight, hits_in < 2 * HEED_AT ? 250 : 0, &survey->target);
    } else if (sight->kind == KIND_STEEL && !sight->live) {
        consider_steel(pilot, style, sight, survey);
    }
    if (style == STYLE_RAM && pilot->own->shield > 0.5) {
        consider_ram(pilot, sight, survey);
    }
}

static Survey look_around(const Pilot *pilot, Style style) {
    const Sight none = {.rank = INFINITY};
    Survey survey = {none, none, none, none, none, none, none};
    ARRAY_EACH (const Sight, sight, &pilot->sights) {
        consider(pilot, style, sight, &survey);
    }
    return survey;
}

static void ram(const Pilot *pilot, const Sight *quarry, ShipInput *input) {
    const double flight = vec2_length(quarry->offset) / RAM_SPEED;
    const Vec2 drift = vec2_add(quarry->velocity, pilot->ship.velocity);
    pilot_fly(pilot, vec2_step(quarry->offset, drift, flight), RAM_SPEED, input);
}

static void defend(const Pilot *pilot, const Sight *threat, ShipInput *input) {
    (blow_can_break(threat->kind) ? pilot_shoot : pilot_dodge)(pilot, threat, input);
}

// A jump lands with a shockwave, which is wasted on rocks that are gold already.
static bool wants_a_wake(const Pilot *pilot) {
    const Game *game = pilot->game;
    bool wanted = game_has_upgrade(game, UPGRADE_WAKE) && pilot->own->shield > 0.9 &&
                  !pilot->own->grace && !game->sector.clear_ticks;
    ARRAY_EACH (const Sight, sight, &pilot->sights) {
        wanted = wanted && !sight->live;
    }
    return wanted;
}

ShipInput autopilot_decide(const Pilot *pilot, Style style, bool *aiming) {
    const Game *game = pilot->game;
    const Survey survey = look_around(pilot, style);
    const bool has_shield = pilot->own->shielded || pilot->own->shield >= game_blow_cost(game);
    const bool caroms = style == STYLE_CAROM || style == STYLE_AIM_LINE || game->sector.racked ||
                        game->sector.armour;
    ShipInput input = {.shield = survey.threat.rank < SHIELD_AT && has_shield,
                       .hyperspace = style == STYLE_RAM && wants_a_wake(pilot)};
    *aiming = false;
    if (survey.well.rank < WELL_BERTH) {
        pilot_fly(pilot, vec2_negate(survey.well.offset), FETCH_SPEED, &input);
    } else if (survey.quarry.kind && !caroms) {
        ram(pilot, &survey.quarry, &input);
    } else if (survey.threat.rank < (survey.threat.kind == KIND_BOSS ? 2 : 1) * HEED_AT) {
        defend(pilot, &survey.threat, &input);
    } else if (survey.prize.kind) {
        pilot_fly(pilot, survey.prize.offset, FETCH_SPEED, &input);
    } else if (caroms && !is_hunter(survey.target.kind) && line_up(pilot, &survey.steel, &input)) {
        *aiming = true;
    } else if (survey.target.kind) {
        pilot_shoot(pilot, &survey.target, &input);
    } else if (game_rocks_left(game)) {
        pilot_search(pilot, survey.nearest.offset, &input);
    }
    return input;
}

static ShipInput fly(const Game *game, const Ship *ship, const SightList *seen, Style style) {
    Pilot pilot = pilot_make(game, ship, seen, 0, 0);
    bool aiming;
    ShipInput input = autopilot_decide(&pilot, style, &aiming);
    input.shield = input.shield || lightning_threatens_ship(game, ship, MILLISECONDS(200));
    array_free(&pilot.sights);
    return input;
}

GameInput autopilot_input(const Game *game, Style style) {
    if (game_is_choosing(game) || game_has_won(game)) {
        const uint8_t choice = (uint8_t)(1 + game->sector.number % UPGRADES_OFFERED);
        return (GameInput){.choice = run_state(game)->waited >= THINKING_TICKS ? choice : 0};
    }
    GameInput input = {0};
    SightList seen = {0};
    pilot_look(game, &seen);
    SHIPS_EACH (const Ship, ship, game) {
        if (ship->id) {
            input.ships[ship->player] = fly(game, ship, &seen, style);
        }
    }
    array_free(&seen);
    return input;
}
