#include "game/game.h"

#include "base/hash.h"
#include "game/rules/boss.h"
#include "game/rules/hazard.h"
#include "game/rules/live.h"
#include "game/rules/rock.h"
#include "game/rules/saucer.h"
#include "game/rules/ship.h"
#include "game/rules/strike.h"
#include "game/rules/stroke.h"
#include "game/state/entity.h"
#include "game/state/ledger.h"
#include "game/state/physics.h"

// What an impact and its rules count as, in the units of carom_Until.work.
enum { IMPACT_WORK = 1000 };

void game_start_from(Game *game, GameSetup setup) {
    game_init(game, setup.mode);
    game->setup = setup;
    game->random = (Random){setup.seed};
    game->lives = difficulties[setup.difficulty].ships + setup.players - 1;
    setup.mode->begin(game);
}

void game_start(Game *game, const Mode *mode, uint64_t seed) {
    game_start_from(game, game_setup(mode, seed));
}

void game_free(Game *game) {
    carom_world_destroy(game->world);
    free(game->mode_state);
    array_free(&game->entities);
    array_free(&game->events);
    *game = (Game){0};
}

static void copy_all_but_world(Game *copy, const Game *game) {
    const Game old = *copy;
    *copy = *game;
    copy->world = old.world;
    copy->mode_state = memory_resize(old.mode_state, 1, game->mode->state_size);
    memcpy(copy->mode_state, game->mode_state, game->mode->state_size);
    copy->entities = old.entities;
    copy->events = old.events;
    array_copy(&copy->entities, &game->entities);
    array_copy(&copy->events, &game->events);
}

void game_copy(Game *copy, const Game *game) {
    Error error;
    copy_all_but_world(copy, game);
    physics_insist(carom_world_copy(&copy->world, game->world, &error), &error);
}

void game_copy_simplified(Game *copy, const Game *game) {
    if (!game->mode->simplify) {
        game_copy(copy, game);
        return;
    }
    copy_all_but_world(copy, game);
    carom_world_destroy(copy->world);
    copy->world = game->mode->simplify(copy, game);
}

static void note_heading(Game *game, Entity *shot) {
    shot->heading = vec2_unit(physics_motion(game->world, shot->id).velocity);
}

static void update_entity(Game *game, Entity *entity) {
    static void (*const updates[KINDS])(Game *, Entity *) = {
        [KIND_SHOT] = note_heading,       [KIND_SAUCER_SHOT] = note_heading,
        [KIND_ROCK] = rock_update,        [KIND_STEEL] = rock_update,
        [KIND_EXPLOSIVE] = rock_update,   [KIND_MINE] = hazard_update_mine,
        [KIND_WELL] = hazard_update_well, [KIND_SAUCER] = saucer_update,
        [KIND_BOSS] = boss_update};
    if (entity->gone) {
        return;
    }
    if (entity->carom.ticks) {
        live_update(game, entity);
    }
    if (++entity->age == entity->lifetime) {
        if (entity->kind == KIND_SAUCER) {
            entity_announce(game, HAPPENED_WARP, entity, 0);
        }
        entity_remove(game, entity);
    } else if (updates[entity->kind]) {
        updates[entity->kind](game, entity);
    }
}

static void fly(Game *game, GameInput input) {
    for (size_t i = 0, count = game->entities.count; i < count; i++) {
        update_entity(game, &game->entities.items[i]);
    }
    SHIPS_EACH (Ship, ship, game) {
        ship_update(game, ship, input);
    }
    game->last_input = input;
}

bool game_begin_tick(Game *game, GameInput input, Error *error) {
    entity_compact(game); // a fresh copy of a game has no room to spawn in
    for (size_t i = 0; game->mode->react && i < game->events.count; i++) {
        game->mode->react(game, &game->events.items[i]);
    }
    game->events.count = 0;
    game->stats.ticks += !game_is_over(game) && !game_is_waiting(game);
    game->ticks++;
    game->rules_time = 0;
    game->mode->update(game, input);
    entity_compact(game);
    (game->mode->control ? game->mode->control : fly)(game, input);
    entity_compact(game);
    stroke_update(game);
    ledger_update(game);
    return carom_step_begin(game->world, GAME_TICK, error);
}

static void resolve_crossings(Game *game, size_t seen) {
    const carom_Crossings crossings = carom_crossings(game->world);
    for (size_t i = seen; i < crossings.count && game->mode->crossing; i++) {
        game->rules_time = crossings.items[i].time;
        game->mode->crossing(game, &crossings.items[i]);
        entity_compact(game);
    }
}

// Runs to the next impact or crossing at most, and applies the rules to all that came with it.
static carom_Stop run_to_impact(Game *game, carom_Until until, Error *error) {
    const size_t seen = carom_impacts(game->world).count;
    const size_t crossed = carom_crossings(game->world).count;
    until.impact = true;
    const carom_Stop stop = carom_step_until(game->world, until, error);
    const carom_Impacts impacts = carom_impacts(game->world);
    for (size_t i = seen; i < impacts.count; i++) {
        game->rules_time = impacts.items[i].time;
        (game->mode->impact ? game->mode->impact : strike_resolve)(game, &impacts.items[i]);
        entity_compact(game);
    }
    resolve_crossings(game, crossed);
    return stop;
}

carom_Stop game_run_tick(Game *game, carom_Until until, Error *error) {
    if (until.time == 0) {
        return carom_step_is_under_way(game->world) ? CAROM_AT_TIME : CAROM_AT_END;
    }
    entity_compact(game);
    while (true) {
        const carom_Stop stop = run_to_impact(game, until, error);
        if (stop != CAROM_AT_IMPACT || until.impact) {
            return stop;
        }
        if (until.work && until.work <= IMPACT_WORK) {
            return CAROM_OUT_OF_WORK;
        }
        until.work -= until.work ? IMPACT_WORK : 0;
    }
}

bool game_tick(Game *game, GameInput input, Error *error) {
    return game_begin_tick(game, input, error) &&
           game_run_tick(game, (carom_Until){.time = GAME_TICK}, error) != CAROM_FAILED;
}

uint64_t game_hash(const Game *game) {
    const uint64_t values[] = {game->ticks,           (uint64_t)game->score,
                               (uint64_t)game->lives, (uint64_t)game->sector.number,
                               game->random.state,    game->upgrades};
    uint64_t hash = carom_world_hash(game->world);
    for (size_t i = 0; i < COUNT_OF(values); i++) {
        hash = hash_integer(hash, values[i]);
    }
    for (int player = 1; player < game->setup.players; player++) { // the first has what is left
        hash = hash_integer(hash, (uint64_t)game->ships[player].score);
    }
    return hash;
}
