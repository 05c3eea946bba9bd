#include "profile/saved_runs.h"

#include "game/state/tuning.h"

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
    for (int i = 0; i < SAVED_RUNS_ENDS_KEPT; i++) {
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

// ---- Merging

// It never falls as a run goes on.
static int stage_of(const Standing *standing) {
    return (WAIT_CHOICE + 1) * standing->sector + (int)standing->wait;
}

// Ships, less the extra ones that have been earned. It never rises as a run goes on.
static int64_t own_ships(const Standing *standing) {
    const int64_t score = standing_score(standing);
    return standing->lives -
           (score > standing->rewarded ? score : standing->rewarded) / EXTRA_SHIP_POINTS;
}

// Both may have been played since they parted, so their revisions do not say which is later.
static bool catch_up(SavedRun *run, const SavedRun *other) {
    const int lead = stage_of(&other->standing) - stage_of(&run->standing);
    const int64_t regained = own_ships(&other->standing) - own_ships(&run->standing);
    if (lead < 0 || (lead == 0 && regained >= 0) || regained >= other->standing.lives) {
        return false;
    }
    const int revision = run->revision + 1; // so a window that has the run open is overtaken
    *run = *other;
    run->revision = revision;
    run->standing.lives -= regained > 0 ? (int)regained : 0;
    return true;
}

static void merge_run(SavedRuns *runs, SavedRun run, RunsMerged *merged) {
    const SavedRun *own = saved_runs_find(runs, run.began);
    while (own && own->setup.seed != run.setup.seed) { // another began in the same second
        own = saved_runs_find(runs, ++run.began);
    }
    if (own) {
        merged->taken += catch_up(&runs->all[own - runs->all], &run);
    } else if (has_ended(runs, run.began)) {
        merged->ended++;
    } else if (runs->count == SAVED_RUNS_KEPT) {
        merged->no_room++;
    } else {
        runs->all[runs->count++] = run;
        merged->taken++;
    }
}

RunsMerged saved_runs_merge(SavedRuns *runs, const SavedRuns *other) {
    RunsMerged merged = {0};
    for (int i = 0; i < other->count; i++) {
        merge_run(runs, other->all[i], &merged);
    }
    // A run that is saved here stays, since it may have been ended there only to be rid of a copy.
    int count = 0;
    while (count < SAVED_RUNS_ENDS_KEPT && runs->ended[count]) {
        count++;
    }
    for (int i = 0; count < SAVED_RUNS_ENDS_KEPT && i < SAVED_RUNS_ENDS_KEPT; i++) {
        if (!has_ended(runs, other->ended[i]) && !saved_runs_find(runs, other->ended[i])) {
            runs->ended[count++] = other->ended[i];
        }
    }
    return merged;
}
