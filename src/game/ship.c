// The player's ship: flying, the shield, hyperspace, death and return.

#include "game/rules.h"

// Its centroid is at the origin.
Outline game_ship_outline(void) {
    return (Outline){{{19, 0}, {-12.5, 13}, {-6.5, 0}, {-12.5, -13}}, 4};
}

static Shape bare_shape(void) {
    const Outline outline = game_ship_outline();
    return entity_shape(outline.points, (size_t)outline.count, 1);
}

static void appear(Game *game, Mover mover, int grace) {
    const BodyDef def = {
        .shape = mover.shape, .motion = mover.motion, .mass = SHIP_MASS, .response = RESPONSE_STOP};
    const Entity *entity = entity_spawn(game, KIND_SHIP, 0, def);
    if (entity) {
        game->ship.id = entity->id;
        game->ship.grace = grace;
        game->ship.jumping = false;
        entity_announce(game, HAPPENED_WARP, entity, 0);
    }
}

void ship_launch(Game *game, Vec2 position) {
    game->ship.shield = 1;
    game->ship.since_shot = HELD_FIRE_GAP;
    appear(game, (Mover){bare_shape(), {.position = position, .angle = -90}}, RESPAWN_GRACE);
}

// Waits for the spawn point to clear, asking for less room as time passes. If something is sitting
// right on it, any clear place will do.
static void respawn(Game *game) {
    const int waited = game->ship.absent - RESPAWN_DELAY;
    const double clearance = real_max(RESPAWN_CLEARANCE - waited / 2.0, 1);
    Mover bubble = {shape_circle(SHIELD_RADIUS), {.position = game->wave.spawn}};
    const bool clear =
        world_has_room(&game->world, &bubble, clearance, GROUP_SCENERY | GROUP_PICKUP) &&
        world_has_room(&game->world, &bubble, 0, 0);
    if (clear || (clearance == 1 && entity_find_room(game, &bubble, game->wave.spawn, 0))) {
        ship_launch(game, bubble.motion.position);
    }
}

static void leave_hyperspace(Game *game) {
    Mover bubble = {shape_circle(2 * SHIELD_RADIUS), {.angle = -90}};
    if (!entity_find_room(game, &bubble, game->wave.spawn, 0)) {
        return;
    }
    appear(game, (Mover){bare_shape(), bubble.motion}, 0);
    if (random_chance(&game->random, HYPERSPACE_RISK) && !game->wave.clear_ticks) {
        ship_kill(
            game,
            (Death){.time = GAME_TICK, .cause = CAUSE_HYPERSPACE, .point = bubble.motion.position});
    }
}

static void disappear(Game *game, Entity *entity, bool jumping) {
    Ship *ship = &game->ship;
    ship->id = 0;
    ship->absent = 0;
    ship->jumping = jumping;
    ship->thrusting = ship->shielded = ship->shot_owed = false;
    // The body stays for the rest of this tick, so that a replay can show the fatal contact.
    entity->lifetime = entity->age + 1;
}

void ship_kill(Game *game, Death death) {
    Entity *entity = game_entity(game, game->ship.id);
    if (!entity || game->ship.shielded) {
        return;
    }
    entity_announce(game, HAPPENED_DEATH, entity, 0);
    disappear(game, entity, false);
    game->ship.gun_ticks = game->ship.brake_ticks = 0;
    game->ship.gun = POWER_NONE;
    game->lives--;
    game->death = death;
    game->death.tick = game->ticks;
}

Vec2 ship_position(const Game *game) {
    const Body *body = world_find(&game->world, game->ship.id);
    return body ? body->mover.motion.position : game->wave.spawn;
}

double game_blow_cost(const Game *game) {
    return SHIELD_HIT * wave_pace(game);
}

// The shield protects at once, but swells into a ball only when there is room for one.
static void update_shield(Game *game, Body *body, bool wanted) {
    Ship *ship = &game->ship;
    const bool free = ship->grace > 0 || game->wave.clear_ticks > 0;
    ship->grace -= ship->grace > 0;
    // To come up it must afford a blow, or taps on an empty meter would ward off everything.
    const bool exhausted = ship->shielded ? ship->shield == 0 : ship->shield < game_blow_cost(game);
    ship->shield_spent = wanted && (ship->shield_spent || exhausted);
    const bool paid = wanted && !free && !ship->shield_spent;
    ship->shield =
        real_clamp(ship->shield + GAME_TICK * (paid ? -SHIELD_DRAIN : SHIELD_RECHARGE), 0, 1);
    ship->shielded = free || paid;
    body->response = ship->shielded ? RESPONSE_BOUNCE : RESPONSE_STOP;

    const Mover ball = {shape_circle(SHIELD_RADIUS), body->mover.motion};
    if (ship->shielded && body->mover.shape.hull &&
        world_has_room(&game->world, &ball, 0, GROUP_SHIP | GROUP_SHOT)) {
        hull_release(body->mover.shape.hull);
        body->mover = ball;
    } else if (!ship->shielded && !body->mover.shape.hull) {
        body->mover.shape = bare_shape();
    }
}

static void fly(Game *game, Motion *motion, GameInput input) {
    Ship *ship = &game->ship;
    ship->thrusting = input.thrust;
    ship->travelled = vec2_step(ship->travelled, motion->velocity, GAME_TICK);
    motion->spin = SHIP_TURN_RATE * input.turn / 127.0;
    if (input.thrust) {
        motion->velocity =
            vec2_step(motion->velocity, trig_heading(motion->angle), SHIP_THRUST * GAME_TICK);
        game->lessons_learnt |= 1U << LESSON_FLY;
    }
    const double drag = ship->brake_ticks && !input.thrust ? BRAKE_DRAG : SHIP_DRAG;
    ship->brake_ticks -= ship->brake_ticks > 0;
    motion->velocity =
        vec2_limit(vec2_scale(motion->velocity, 1 - drag * GAME_TICK), SHIP_TOP_SPEED);
    ship->approach = motion->velocity;
}

void ship_update(Game *game, GameInput input) {
    Ship *ship = &game->ship;
    if (!ship->id && !game_is_over(game) &&
        ++ship->absent >= (ship->jumping ? HYPERSPACE_DELAY : RESPAWN_DELAY)) {
        (ship->jumping ? leave_hyperspace : respawn)(game);
    }
    Entity *entity = game_entity(game, ship->id);
    if (entity && input.hyperspace && !ship->last_input.hyperspace) {
        entity_announce(game, HAPPENED_WARP, entity, 0);
        disappear(game, entity, true);
        entity_remove(game, entity);
    } else if (entity) {
        update_shield(game, entity_body(game, entity), input.shield);
        fly(game, entity_motion(game, entity), input);
        gun_update(game, input);
    }
    ship->last_input = input;
}
