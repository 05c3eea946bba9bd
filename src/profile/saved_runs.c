#include "profile/saved_runs.h"

bool saved_runs_load(SavedRuns *runs, const char *folder, Error *error) {
    if (!folder) {
        return true;
    }
    const Store store = saved_runs_store(folder);
    *runs = (SavedRuns){0};
    return store_load(&store, runs, error);
}

const SavedRun *saved_runs_find(const SavedRuns *runs, int64_t began) {
    for (int i = 0; i < runs->count; i++) {
        if (runs->all[i].began == began) {
            return &runs->all[i];
        }
    }
    return NULL;
}

static bool has_ended(const SavedRuns *runs, int64_t began) {
    bool found = false;
    for (int i = 0; i < SAVED_RUNS_KEPT; i++) {
        found |= runs->ended[i] == began;
    }
    return found;
}

bool saved_runs_overtook(const SavedRuns *runs, const SavedRun *run) {
    const SavedRun *stored = saved_runs_find(runs, run->began);
    return run->revision &&
           (stored ? stored->revision > run->revision : has_ended(runs, run->began));
}

static void take_out(SavedRuns *runs, const SavedRun *run) {
    const ptrdiff_t index = run - runs->all;
    runs->count--;
    memmove(runs->all + index, run + 1, (size_t)(runs->count - index) * sizeof *run);
}

// Of equals, the one that was saved longest ago.
static const SavedRun *lowest_of(const SavedRuns *runs) {
    const SavedRun *lowest = runs->all;
    for (const SavedRun *run = runs->all; run < runs->all + runs->count; run++) {
        lowest = standing_score(&run->standing) <= standing_score(&lowest->standing) ? run : lowest;
    }
    return lowest;
}

static void put_first(SavedRuns *runs, const SavedRun *run) {
    if (runs->count == SAVED_RUNS_KEPT) {
        take_out(runs, lowest_of(runs));
    }
    memmove(runs->all + 1, runs->all, (size_t)runs->count++ * sizeof *run);
    runs->all[0] = *run;
}

typedef struct Change {
    SavedRun *run;
    bool *overtaken;
} Change;

static void put(void *contents, const void *how) {
    SavedRuns *runs = contents;
    const Change *change = how;
    SavedRun *run = change->run;
    *change->overtaken = saved_runs_overtook(runs, run);
    if (*change->overtaken) {
        return;
    }
    while (!run->revision && (saved_runs_find(runs, run->began) || has_ended(runs, run->began))) {
        run->began++; // another began in the same second
    }
    run->revision++;
    const SavedRun *old = saved_runs_find(runs, run->began);
    if (old) {
        take_out(runs, old);
    }
    if (run->standing.lives) {
        put_first(runs, run);
    } else {
        memmove(runs->ended + 1, runs->ended, sizeof runs->ended - sizeof *runs->ended);
        runs->ended[0] = run->began;
    }
}

RunSaving saved_runs_save(SavedRuns *runs, SavedRun *run, const char *folder, Error *error) {
    const Store store = saved_runs_store(folder);
    bool overtaken = false;
    *runs = (SavedRuns){0};
    if (!store_update(&store, runs, put, &(Change){run, &overtaken}, error)) {
        saved_runs_load(runs, folder, &(Error){0}); // to learn whether it was written
    }
    if (overtaken) {
        return SAVING_OVERTAKEN;
    }
    const SavedRun *stored = saved_runs_find(runs, run->began);
    const bool done = stored ? stored->revision == run->revision : has_ended(runs, run->began);
    return done ? SAVING_DONE : SAVING_FAILED;
}
