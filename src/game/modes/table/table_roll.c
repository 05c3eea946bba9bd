#include "game/modes/table/table_roll.h"

#include "game/modes/table/table_tuning.h"
#include "game/state/physics.h"
#include "system/world_arena.h"

#define GOLDEN_ANGLE 137.5

// The share of a speed that is left after a tick. Drag alone would never bring it to rest.
static double share_kept(double speed) {
    const double slowed = speed - (TABLE_DRAG * speed + TABLE_FRICTION) * GAME_TICK;
    return slowed > 0 ? real_min(slowed, TABLE_TOP_SPEED) / speed : 0;
}

// Returns whether it still moves.
static bool slow(Game *game, const Entity *entity, bool motors_on) {
    carom_Body body = physics_get(game->world, entity->id);
    Motion *motion = &body.motion;
    const bool driven = motors_on && entity->variant;
    if (motion_is_still(motion) && !driven) {
        return false;
    }
    const double kept = entity->kind == KIND_BAR ? 0 : share_kept(vec2_length(motion->velocity));
    const double spin_kept = share_kept(mover_rim_speed(&(Mover){body.shape, *motion}));
    motion->velocity = vec2_scale(motion->velocity, kept);
    motion->spin = driven ? entity->variant : motion->spin * spin_kept;
    physics_set(game->world, body);
    return !motion_is_still(motion);
}

// A motor runs only while something rolls, and not for long, or it could keep a ball going for
// ever.
bool table_roll(Game *game) {
    bool rolling = false;
    bool turning = false;
    ARRAY_EACH (const Entity, entity, &game->entities) {
        if (kind_rolls(entity->kind)) {
            rolling |= slow(game, entity, false);
        }
    }
    ARRAY_EACH (const Entity, entity, &game->entities) {
        if (entity->kind == KIND_BAR) {
            turning |=
                slow(game, entity, rolling && table_state(game)->rolled <= TABLE_MOTOR_TICKS);
        }
    }
    return rolling || turning;
}

static bool has_room(Game *game, const carom_Body *cue, Vec2 place) {
    const Arena arena = arena_of(game->world);
    const carom_Probe probe = {
        .shape = cue->shape, .position = place, .filter = cue->filter, .find_sensors = true};
    carom_Hits hits;
    return rect_contains(arena_rect(&arena), place) &&
           carom_overlap(game->world, &probe, 0, &hits, NULL) && hits.count == 0;
}

// They lie on a sunflower's spiral, which covers the ground evenly.
Vec2 table_spot(const Game *game, int index) {
    const carom_Body *cue = &table_state(game)->spotted;
    return vec2_step(cue->motion.position, trig_heading(GOLDEN_ANGLE * index),
                     sqrt(index) * cue->shape.radius / 2);
}

static Vec2 find_spot(Game *game, const carom_Body *cue) {
    for (int i = 0; i < TABLE_SPOTS; i++) {
        const Vec2 place = table_spot(game, i);
        if (has_room(game, cue, place)) {
            return place;
        }
    }
    return cue->motion.position;
}

void table_respot(Game *game) {
    carom_Body cue = table_state(game)->spotted;
    cue.motion.position = find_spot(game, &cue);
    table_state(game)->cue = physics_add(game->world, cue);
    array_push(&game->entities, (Entity){.id = table_state(game)->cue, .kind = KIND_CUE});
    game_announce(
        game, (GameEvent){.what = HAPPENED_WARP, .kind = KIND_CUE, .point = cue.motion.position});
}
