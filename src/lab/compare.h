// Keeps the structures of broad phases up to date with a world, and checks that they agree.
#pragma once

#include "system/memory.h"

#include <carom/debug.h>

// A method that needs more checks or finds more pairs than this in one tick is left out.
#define COMPARE_CHECK_LIMIT UINT64_C(60000000)
#define COMPARE_PAIR_LIMIT UINT64_C(20000000)

// Their places among the built-in methods, and so among a session's methods.
enum { COMPARE_GRID, COMPARE_BRUTE };

// The most that are shown side by side.
enum { COMPARE_PAGE = 6 };

// One method, and how it did the last time that it ran.
typedef struct MethodStats {
    const carom_BroadMethod *method;
    carom_Broad *broad; // NULL until it has run
    carom_Search search;
    double debt;    // seconds spent beyond its share; it sits out until they are repaid
    bool warm;      // it ran on the last tick
    bool disagrees; // with the first method, on any tick so far
} MethodStats;

// One timed search, within the limits above and not its own. A method that fails counts as having
// given up.
void method_stats_search(MethodStats *stats, carom_SearchDef def);

// If the search of `now` that was just made was too brief for the clock, times it by repeating it.
void method_stats_retime(MethodStats *stats, carom_SearchDef before, carom_SearchDef now);

// Notes whether the two found the same pairs in their last searches, unless either gave up.
void method_stats_check(MethodStats *stats, const MethodStats *reference);

void method_stats_free(MethodStats *stats);

// Ready to use when zeroed.
typedef struct Comparison {
    ARRAY(MethodStats) methods; // the first is the one that the others must agree with
    MethodStats logger;         // see comparison_log_checks
} Comparison;

// The method's stats, which are added at the end if it has none yet.
MethodStats *comparison_add(Comparison *comparison, const carom_BroadMethod *method);

// The method must have been added.
const MethodStats *comparison_find(const Comparison *comparison, const carom_BroadMethod *method);

// The first of the COMPARE_PAGE methods that are shown beside this one.
size_t comparison_page(const Comparison *comparison, const carom_BroadMethod *method);

// Runs a method on the boxes of a new tick; with `whole_page`, those beside it and the first too.
void comparison_run(Comparison *comparison, const carom_BroadMethod *method, bool whole_page,
                    carom_SearchDef def);

// Whether a method has had more than its share of time. If so, it is taken to sit this tick out.
bool comparison_rest(Comparison *comparison, const carom_BroadMethod *method);

// Notes a tick on which none ran.
void comparison_skip(Comparison *comparison);

// Forgets debts and disagreements, as when the scene has changed.
void comparison_reset(Comparison *comparison);

// Lists the first 40,000 checks that a method makes, in the logger's search. Listing is slow,
// so it is kept apart from the searches that are timed.
void comparison_log_checks(Comparison *comparison, const carom_BroadMethod *method,
                           carom_SearchDef def);

void comparison_free(Comparison *comparison);
