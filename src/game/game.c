#include "game/rules.h"

#include "base/hash.h"

// Nothing may move in memory while the rules hold pointers.
static void make_room(Game *game) {
    array_reserve(&game->entities, MOST_ENTITIES);
    array_reserve(&game->world.bodies,
                  game->world.bodies.count + MOST_ENTITIES - game->entities.count);
}

static void sweep(Game *game) {
    size_t kept = 0;
    ARRAY_EACH (const Entity, entity, &game->entities) {
        if (!entity->gone) {
            game->entities.items[kept++] = *entity;
        }
    }
    game->entities.count = kept;
    world_sweep(&game->world);
}

void game_start(Game *game, uint64_t seed) {
    *game = (Game){.random = {seed}, .lives = STARTING_LIVES};
    wave_begin(game, 1);
}

void game_free(Game *game) {
    world_free(&game->world);
    array_free(&game->entities);
    array_free(&game->events);
}

void game_copy(Game *copy, const Game *game) {
    const Game old = *copy;
    *copy = *game;
    copy->world = old.world;
    copy->entities = old.entities;
    copy->events = old.events;
    world_copy(&copy->world, &game->world);
    array_copy(&copy->entities, &game->entities);
    array_copy(&copy->events, &game->events);
}

static void update_entity(Game *game, Entity *entity) {
    static void (*const updates[KINDS])(Game *, Entity *) = {
        [KIND_ROCK] = rock_update, [KIND_STEEL] = rock_update, [KIND_EXPLOSIVE] = rock_update,
        [KIND_MINE] = mine_update, [KIND_WELL] = well_update,  [KIND_SAUCER] = saucer_update};
    entity->heading = vec2_unit(entity_motion(game, entity)->velocity);
    entity->carom.ticks -= entity->carom.ticks > 0;
    if (++entity->age == entity->lifetime) {
        if (entity->kind == KIND_SAUCER) {
            entity_announce(game, HAPPENED_WARP, entity, 0);
        }
        entity_remove(game, entity);
    } else if (updates[entity->kind]) {
        updates[entity->kind](game, entity);
    }
}

void game_before_physics(Game *game, GameInput input) {
    game->events.count = 0;
    game->ticks++;
    make_room(game);
    wave_update(game);
    make_room(game); // a new wave brings a new world
    for (size_t i = 0, count = game->entities.count; i < count; i++) {
        update_entity(game, &game->entities.items[i]);
    }
    ship_update(game, input);
    sweep(game);
}

void game_after_physics(Game *game, const Physics *physics) {
    make_room(game);
    ARRAY_EACH (const Impact, impact, &physics->impacts) {
        strike_resolve(game, impact);
    }
    sweep(game);
}

bool game_tick(Game *game, Physics *physics, GameInput input, Error *error) {
    game_before_physics(game, input);
    const bool moved = physics_tick(physics, &game->world, GAME_TICK, error);
    game_after_physics(game, physics);
    return moved;
}

bool game_is_over(const Game *game) {
    return game->lives == 0;
}

int game_rocks_left(const Game *game) {
    int count = 0;
    ARRAY_EACH (const Entity, entity, &game->entities) {
        count += entity->kind == KIND_ROCK || entity->kind == KIND_EXPLOSIVE;
    }
    return count;
}

Lesson game_lesson(const Game *game) {
    static const int taught_in_wave[LESSON_NONE] = {1, 1, 1, 2};
    for (int lesson = 0; lesson < LESSON_NONE && !game->wave.clear_ticks; lesson++) {
        // Each gives way in time, for a player who would rather not.
        const bool in_time = game->wave.ticks < SECONDS(14) * (lesson + 1);
        if (game->wave.number == taught_in_wave[lesson] && in_time &&
            !(game->lessons_learnt >> lesson & 1U)) {
            return (Lesson)lesson;
        }
    }
    return LESSON_NONE;
}

uint64_t game_hash(const Game *game) {
    const uint64_t values[] = {game->ticks, (uint64_t)game->score, (uint64_t)game->lives,
                               (uint64_t)game->wave.number, game->random.state};
    uint64_t hash = world_hash(&game->world);
    for (size_t i = 0; i < COUNT_OF(values); i++) {
        hash = hash_integer(hash, values[i]);
    }
    return hash;
}
