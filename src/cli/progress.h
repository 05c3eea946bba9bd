// A progress line on standard error, for a run that has taken over a second at a terminal.
#pragma once

#include <stdbool.h>

typedef struct Progress {
    double next_at; // clock time of the next update
    bool shown;
} Progress;

Progress progress_start(void);
void progress_update(Progress *progress, double done, double total);

// Clears the line.
void progress_finish(const Progress *progress);
