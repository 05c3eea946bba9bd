#include "game/rules/stroke.h"

#include "game/rules/chain.h"
#include "game/rules/ship.h"
#include "game/state/ledger.h"
#include "game/state/physics.h"

// Hitting a body that is already live only steers it, and its chain goes on.
static void play(Game *game, Entity *entity) {
    const bool fresh = !entity->carom.ticks || entity->carom.spent;
    chain_make_live(game, entity);
    if (fresh) {
        ledger_chain(game, entity->carom)->stroke = true;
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
    play(game, steel);
}

void stroke_ram(Game *game, Entity *entity) {
    if (game_has_upgrade(game, UPGRADE_RAM)) {
        const Vec2 way = vec2_unit(physics_motion(game->world, entity->id).velocity);
        physics_set_velocity(game->world, entity->id, vec2_scale(way, 1.5 * STROKE_SPEED));
    }
    play(game, entity);
    // Drifting into a rock under the free shield does not count as having learnt to ram.
    game->prompts_learnt |= (unsigned)game->last_input.ships[0].shield << PROMPT_RAM;
}

static void set_streak(Game *game, int steps, Vec2 point) {
    if (steps != game->ships[0].streak) {
        game_announce(game, (GameEvent){.what = HAPPENED_STREAK,
                                        .variant = steps,
                                        .point = point,
                                        .size = steps - game->ships[0].streak});
        game->ships[0].streak = steps;
    }
}

void stroke_hit(Game *game, Vec2 point) {
    const int most = MOST_STREAK + NERVE_STEPS * game_has_upgrade(game, UPGRADE_NERVE);
    const int steps = game->ships[0].streak + 1 + game_has_upgrade(game, UPGRADE_STAKES);
    game->stats.hits++;
    ship_charge(game->ships, game_blow_cost(game));
    set_streak(game, steps < most ? steps : most, point);
}

void stroke_update(Game *game) {
    for (Chain *chain = game->stats.open; chain < game->stats.open + MOST_OPEN_CHAINS; chain++) {
        if (!chain->stroke || chain->links) {
            continue;
        }
        // With no rock left there is nothing to miss.
        if (game->sector.clear_ticks) {
            *chain = (Chain){0};
        } else if (!ledger_is_live(game, chain)) {
            set_streak(game, (game->ships[0].streak - 1) / 2, chain->point);
        }
        ARRAY_EACH (const Entity, entity, &game->entities) {
            if (entity->carom.ticks && entity->carom.began == chain->began) {
                chain->point = physics_motion(game->world, entity->id).position;
            }
        }
    }
}
