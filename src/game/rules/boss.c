#include "game/rules/boss.h"

#include "game/rules/chain.h"
#include "game/rules/fleet.h"
#include "game/rules/rock.h"
#include "game/rules/score.h"
#include "game/state/entity.h"
#include "game/state/physics.h"

enum { GUARD_SPIN = 50 }; // degrees/s
enum { SEALED_TICKS = BOSS_WIND_UP + SECONDS(1) };
enum { VOLLEY_SPEED = 170, VOLLEY_LIFE = SECONDS(3), VOLLEY_RADIUS = 4 };
enum { THROES = MILLISECONDS(2400), THROE_GAP = MILLISECONDS(400) };
enum { BURST_BALLS = 12, BURST_BALL_RADIUS = 10, BURST_SPEED = 620 };

static const BossPhase phases[BOSS_PHASES] = {
    {.radius = BOSS_RADIUS, .rest = BOSS_REST, .speed = BOSS_SPEED},
    {.news = "Its guard is up: hit the open side",
     .radius = BOSS_RADIUS,
     .rest = BOSS_REST,
     .speed = 1.15 * BOSS_SPEED,
     .guard = 160,
     .rocks = 2},
    {.news = "Its shell is off: mind the shots",
     .radius = 0.75 * BOSS_RADIUS,
     .rest = 3 * BOSS_REST / 4,
     .speed = 1.3 * BOSS_SPEED,
     .volley = 8,
     .rocks = 2},
};

const BossPhase *boss_phase(int armour) {
    return &phases[armour ? (BOSS_ARMOUR - armour) / BOSS_PLATES : BOSS_PHASES - 1];
}

void boss_spawn(Game *game) {
    const Vec2 across = vec2_sub(carom_world_def(game->world).size, game->sector.spawn);
    const carom_Body def = {.shape = shape_circle(phases[0].radius),
                            .motion = {.position = across, .spin = GUARD_SPIN},
                            .mass = BOSS_MASS};
    game->sector.has_boss = entity_spawn(game, KIND_BOSS, phases[0].rest, def);
    game->sector.armour = game->sector.has_boss ? BOSS_ARMOUR : 0;
}

// Its variant counts the ticks down to its next lunge, or to its burst.
double boss_wind_up(const Entity *boss) {
    return real_max(1 - (double)boss->variant / BOSS_WIND_UP, 0);
}

// None goes straight ahead, where the boss itself would run it down.
Vec2 boss_shot_heading(const Entity *boss, const BossPhase *phase, int shot) {
    return vec2_rotate(boss->heading, trig_heading(360 * (shot + 0.5) / phase->volley));
}

static void fire_volley(Game *game, const Entity *boss, const BossPhase *phase, Vec2 centre) {
    for (int i = 0; i < phase->volley; i++) {
        const Vec2 way = boss_shot_heading(boss, phase, i);
        const carom_Body def = {
            .shape = shape_circle(VOLLEY_RADIUS),
            .motion = {.position = vec2_step(centre, way, phase->radius - VOLLEY_RADIUS),
                       .velocity = vec2_scale(way, VOLLEY_SPEED)},
            .response = CAROM_VANISH};
        Entity *shot = entity_spawn(game, KIND_SAUCER_SHOT, 0, def);
        if (shot) {
            shot->lifetime = VOLLEY_LIFE;
        }
    }
    if (phase->volley) {
        game_announce(game, (GameEvent){.what = HAPPENED_SAUCER_SHOT, .point = centre});
    }
}

// It breaks into a ring of gold balls, which fit where it stood.
static void burst(Game *game, Entity *boss, Vec2 centre) {
    const double radius = boss_phase(0)->radius;
    entity_announce(game, HAPPENED_BLAST, boss, 4 * BOSS_RADIUS);
    entity_announce(game, HAPPENED_BREAK, boss, radius);
    entity_remove(game, boss);
    for (int i = 0; i < BURST_BALLS; i++) {
        const Vec2 way = trig_heading(360.0 * i / BURST_BALLS);
        const carom_Body def = {
            .shape = shape_circle(BURST_BALL_RADIUS),
            .motion = {.position = vec2_step(centre, way, radius - BURST_BALL_RADIUS),
                       .velocity = vec2_scale(way, BURST_SPEED)},
            .mass = STEEL_MASS};
        Entity *ball = entity_spawn(game, KIND_STEEL, 0, def);
        if (ball) {
            chain_make_live(game, ball, game_everyone(game));
        }
    }
}

// Beaten, it shudders to a halt, and nothing can hurt a ship any more.
static void suffer(Game *game, Entity *boss, Motion motion) {
    fleet_protect(game);
    physics_set_velocity(game->world, boss->id,
                         vec2_scale(motion.velocity, 1 - BRAKE_DRAG * GAME_TICK));
    if (--boss->variant == 0) {
        burst(game, boss, motion.position);
    } else if (boss->variant % THROE_GAP == 0) {
        const Vec2 crack = random_vector(&game->random, 0, boss_phase(0)->radius);
        game_announce(game, (GameEvent){.what = HAPPENED_BLAST,
                                        .kind = KIND_BOSS,
                                        .variant = 1,
                                        .point = vec2_add(motion.position, crack),
                                        .size = BOSS_RADIUS});
    }
}

// It aims at the nearest ship when it starts to wind up, and holds that aim so that it can be
// dodged.
static void fight(Game *game, Entity *boss, Motion motion) {
    const BossPhase *phase = boss_phase(game->sector.armour);
    Vec2 velocity = vec2_scale(motion.velocity, 1 - BOSS_DRAG * GAME_TICK);
    const Ship *ship = fleet_nearest(game, motion.position);
    if (!ship->id && boss->variant > BOSS_WIND_UP) {
        boss->variant = phase->rest;
    } else if (--boss->variant == BOSS_WIND_UP) {
        boss->heading =
            vec2_unit(physics_between(game->world, motion.position, ship_position(game, ship)));
    } else if (boss->variant == 0) {
        velocity = vec2_scale(boss->heading, phase->speed);
        boss->variant = phase->rest;
        game->sector.sealed = false;
        fire_volley(game, boss, phase, motion.position);
    } else if (boss->variant < BOSS_WIND_UP) {
        velocity = vec2_scale(velocity, 1 - BRAKE_DRAG * GAME_TICK);
    }
    physics_set_velocity(game->world, boss->id, velocity);
}

void boss_update(Game *game, Entity *boss) {
    (game->sector.armour ? fight : suffer)(game, boss, physics_motion(game->world, boss->id));
}

// It is sealed at first, so that one great chain cannot skip a phase.
static void begin_phase(Game *game, Entity *boss, const BossPhase *phase) {
    carom_Body body = physics_get(game->world, boss->id);
    body.shape = shape_circle(phase->radius);
    physics_set(game->world, body);
    boss->variant = SEALED_TICKS;
    game->sector.sealed = true;
    game_announce(game, (GameEvent){.what = HAPPENED_PHASE,
                                    .kind = KIND_BOSS,
                                    .variant = game->sector.armour,
                                    .point = body.motion.position});
    for (int i = 0; i < phase->rocks; i++) {
        rock_call_in(game, KIND_ROCK);
    }
}

double boss_guard(const Game *game) {
    return game->sector.sealed ? 360 : boss_phase(game->sector.armour)->guard;
}

static bool is_guarded(const Game *game, const Entity *boss, Vec2 point) {
    const double guard = boss_guard(game);
    const Motion motion = physics_motion(game->world, boss->id);
    const Vec2 side = vec2_unit(physics_between(game->world, motion.position, point));
    return game->sector.sealed ||
           (guard > 0 && vec2_dot(side, trig_heading(motion.angle)) > trig_heading(guard / 2).x);
}

void boss_wound(Game *game, Entity *boss, Entity *striker, Vec2 point) {
    Carom *carom = &striker->carom;
    const int before = game->sector.armour;
    if (!before || is_guarded(game, boss, point)) {
        game_announce(game, (GameEvent){.what = HAPPENED_SPARK, .point = point});
        return;
    }
    const int depth = carom->banked || carom->links ? 2 : 1;
    game->sector.armour = before > depth ? before - depth : 0;
    game_announce(
        game,
        (GameEvent){.what = HAPPENED_WOUND, .kind = KIND_BOSS, .point = point, .size = depth});
    score_points(game, carom->players, WOUND_POINTS, point, *carom);
    if (!game->sector.armour) {
        boss->variant = THROES;
        fleet_protect(game);
        SHIPS_EACH (Ship, ship, game) {
            ship->shielded = ship->id;
        }
        score_points(game, game_everyone(game), BOSS_POINTS,
                     physics_motion(game->world, boss->id).position, (Carom){0});
    } else if (boss_phase(game->sector.armour) != boss_phase(before)) {
        begin_phase(game, boss, boss_phase(game->sector.armour));
    }
    // It stays gold for a moment, so that it is harmless as it comes back.
    carom->ticks = carom->ticks < BRAKING_TICKS ? carom->ticks : BRAKING_TICKS;
    carom->spent = true;
}
