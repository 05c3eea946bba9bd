// Times every broad phase on the same boxes, and ranks them.
//
// A *heat* takes a copy of one tick, and has each method search it. That is spread over frames, so
// a race costs the same share of the time whatever the bodies and however many the methods.
#pragma once

#include "lab/boxes.h"
#include "lab/compare.h"
#include "lab/series.h"

// Two times that differ by less than this ratio are a tie.
#define RACE_TIE 1.1

typedef struct RaceResult {
    double milliseconds; // the median of the last heats; if it gave up, how long that took
    uint64_t checks, pairs;
    size_t bytes;
    bool gave_up;
    bool estimated; // it gave up, but its time is for the whole search
    bool disagrees; // with the first method, in any heat so far
} RaceResult;

typedef struct RaceEntry {
    MethodStats stats; // of its latest search
    Series milliseconds;
    int heats_to_miss; // since it gave up
    RaceResult result;
} RaceEntry;

// Ready to use when zeroed.
typedef struct Race {
    ARRAY(RaceEntry) entries; // in the order of methods_at
    unsigned revision;        // of those methods

    // What is shown. It changes all at once, and no faster than it can be read.
    bool has_results;
    uint64_t tick;       // that every count is of
    size_t bodies;       // in that tick's search
    ARRAY(size_t) order; // of the entries, fastest first
    double scale;        // ms: a round number that no finisher's time is over
    double age;          // s since the results changed
    bool held;           // the order must stay, since someone is about to pick from it

    struct Heat {
        carom_World *world;
        AabbArray before; // the boxes of the tick before
        carom_SearchDef def;
        uint64_t tick;
        size_t next;         // entry to run
        bool warm;           // that entry has searched `before`
        double warm_seconds; // which took this long
        bool under_way;
        bool latest; // no tick has been offered since
    } heat;
    AabbArray last_boxes;  // that were offered
    carom_SearchDef timed; // the count of boxes and the cell size that the times are for
    double debt;           // s: it waits until this is repaid
} Race;

// Offers the search with which a tick begins. It starts a heat if one is due, or else if `at_once`,
// which also shows the results as soon as there are any.
void race_offer(Race *race, carom_SearchDef def, uint64_t tick, double seconds, bool at_once);

// Lets real time pass, and does its share of the work.
void race_update(Race *race, double seconds);

// Sorts the results, and fits the scale to them.
void race_rank(Race *race);

// A method that gave up or found the wrong pairs has no place in the ranking.
static inline bool race_finished(const RaceResult *result) {
    return !result->gave_up && !result->disagrees;
}

// The fastest to finish, leaving out `except`, which may be NULL. NULL if there is none.
const RaceEntry *race_fastest(const Race *race, const RaceEntry *except);

// NULL until there are results for the method.
const RaceEntry *race_find(const Race *race, const carom_BroadMethod *method);

void race_free(Race *race);
