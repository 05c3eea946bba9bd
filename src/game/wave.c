#include "game/wave.h"

#include "game/entity.h"
#include "game/physics.h"
#include "game/rock.h"
#include "game/saucer.h"
#include "game/score.h"
#include "game/sector.h"
#include "game/ship.h"
#include "game/upgrade.h"

enum { MOST_ROCKS = 11 };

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

void wave_begin(Game *game, int number) {
    const int sectors = sector_count();
    const Sector sector = sector_at((number - 1) % sectors);
    const int lap = (number - 1) / sectors;
    const int rocks = 2 + 2 * number < MOST_ROCKS ? 2 + 2 * number : MOST_ROCKS;
    game->wave = (Wave){.number = number, .bonus = BONUS_PER_ROCK * rocks, .spawn = sector.spawn};
    game->wave.saucer_due = (int)(FIRST_SAUCER / game_pace(game));
    load_scenery(game, &sector);

    const Vec2 size = carom_world_def(game->world).size;
    for (int i = 0; i < sector.wells; i++) {
        const Motion motion = {.position = {size.x * (i + 0.5) / sector.wells, size.y / 2}};
        entity_spawn(game, KIND_WELL, 0,
                     (carom_Body){.shape = shape_circle(WELL_RADIUS),
                                  .motion = motion,
                                  .type = CAROM_STATIC});
    }
    ship_launch(game, sector.spawn);
    spawn_several(game, KIND_ROCK, rocks);
    spawn_several(game, KIND_STEEL, (int)sector.steel);
    spawn_several(game, KIND_EXPLOSIVE, (int)sector.explosives);
    // Each lap of the sectors has one more mine in every one.
    spawn_several(game, KIND_MINE, (int)real_min(sector.mines + lap, 12));
}

static void send_saucer(Game *game) {
    Wave *wave = &game->wave;
    const double small_share = real_min(0.15 * (wave->number - 1), 0.8);
    saucer_spawn(game, random_chance(&game->random, small_share) ? SIZE_SMALL : SIZE_LARGE);
    wave->saucer_due += SAUCER_LIFE + (int)(FIRST_SAUCER / 2.0 / game_pace(game));
}

static void wait_for(Game *game, Wait wait) {
    game->run.wait = wait;
    game->run.waited = 0;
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
        game->run.won = true;
        wait_for(game, WAIT_ENDING);
    } else {
        offer_upgrades(game);
    }
}

void wave_update(Game *game) {
    Wave *wave = &game->wave;
    wave->ticks++;
    if (game_is_over(game)) {
        return;
    }
    if (game->run.wait) {
        game->run.waited++;
    } else if (wave->clear_ticks) {
        if (++wave->clear_ticks > WAVE_PAUSE) {
            leave_sector(game);
        }
    } else if (game_rocks_left(game) == 0) {
        wave->clear_ticks = 1;
        game_announce(game, (GameEvent){.what = HAPPENED_WAVE_CLEAR, .point = ship_position(game)});
        score_award(game, wave->bonus);
    } else {
        wave->bonus -= wave->bonus > 0 && wave->ticks % BONUS_STEP == 0 ? 10 : 0;
        if (wave->ticks >= wave->saucer_due) {
            send_saucer(game);
        }
    }
}
