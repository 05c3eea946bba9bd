#include "game/rules/gun.h"

#include "game/rules/chain.h"
#include "game/state/entity.h"
#include "game/state/physics.h"

enum { MUZZLE = 15 }; // px ahead of the ship's centre, and inside its nose
enum { NOT_IN_THE_WAY = GROUP_SHIP | GROUP_SHOT | GROUP_SAUCER_SHOT | GROUP_PICKUP };

static const struct Gun {
    int gap; // ticks between shots while the trigger is held
    int life;
    double speed;
} guns[POWER_RAIL + 1] = {
    [POWER_NONE] = {HELD_FIRE_GAP, SHOT_LIFE, SHOT_SPEED},
    [POWER_SPREAD] = {HELD_FIRE_GAP, SHOT_LIFE, SHOT_SPEED},
    [POWER_RAPID] = {HELD_FIRE_GAP / 3, SHOT_LIFE, SHOT_SPEED},
    [POWER_RICOCHET] = {HELD_FIRE_GAP, 3 * SHOT_LIFE, SHOT_SPEED},
    [POWER_RAIL] = {2 * HELD_FIRE_GAP, RAIL_LIFE, RAIL_SPEED},
};

static Entity *launch(Game *game, Power gun, Motion motion, int life) {
    // A ricochet shot bounces, too light to push; the rules remove it when it hits a target.
    const carom_Body def = {.shape = shape_circle(SHOT_RADIUS),
                            .motion = motion,
                            .mass = 0.01,
                            .response = gun == POWER_RICOCHET ? CAROM_BOUNCE : CAROM_VANISH};
    Entity *shot = entity_spawn(game, KIND_SHOT, (int)gun, def);
    if (shot) {
        shot->lifetime = life;
    }
    return shot;
}

// Fast shots reach as far as the gun's usual ones. Many tunnel, so there are more of them.
static struct Gun gun_in_use(const Game *game, GameInput input) {
    struct Gun gun = guns[game->ship.gun];
    if (input.fast_shots && gun.speed < FAST_SHOT_SPEED) {
        gun.life = (int)ceil(gun.life * gun.speed / FAST_SHOT_SPEED);
        gun.speed = FAST_SHOT_SPEED;
        gun.gap = TAPPED_FIRE_GAP;
    }
    return gun;
}

double gun_shot_speed(const Game *game) {
    return gun_in_use(game, game->ship.last_input).speed;
}

static void fire(Game *game, struct Gun shots) {
    const Motion ship = physics_motion(game->world, game->ship.id);
    const Power gun = game->ship.gun;
    Mover shot = {shape_circle(SHOT_RADIUS),
                  {.position = vec2_step(ship.position, trig_heading(ship.angle), MUZZLE)}};
    // With the nose against something, the shot starts from the middle of the ship instead.
    if (!physics_has_room(game->world, &shot, 0, NOT_IN_THE_WAY)) {
        shot.motion.position = ship.position;
    }
    const int side_barrels = gun == POWER_SPREAD;
    for (int barrel = -side_barrels; barrel <= side_barrels; barrel++) {
        const Vec2 heading = trig_heading(ship.angle + barrel * SPREAD_DEGREES);
        shot.motion.velocity = vec2_step(ship.velocity, heading, shots.speed);
        Entity *entity = launch(game, gun, shot.motion, shots.life);
        if (entity && game->ship.since_shot < STROKE_PAUSE) {
            entity->carom.streak = FLUKE;
        }
        if (entity && barrel == 0) {
            entity_announce(game, HAPPENED_SHOT, entity, 0);
        }
    }
}

void gun_update(Game *game, GameInput input) {
    Ship *ship = &game->ship;
    if (ship->gun_ticks && --ship->gun_ticks == 0) {
        ship->gun = POWER_NONE;
    }
    // Tapping is quicker than holding, and a tap is never lost.
    ship->shot_owed = ship->shot_owed || (input.fire && !ship->last_input.fire);
    ship->since_shot += ship->since_shot < SECONDS(1);
    if ((ship->shot_owed && ship->since_shot >= TAPPED_FIRE_GAP) ||
        (input.fire && ship->since_shot >= gun_in_use(game, input).gap)) {
        ship->shot_owed = false;
        fire(game, gun_in_use(game, input));
        ship->since_shot = 0;
    }
}

void gun_pierce(Game *game, const Entity *shot, Vec2 point) {
    const Motion motion = {.position = vec2_step(point, shot->heading, -SHOT_RADIUS),
                           .velocity = vec2_scale(shot->heading, RAIL_SPEED)};
    // Each hit costs it a tick, or it could shave one piece again and again at a single instant.
    const int life = shot->lifetime - shot->age - 1;
    // The shot exactly fills the cut, so a slightly thinner one looks for room.
    const Mover probe = {shape_circle(SHOT_RADIUS - 0.001), motion};
    if (shot->variant == POWER_RAIL && life > 0 &&
        physics_has_room(game->world, &probe, 0, NOT_IN_THE_WAY)) {
        launch(game, POWER_RAIL, motion, life);
    }
}

void gun_shrapnel(Game *game, Vec2 point, Vec2 heading, Carom carom) {
    const Mover probe = {shape_circle(SHOT_RADIUS), {.position = point}};
    if (!physics_has_room(game->world, &probe, 0, NOT_IN_THE_WAY)) {
        return;
    }
    for (int side = -1; side <= 1; side++) {
        const Vec2 way = vec2_rotate(heading, trig_heading(side * SHRAPNEL_DEGREES));
        const Motion motion = {.position = point, .velocity = vec2_scale(way, SHOT_SPEED)};
        Entity *shot = launch(game, POWER_NONE, motion, SHRAPNEL_LIFE);
        if (shot) {
            shot->carom = carom;
        }
    }
}
