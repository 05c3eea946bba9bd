#include "cli/progress.h"

#include "system/clock.h"

#include <math.h>
#include <stdio.h>
#include <unistd.h>

Progress progress_start(void) {
    return (Progress){.next_at = isatty(fileno(stderr)) ? clock_seconds() + 1 : INFINITY};
}

void progress_update(Progress *progress, double done, double total) {
    if (isfinite(progress->next_at) && clock_seconds() >= progress->next_at) {
        progress->width =
            fprintf(stderr, "\rtick %.0f of %.0f (%.0f%%)", done, total, 100 * done / total);
        progress->next_at = clock_seconds() + 0.1;
    }
}

// With spaces, since a console on Windows may not know the escape code that clears a line.
void progress_finish(const Progress *progress) {
    if (progress->width > 0) {
        fprintf(stderr, "\r%*s\r", progress->width, "");
    }
}
