#include "game/state/state.h"

static int by_id(const void *id, const void *entity) {
    return ORDER_OF(*(const carom_Id *)id, ((const Entity *)entity)->id);
}

void game_init(Game *game, const Mode *mode) {
    *game = (Game){.mode = mode,
                   .setup = game_setup(mode, 0),
                   .mode_state = memory_zeroed(1, mode->state_size)};
    for (int player = 0; player < MOST_PLAYERS; player++) {
        game->ships[player] = (Ship){.player = player, .shield = 1};
    }
}

Entity *game_entity(const Game *game, carom_Id id) {
    Entity *entity = game->entities.count ? bsearch(&id, game->entities.items, game->entities.count,
                                                    sizeof *entity, by_id)
                                          : NULL;
    return entity && !entity->gone ? entity : NULL;
}

int game_rocks_left(const Game *game) {
    int count = game->sector.reserve;
    ARRAY_EACH (const Entity, entity, &game->entities) {
        count += !entity->gone && (entity->kind == KIND_ROCK || entity->kind == KIND_EXPLOSIVE ||
                                   entity->kind == KIND_BOSS);
    }
    return count;
}

double game_pace(const Game *game) {
    const DifficultyRules *rules = game_difficulty(game);
    return real_min(rules->pace + rules->pace_step * (game->sector.number - 1), TOP_PACE);
}

double game_blow_cost(const Game *game) {
    return 1.0 / game_difficulty(game)->notches;
}

// Its centroid is at the origin.
Outline game_ship_outline(void) {
    return (Outline){{{19, 0}, {-12.5, 13}, {-6.5, 0}, {-12.5, -13}}, 4};
}

// Each waits its turn, and stays until the player has done what it says.
Prompt game_prompt(const Game *game) {
    const bool teaches = game->setup.first_sector == 1 && game->sector.number <= TAUGHT_SECTORS &&
                         !game->sector.clear_ticks;
    const int prompts = game->setup.players > 1 ? PROMPT_NONE : PROMPT_TEAM;
    for (int prompt = 0; prompt < prompts && teaches; prompt++) {
        if (!game_has_learnt(game, (Prompt)prompt)) {
            return (Prompt)prompt;
        }
    }
    return PROMPT_NONE;
}

void game_announce(Game *game, GameEvent event) {
    event.time = game->rules_time;
    array_push(&game->events, event);
}
