#include "lab/compare.h"

#include "base/vec2.h"
#include "lab/stopwatch.h"
#include "system/clock.h"

#include <assert.h>

#define SHARE_SECONDS 0.0015 // of each tick, for each method
#define RETRY_SECONDS 1.0    // of debt for giving up: about ten seconds' wait

enum { LOGGED_CHECKS = 40000 };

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

void method_stats_retime(MethodStats *stats, carom_SearchDef before, carom_SearchDef now) {
    if (!stats->search.gave_up &&
        stopwatch_is_too_brief(stopwatch_usual(), stats->search.seconds)) {
        const carom_Search first = stats->search;
        Rerun rerun = {stats, before, now};
        const double seconds = stopwatch_repeat(stopwatch_usual(), search_to_and_fro, &rerun);
        stats->search.seconds = seconds / 2;
        stats->search.checks = first.checks;
    }
}

void method_stats_search(MethodStats *stats, carom_SearchDef def) {
    def.check_limit = COMPARE_CHECK_LIMIT;
    def.pair_limit = COMPARE_PAIR_LIMIT;
    def.clock = clock_seconds;
    search(stats, &def);
}

void method_stats_check(MethodStats *stats, const MethodStats *reference) {
    const carom_Search *ours = &stats->search;
    const carom_Search *theirs = &reference->search;
    stats->disagrees |=
        !ours->gave_up && !theirs->gave_up &&
        (ours->signature != theirs->signature || ours->pairs.count != theirs->pairs.count);
}

void method_stats_free(MethodStats *stats) {
    carom_broad_destroy(stats->broad);
    stats->broad = NULL;
    stats->search = (carom_Search){0};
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

size_t comparison_page(const Comparison *comparison, const carom_BroadMethod *method) {
    const size_t count = comparison->methods.count;
    const size_t first = index_of(comparison, method) / COMPARE_PAGE * COMPARE_PAGE;
    return first + COMPARE_PAGE <= count ? first : count > COMPARE_PAGE ? count - COMPARE_PAGE : 0;
}

static bool take_turn(MethodStats *stats, bool may_sit_out, carom_SearchDef def) {
    stats->debt = real_max(stats->debt - SHARE_SECONDS, -4 * SHARE_SECONDS);
    if (stats->debt > 0 && may_sit_out) {
        return false;
    }
    method_stats_search(stats, def);
    stats->debt = stats->search.gave_up ? RETRY_SECONDS : stats->debt + 2 * stats->search.seconds;
    return !stats->search.gave_up;
}

// The first never sits out, so there is always something to compare with.
void comparison_run(Comparison *comparison, const carom_BroadMethod *method, bool whole_page,
                    carom_SearchDef def) {
    const size_t page = comparison_page(comparison, method);
    MethodStats *methods = comparison->methods.items;
    for (size_t i = 0; i < comparison->methods.count; i++) {
        const bool wanted = whole_page ? i == 0 || (i >= page && i < page + COMPARE_PAGE)
                                       : methods[i].method == method;
        methods[i].warm = wanted && take_turn(&methods[i], i > 0, def);
        if (methods[i].warm && methods[0].warm) {
            method_stats_check(&methods[i], &methods[0]);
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
