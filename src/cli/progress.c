#include "cli/progress.h"

#include "system/clock.h"

#include <math.h>
#include <stdio.h>
#include <unistd.h>

#define CLEAR_LINE "\r\033[K"

Progress progress_start(void) {
    return (Progress){.next_at = isatty(STDERR_FILENO) ? clock_seconds() + 1 : INFINITY};
}

void progress_update(Progress *progress, double done, double total) {
    if (isfinite(progress->next_at) && clock_seconds() >= progress->next_at) {
        fprintf(stderr, CLEAR_LINE "tick %.0f of %.0f (%.0f%%)", done, total, 100 * done / total);
        progress->next_at = clock_seconds() + 0.1;
        progress->shown = true;
    }
}

void progress_finish(const Progress *progress) {
    if (progress->shown) {
        fputs(CLEAR_LINE, stderr);
    }
}
