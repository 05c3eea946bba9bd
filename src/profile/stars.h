// The best that the player has done on each table.
#pragma once

#include "profile/store.h"

enum { STARS_MOST = 3, STARS_TABLES = 256, STARS_NAME_BYTES = 48 };

// Each number is the best so far, so they may come from different attempts.
typedef struct TableResult {
    char table[STARS_NAME_BYTES];
    int stars, strokes;
    int64_t score;
} TableResult;

// Results for tables that this release lacks are kept too.
typedef struct Stars {
    TableResult results[STARS_TABLES];
    int count;
} Stars;

// All zero for a table that has not been cleared.
TableResult stars_of(const Stars *stars, const char *table);

// Over the built-in tables.
typedef struct StarTotal {
    int won, most;
    int cleared, tables;
} StarTotal;

StarTotal stars_total(const Stars *stars);

Store stars_store(const char *folder);

// Also takes in what another copy of the program has saved meanwhile.
bool stars_add(Stars *stars, const TableResult *result, const char *folder, Error *error);

// Returns how many tables' results got better.
int stars_merge(Stars *stars, const Stars *other);
