#include "game/rules/ship.h"

#include "game/rules/chain.h"
#include "game/rules/gun.h"
#include "game/state/entity.h"
#include "game/state/physics.h"

static Shape bare_shape(void) {
    const Outline outline = game_ship_outline();
    return physics_polygon(outline.points, (size_t)outline.count, 1);
}

static void appear(Game *game, Ship *ship, Mover mover, int grace) {
    const carom_Body def = {
        .shape = mover.shape, .motion = mover.motion, .mass = SHIP_MASS, .response = CAROM_STOP};
    Entity *entity = entity_spawn(game, KIND_SHIP, 0, def);
    if (entity) {
        entity->player = ship->player;
        ship->id = entity->id;
        ship->grace = grace;
        ship->jumping = false;
        entity_announce(game, HAPPENED_WARP, entity, 0);
    }
}

void ship_launch(Game *game, Ship *ship, Vec2 position) {
    ship->since_shot = HELD_FIRE_GAP;
    appear(game, ship, (Mover){bare_shape(), {.position = position, .angle = -90}}, RESPAWN_GRACE);
}

void ship_launch_all(Game *game) {
    SHIPS_EACH (Ship, ship, game) {
        const double aside = SHIP_SPACING * (ship->player - (game->setup.players - 1) / 2.0);
        if (!ship->id && !ship->jumping) { // it was lost as the last sector ended
            ship->shield = 1;
        }
        ship->id = 0;
        ship->spawn = vec2_add(game->sector.spawn, (Vec2){aside, 0});
        if (ship->player < game->lives) {
            ship_launch(game, ship, ship->spawn);
        }
    }
}

// Waits for the spawn point to clear, asking for less room as time passes. If something is sitting
// right on it, any clear place will do.
static void respawn(Game *game, Ship *ship) {
    const int waited = ship->absent - RESPAWN_DELAY;
    const double clearance = real_max(RESPAWN_CLEARANCE - waited / 2.0, 1);
    Mover bubble = {shape_circle(SHIELD_RADIUS), {.position = ship->spawn}};
    const bool clear = physics_has_room(game->world, &bubble, clearance,
                                        GROUP_SCENERY | GROUP_PICKUP | GROUP_SHIP) &&
                       physics_has_room(game->world, &bubble, 0, 0);
    if (clear || (clearance == 1 && fleet_find_room(game, &bubble, 0))) {
        ship->shield = 1;
        ship_launch(game, ship, bubble.motion.position);
    }
}

static void leave_hyperspace(Game *game, Ship *ship) {
    Mover bubble = {shape_circle(2 * SHIELD_RADIUS), {.angle = -90}};
    if (!fleet_find_room(game, &bubble, 0)) {
        return;
    }
    appear(game, ship, (Mover){bare_shape(), bubble.motion}, BRIEF_GRACE);
    if (game_has_upgrade(game, UPGRADE_WAKE)) {
        chain_shockwave(game, ship, bubble.motion.position);
    }
}

static void disappear(Game *game, Ship *ship, Entity *entity, bool jumping) {
    ship->id = 0;
    ship->absent = 0;
    ship->jumping = jumping;
    ship->thrusting = ship->shielded = ship->shot_owed = false;
    entity_remove(game, entity);
}

void ship_kill(Game *game, Ship *ship, Death death) {
    Entity *entity = game_entity(game, ship->id);
    if (!entity || ship->shielded) {
        return;
    }
    entity_announce(game, HAPPENED_DEATH, entity, 0);
    disappear(game, ship, entity, false);
    game->lives -= !game->last_input.endless;
    ship->streak = 0;
    game->death = death;
    game->death.player = ship->player;
    game->death.tick = game->ticks;
    game->death.time = nextafter(game->rules_time, 0);
}

void ship_take_blow(Game *game, Ship *ship, Death death) {
    if (ship->shielded || game_shield_is_low(game, ship)) {
        ship_kill(game, ship, death);
        return;
    }
    ship_charge(ship, -BARE_NOTCHES * game_blow_cost(game));
    ship->shielded = true;
    ship->grace = BRIEF_GRACE;
    game_announce(game, (GameEvent){.what = HAPPENED_HURT,
                                    .player = ship->player,
                                    .point = ship_position(game, ship)});
}

void ship_charge(Ship *ship, double share) {
    ship->shield = real_clamp(ship->shield + share, 0, 1);
}

// A bare ship stops dead at whatever it meets, so the bounce of two equal masses is made here.
void ship_bounce(Game *game, Ship *first, Ship *second, Vec2 normal) {
    if (first->shielded && second->shielded) {
        return;
    }
    const double closing = vec2_dot(vec2_sub(first->approach, second->approach), normal);
    const double change = real_max(closing, (closing + SLOWEST_PARTING) / 2);
    first->approach = vec2_step(first->approach, normal, -change);
    second->approach = vec2_step(second->approach, normal, change);
    physics_set_velocity(game->world, first->id, first->approach);
    physics_set_velocity(game->world, second->id, second->approach);
}

static void update_shield(Game *game, Ship *ship, bool wanted) {
    const bool free = ship->grace > 0 || game->sector.clear_ticks > 0;
    ship->grace -= ship->grace > 0;
    // The shield comes up only if the meter can pay for one hit. Otherwise tapping the key on an
    // empty meter would block everything.
    const bool exhausted = ship->shielded ? ship->shield == 0 : ship->shield < game_blow_cost(game);
    ship->shield_spent = wanted && (ship->shield_spent || exhausted);
    const bool paid = wanted && !free && !ship->shield_spent;
    ship_charge(ship, paid ? -SHIELD_DRAIN * GAME_TICK : 0);
    ship->shielded = free || paid;
}

static bool has_room_to_swell(const Game *game, const Ship *ship, const Mover *ball) {
    bool room = physics_has_room(game->world, ball, 0, GROUP_SHIP | GROUP_SHOT);
    SHIPS_EACH (const Ship, other, game) {
        const Vec2 gap =
            physics_between(game->world, ball->motion.position, ship_position(game, other));
        room = room && (other == ship || !other->id || vec2_length(gap) > 2 * SHIELD_RADIUS);
    }
    return room;
}

// The shield protects at once, but swells into a ball only when there is room for one. Release the
// shape.
static Shape next_shape(const Game *game, const Ship *ship, const carom_Body *body) {
    const Mover ball = {shape_circle(SHIELD_RADIUS), body->motion};
    if (!body->shape.compound) {
        return ship->shielded ? ball.shape : bare_shape();
    }
    const bool swells = ship->shielded && has_room_to_swell(game, ship, &ball);
    return swells ? ball.shape : carom_shape_retain(body->shape);
}

static void fly(Game *game, Ship *ship, Motion *motion, ShipInput input) {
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

static void control(Game *game, Ship *ship, GameInput input) {
    carom_Body body = physics_get(game->world, ship->id);
    update_shield(game, ship, input.ships[ship->player].shield);
    body.response = ship->shielded ? CAROM_BOUNCE : CAROM_STOP;
    body.shape = next_shape(game, ship, &body);
    fly(game, ship, &body.motion, input.ships[ship->player]);
    physics_set(game->world, body);
    carom_shape_release(body.shape);
    gun_update(game, ship, input);
}

static void wait_to_return(Game *game, Ship *ship) {
    ship->absent++;
    if (fleet_wait(game, ship)) {
        game->lives += ship->absent >= LONGEST_OUT;
    } else if (ship->absent >= (ship->jumping ? HYPERSPACE_DELAY : RESPAWN_DELAY)) {
        (ship->jumping ? leave_hyperspace : respawn)(game, ship);
    }
}

void ship_update(Game *game, Ship *ship, GameInput input) {
    if (!ship->id && !game_is_over(game)) {
        wait_to_return(game, ship);
    }
    Entity *entity = game_entity(game, ship->id);
    if (entity && input.ships[ship->player].hyperspace && !game_last_input(game, ship).hyperspace &&
        ship->shield >= game_blow_cost(game)) {
        ship_charge(ship, -game_blow_cost(game));
        entity_announce(game, HAPPENED_WARP, entity, 0);
        disappear(game, ship, entity, true);
    } else if (entity) {
        control(game, ship, input);
    }
}
