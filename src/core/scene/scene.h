// Scene files: a world written as text. docs/scenes.md describes the format.
#pragma once

#include "base/text.h"
#include "core/step/stepper.h"

// Fills a world that has only an allocator, and the scene's caption and warning. On failure the
// error reads "NAME:LINE: what is wrong".
bool scene_parse(Stepper *stepper, carom_Scene *scene, const char *name, Text text, Error *error);

// Writes every body at full precision, so that the file loads as exactly this world. A snapshot
// adds all else that the world remembers between ticks.
void scene_write(const Stepper *stepper, const carom_Caption *caption, bool snapshot, FILE *file);
