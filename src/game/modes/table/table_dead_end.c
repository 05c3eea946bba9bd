#include "game/modes/table/table_dead_end.h"

#include "game/modes/table/table_free_space.h"
#include "game/modes/table/table_roll.h"
#include "game/modes/table/table_rules.h"
#include "game/state/physics.h"

enum { MOST_SPACES = 12 }; // which bounds the work

#define SLACK 0.5         // px, on every reach
#define MOST_MASS 1e6     // a heavier ball could shift a bar's pin,
#define MOST_INERTIA 1e18 // and so could a motor

typedef struct Piece {
    Entity entity;
    carom_Body body;
    bool stirred;        // it could be touched, or caught in a blast
    struct Piece *cause; // by this, among others
    FreeSpace *space;    // of a ball that is stirred
    struct Piece *next;  // to be stirred
} Piece;

// What could ever happen, from one position on.
typedef struct Reach {
    const Game *game;
    ARRAY(Piece) pieces;
    Piece *first, *last; // of those that are stirred, in the order found
    FreeSpace spaces[MOST_SPACES];
    int space_count;
    bool proved; // if not, anything could happen
} Reach;

static void reach_free(Reach *reach) {
    for (int i = 0; i < reach->space_count; i++) {
        free_space_free(&reach->spaces[i]);
    }
    array_free(&reach->pieces);
}

static Vec2 place_of(const Piece *piece) {
    return piece->body.motion.position;
}

// The proof needs pockets and pins that stay put, and balls that walls stop.
static bool is_ordinary(const Piece *piece) {
    const carom_Body *body = &piece->body;
    if (body->type == CAROM_KINEMATIC || body->follows) {
        return false;
    }
    return piece->entity.kind == KIND_BAR
               ? body->inertia <= MOST_INERTIA
               : !kind_rolls(piece->entity.kind) || body->mass <= MOST_MASS;
}

// Whether only a ball could keep the cue ball from being put there.
static bool is_sure_spot(const Reach *reach, Vec2 spot) {
    const carom_Body *cue = &table_state(reach->game)->spotted;
    carom_World *world = reach->game->world;
    const carom_Probe probe = {.shape = cue->shape,
                               .position = spot,
                               .filter = cue->filter,
                               .skip_dynamic = true,
                               .find_sensors = true};
    IdList fixed = physics_overlapping(world, &probe, SLACK);
    bool sure = !fixed.count && rect_contains((Rect){{0, 0}, carom_world_def(world).size}, spot);
    array_free(&fixed);
    ARRAY_EACH (const Piece, piece, &reach->pieces) {
        sure &= piece->entity.kind != KIND_BAR ||
                vec2_length(physics_between(world, spot, place_of(piece))) >
                    piece->body.shape.radius + cue->shape.radius + SLACK;
    }
    return sure;
}

// A pocketed cue ball whose spot is taken may come back beyond a wall. Each other ball can take
// only one of some spots that lie far apart, so with more such spots than balls it goes no further.
static bool flood_from_spots(const Reach *reach, FreeSpace *space) {
    size_t balls = 0;
    double largest = 0;
    bool pockets = false;
    ARRAY_EACH (const Piece, piece, &reach->pieces) {
        if (kind_rolls(piece->entity.kind)) {
            balls++;
            largest = real_max(largest, piece->body.shape.radius);
        }
        pockets |= piece->entity.kind == KIND_POCKET;
    }
    const double span = 2 * (largest + space->radius + SLACK);
    ARRAY(Vec2) far_apart = {0};
    for (int i = 0; pockets && i < TABLE_SPOTS && far_apart.count < balls; i++) {
        const Vec2 spot = table_spot(reach->game, i);
        if (free_space_fits(space, spot)) {
            free_space_flood(space, spot);
        }
        bool counts = is_sure_spot(reach, spot);
        ARRAY_EACH (const Vec2, other, &far_apart) {
            counts =
                counts && vec2_length(physics_between(reach->game->world, spot, *other)) > span;
        }
        if (counts) {
            array_push(&far_apart, spot);
        }
    }
    const bool bounded = !pockets || far_apart.count == balls;
    array_free(&far_apart);
    return bounded;
}

// Like balls in the same room share one. NULL if there are too many, or the ball is in a wall.
static FreeSpace *space_for(Reach *reach, const Piece *ball) {
    const double radius = ball->body.shape.compound ? 0 : ball->body.shape.radius;
    const carom_Filter filter = ball->body.filter;
    for (FreeSpace *space = reach->spaces; space < reach->spaces + reach->space_count; space++) {
        if (space->radius == radius && space->filter.groups == filter.groups &&
            space->filter.ignores == filter.ignores &&
            free_space_is_near(space, place_of(ball), 0)) {
            return free_space_fits(space, place_of(ball)) ? space : NULL;
        }
    }
    if (reach->space_count == MOST_SPACES) {
        return NULL;
    }
    FreeSpace *space = &reach->spaces[reach->space_count++];
    *space = free_space_make(reach->game, radius, filter);
    free_space_flood(space, place_of(ball));
    const bool bounded = ball->entity.kind != KIND_CUE || flood_from_spots(reach, space);
    return bounded && free_space_fits(space, place_of(ball)) ? space : NULL;
}

static void stir(Reach *reach, Piece *piece, Piece *cause) {
    piece->stirred = true;
    piece->cause = cause;
    *(reach->last ? &reach->last->next : &reach->first) = piece;
    reach->last = piece;
    if (kind_rolls(piece->entity.kind)) {
        piece->space = space_for(reach, piece);
        reach->proved &= piece->space != NULL;
    }
}

// Whether one that is stirred could touch another where that now lies. Each counts as its bounding
// circle, which for a bar is all that it sweeps.
static bool could_touch(const Reach *reach, const Piece *mover, const Piece *other) {
    const Kind kind = mover->entity.kind;
    const double range = (kind == KIND_EXPLOSIVE ? TABLE_BLAST_REACH : mover->body.shape.radius) +
                         other->body.shape.radius + SLACK;
    if (kind_rolls(kind)) {
        return free_space_is_near(mover->space, place_of(other), range);
    }
    return (kind == KIND_EXPLOSIVE || kind == KIND_BAR) &&
           vec2_length(physics_between(reach->game->world, place_of(mover), place_of(other))) <=
               range;
}

// Whether a ball that was stirred before it could touch all that this one could.
static bool adds_nothing(const Reach *reach, const Piece *mover) {
    for (const Piece *earlier = reach->first; mover->space && earlier != mover;
         earlier = earlier->next) {
        if (earlier->space == mover->space &&
            earlier->body.shape.radius >= mover->body.shape.radius) {
            return true;
        }
    }
    return false;
}

// Spreads out from the cue ball, until nothing more can be stirred.
static void reach_find(Reach *reach, const Game *game) {
    *reach = (Reach){.game = game,
                     .proved = table_is_at_rest(game) &&
                               carom_world_options(game->world).resolver == CAROM_EXACT &&
                               vec2_length(carom_world_def(game->world).gravity) == 0};
    ARRAY_EACH (const Entity, entity, &game->entities) {
        if (!entity->gone) {
            const Piece piece = {.entity = *entity, .body = physics_get(game->world, entity->id)};
            array_push(&reach->pieces, piece);
            reach->proved &= is_ordinary(&piece);
        }
    }
    ARRAY_EACH (Piece, piece, &reach->pieces) {
        if (reach->proved && piece->entity.kind == KIND_CUE) {
            stir(reach, piece, NULL);
        }
    }
    for (Piece *mover = reach->first; mover; mover = mover->next) {
        if (adds_nothing(reach, mover)) {
            continue;
        }
        ARRAY_EACH (Piece, other, &reach->pieces) {
            if (reach->proved && !other->stirred && could_touch(reach, mover, other)) {
                stir(reach, other, mover);
            }
        }
    }
}

static bool could_drop(const Reach *reach, const Piece *ball) {
    ARRAY_EACH (const Piece, pocket, &reach->pieces) {
        if (pocket->entity.kind == KIND_POCKET && could_touch(reach, ball, pocket)) {
            return true;
        }
    }
    return false;
}

static bool is_lost(const Reach *reach, const Piece *piece) {
    if (!reach->proved) {
        return false;
    }
    return piece->entity.kind == KIND_BALL ? !piece->stirred || !could_drop(reach, piece)
                                           : piece->entity.kind == KIND_ROCK && !piece->stirred;
}

static const Piece *piece_of(const Reach *reach, carom_Id id) {
    ARRAY_EACH (const Piece, piece, &reach->pieces) {
        if (piece->entity.id == id) {
            return piece;
        }
    }
    return NULL;
}

// Follows the way that once led to the piece back towards the cue ball, to where it is broken.
static const char *broken_link(const Reach *now, const Reach *before, carom_Id id) {
    const Piece *lost = piece_of(before, id);
    const char *link = NULL;
    for (const Piece *was = lost ? lost->cause : NULL; was && was->cause; was = was->cause) {
        const Piece *is = piece_of(now, was->entity.id);
        const bool gold = was->entity.kind == KIND_BALL;
        if (!is) {
            return was->entity.kind == KIND_EXPLOSIVE ? "the explosive that it needed is spent"
                   : gold ? "the gold ball that it needed was pocketed too soon"
                          : "the steel that it needed is in a pocket";
        }
        if (!is->stirred && kind_rolls(is->entity.kind)) {
            link = gold ? "the gold ball that it needed has rolled away"
                        : "the steel that it needed has rolled away";
        }
    }
    return link;
}

static Phrase explain(const Reach *now, const Piece *lost, const Game *earlier) {
    if (lost->stirred) {
        return text_format("The marked gold ball is sealed off from every pocket.");
    }
    const char *link = NULL;
    if (earlier) {
        Reach before;
        reach_find(&before, earlier);
        link = broken_link(now, &before, lost->entity.id);
        reach_free(&before);
    }
    return text_format("Nothing can reach the marked %s%s%s.",
                       lost->entity.kind == KIND_ROCK ? "rock" : "gold ball", link ? ": " : "",
                       link ? link : "");
}

DeadEnd table_dead_end(const Game *game, const Game *earlier) {
    DeadEnd end = {0};
    Reach reach;
    reach_find(&reach, game);
    ARRAY_EACH (const Piece, piece, &reach.pieces) {
        if (!end.piece && is_lost(&reach, piece)) {
            end = (DeadEnd){piece->entity.id, explain(&reach, piece, earlier)};
        }
    }
    reach_free(&reach);
    return end;
}
