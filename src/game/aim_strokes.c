// Chooses what the aim line follows when the player flies a ship.

#include "game/aim.h"
#include "game/state/physics.h"

// The cone ahead of the ship. Steel outside it is too slow to cross the path of a shot.
#define NOSE_COSINE 0.75

// Whether any periodic image of the point lies in the cone ahead of the ship.
static bool is_ahead(const Arena *arena, const Motion *ship, Vec2 point) {
    const Vec2 course = vec2_unit(vec2_step(ship->velocity, trig_heading(ship->angle), SHOT_SPEED));
    const ImageRange images =
        arena_images(arena, rect_around(point, 0), rect_around(ship->position, arena->size.x));
    IMAGES_EACH (image, images) {
        const Vec2 way = vec2_sub(vec2_add(point, arena_offset(arena, image)), ship->position);
        if (vec2_dot(way, course) + STEEL_RADIUS > NOSE_COSINE * vec2_length(way)) {
            return true;
        }
    }
    return false;
}

// Saves running a copy when no shot could reach any steel.
static bool may_shoot_steel(const Aim *aim, const Game *game) {
    const carom_Id id = game->ships[aim->player].id;
    if (!id) {
        return false;
    }
    const Arena arena = arena_of(game->world);
    const Motion ship = physics_motion(game->world, id);
    ARRAY_EACH (const Entity, entity, &game->entities) {
        if (entity->kind == KIND_STEEL && !entity->gone &&
            is_ahead(&arena, &ship, physics_motion(game->world, entity->id).position)) {
            return true;
        }
    }
    return false;
}

static void start(Aim *aim, const Game *game, GameInput input, carom_Id cue, bool worthwhile) {
    if (worthwhile) {
        aim_begin(aim, game);
        aim_set_cue(aim, cue, input, AIM_CUE_TICKS);
    } else {
        aim_line_clear(&aim->line);
        aim->work = 0;
        aim->under_way = false;
    }
}

static bool is_shot(const AimLine *line) {
    return line->leg_count && line->legs[0].kind == KIND_SHOT;
}

// A shot that sets nothing moving needs no line.
static bool work_on(Aim *aim, int64_t work) {
    const bool finished = aim_work(aim, work);
    if (finished && is_shot(&aim->line) && !aim_line_caroms(&aim->line)) {
        aim_line_clear(&aim->line);
    }
    return finished;
}

void aim_ram(Aim *aim, const Game *game, GameInput input) {
    start(aim, game, input, game->ships[aim->player].id, game->ships[aim->player].id);
    work_on(aim, AIM_MOST_WORK);
}

void aim_shot(Aim *aim, const Game *game, GameInput input) {
    start(aim, game, input, AIM_NEXT_SHOT, may_shoot_steel(aim, game));
    work_on(aim, AIM_MOST_WORK);
}

// The shot of the last line, if the player has gone on to fire it.
static const Entity *shot_on_its_way(const AimLine *line, const Game *game) {
    const Entity *cue = is_shot(line) ? game_entity(game, line->legs[0].id) : NULL;
    return cue && cue->kind == KIND_SHOT && cue->player == line->player ? cue : NULL;
}

static void start_next(Aim *aim, const Game *game) {
    const GameInput input = game->last_input;
    const Entity *shot = shot_on_its_way(&aim->line, game);
    const bool in_play = !game->sector.clear_ticks;
    if (input.ships[aim->player].shield && game->ships[aim->player].shielded) {
        start(aim, game, input, game->ships[aim->player].id, in_play);
    } else if (shot) {
        start(aim, game, input, shot->id, in_play);
    } else {
        start(aim, game, input, AIM_NEXT_SHOT, in_play && may_shoot_steel(aim, game));
    }
}

bool aim_update(Aim *aim, const Game *game) {
    if (!aim->under_way) {
        start_next(aim, game);
    }
    return work_on(aim, AIM_FRAME_WORK);
}
