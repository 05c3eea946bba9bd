#include "game/rules/stroke.h"

#include "game/rules/chain.h"
#include "game/state/physics.h"

// Hitting a body that is already live only steers it, and is not a new stroke. Otherwise holding
// the trigger would count each shot as a miss.
static void play(Game *game, Entity *entity, int links, bool sprayed) {
    const bool fresh = !entity->carom.ticks || entity->carom.spent;
    chain_make_live(game, entity);
    if (fresh && sprayed) {
        entity->carom.streak = FLUKE;
    } else if (fresh) {
        entity->carom.stroke = STROKE_TICKS;
        entity->carom.streak = game->streak;
        entity->carom.links = links;
        game->stats.strokes++;
    }
}

// If the steel left along the contact normal, as a pool ball does, one degree of aim would turn it
// by ten, which is too hard to play. So it goes mostly the way of the shot, and its old velocity is
// dropped.
void stroke_shoot(Game *game, Entity *steel, const Entity *shot, Vec2 normal) {
    const double speed = STROKE_SPEED * (game_has_upgrade(game, UPGRADE_CUE) ? 1.5 : 1);
    const Vec2 way = vec2_unit(vec2_lerp(shot->heading, normal, STROKE_CUT));
    physics_set_velocity(game->world, steel->id, vec2_scale(way, speed));
    play(game, steel, 0, shot->carom.streak == FLUKE);
}

void stroke_ram(Game *game, Entity *entity) {
    play(game, entity, game_has_upgrade(game, UPGRADE_RAM) ? RAM_LINKS : 0, false);
    // Drifting into a rock under the free shield does not count as having learnt to ram.
    game->prompts_learnt |= (unsigned)game->ship.last_input.shield << PROMPT_RAM;
}

static void set_streak(Game *game, int streak, Vec2 point) {
    streak = (int)real_clamp(streak, 0, game_most_streak(game));
    if (streak != game->streak) {
        game_announce(game, (GameEvent){.what = HAPPENED_STREAK,
                                        .variant = streak,
                                        .point = point,
                                        .size = streak - game->streak});
        game->streak = streak;
    }
}

void stroke_score(Game *game, Carom *carom, Vec2 point) {
    game->prompts_learnt |= 1U << PROMPT_PUSH;
    if (carom->stroke) {
        game->stats.hits++;
        set_streak(game, game->streak + 1, point);
        carom->stroke = 0;
        game->ship.shield = real_min(game->ship.shield + STROKE_CHARGE, 1);
    }
}

void stroke_update(Game *game, Entity *entity) {
    if (entity->carom.stroke && --entity->carom.stroke == 0) {
        set_streak(game, game->streak - 1, physics_motion(game->world, entity->id).position);
        entity->carom.streak = FLUKE;
    }
}

bool stroke_save_ship(Game *game, Vec2 point) {
    if (!game_streak_guards(game)) {
        return false;
    }
    set_streak(game, 0, point);
    game->ship.shielded = true;
    game->ship.grace = RESPAWN_GRACE;
    return true;
}
