#include "game/modes/run/sweep.h"

#include "game/rules/blow.h"
#include "game/rules/score.h"
#include "game/state/entity.h"
#include "game/state/physics.h"

bool sweep_is_due(const Game *game) {
    if (!game->sector.has_boss) {
        return !game->sector.reserve && game_rocks_left(game) <= game->sector.last_rocks;
    }
    ARRAY_EACH (const Entity, entity, &game->entities) {
        if (!entity->gone && entity->kind == KIND_BOSS) {
            return false;
        }
    }
    return true;
}

void sweep_update(Game *game) {
    ARRAY_EACH (Entity, entity, &game->entities) {
        if (entity->gone || !blow_can_break(entity->kind)) {
            continue;
        }
        const carom_Body body = physics_get(game->world, entity->id);
        if (vec2_distance(game->sector.last_break, body.motion.position) < sweep_radius(game)) {
            entity_announce(game, HAPPENED_BREAK, entity, body.shape.radius);
            score_break(game, game_everyone(game), entity, body.motion.position, (Carom){0});
            entity_remove(game, entity);
        }
    }
}
