// The runs that can be continued. Each has a place of its own, so a new one replaces none.
#pragma once

#include "game/modes/run/standing.h"
#include "profile/store.h"

// When there are more, the one with the lowest score makes way.
enum { SAVED_RUNS_KEPT = 10 };
enum { SAVED_RUNS_ENDS_KEPT = 1000 };

typedef struct SavedRun {
    int64_t began; // seconds since 1970. No two are alike, so it names the run, and its score.
    int revision;  // how many times it has been saved
    int edition;   // of its board's rules when it began
    GameSetup setup;
    Standing standing;
} SavedRun;

typedef struct SavedRuns {
    SavedRun all[SAVED_RUNS_KEPT]; // the one that was saved last comes first
    int count;
    // When the latest runs to end began, or 0. Another copy of the program may have one open, or a
    // backup may hold it, and neither must bring it back.
    int64_t ended[SAVED_RUNS_ENDS_KEPT];
} SavedRuns;

Store saved_runs_store(const char *folder);

// This and saved_runs_save take in what other copies have saved. False means that the user should
// be told something.
bool saved_runs_load(SavedRuns *runs, const char *folder, Error *error);

// NULL if there is none.
const SavedRun *saved_runs_find(const SavedRuns *runs, int64_t began);

// Whether another copy has gone on with this run, or ended it, since this revision.
bool saved_runs_overtook(const SavedRuns *runs, const SavedRun *run);

typedef enum RunSaving {
    SAVING_DONE,
    SAVING_FAILED,
    SAVING_OVERTAKEN, // so nothing was changed
} RunSaving;

// Saves the run as its next revision, or ends it if it has no ships. The error is left alone unless
// the user should be told something, which a save that is done may be too.
RunSaving saved_runs_save(SavedRuns *runs, SavedRun *run, const char *folder, Error *error);

typedef struct RunsMerged {
    int taken;   // new here, or further on
    int ended;   // left out, since they have ended here
    int no_room; // left out, since none makes way for them
} RunsMerged;

// Never removes a run, revives one, or gives back a ship that one has lost.
RunsMerged saved_runs_merge(SavedRuns *runs, const SavedRuns *other);
