#include "game/modes/storm/sea.h"

#include "base/hash.h"
#include "game/state/entity.h"
#include "game/state/physics.h"
#include "system/world_arena.h"

#define PEBBLE_RADIUS 2.0
#define PEBBLE_MASS 1.0 // so light that a line aimed without them is still nearly true
#define SEA_DRAG 1.8    // of a pebble's excess speed, each second

enum {
    TURNS = 40, // each tick slows one pebble in this many
    TOP_SPEED = 900,
    LANDING_TRIES = 20,
};

static carom_World *empty_world(carom_WorldDef def) {
    Error error;
    carom_World *world = carom_world_create(&def, &error);
    physics_insist(world, &error);
    return world;
}

// One to each cell of a lattice, so none overlap.
void sea_begin(Game *game, Vec2 size, double speed) {
    const Vec2 cell = {size.x / SEA_COLUMNS, size.y / SEA_ROWS};
    const Vec2 leeway = {cell.x - 2 * PEBBLE_RADIUS, cell.y - 2 * PEBBLE_RADIUS};
    carom_Body pebble = {.shape = shape_circle(PEBBLE_RADIUS),
                         .mass = PEBBLE_MASS,
                         .filter = {GROUP_PEBBLE, GROUP_SHOT | GROUP_SAUCER_SHOT}};
    game->world = empty_world((carom_WorldDef){.size = size});
    for (int row = 0; row < SEA_ROWS; row++) {
        for (int column = 0; column < SEA_COLUMNS; column++) {
            const Vec2 corner = {column * cell.x + PEBBLE_RADIUS, row * cell.y + PEBBLE_RADIUS};
            pebble.motion.position = vec2_add(corner, random_point(&game->random, leeway));
            pebble.motion.velocity = random_vector(&game->random, speed / 2, 1.5 * speed);
            storm_state(game)->pebbles = physics_add(game->world, pebble);
        }
    }
}

// Impacts lose no energy, so without this drag the pebbles would only ever get faster.
static void ease(Game *game, double wanted) {
    for (carom_Id id = 1 + (carom_Id)(game->ticks % TURNS); id <= storm_state(game)->pebbles;
         id += TURNS) {
        carom_Body pebble;
        if (carom_body_get(game->world, id, &pebble, NULL)) { // the lab can remove one
            Vec2 *velocity = &pebble.motion.velocity;
            *velocity = vec2_lerp(*velocity, vec2_scale(vec2_unit(*velocity), wanted),
                                  SEA_DRAG * TURNS * GAME_TICK);
            physics_set(game->world, pebble);
        }
    }
}

// Free the list.
static IdList pebbles_in(Game *game, Mover mover) {
    const carom_Probe probe = {.shape = mover.shape,
                               .position = mover.motion.position,
                               .angle = mover.motion.angle,
                               .filter.ignores = ~(uint32_t)GROUP_PEBBLE,
                               .skip_walls = true};
    return physics_overlapping(game->world, &probe, 0);
}

// Teleports a pebble. Among so many, the player does not notice.
static void move_elsewhere(Game *game, carom_Id id) {
    carom_Body pebble = physics_get(game->world, id);
    carom_Probe probe = {.shape = pebble.shape};
    // Not the game's own generator, which must run the same in a copy without pebbles.
    Random random = {hash_integer(game->ticks, id)};
    for (int i = 0; i < LANDING_TRIES; i++) {
        probe.position = random_point(&random, arena_of(game->world).size);
        IdList in_the_way = physics_overlapping(game->world, &probe, 0);
        const bool clear = in_the_way.count == 0;
        array_free(&in_the_way);
        if (clear) {
            pebble.motion.position = probe.position;
            physics_set(game->world, pebble);
            return;
        }
    }
}

static void make_room(Game *game, const Entity *entity) {
    const carom_Body body = physics_get(game->world, entity->id);
    if (!(body.filter.groups & (GROUP_SHOT | GROUP_SAUCER_SHOT | GROUP_PICKUP))) {
        IdList inside = pebbles_in(game, (Mover){body.shape, body.motion});
        ARRAY_EACH (const carom_Id, id, &inside) {
            move_elsewhere(game, *id);
        }
        array_free(&inside);
    }
}

void sea_update(Game *game, double speed) {
    ease(game, speed);
    ARRAY_EACH (const Entity, entity, &game->entities) {
        // The ship changes its shape with its shield.
        if (!entity->gone && (entity->age == 0 || entity->kind == KIND_SHIP)) {
            make_room(game, entity);
        }
    }
}

void sea_splash(Game *game, Vec2 centre, double reach, double speed) {
    IdList near = pebbles_in(game, (Mover){shape_circle(reach), {.position = centre}});
    ARRAY_EACH (const carom_Id, id, &near) {
        const Motion motion = physics_motion(game->world, *id);
        const Vec2 outwards = vec2_unit(vec2_sub(motion.position, centre));
        physics_set_velocity(game->world, *id,
                             vec2_limit(vec2_step(motion.velocity, outwards, speed), TOP_SPEED));
    }
    array_free(&near);
}

carom_World *sea_drained(const Game *game) {
    carom_World *world = empty_world(carom_world_def(game->world));
    for (carom_Id id = storm_state(game)->pebbles; (id = carom_body_next(game->world, id));) {
        physics_add(world, physics_get(game->world, id));
    }
    return world;
}
