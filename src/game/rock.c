// Things that drift: how they arrive, how they keep their pace, and how a rock comes apart.

#include "game/rules.h"
#include "scene/swarm.h"
#include "shape/split.h"

enum { CLEAR_OF_SHIP = 230, SPAWN_SPIN = 45 };

// A star, or with few points and shallow notches, a gem.
static Shape star_shape(int points, double outer, double inner) {
    Vec2 corners[OUTLINE_MAX_POINTS];
    for (int i = 0; i < 2 * points; i++) {
        corners[i] = vec2_scale(trig_heading(180.0 * i / points), i % 2 ? inner : outer);
    }
    return entity_shape(corners, 2 * (size_t)points, 1);
}

static Shape shape_of(Game *game, Kind kind) {
    switch (kind) {
    case KIND_STEEL:
        return shape_circle(STEEL_RADIUS);
    case KIND_EXPLOSIVE:
        return star_shape(3, 34, 26);
    case KIND_MINE:
        return star_shape(6, 18, 9);
    default:
        return swarm_shape(SWARM_ROCK, ROCK_RADIUS, &game->random);
    }
}

void rock_spawn(Game *game, Kind kind) {
    const double speed = ROCK_SPEED * wave_pace(game);
    Mover mover = {.shape = shape_of(game, kind)};
    mover.motion.velocity = random_vector(&game->random, 0.7 * speed, 1.3 * speed);
    mover.motion.angle = random_between(&game->random, 0, 360);
    mover.motion.spin = random_between(&game->random, -SPAWN_SPIN, SPAWN_SPIN);
    const double distance = kind == KIND_MINE ? MINE_SENSE + 60 : CLEAR_OF_SHIP;
    if (!entity_find_room(game, &mover, game->wave.spawn, distance)) {
        hull_release(mover.shape.hull);
        return;
    }
    const double mass = kind == KIND_STEEL ? STEEL_MASS : 0;
    entity_spawn(game, kind, SIZE_LARGE,
                 (BodyDef){.shape = mover.shape, .motion = mover.motion, .mass = mass});
}

// Bounces lose nothing, so rams and blasts would heat the field for ever. Between bounces, rocks
// ease back to a pace that can be played; and none may come to rest where it cannot be reached.
void rock_update(Game *game, Entity *rock) {
    Motion *motion = entity_motion(game, rock);
    const double speed = vec2_length(motion->velocity);
    const double wanted = real_clamp(speed, ROCK_SLOWEST, ROCK_CRUISE * wave_pace(game));
    const double ease = ROCK_DRAG * GAME_TICK;
    if (wanted != speed && !rock->carom.ticks) {
        motion->velocity = vec2_scale(vec2_unit(motion->velocity), speed + (wanted - speed) * ease);
    }
    motion->spin +=
        (real_clamp(motion->spin, -ROCK_CRUISE_SPIN, ROCK_CRUISE_SPIN) - motion->spin) * ease;
}

typedef ARRAY(BodyDef) PieceList;

// Turns the parts on one side of the cut into bodies that stand just where those parts were.
static void add_pieces(Game *game, const Mover *rock, Vec2 on_cut, Vec2 side, PieceList *pieces) {
    const Vec2 heading = trig_heading(rock->motion.angle);
    const Outline outline = hull_outline(rock->shape.hull);
    OutlineList parts = {0};
    split_by_line(&outline, vec2_step(on_cut, side, ROCK_KERF / 2.0), side, &parts);
    ARRAY_EACH (const Outline, part, &parts) {
        const double area = outline_area(part);
        const bool sliver = area < DUST_AREA || area < DUST_THICKNESS * outline_diameter(part);
        Vec2 centroid = outline_centroid(part);
        Error error;
        Hull *hull = sliver ? NULL : hull_from_outline(*part, &centroid, &error);
        Motion motion = rock->motion;
        motion.position = vec2_add(motion.position, vec2_rotate(centroid, heading));
        motion.velocity =
            vec2_step(motion_velocity_at(&rock->motion, motion.position),
                      vec2_rotate(side, heading), ROCK_PARTING_SPEED * wave_pace(game));
        if (hull) {
            array_push(pieces,
                       (BodyDef){.shape = shape_hull(hull), .motion = motion, .mass = area});
        } else {
            const GameEvent dust = {.what = HAPPENED_BREAK,
                                    .kind = KIND_ROCK,
                                    .point = motion.position,
                                    .direction = motion.velocity,
                                    .size = sqrt(area) / 2,
                                    .mass = area};
            array_push(&game->events, dust);
        }
    }
    array_free(&parts);
}

// The pieces share out the whole of the rock's mass and momentum, the dust's included.
static void share_momentum(const Body *rock, PieceList *pieces) {
    double area = 0;
    Vec2 momentum = {0, 0};
    ARRAY_EACH (const BodyDef, piece, pieces) {
        area += piece->mass;
        momentum = vec2_step(momentum, piece->motion.velocity, piece->mass);
    }
    ARRAY_EACH (BodyDef, piece, pieces) {
        const Vec2 missing = vec2_step(rock->mover.motion.velocity, momentum, -1 / area);
        piece->motion.velocity = vec2_add(piece->motion.velocity, missing);
        piece->mass *= rock->mass / area;
    }
}

// Every piece lies inside the old outline, so it starts clear of whatever the rock was clear of.
void rock_split(Game *game, Entity *rock, const Blow *blow, Carom pieces_carom) {
    const Body *body = entity_body(game, rock);
    const Motion *motion = &body->mover.motion;
    const Vec2 heading = trig_heading(motion->angle);
    const Vec2 on_cut =
        vec2_unrotate(arena_between(&game->world.arena, motion->position, blow->point), heading);
    const Vec2 side = vec2_perp(vec2_unrotate(blow->direction, heading));
    PieceList pieces = {0};
    add_pieces(game, &body->mover, on_cut, side, &pieces);
    add_pieces(game, &body->mover, on_cut, vec2_negate(side), &pieces);
    share_momentum(body, &pieces);
    entity_remove(game, rock);
    ARRAY_EACH (const BodyDef, def, &pieces) {
        const double area = shape_area(def->shape);
        Entity *piece = entity_spawn(game, KIND_ROCK,
                                     (area >= MEDIUM_ROCK_AREA) + (area >= LARGE_ROCK_AREA), *def);
        if (piece) {
            piece->carom = pieces_carom;
        }
    }
    array_free(&pieces);
}
