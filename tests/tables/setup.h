// Tables for tests, from the text of their bodies.
#pragma once

#include "judge.h"
#include "support/check.h"

#include "game/state/physics.h"

#define ARENA "arena w=1000 h=600\n"
#define CUE "circle x=100 y=300 r=20 role=cue\n"
#define FAR_TARGET "circle x=5 y=5 r=1 role=target\n" // no ball can reach it, so play goes on

static inline bool try_table(Game *game, const char *text, Error *error) {
    carom_Scene scene = {0};
    const bool started = carom_scene_parse(&scene, "test", text, strlen(text), error) &&
                         table_start(game, &scene, error);
    carom_world_destroy(scene.world);
    return started;
}

static inline Game open_table(const char *text) {
    Game game = {0};
    Error error;
    if (!try_table(&game, text, &error)) {
        fail_msg("%s", error.text);
    }
    return game;
}

static inline int count_of(const Game *game, Kind kind) {
    int count = 0;
    ARRAY_EACH (const Entity, entity, &game->entities) {
        count += entity->kind == kind;
    }
    return count;
}

// Returns the seconds that it took to come to rest.
static inline double play(Game *game, double angle, double power) {
    const uint64_t before = game->ticks;
    assert_true(table_play(game, (Stroke){angle, power}, NULL));
    return (double)(game->ticks - before) * GAME_TICK;
}

static inline Vec2 place_of(const Game *game, carom_Id id) {
    return physics_motion(game->world, id).position;
}
