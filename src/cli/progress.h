// A progress line on standard error, for a run that has taken over a second at a terminal.
#pragma once

typedef struct Progress {
    double next_at; // clock time of the next update
    int width;      // of the line that is showing, which only grows; 0 if none
} Progress;

Progress progress_start(void);
void progress_update(Progress *progress, double done, double total);

// Clears the line.
void progress_finish(const Progress *progress);
