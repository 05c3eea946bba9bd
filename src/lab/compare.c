#include "lab/compare.h"

#include "base/vec2.h"
#include "lab/stopwatch.h"
#include "system/clock.h"

#include <assert.h>

#define SHARE_SECONDS 0.0015 // of each tick, for each method
#define RETRY_SECONDS 1.0    // of debt for giving up: about ten seconds' wait

enum { LOGGED_CHECKS = 3000, RETIME_EVERY = 24 };

static void search(MethodStats *stats, const carom_SearchDef *def) {
    if (!stats->broad) {
        stats->broad = carom_broad_create(stats->method, NULL, NULL);
    }
    if (!stats->broad || !carom_broad_search(stats->broad, def, &stats->search, NULL)) {
        carom_broad_destroy(stats->broad);
        stats->broad = NULL;
        stats->search = (carom_Search){.gave_up = true};
    }
}

typedef struct Rerun {
    MethodStats *stats;
    carom_SearchDef before, now;
} Rerun;

// Alternates between the boxes of two ticks, so that a method which updates its structure has its
// usual work to do.
static void search_to_and_fro(void *context) {
    Rerun *rerun = context;
    search(rerun->stats, &rerun->before);
    search(rerun->stats, &rerun->now);
}

// Repeating takes several steps of the clock, so it is done only now and then.
static void retime(MethodStats *stats, carom_SearchDef def) {
    Retiming *retiming = &stats->retiming;
    if (retiming->boxes.count && retiming->searches++ % RETIME_EVERY == 0) {
        def.clock = NULL;
        Rerun rerun = {stats, def, def};
        rerun.before.boxes = (carom_Aabbs){retiming->boxes.items, retiming->boxes.count};
        rerun.before.world = retiming->boxes.count == def.boxes.count ? def.world : NULL;
        retiming->seconds = stopwatch_repeat(stopwatch_usual(), search_to_and_fro, &rerun) / 2;
    }
    array_copy(&retiming->boxes, &def.boxes);
    stats->search.seconds = retiming->seconds > 0 ? retiming->seconds : stats->search.seconds;
}

void method_stats_search(MethodStats *stats, carom_SearchDef def) {
    def.check_limit = COMPARE_CHECK_LIMIT;
    def.pair_limit = COMPARE_PAIR_LIMIT;
    def.clock = clock_seconds;
    search(stats, &def);
    if (!stats->search.gave_up &&
        stopwatch_is_too_brief(stopwatch_usual(), stats->search.seconds)) {
        retime(stats, def);
    }
}

void method_stats_free(MethodStats *stats) {
    carom_broad_destroy(stats->broad);
    stats->broad = NULL;
    stats->search = (carom_Search){0};
    array_free(&stats->retiming.boxes);
    stats->retiming = (Retiming){0};
}

// The count of methods if it has not been added.
static size_t index_of(const Comparison *comparison, const carom_BroadMethod *method) {
    size_t index = 0;
    while (index < comparison->methods.count && comparison->methods.items[index].method != method) {
        index++;
    }
    return index;
}

MethodStats *comparison_add(Comparison *comparison, const carom_BroadMethod *method) {
    const size_t index = index_of(comparison, method);
    if (index == comparison->methods.count) {
        array_push(&comparison->methods, (MethodStats){.method = method});
    }
    return &comparison->methods.items[index];
}

const MethodStats *comparison_find(const Comparison *comparison, const carom_BroadMethod *method) {
    const size_t index = index_of(comparison, method);
    assert(index < comparison->methods.count);
    return &comparison->methods.items[index];
}

// A method that has sat out runs twice in a row, and only the second is timed: it would be unfair
// to time a method that mends last tick's structure when that structure is stale.
static bool take_turn(MethodStats *stats, bool may_sit_out, carom_SearchDef def) {
    stats->debt = real_max(stats->debt - SHARE_SECONDS, -4 * SHARE_SECONDS);
    if (stats->debt > 0 && may_sit_out) {
        stats->sampled = true;
        return false;
    }
    method_stats_search(stats, def);
    const carom_Search *result = &stats->search;
    if (result->gave_up) {
        stats->debt = RETRY_SECONDS;
    } else if (stats->warm) {
        series_add(&stats->milliseconds, 1000 * result->seconds);
        stats->sampled = stats->sampled && result->seconds > SHARE_SECONDS;
        stats->debt += 2 * result->seconds;
    }
    return !result->gave_up;
}

// The first never sits out, so there is always something to compare with.
void comparison_run(Comparison *comparison, const carom_BroadMethod *only, carom_SearchDef def) {
    const MethodStats *first = comparison->methods.items;
    ARRAY_EACH (MethodStats, stats, &comparison->methods) {
        stats->warm = (!only || stats->method == only) && take_turn(stats, stats != first, def);
        if (stats->warm && first->warm) {
            stats->disagrees |= stats->search.signature != first->search.signature ||
                                stats->search.pairs.count != first->search.pairs.count;
        }
    }
}

bool comparison_rest(Comparison *comparison, const carom_BroadMethod *method) {
    MethodStats *stats = comparison_add(comparison, method);
    const bool rests = stats->debt > SHARE_SECONDS;
    stats->debt -= rests ? SHARE_SECONDS : 0;
    return rests;
}

void comparison_skip(Comparison *comparison) {
    ARRAY_EACH (MethodStats, stats, &comparison->methods) {
        stats->warm = false;
    }
}

void comparison_reset(Comparison *comparison) {
    ARRAY_EACH (MethodStats, stats, &comparison->methods) {
        array_free(&stats->retiming.boxes);
        *stats =
            (MethodStats){.method = stats->method, .broad = stats->broad, .search = stats->search};
    }
}

void comparison_log_checks(Comparison *comparison, const carom_BroadMethod *method,
                           carom_SearchDef def) {
    MethodStats *logger = &comparison->logger;
    if (logger->method != method) {
        method_stats_free(logger);
        logger->method = method;
    }
    def.check_limit = def.log_limit = LOGGED_CHECKS;
    search(logger, &def);
}

void comparison_free(Comparison *comparison) {
    ARRAY_EACH (MethodStats, stats, &comparison->methods) {
        method_stats_free(stats);
    }
    array_free(&comparison->methods);
    method_stats_free(&comparison->logger);
}
