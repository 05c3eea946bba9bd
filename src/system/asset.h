// Files that are built into the program, so that it runs from any folder.
#pragma once

#include "base/text.h"

typedef struct Asset {
    const char *name; // such as "scenes/break.scene"
    Text contents;    // followed by a NUL
} Asset;

// Made by assets/embed.py, and ended by an entry with no name.
extern const Asset asset_table[];

// NULL when there is none.
const Asset *asset_find(const char *name);
