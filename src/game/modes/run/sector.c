#include "game/modes/run/sector.h"

#include "game/modes/run/opening.h"
#include "game/modes/run/sector_plan.h"
#include "game/modes/run/sweep.h"
#include "game/modes/run/upgrade.h"
#include "game/rules/boss.h"
#include "game/rules/rock.h"
#include "game/rules/saucer.h"
#include "game/rules/ship.h"
#include "game/state/entity.h"
#include "game/state/physics.h"

enum { MOST_MINES = 12, MOST_AT_ONCE = 11 };

// How many large rocks are in play at once. The rest of the sector's rocks wait in reserve.
static int rocks_at_once(const Game *game) {
    const int rocks = FIRST_AT_ONCE + game->sector.number / 3;
    return rocks < MOST_AT_ONCE ? rocks : MOST_AT_ONCE;
}

static void load_scenery(Game *game, const SectorPlan *plan) {
    const carom_Scene scene = sector_scenery(plan);
    for (carom_Id id = 0; (id = carom_body_next(scene.world, id));) {
        carom_Body body = physics_get(scene.world, id);
        body.filter.groups = GROUP_SCENERY;
        physics_set(scene.world, body);
    }
    Error error;
    physics_insist(carom_world_copy(&game->world, scene.world, &error), &error);
    carom_world_destroy(scene.world);
    game->entities.count = 0;
    game->sector.caption = scene.caption;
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

// Each lap of the sectors has more rocks, and two more mines, in every one.
static SectorPlan plan_of(int number) {
    const int sectors = sector_count();
    const int lap = (number - 1) / sectors;
    SectorPlan plan = sector_at((number - 1) % sectors);
    plan.rocks = lap && plan.boss == 0 ? sector_at(sectors - 2).rocks : plan.rocks;
    plan.mines = real_min(plan.mines + 2 * lap, MOST_MINES);
    return plan;
}

static void fill(Game *game, const SectorPlan *plan) {
    const int rocks = (int)real_min(plan->rocks, rocks_at_once(game));
    const int more = (int)plan->rocks / 2 * (game->setup.players - 1); // two clear them sooner
    game->sector.reserve = (int)plan->rocks - rocks + more;
    if (plan->boss > 0) {
        boss_spawn(game);
    }
    if (game->sector.number == 1) {
        opening_rack(game, rocks, (int)plan->steel);
        return;
    }
    spawn_several(game, KIND_ROCK, rocks);
    spawn_several(game, KIND_STEEL,
                  (int)plan->steel + RACK_STEEL * game_has_upgrade(game, UPGRADE_RACK));
    spawn_several(game, KIND_EXPLOSIVE, (int)plan->explosives);
    spawn_several(game, KIND_MINE, (int)plan->mines);
}

// All of a sector but what can be broken.
static SectorPlan enter(Game *game, int number) {
    const SectorPlan plan = plan_of(number);
    game->sector = (Sector){.number = number,
                            .spawn = plan.spawn,
                            .last_rocks = LAST_ROCKS,
                            .gravity = plan.gravity,
                            .kick = plan.kick,
                            .style = plan.style,
                            .dust = plan.dust};
    game->sector.saucer_due = number == 1 || plan.boss > 0 ? INT32_MAX : FIRST_SAUCER;
    load_scenery(game, &plan);
    dig_wells(game, plan.wells);
    ship_launch_all(game);
    return plan;
}

void sector_begin(Game *game, int number) {
    const SectorPlan plan = enter(game, number);
    fill(game, &plan);
}

void sector_begin_clear(Game *game, int number) {
    enter(game, number);
    game->sector.clear_ticks = SECTOR_PAUSE + 1;
}

static void send_saucer(Game *game) {
    Sector *sector = &game->sector;
    const double small_share = real_min(0.08 * (sector->number - 1), 0.8);
    saucer_spawn(game, random_chance(&game->random, small_share) ? SIZE_SMALL : SIZE_LARGE);
    sector->saucer_due += SAUCER_LIFE + (int)(FIRST_SAUCER / 2.0 / game_pace(game));
}

static void wait_for(Game *game, Wait wait) {
    run_state(game)->wait = wait;
    run_state(game)->waited = 0;
    if (wait == WAIT_NOTHING) {
        game->lives =
            (int)real_max(game->lives, game->setup.players); // a player who was out is back
        sector_begin(game, game->sector.number + 1);
    }
}

static void offer_upgrades(Game *game) {
    wait_for(game, upgrade_offer(game) ? WAIT_CHOICE : WAIT_NOTHING);
}

void sector_answer(Game *game, int choice) {
    if (game_has_won(game) && choice) {
        offer_upgrades(game);
    } else if (game_is_choosing(game) && upgrade_choose(game, choice)) {
        wait_for(game, WAIT_NOTHING);
    }
}

static void leave_sector(Game *game) {
    if (game->sector.number == sector_count()) {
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

// Brings in rocks from the reserve to keep the field full.
static void keep_pace(Game *game) {
    Sector *sector = &game->sector;
    if (sector->reserve && sector->ticks % RESERVE_GAP == 0 &&
        rubble_left(game) <= LARGE_RUBBLE * (rocks_at_once(game) - 2)) {
        sector->reserve--;
        rock_call_in(game, KIND_ROCK);
    }
}

static void play_on(Game *game) {
    Sector *sector = &game->sector;
    keep_pace(game);
    if (sector->ticks >= sector->saucer_due) {
        send_saucer(game);
    }
}

static void finish(Game *game) {
    game->sector.clear_ticks = 1;
    game_announce(game, (GameEvent){.what = HAPPENED_SECTOR_CLEAR,
                                    .point = ship_position(
                                        game, fleet_nearest(game, game->sector.last_break))});
}

void sector_prolong(Game *game) {
    Sector *sector = &game->sector;
    if (!sector->clear_ticks && !sector->has_boss) {
        sector->reserve += !sector->reserve;
        sector->racked = false;
    }
}

void sector_update(Game *game) {
    Sector *sector = &game->sector;
    sector->ticks++;
    sector->racked = sector->racked && !game->score && sector->ticks < RACK_TICKS;
    if (game_is_over(game)) {
        return;
    }
    if (run_state(game)->wait) {
        run_state(game)->waited++;
    } else if (sector->clear_ticks) {
        sweep_update(game);
        if (++sector->clear_ticks > SECTOR_PAUSE) {
            leave_sector(game);
        }
    } else if (sweep_is_due(game)) {
        finish(game);
    } else if (!sector->racked) {
        play_on(game);
    }
}
