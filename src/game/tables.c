#include "game/tables.h"

#include "base/hash.h"
#include "game/modes/table/table_layout.h"
#include "game/state/physics.h"

bool table_start(Game *game, const carom_Scene *scene, Error *error) {
    game_init(game, &table_mode);
    if (!table_lay_out(game, scene->world, error)) {
        game_free(game);
        return false;
    }
    const int par = scene->caption.par;
    table_state(game)->par = par ? par : (int)real_min(table_goals_left(game), MOST_DEFAULT_PAR);
    return true;
}

bool table_is_meant(const carom_World *world) {
    for (carom_Id id = 0; (id = carom_body_next(world, id));) {
        if (physics_get(world, id).role == CAROM_ROLE_CUE) {
            return true;
        }
    }
    return false;
}

bool table_play(Game *game, Stroke stroke, Error *error) {
    bool ran = game_tick(game, (GameInput){.strikes = true, .stroke = stroke}, error);
    while (ran && !table_is_at_rest(game)) {
        ran = game_tick(game, (GameInput){0}, error);
    }
    return ran;
}

int table_stars(int strokes, int par) {
    return 1 + (strokes <= par + 1) + (strokes <= par);
}

uint64_t table_hash(const Game *game) {
    const uint64_t hash = hash_integer(carom_world_hash(game->world), (uint64_t)game->score);
    return hash_integer(hash, (uint64_t)table_state(game)->strokes);
}
