// Scene files: a world written as text. docs/scenes.md describes the format.
#pragma once

#include "base/text.h"
#include "physics/world.h"

#include <stdio.h>

enum { SCENE_VERSION = 1, SCENE_DEFAULT_HZ = 60, SCENE_MAX_BODIES = 2000000 };

#define SCENE_MAX_SIDE 1e6  // px
#define SCENE_MAX_SPEED 1e6 // px/s, at the start
#define SCENE_MAX_SPIN 1e5  // degrees/s, at the start

// What a scene says about itself.
typedef struct Caption {
    char title[64];
    char text[640];
    char setup[160]; // words that say how the lab should show it
} Caption;

typedef struct Scene {
    World world;
    Caption caption;
} Scene;

// On failure the error reads "NAME:LINE: what is wrong", and there is nothing to free.
bool scene_parse(Scene *scene, const char *name, Text text, Error *error);

// `source` is a path, "-" for standard input, or the name of a built-in scene.
bool scene_load(Scene *scene, const char *source, Error *error);

bool scene_load_builtin(Scene *scene, const char *name, Error *error);

// The name of the built-in scene at `index`; empty past the last.
Phrase scene_builtin(size_t index);

// Its caption, found without making its bodies.
Caption scene_builtin_caption(size_t index);

// Writes every body at full precision, so that the file loads as exactly this world.
void scene_write(const World *world, const Caption *caption, FILE *file);
