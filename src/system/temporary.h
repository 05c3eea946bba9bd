// Temporary files are named after the process that made them, so that those of a program that was
// killed can be told from those in use.
#pragma once

#include "base/text.h"

// How many numbers to try, in search of a name that is free.
enum { TEMPORARY_MOST_TRIES = 1000 };

// What the temporary files for this path are named after: its own name, unless that is long.
const char *temporary_stem(const char *path);

// STEM.PROCESS-NUMBER.tmp
Phrase temporary_name(const char *stem, long process, long number);

// Deletes those whose process has ended. A NULL stem matches any. The folder ends in a separator.
void temporary_sweep(const char *folder, const char *stem);

// Each system has its own.
bool temporary_owner_has_ended(long process);
