#include "game/rules/gun.h"

#include "game/state/entity.h"
#include "game/state/physics.h"

enum { MUZZLE = 15 }; // px ahead of the ship's centre, and inside its nose
enum { NOT_IN_THE_WAY = GROUP_SHIP | GROUP_SHOT | GROUP_SAUCER_SHOT | GROUP_PICKUP };

typedef struct Gun {
    int gap; // ticks between shots while the trigger is held
    int life;
    double speed;
} Gun;

// Fast shots reach as far as the usual ones. Many tunnel, so there are more of them.
static Gun gun_for(GameInput input) {
    enum { FAST_LIFE = (SHOT_LIFE * SHOT_SPEED + FAST_SHOT_SPEED - 1) / FAST_SHOT_SPEED };
    return input.fast_shots ? (Gun){TAPPED_FIRE_GAP, FAST_LIFE, FAST_SHOT_SPEED}
                            : (Gun){HELD_FIRE_GAP, SHOT_LIFE, SHOT_SPEED};
}

double gun_shot_speed(const Game *game) {
    return gun_for(game->last_input).speed;
}

static Entity *launch(Game *game, Motion motion, int life) {
    const carom_Body def = {.shape = shape_circle(SHOT_RADIUS),
                            .motion = motion,
                            .mass = 0.01,
                            .response = CAROM_VANISH};
    Entity *shot = entity_spawn(game, KIND_SHOT, 0, def);
    if (shot) {
        shot->lifetime = life;
    }
    return shot;
}

static void fire(Game *game, const Ship *ship, Gun gun) {
    const Motion from = physics_motion(game->world, ship->id);
    Mover shot = {shape_circle(SHOT_RADIUS),
                  {.position = vec2_step(from.position, trig_heading(from.angle), MUZZLE)}};
    // With the nose against something, the shot starts from the middle of the ship instead.
    if (!physics_has_room(game->world, &shot, 0, NOT_IN_THE_WAY)) {
        shot.motion.position = from.position;
    }
    shot.motion.velocity = vec2_step(from.velocity, trig_heading(from.angle), gun.speed);
    Entity *entity = launch(game, shot.motion, gun.life);
    if (entity) {
        entity->player = ship->player;
        entity_announce(game, HAPPENED_SHOT, entity, 0);
    }
}

void gun_update(Game *game, Ship *ship, GameInput input) {
    // Tapping is quicker than holding, and a tap is never lost.
    ship->shot_owed =
        ship->shot_owed || (input.ships[ship->player].fire && !game_last_input(game, ship).fire);
    ship->since_shot += ship->since_shot < SECONDS(1);
    if ((ship->shot_owed && ship->since_shot >= TAPPED_FIRE_GAP) ||
        (input.ships[ship->player].fire && ship->since_shot >= gun_for(input).gap)) {
        ship->shot_owed = false;
        fire(game, ship, gun_for(input));
        ship->since_shot = 0;
        if (!input.fast_shots) {
            ship->shield = real_max(ship->shield - game_blow_cost(game) / SHOTS_A_NOTCH, 0);
        }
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
        Entity *shot = launch(game, motion, SHRAPNEL_LIFE);
        if (shot) {
            shot->carom = carom;
        }
    }
}
