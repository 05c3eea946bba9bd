#include "dust/dust.h"

#include "dust/forces.h"
#include "dust/grains.h"
#include "dust/pushers.h"
#include "game/game.h"
#include "game/state/physics.h"

// A grain that is pinched between two pushers would bounce ever faster, and hold them up. So the
// tick is run in parts, and a grain with this many impacts in one tick is crushed.
enum { PINCH_IMPACTS = 6, WORK_A_PART = 20000 };

// Dust that has been swept into dense clumps would make a tick slow too. Once a tick has had this
// many candidate pairs, which the usual dust never does, any impact crushes.
enum { SPARE_PAIRS = 10000, PAIRS_PER_GRAIN = 2 };

void dust_clear(Dust *dust) {
    carom_world_destroy(dust->world);
    current_free(&dust->current);
    array_free(&dust->pushers);
    array_free(&dust->samples);
    array_free(&dust->wells);
    array_free(&dust->events);
    const size_t most = dust->most;
    memset(dust, 0, sizeof *dust);
    dust->most = most;
}

static void enter_sector(Dust *dust, const Game *game) {
    const Arena arena = arena_of(game->world);
    Error error;
    const carom_WorldDef def = {.size = arena.size, .edges = arena.edges};
    dust->world = carom_world_create(&def, &error);
    physics_insist(dust->world, &error);
    dust->sector = game->sector.number;
    dust->style = game->sector.dust;
    dust->random = (Random){(uint64_t)game->sector.number};
    dust->last_id = DUST_FIRST_ID;
    current_make(&dust->current, &arena, &dust->style, &dust->random);
}

void dust_copy_options(Dust *dust, const carom_World *from) {
    const carom_Options chosen = carom_world_options(from);
    const carom_Options options = {
        .broad = chosen.broad, .cell_size = chosen.cell_size, .clock = chosen.clock};
    Error error;
    physics_insist(!dust->world || carom_world_set_options(dust->world, &options, &error), &error);
}

void dust_begin_tick(Dust *dust, const Game *game) {
    const bool wanted = dust->most && game->sector.dust.grains > 0;
    if (!wanted || dust->sector != game->sector.number) {
        dust_clear(dust);
    }
    if (!wanted) {
        return;
    }
    if (!dust->world) {
        enter_sector(dust, game);
    }
    dust->ticks++;
    dust->impacts_seen = 0;
    memset(dust->impact_counts, 0, sizeof dust->impact_counts);
    dust_copy_options(dust, game->world);
    pushers_follow(dust, game);
    grains_renew(dust);
    forces_apply(dust, game);
    dust->events.count = 0;
    if (!carom_step_begin(dust->world, GAME_TICK, NULL)) {
        dust_clear(dust);
    }
}

// Grains share the counters. One that takes over a counter starts again from 0.
static void count_impact(Dust *dust, carom_Id id, bool clumped) {
    ImpactCount *counter = &dust->impact_counts[id % COUNT_OF(dust->impact_counts)];
    *counter = (ImpactCount){id, counter->id == id ? counter->count + 1 : 1};
    if (clumped || counter->count == PINCH_IMPACTS) {
        grains_remove(dust, id);
    }
}

static void crush_pinched(Dust *dust) {
    const carom_Impacts impacts = carom_impacts(dust->world);
    const bool clumped =
        carom_world_stats(dust->world).pairs > SPARE_PAIRS + PAIRS_PER_GRAIN * dust->grains;
    for (; dust->impacts_seen < impacts.count; dust->impacts_seen++) {
        count_impact(dust, impacts.items[dust->impacts_seen].a, clumped);
        count_impact(dust, impacts.items[dust->impacts_seen].b, clumped);
    }
    const carom_Crushes crushes = carom_crushes(dust->world);
    for (size_t i = 0; i < crushes.count; i++) {
        grains_remove(dust, crushes.items[i].body);
    }
}

void dust_run(Dust *dust, double time) {
    carom_Stop stop = dust->world ? CAROM_OUT_OF_WORK : CAROM_AT_END;
    while (stop == CAROM_OUT_OF_WORK) {
        stop =
            carom_step_until(dust->world, (carom_Until){.time = time, .work = WORK_A_PART}, NULL);
        crush_pinched(dust);
    }
    if (stop == CAROM_FAILED) { // the game goes on, and gets new dust
        dust_clear(dust);
    }
}

void dust_take_event(Dust *dust, const GameEvent *event) {
    if (dust->world) {
        array_push(&dust->events, *event);
    }
}

bool dust_tick_with_game(Dust *dust, Game *game, GameInput input, Error *error) {
    if (!game_begin_tick(game, input, error)) {
        return false;
    }
    dust_begin_tick(dust, game);
    dust_run(dust, GAME_TICK);
    const carom_Stop stop = game_run_tick(game, (carom_Until){.time = GAME_TICK}, error);
    ARRAY_EACH (const GameEvent, event, &game->events) {
        dust_take_event(dust, event);
    }
    return stop != CAROM_FAILED;
}
