#include "lab/stopwatch.h"

#include "system/clock.h"

// Half a step less than four, so that a reading of four is enough however it was rounded.
#define ENOUGH_STEPS 3.5

// A clock that is finer than this needs no help.
#define FINE_STEP 2e-6

enum { MEAN_OVER = 64, ATTEMPTS = 3 };

Stopwatch stopwatch_usual(void) {
    return (Stopwatch){clock_seconds, clock_step()};
}

bool stopwatch_is_too_brief(Stopwatch watch, double seconds) {
    return watch.step > FINE_STEP && seconds < ENOUGH_STEPS * watch.step;
}

// Waits for the clock to advance. Timing from one such moment to another has no rounding error.
static double next_step(Stopwatch watch) {
    const double before = watch.now();
    double after = before;
    while (after == before) {
        after = watch.now();
    }
    return after;
}

double stopwatch_repeat(Stopwatch watch, void (*work)(void *context), void *context) {
    for (int attempt = 1;; attempt++) {
        const double started = next_step(watch);
        double seconds = 0;
        int repeats = 0;
        do {
            work(context);
            repeats++;
            seconds = watch.now() - started;
        } while (stopwatch_is_too_brief(watch, seconds));
        // A run that goes far past its end was interrupted by something else.
        if (stopwatch_is_too_brief(watch, seconds / 2) || attempt == ATTEMPTS) {
            return seconds / repeats;
        }
    }
}

void stopwatch_record(Stopwatch watch, Series *milliseconds, double seconds) {
    const double last = series_at(milliseconds, 0);
    const bool brief = stopwatch_is_too_brief(watch, seconds);
    series_add(milliseconds, brief ? last + (1000 * seconds - last) / MEAN_OVER : 1000 * seconds);
}
