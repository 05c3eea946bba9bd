#include "game/rules/boss.h"

#include "game/rules/chain.h"
#include "game/rules/rock.h"
#include "game/rules/score.h"
#include "game/rules/ship.h"
#include "game/rules/stroke.h"
#include "game/state/entity.h"
#include "game/state/physics.h"

void boss_spawn(Game *game) {
    const Vec2 across = vec2_sub(carom_world_def(game->world).size, game->sector.spawn);
    const carom_Body def = {
        .shape = shape_circle(BOSS_RADIUS), .motion.position = across, .mass = BOSS_MASS};
    Entity *boss = entity_spawn(game, KIND_BOSS, BOSS_REST, def);
    game->sector.armour = boss ? BOSS_ARMOUR : 0;
}

// Its variant counts the ticks down to its next lunge.
double boss_wind_up(const Entity *boss) {
    return real_max(1 - (double)boss->variant / BOSS_WIND_UP, 0);
}

// From 0 when it is whole to 1 when it is beaten.
static double fury(const Game *game) {
    return 1 - (double)game->sector.armour / BOSS_ARMOUR;
}

// It picks its direction when it starts to wind up and does not change it, so the player can dodge.
void boss_update(Game *game, Entity *boss) {
    const Motion motion = physics_motion(game->world, boss->id);
    Vec2 velocity = vec2_scale(motion.velocity, 1 - BOSS_DRAG * GAME_TICK);
    if (!game->ship.id && boss->variant > BOSS_WIND_UP) {
        boss->variant = BOSS_REST;
    } else if (--boss->variant == BOSS_WIND_UP) {
        boss->heading =
            vec2_unit(physics_between(game->world, motion.position, ship_position(game)));
    } else if (boss->variant == 0) {
        velocity = vec2_scale(boss->heading, BOSS_SPEED * (1 + fury(game) / 2));
        boss->variant = (int)(BOSS_REST * (1 - fury(game) / 3));
    } else if (boss->variant < BOSS_WIND_UP) {
        velocity = vec2_scale(velocity, 1 - BRAKE_DRAG * GAME_TICK);
    }
    physics_set_velocity(game->world, boss->id, velocity);
}

static void fall(Game *game, Entity *boss) {
    const Vec2 centre = physics_motion(game->world, boss->id).position;
    entity_announce(game, HAPPENED_BLAST, boss, 4 * BOSS_RADIUS);
    entity_announce(game, HAPPENED_BREAK, boss, BOSS_RADIUS);
    score_points(game, BOSS_POINTS, centre, (Carom){0});
    entity_remove(game, boss);
    rock_crumble_all(game);
}

void boss_wound(Game *game, Entity *boss, Entity *striker, Vec2 point) {
    Carom *carom = &striker->carom;
    const int before = game->sector.armour;
    const int depth = carom->banked || carom->links ? 2 : 1;
    game->sector.armour = before > depth ? before - depth : 0;
    game_announce(
        game,
        (GameEvent){.what = HAPPENED_WOUND, .kind = KIND_BOSS, .point = point, .size = depth});
    stroke_score(game, carom, point);
    score_points(game, WOUND_POINTS, point, *carom);
    if (!game->sector.armour) {
        fall(game, boss);
    } else if ((before - 1) / WOUNDS_PER_ROCK != (game->sector.armour - 1) / WOUNDS_PER_ROCK) {
        rock_call_in(game, KIND_ROCK);
    }
    // It stays gold for a moment, so that it is harmless as it comes back.
    carom->ticks = carom->ticks < BRAKING_TICKS ? carom->ticks : BRAKING_TICKS;
    carom->spent = true;
}
