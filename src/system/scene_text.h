// Scenes as the program saves them: between two comments, which show when a file has been cut
// short. Older versions, and the library, take them for any other comments.
#pragma once

#include "system/file.h"

#define SCENE_LARGEST_FILE ((size_t)1 << 30U)

bool scene_text_write(const carom_Scene *scene, FILE *file, Error *error);

// As carom_scene_parse, but refuses a text that has the opening comment and not the closing one.
bool scene_text_parse(carom_Scene *scene, const char *name, Text text, Error *error);
