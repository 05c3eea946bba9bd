#include "game/rules/ship.h"

#include "game/rules/chain.h"
#include "game/rules/gun.h"
#include "game/state/entity.h"
#include "game/state/physics.h"

static Shape bare_shape(void) {
    const Outline outline = game_ship_outline();
    return physics_polygon(outline.points, (size_t)outline.count, 1);
}

static void appear(Game *game, Mover mover, int grace) {
    const carom_Body def = {
        .shape = mover.shape, .motion = mover.motion, .mass = SHIP_MASS, .response = CAROM_STOP};
    const Entity *entity = entity_spawn(game, KIND_SHIP, 0, def);
    if (entity) {
        game->ship.id = entity->id;
        game->ship.grace = grace;
        game->ship.jumping = false;
        entity_announce(game, HAPPENED_WARP, entity, 0);
    }
}

void ship_launch(Game *game, Vec2 position) {
    game->ship.since_shot = HELD_FIRE_GAP;
    appear(game, (Mover){bare_shape(), {.position = position, .angle = -90}}, RESPAWN_GRACE);
}

// Waits for the spawn point to clear, asking for less room as time passes. If something is sitting
// right on it, any clear place will do.
static void respawn(Game *game) {
    const int waited = game->ship.absent - RESPAWN_DELAY;
    const double clearance = real_max(RESPAWN_CLEARANCE - waited / 2.0, 1);
    Mover bubble = {shape_circle(SHIELD_RADIUS), {.position = game->sector.spawn}};
    const bool clear =
        physics_has_room(game->world, &bubble, clearance, GROUP_SCENERY | GROUP_PICKUP) &&
        physics_has_room(game->world, &bubble, 0, 0);
    if (clear || (clearance == 1 &&
                  physics_find_room(game->world, &game->random, &bubble, game->sector.spawn, 0))) {
        game->ship.shield = 1;
        ship_launch(game, bubble.motion.position);
    }
}

static void leave_hyperspace(Game *game) {
    Mover bubble = {shape_circle(2 * SHIELD_RADIUS), {.angle = -90}};
    if (!physics_find_room(game->world, &game->random, &bubble, game->sector.spawn, 0)) {
        return;
    }
    appear(game, (Mover){bare_shape(), bubble.motion}, BRIEF_GRACE);
    if (game_has_upgrade(game, UPGRADE_WAKE)) {
        chain_shockwave(game, bubble.motion.position);
    }
}

static void disappear(Game *game, Entity *entity, bool jumping) {
    Ship *ship = &game->ship;
    ship->id = 0;
    ship->absent = 0;
    ship->jumping = jumping;
    ship->thrusting = ship->shielded = ship->shot_owed = false;
    entity_remove(game, entity);
}

void ship_kill(Game *game, Death death) {
    Entity *entity = game_entity(game, game->ship.id);
    if (!entity || game->ship.shielded) {
        return;
    }
    entity_announce(game, HAPPENED_DEATH, entity, 0);
    disappear(game, entity, false);
    game->lives -= !game->ship.last_input.endless;
    game->streak = 0;
    game->death = death;
    game->death.tick = game->ticks;
    game->death.time = nextafter(game->rules_time, 0);
}

void ship_take_blow(Game *game, Death death) {
    Ship *ship = &game->ship;
    if (ship->shielded || game_shield_is_low(game)) {
        ship_kill(game, death);
        return;
    }
    ship_charge(game, -BARE_NOTCHES * game_blow_cost(game));
    ship->shielded = true;
    ship->grace = BRIEF_GRACE;
    game_announce(game, (GameEvent){.what = HAPPENED_HURT, .point = ship_position(game)});
}

void ship_charge(Game *game, double share) {
    game->ship.shield = real_clamp(game->ship.shield + share, 0, 1);
}

Vec2 ship_position(const Game *game) {
    return game->ship.id ? physics_motion(game->world, game->ship.id).position : game->sector.spawn;
}

static void update_shield(Game *game, bool wanted) {
    Ship *ship = &game->ship;
    const bool free = ship->grace > 0 || game->sector.clear_ticks > 0;
    ship->grace -= ship->grace > 0;
    // The shield comes up only if the meter can pay for one hit. Otherwise tapping the key on an
    // empty meter would block everything.
    const bool exhausted = ship->shielded ? ship->shield == 0 : ship->shield < game_blow_cost(game);
    ship->shield_spent = wanted && (ship->shield_spent || exhausted);
    const bool paid = wanted && !free && !ship->shield_spent;
    ship_charge(game, paid ? -SHIELD_DRAIN * GAME_TICK : 0);
    ship->shielded = free || paid;
}

// The shield protects at once, but swells into a ball only when there is room for one. Release the
// shape.
static Shape next_shape(const Game *game, const carom_Body *body) {
    const Mover ball = {shape_circle(SHIELD_RADIUS), body->motion};
    if (!body->shape.compound) {
        return game->ship.shielded ? ball.shape : bare_shape();
    }
    const bool swells =
        game->ship.shielded && physics_has_room(game->world, &ball, 0, GROUP_SHIP | GROUP_SHOT);
    return swells ? ball.shape : carom_shape_retain(body->shape);
}

static void fly(Game *game, Motion *motion, GameInput input) {
    Ship *ship = &game->ship;
    ship->thrusting = input.thrust;
    ship->travelled = vec2_step(ship->travelled, motion->velocity, GAME_TICK);
    motion->spin = SHIP_TURN_RATE * input.turn / 127.0;
    if (input.thrust) {
        motion->velocity =
            vec2_step(motion->velocity, trig_heading(motion->angle), SHIP_THRUST * GAME_TICK);
        game->prompts_learnt |= 1U << PROMPT_FLY;
    }
    motion->velocity =
        vec2_limit(vec2_scale(motion->velocity, 1 - SHIP_DRAG * GAME_TICK), SHIP_TOP_SPEED);
    ship->approach = motion->velocity;
}

static void control(Game *game, GameInput input) {
    carom_Body body = physics_get(game->world, game->ship.id);
    update_shield(game, input.shield);
    body.response = game->ship.shielded ? CAROM_BOUNCE : CAROM_STOP;
    body.shape = next_shape(game, &body);
    fly(game, &body.motion, input);
    physics_set(game->world, body);
    carom_shape_release(body.shape);
    gun_update(game, input);
}

void ship_update(Game *game, GameInput input) {
    Ship *ship = &game->ship;
    if (!ship->id && !game_is_over(game) &&
        ++ship->absent >= (ship->jumping ? HYPERSPACE_DELAY : RESPAWN_DELAY)) {
        (ship->jumping ? leave_hyperspace : respawn)(game);
    }
    Entity *entity = game_entity(game, ship->id);
    if (entity && input.hyperspace && !ship->last_input.hyperspace &&
        ship->shield >= game_blow_cost(game)) {
        ship_charge(game, -game_blow_cost(game));
        entity_announce(game, HAPPENED_WARP, entity, 0);
        disappear(game, entity, true);
    } else if (entity) {
        control(game, input);
    }
    ship->last_input = input;
}
