// Scene files: a world written as text. docs/scenes.md describes the format.
#pragma once

#include "base/text.h"
#include "core/world/world.h"

// Fills a world that has only an allocator, and the scene's caption and warning. On failure the
// error reads "NAME:LINE: what is wrong".
bool scene_parse(World *world, carom_Scene *scene, const char *name, Text text, Error *error);

// Writes every body at full precision, so that the file loads as exactly this world.
void scene_write(const World *world, const carom_Caption *caption, FILE *file);
