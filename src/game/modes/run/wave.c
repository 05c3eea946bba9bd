#include "game/modes/run/wave.h"

#include "game/modes/run/opening.h"
#include "game/modes/run/sector.h"
#include "game/modes/run/upgrade.h"
#include "game/rules/boss.h"
#include "game/rules/rock.h"
#include "game/rules/saucer.h"
#include "game/rules/score.h"
#include "game/rules/ship.h"
#include "game/state/entity.h"
#include "game/state/physics.h"

enum { MOST_MINES = 12, MOST_AT_ONCE = 11 };

// How many large rocks are in play at once. The rest of the sector's rocks wait in reserve.
static int rocks_at_once(const Game *game) {
    const int rocks = FIRST_AT_ONCE + game->wave.number / 3;
    return rocks < MOST_AT_ONCE ? rocks : MOST_AT_ONCE;
}

static void load_scenery(Game *game, const Sector *sector) {
    const carom_Scene scene = sector_scenery(sector);
    for (carom_Id id = 0; (id = carom_body_next(scene.world, id));) {
        carom_Body body = physics_get(scene.world, id);
        body.filter.groups = GROUP_SCENERY;
        physics_set(scene.world, body);
    }
    Error error;
    physics_insist(carom_world_copy(&game->world, scene.world, &error), &error);
    carom_world_destroy(scene.world);
    game->entities.count = 0;
    game->wave.caption = scene.caption;
}

static void spawn_several(Game *game, Kind kind, int count) {
    for (int i = 0; i < count; i++) {
        rock_spawn(game, kind);
    }
}

static void dig_wells(Game *game, double count) {
    const Vec2 size = carom_world_def(game->world).size;
    for (int i = 0; i < count; i++) {
        const Motion motion = {.position = {size.x * (i + 0.5) / count, size.y / 2}};
        entity_spawn(game, KIND_WELL, 0,
                     (carom_Body){.shape = shape_circle(WELL_RADIUS),
                                  .motion = motion,
                                  .type = CAROM_STATIC});
    }
}

// Each lap of the sectors has more rocks, and one more mine, in every one.
static Sector sector_of_wave(int number) {
    const int sectors = sector_count();
    const int lap = (number - 1) / sectors;
    Sector sector = sector_at((number - 1) % sectors);
    sector.rocks = lap && sector.boss == 0 ? sector_at(sectors - 2).rocks : sector.rocks;
    sector.mines = real_min(sector.mines + lap, MOST_MINES);
    return sector;
}

static void fill(Game *game, const Sector *sector) {
    const int rocks = (int)real_min(sector->rocks, rocks_at_once(game));
    game->wave.reserve = (int)sector->rocks - rocks;
    if (sector->boss > 0) {
        boss_spawn(game);
    }
    if (game->wave.number == 1) {
        opening_rack(game, rocks, (int)sector->steel);
        return;
    }
    spawn_several(game, KIND_ROCK, rocks);
    spawn_several(game, KIND_STEEL,
                  (int)sector->steel + RACK_STEEL * game_has_upgrade(game, UPGRADE_RACK));
    spawn_several(game, KIND_EXPLOSIVE, (int)sector->explosives);
    spawn_several(game, KIND_MINE, (int)sector->mines);
}

void wave_begin(Game *game, int number) {
    const Sector sector = sector_of_wave(number);
    game->wave = (Wave){.number = number,
                        .bonus = BONUS_PER_ROCK * (int)(sector.rocks + sector.boss * BOSS_ARMOUR),
                        .spawn = sector.spawn,
                        .dust = sector.dust};
    game->wave.saucer_due = number == 1 || sector.boss > 0 ? INT32_MAX : FIRST_SAUCER;
    load_scenery(game, &sector);
    dig_wells(game, sector.wells);
    ship_launch(game, sector.spawn);
    fill(game, &sector);
}

static void send_saucer(Game *game) {
    Wave *wave = &game->wave;
    const double small_share = real_min(0.08 * (wave->number - 1), 0.8);
    saucer_spawn(game, random_chance(&game->random, small_share) ? SIZE_SMALL : SIZE_LARGE);
    wave->saucer_due += SAUCER_LIFE + (int)(FIRST_SAUCER / 2.0 / game_pace(game));
}

static void wait_for(Game *game, Wait wait) {
    run_state(game)->wait = wait;
    run_state(game)->waited = 0;
    if (wait == WAIT_NOTHING) {
        wave_begin(game, game->wave.number + 1);
    }
}

static void offer_upgrades(Game *game) {
    wait_for(game, upgrade_offer(game) ? WAIT_CHOICE : WAIT_NOTHING);
}

void wave_answer(Game *game, int choice) {
    if (game_has_won(game) && choice) {
        offer_upgrades(game);
    } else if (game_is_choosing(game) && upgrade_choose(game, choice)) {
        wait_for(game, WAIT_NOTHING);
    }
}

static void leave_sector(Game *game) {
    if (game->wave.number == sector_count()) {
        run_state(game)->won = true;
        wait_for(game, WAIT_ENDING);
    } else {
        offer_upgrades(game);
    }
}

// About how many hits it will take to break all that is left.
static int rubble_left(const Game *game) {
    static const int hits[] = {[SIZE_SMALL] = 1, [SIZE_MEDIUM] = 3, [SIZE_LARGE] = LARGE_RUBBLE};
    int count = 0;
    ARRAY_EACH (const Entity, entity, &game->entities) {
        count += entity->kind == KIND_ROCK ? hits[entity->variant] : entity->kind == KIND_EXPLOSIVE;
    }
    return count;
}

// Brings in rocks from the reserve to keep the field full. Once only a few are left they crumble on
// a timer, so that the player need not hunt for them.
static void keep_pace(Game *game) {
    Wave *wave = &game->wave;
    const int rubble = rubble_left(game);
    if (wave->reserve) {
        if (rubble <= LARGE_RUBBLE * (rocks_at_once(game) - 2) && wave->ticks % RESERVE_GAP == 0) {
            wave->reserve--;
            rock_call_in(game, KIND_ROCK);
        }
    } else if (wave->fuse) {
        if (--wave->fuse == 0) {
            rock_crumble_all(game);
        }
    } else if (rubble <= LAST_ROCKS && !wave->armour) {
        wave->fuse = FUSE_TICKS;
    }
}

static void play_on(Game *game) {
    Wave *wave = &game->wave;
    wave->bonus -= wave->bonus > 0 && wave->ticks % BONUS_STEP == 0 ? 10 : 0;
    keep_pace(game);
    if (wave->ticks >= wave->saucer_due) {
        send_saucer(game);
    }
}

// The first wave is there to teach the carom. If the player clears it by gun alone, it starts
// again.
static void finish(Game *game) {
    if (game->wave.number == 1 && game->score && !game_has_learnt(game, PROMPT_PUSH)) {
        game->score = 0;
        wave_begin(game, 1);
        return;
    }
    game->wave.clear_ticks = 1;
    game->wave.fuse = 0;
    game_announce(game, (GameEvent){.what = HAPPENED_WAVE_CLEAR, .point = ship_position(game)});
    score_award(game, game->wave.bonus);
}

void wave_prolong(Game *game) {
    Wave *wave = &game->wave;
    if (!wave->clear_ticks && !wave->armour) {
        wave->reserve += !wave->reserve;
        wave->fuse = 0;
        wave->racked = false;
    }
}

void wave_update(Game *game) {
    Wave *wave = &game->wave;
    wave->ticks++;
    wave->racked = wave->racked && !game->score && wave->ticks < RACK_TICKS;
    if (game_is_over(game)) {
        return;
    }
    if (run_state(game)->wait) {
        run_state(game)->waited++;
    } else if (wave->clear_ticks) {
        if (++wave->clear_ticks > WAVE_PAUSE) {
            leave_sector(game);
        }
    } else if (game_rocks_left(game) == 0) {
        finish(game);
    } else if (!wave->racked) {
        play_on(game);
    }
}
