#include "game/rules/saucer.h"

#include "game/rules/fleet.h"
#include "game/state/entity.h"
#include "game/state/physics.h"

enum { CLEAR_OF_SHIP = 380 };

void saucer_spawn(Game *game, Size size) {
    static const Vec2 points[] = {{-26, 2}, {-11, -5}, {-6, -14}, {6, -14},
                                  {11, -5}, {26, 2},   {12, 10},  {-12, 10}};
    Mover mover = {.shape =
                       physics_polygon(points, COUNT_OF(points), size == SIZE_LARGE ? 1.1 : 0.65)};
    if (!fleet_find_room(game, &mover, CLEAR_OF_SHIP)) {
        carom_shape_release(mover.shape);
        return;
    }
    const carom_Body def = {.shape = mover.shape, .motion = mover.motion, .fixed_rotation = true};
    Entity *saucer = entity_spawn(game, KIND_SAUCER, (int)size, def);
    if (saucer) {
        saucer->lifetime = SAUCER_LIFE;
        entity_announce(game, HAPPENED_WARP, saucer, 0);
    }
}

static Vec2 aim(Game *game, const Entity *saucer, Vec2 from, double shot_speed) {
    const Ship *ship = fleet_nearest(game, from);
    if (saucer->variant == SIZE_LARGE || !ship->id) {
        return random_vector(&game->random, 1, 1);
    }
    const Motion target = physics_motion(game->world, ship->id);
    const Vec2 offset = physics_between(game->world, from, target.position);
    const Vec2 lead = vec2_step(offset, target.velocity, vec2_length(offset) / shot_speed);
    const double error = SAUCER_AIM_ERROR / game_pace(game);
    return vec2_rotate(vec2_unit(lead), trig_heading(random_between(&game->random, -error, error)));
}

static void fire(Game *game, const Entity *saucer, Vec2 from) {
    const double speed = SAUCER_SHOT_SPEED * (1 + game_pace(game)) / 2;
    const carom_Body def = {
        .shape = shape_circle(SHOT_RADIUS + 1),
        .motion = {from, vec2_scale(aim(game, saucer, from, speed), speed), 0, 0},
        .response = CAROM_VANISH};
    Entity *shot = entity_spawn(game, KIND_SAUCER_SHOT, 0, def);
    if (shot) {
        shot->lifetime = SAUCER_SHOT_LIFE;
        entity_announce(game, HAPPENED_SAUCER_SHOT, shot, 0);
    }
}

void saucer_update(Game *game, Entity *saucer) {
    Motion motion = physics_motion(game->world, saucer->id);
    const double pace = game_pace(game);
    if (saucer->age % SAUCER_TURN_GAP == 1) {
        motion.velocity =
            random_vector(&game->random, 0.8 * SAUCER_SPEED * pace, SAUCER_SPEED * pace);
    }
    physics_set_velocity(game->world, saucer->id,
                         vec2_limit(motion.velocity, 2 * SAUCER_SPEED * pace));
    if (saucer->age % (int)(SAUCER_FIRE_GAP / pace) == 0 && !game->sector.clear_ticks) {
        fire(game, saucer, motion.position);
    }
}
