// Saucers wander and shoot. The large one fires wildly; the small one leads its target.

#include "game/rules.h"

enum { CLEAR_OF_SHIP = 380 };

void saucer_spawn(Game *game, Size size) {
    static const Vec2 points[] = {{-26, 2}, {-11, -5}, {-6, -14}, {6, -14},
                                  {11, -5}, {26, 2},   {12, 10},  {-12, 10}};
    Mover mover = {.shape =
                       entity_shape(points, COUNT_OF(points), size == SIZE_LARGE ? 1.1 : 0.65)};
    if (!entity_find_room(game, &mover, ship_position(game), CLEAR_OF_SHIP)) {
        hull_release(mover.shape.hull);
        return;
    }
    const BodyDef def = {.shape = mover.shape, .motion = mover.motion, .inertia = BODY_FIXED};
    Entity *saucer = entity_spawn(game, KIND_SAUCER, (int)size, def);
    if (saucer) {
        saucer->lifetime = SAUCER_LIFE;
        entity_announce(game, HAPPENED_WARP, saucer, 0);
    }
}

static Vec2 aim(Game *game, const Entity *saucer, double shot_speed) {
    const Body *ship = world_find(&game->world, game->ship.id);
    if (saucer->variant == SIZE_LARGE || !ship) {
        return random_vector(&game->random, 1, 1);
    }
    const Motion *target = &ship->mover.motion;
    const Vec2 offset =
        arena_between(&game->world.arena, entity_motion(game, saucer)->position, target->position);
    const Vec2 lead = vec2_step(offset, target->velocity, vec2_length(offset) / shot_speed);
    const double error = SAUCER_AIM_ERROR / wave_pace(game);
    return vec2_rotate(vec2_unit(lead), trig_heading(random_between(&game->random, -error, error)));
}

void saucer_update(Game *game, Entity *saucer) {
    Motion *motion = entity_motion(game, saucer);
    const double pace = wave_pace(game);
    if (saucer->age % SAUCER_TURN_GAP == 1) {
        motion->velocity =
            random_vector(&game->random, 0.8 * SAUCER_SPEED * pace, SAUCER_SPEED * pace);
    }
    motion->velocity = vec2_limit(motion->velocity, 2 * SAUCER_SPEED * pace);
    if (saucer->age % (int)(SAUCER_FIRE_GAP / pace) || game->wave.clear_ticks) {
        return;
    }
    const double speed = SAUCER_SHOT_SPEED * (1 + pace) / 2;
    const BodyDef def = {
        .shape = shape_circle(SHOT_RADIUS + 1),
        .motion = {motion->position, vec2_scale(aim(game, saucer, speed), speed), 0, 0},
        .response = RESPONSE_VANISH};
    Entity *shot = entity_spawn(game, KIND_SAUCER_SHOT, 0, def);
    if (shot) {
        shot->lifetime = SAUCER_SHOT_LIFE;
        entity_announce(game, HAPPENED_SAUCER_SHOT, shot, 0);
    }
}
