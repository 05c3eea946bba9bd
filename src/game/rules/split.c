#include "game/rules/split.h"

#include "game/rules/cut.h"
#include "game/state/entity.h"
#include "game/state/physics.h"

// Until share_momentum, each piece's mass is its area.
typedef ARRAY(carom_Body) PieceList;

static Outline outline_of(Shape shape) {
    const carom_ShapeDef def = carom_shape_def(shape);
    Outline outline = {.count = def.point_count};
    memcpy(outline.points, def.points, (size_t)def.point_count * sizeof *def.points);
    return outline;
}

// False if the part is a sliver, or has corners too close together for the core.
static bool make_shape(const Outline *part, Shape *shape, Vec2 *centroid) {
    const double area = outline_area(part);
    if (area < DUST_AREA || area < DUST_THICKNESS * outline_diameter(part)) {
        return false;
    }
    const carom_ShapeDef def = {
        .kind = CAROM_POLYGON, .points = part->points, .point_count = part->count};
    Error error;
    const bool made = carom_shape_make(&def, shape, centroid, &error);
    physics_insist(made || error.code == CAROM_ERROR_INVALID, &error);
    return made;
}

// Turns the parts on one side of the cut into bodies that stand just where those parts were.
static void add_pieces(Game *game, const carom_Body *rock, Vec2 on_cut, Vec2 side,
                       PieceList *pieces) {
    const Vec2 heading = trig_heading(rock->motion.angle);
    const Outline outline = outline_of(rock->shape);
    OutlineList parts = {0};
    cut_outline(&outline, vec2_step(on_cut, side, ROCK_KERF / 2.0), side, &parts);
    ARRAY_EACH (const Outline, part, &parts) {
        const double area = outline_area(part);
        Vec2 centroid = outline_centroid(part);
        Shape shape;
        const bool solid = make_shape(part, &shape, &centroid);
        Motion motion = rock->motion;
        motion.position = vec2_add(motion.position, vec2_rotate(centroid, heading));
        motion.velocity =
            vec2_step(motion_velocity_at(&rock->motion, motion.position),
                      vec2_rotate(side, heading), ROCK_PARTING_SPEED * game_pace(game));
        if (solid) {
            array_push(pieces, (carom_Body){.shape = shape, .motion = motion, .mass = area});
        } else {
            const GameEvent dust = {.what = HAPPENED_BREAK,
                                    .kind = KIND_ROCK,
                                    .point = motion.position,
                                    .direction = motion.velocity,
                                    .size = sqrt(area) / 2,
                                    .mass = area};
            game_announce(game, dust);
        }
    }
    array_free(&parts);
}

// The pieces share out the whole of the rock's mass and momentum, the dust's included.
static void share_momentum(const carom_Body *rock, PieceList *pieces) {
    double area = 0;
    Vec2 momentum = {0, 0};
    ARRAY_EACH (const carom_Body, piece, pieces) {
        area += piece->mass;
        momentum = vec2_step(momentum, piece->motion.velocity, piece->mass);
    }
    ARRAY_EACH (carom_Body, piece, pieces) {
        const Vec2 missing = vec2_step(rock->motion.velocity, momentum, -1 / area);
        piece->motion.velocity = vec2_add(piece->motion.velocity, missing);
        piece->mass *= rock->mass / area;
    }
}

static Size size_of(Shape shape) {
    const Outline outline = outline_of(shape);
    const double area = outline_area(&outline);
    return (Size)((area >= MEDIUM_ROCK_AREA) + (area >= LARGE_ROCK_AREA));
}

// Every piece lies inside the old outline, so it starts clear of whatever the rock was clear of.
void split_rock(Game *game, Entity *rock, Vec2 on_line, Vec2 direction, Carom pieces_carom) {
    const carom_Body body = physics_get(game->world, rock->id);
    const Vec2 heading = trig_heading(body.motion.angle);
    const Vec2 on_cut =
        vec2_unrotate(physics_between(game->world, body.motion.position, on_line), heading);
    const Vec2 side = vec2_perp(vec2_unrotate(direction, heading));
    PieceList pieces = {0};
    add_pieces(game, &body, on_cut, side, &pieces);
    add_pieces(game, &body, on_cut, vec2_negate(side), &pieces);
    share_momentum(&body, &pieces);
    entity_remove(game, rock);
    ARRAY_EACH (const carom_Body, def, &pieces) {
        Entity *piece = entity_spawn(game, KIND_ROCK, (int)size_of(def->shape), *def);
        if (piece) {
            piece->carom = pieces_carom;
        }
    }
    array_free(&pieces);
}
