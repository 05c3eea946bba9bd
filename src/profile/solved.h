// The lessons whose challenges the user has solved.
#pragma once

#include "profile/store.h"

enum { SOLVED_MOST = 128, SOLVED_NAME_BYTES = 48 };

// Those that this release lacks are kept too.
typedef struct Solved {
    char lessons[SOLVED_MOST][SOLVED_NAME_BYTES];
    int count;
} Solved;

bool solved_has(const Solved *solved, const char *lesson);

Store solved_store(const char *folder);

// Also takes in what another copy of the program has saved meanwhile.
bool solved_add(Solved *solved, const char *lesson, const char *folder, Error *error);

// Returns how many were new.
int solved_merge(Solved *solved, const Solved *other);
