// Finds a scene: in a file, on standard input, or among those that are built in.
#pragma once

#include "base/text.h"

enum { SCENE_DEFAULT_HZ = 60 };

// `source` is a path, "-" for standard input, or the name of a built-in scene or table. The
// scene's warning, if it has one, is also printed on standard error.
bool scene_load(carom_Scene *scene, const char *source, Error *error);
bool scene_load_builtin(carom_Scene *scene, const char *name, Error *error);

// Whether a built-in scene or table has this name.
bool scene_is_builtin(const char *name);

// The name of the built-in scene at `index`; empty past the last.
Phrase scene_builtin(size_t index);

// The caption of a built-in scene or table, found without making its bodies.
carom_Caption scene_builtin_caption(const char *name);

// The name of the built-in table at `index`, in playing order; empty past the last.
Phrase scene_builtin_table(size_t index);

// The same for the tables that are made for two, which have no stars.
Phrase scene_builtin_match(size_t index);

// The same for both kinds: first the tables for one, and then those for two.
Phrase scene_any_table(size_t index);

// As scene_load, but an unknown name is answered with the tables' names.
bool scene_load_table(carom_Scene *scene, const char *source, Error *error);
