// How far the user's runs have come, and how the next is to start.
#pragma once

#include "game/state/setup.h"
#include "profile/store.h"

typedef struct Progress {
    int reached; // the furthest sector, from 1
    Difficulty difficulty;
    bool skips_first; // the sector that teaches
} Progress;

static inline Progress progress_usual(void) {
    return (Progress){.reached = 1, .difficulty = DIFFICULTY_NORMAL};
}

Store progress_store(const char *folder);

// Saves a sector that is further than any before, and leaves the file's choices as they are.
bool progress_reach(Progress *progress, int sector, const char *folder, Error *error);

// Saves the difficulty and `skips_first`.
bool progress_save_choices(const Progress *progress, const char *folder, Error *error);

// Takes the further sector, and the other's choices where these are still the usual. Returns
// whether anything changed.
bool progress_merge(Progress *progress, const Progress *other);
