// The top ten.
#pragma once

#include "app/shell/store.h"

enum { SCORES_KEPT = 10, SCORE_NAME_LETTERS = 12, SCORE_NAME_BYTES = 4 * SCORE_NAME_LETTERS + 1 };

typedef struct Score {
    int64_t points;
    int wave;
    int64_t when;                // seconds since 1970
    char name[SCORE_NAME_BYTES]; // UTF-8
} Score;

typedef struct Scores {
    Score entries[SCORES_KEPT]; // the best first
    int count;
} Scores;

// Where these points would stand, from 0; SCORES_KEPT if they would not.
int scores_place(const Scores *scores, int64_t points);

// The name on the newest score; empty if there is none.
const char *scores_last_name(const Scores *scores);

Store scores_store(const char *folder);

// Also takes in any scores that another copy of the program has saved meanwhile.
bool scores_add(Scores *scores, const Score *score, const char *folder, Error *error);
