// Tables: still layouts to clear in few strokes. docs/tables.md has the rules.
//
//     carom_Scene scene;
//     scene_load_table(&scene, "bank", &error);      // or any scene, from text or from memory
//     table_start(&game, &scene, &error);
//     table_play(&game, (Stroke){30, 0.8}, &error);  // or give the stroke in a tick's GameInput
//
// Nothing changes while a table is at rest, so no result depends on how long the player thought.
// To undo or retry, keep a game_copy.
#pragma once

#include "game/game.h"
#include "game/modes/table/table_rules.h"

// Starts a zeroed game from a copy of the scene, whose bodies are stilled and numbered afresh. A
// plain scene gets default roles. If it cannot be played, the error says what it lacks.
bool table_start(Game *game, const carom_Scene *scene, Error *error);

// Whether the scene was made as a table: it names its cue ball.
bool table_is_meant(const carom_World *world);

// Plays a stroke to its end. It is ignored if the game is over. Fails only if the physics does.
bool table_play(Game *game, Stroke stroke, Error *error);

// 3 within par, 2 for one stroke more, and otherwise 1.
int table_stars(int strokes, int par);

// Unlike game_hash, it leaves out the time spent at rest.
uint64_t table_hash(const Game *game);
