#include "game/rules/rock.h"

#include "game/rules/fleet.h"
#include "game/state/entity.h"
#include "game/state/physics.h"

enum { CLEAR_OF_SHIP = 230, SPAWN_SPIN = 45 };

// A star, or with few points and shallow notches, a gem.
static Shape star_shape(int points, double outer, double inner) {
    Vec2 corners[OUTLINE_MAX_POINTS];
    for (int i = 0; i < 2 * points; i++) {
        corners[i] = vec2_scale(trig_heading(180.0 * i / points), i % 2 ? inner : outer);
    }
    return physics_polygon(corners, 2 * (size_t)points, 1);
}

static Shape rock_shape(Random *random) {
    const Outline outline = outline_rock(ROCK_RADIUS, random);
    return physics_polygon(outline.points, (size_t)outline.count, 1);
}

static Shape shape_of(Game *game, Kind kind) {
    switch (kind) {
    case KIND_STEEL:
        return shape_circle(STEEL_RADIUS * (game_has_upgrade(game, UPGRADE_CANNONBALL) ? 1.5 : 1));
    case KIND_EXPLOSIVE:
        return star_shape(3, 34, 26);
    case KIND_MINE:
        return star_shape(6, 18, 9);
    default:
        return rock_shape(&game->random);
    }
}

static Entity *spawn_mover(Game *game, Kind kind, Mover mover) {
    const double mass = kind == KIND_STEEL ? STEEL_MASS : 0;
    return entity_spawn(game, kind, SIZE_LARGE,
                        (carom_Body){.shape = mover.shape, .motion = mover.motion, .mass = mass});
}

void rock_place(Game *game, Kind kind, Vec2 position) {
    spawn_mover(game, kind, (Mover){shape_of(game, kind), {.position = position}});
}

Entity *rock_spawn(Game *game, Kind kind) {
    const double speed = kind == KIND_STEEL ? STEEL_CRUISE : ROCK_SPEED * game_pace(game);
    Mover mover = {.shape = shape_of(game, kind)};
    mover.motion.velocity = random_vector(&game->random, 0.7 * speed, 1.3 * speed);
    mover.motion.angle = random_between(&game->random, 0, 360);
    mover.motion.spin = random_between(&game->random, -SPAWN_SPIN, SPAWN_SPIN);
    const double distance = kind == KIND_MINE ? MINE_SENSE + 60 : CLEAR_OF_SHIP;
    if (!fleet_find_room(game, &mover, distance)) {
        carom_shape_release(mover.shape);
        return NULL;
    }
    return spawn_mover(game, kind, mover);
}

bool rock_call_in(Game *game, Kind kind) {
    const Entity *entity = rock_spawn(game, kind);
    if (entity) {
        entity_announce(game, HAPPENED_WARP, entity, 0);
    }
    return entity;
}

double rock_cruise(const Game *game, Kind kind) {
    return kind == KIND_STEEL ? STEEL_CRUISE : ROCK_CRUISE * game_pace(game);
}

// Bounces lose no energy, so rams and blasts would make the rocks ever faster. Drag brings them
// back to a playable speed. They also keep a least speed, so that none stops out of reach.
void rock_update(Game *game, Entity *rock) {
    carom_Body body = physics_get(game->world, rock->id);
    Motion *motion = &body.motion;
    const double speed = vec2_length(motion->velocity);
    const double wanted = real_clamp(speed, ROCK_SLOWEST, rock_cruise(game, rock->kind));
    const double ease = ROCK_DRAG * GAME_TICK;
    const double excess_spin =
        motion->spin - real_clamp(motion->spin, -ROCK_CRUISE_SPIN, ROCK_CRUISE_SPIN);
    const bool off_pace = wanted != speed && !rock->carom.ticks && !game->sector.racked;
    if (off_pace) {
        motion->velocity = vec2_scale(vec2_unit(motion->velocity), speed + (wanted - speed) * ease);
    }
    motion->spin -= excess_spin * ease;
    if (off_pace || excess_spin != 0) {
        physics_set(game->world, body);
    }
}
