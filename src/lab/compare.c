#include "lab/compare.h"

#include "base/vec2.h"
#include "lab/stopwatch.h"
#include "system/clock.h"

#include <assert.h>

#define SHARE_SECONDS 0.0015 // of each tick, for each entrant
#define RETRY_SECONDS 1.0    // of debt for giving up: about ten seconds' wait

enum { LOGGED_CHECKS = 3000, RETIME_EVERY = 24 };

static void search(Entrant *entrant, const carom_SearchDef *def) {
    if (!entrant->broad) {
        entrant->broad = carom_broad_create(entrant->method, NULL, NULL);
    }
    if (!entrant->broad || !carom_broad_search(entrant->broad, def, &entrant->search, NULL)) {
        carom_broad_destroy(entrant->broad);
        entrant->broad = NULL;
        entrant->search = (carom_Search){.gave_up = true};
    }
}

typedef struct Rerun {
    Entrant *entrant;
    carom_SearchDef before, now;
} Rerun;

// Alternates between the boxes of two ticks, so that a method which updates its structure has its
// usual work to do.
static void search_to_and_fro(void *context) {
    Rerun *rerun = context;
    search(rerun->entrant, &rerun->before);
    search(rerun->entrant, &rerun->now);
}

// Repeating takes several steps of the clock, so it is done only now and then.
static void retime(Entrant *entrant, carom_SearchDef def) {
    Retiming *retiming = &entrant->retiming;
    if (retiming->boxes.count && retiming->searches++ % RETIME_EVERY == 0) {
        def.clock = NULL;
        Rerun rerun = {entrant, def, def};
        rerun.before.boxes = (carom_Aabbs){retiming->boxes.items, retiming->boxes.count};
        rerun.before.world = retiming->boxes.count == def.boxes.count ? def.world : NULL;
        retiming->seconds = stopwatch_repeat(stopwatch_usual(), search_to_and_fro, &rerun) / 2;
    }
    array_copy(&retiming->boxes, &def.boxes);
    entrant->search.seconds = retiming->seconds > 0 ? retiming->seconds : entrant->search.seconds;
}

void entrant_search(Entrant *entrant, carom_SearchDef def) {
    def.check_limit = COMPARE_CHECK_LIMIT;
    def.pair_limit = COMPARE_PAIR_LIMIT;
    def.clock = clock_seconds;
    search(entrant, &def);
    if (!entrant->search.gave_up &&
        stopwatch_is_too_brief(stopwatch_usual(), entrant->search.seconds)) {
        retime(entrant, def);
    }
}

void entrant_free(Entrant *entrant) {
    carom_broad_destroy(entrant->broad);
    entrant->broad = NULL;
    entrant->search = (carom_Search){0};
    array_free(&entrant->retiming.boxes);
    entrant->retiming = (Retiming){0};
}

// The count of entrants if it has not been entered.
static size_t index_of(const Comparison *comparison, const carom_BroadMethod *method) {
    size_t index = 0;
    while (index < comparison->entrants.count &&
           comparison->entrants.items[index].method != method) {
        index++;
    }
    return index;
}

Entrant *comparison_enter(Comparison *comparison, const carom_BroadMethod *method) {
    const size_t index = index_of(comparison, method);
    if (index == comparison->entrants.count) {
        array_push(&comparison->entrants, (Entrant){.method = method});
    }
    return &comparison->entrants.items[index];
}

const Entrant *comparison_find(const Comparison *comparison, const carom_BroadMethod *method) {
    const size_t index = index_of(comparison, method);
    assert(index < comparison->entrants.count);
    return &comparison->entrants.items[index];
}

// An entrant that has sat out runs twice in a row, and only the second is timed: it would be unfair
// to time a method that mends last tick's structure when that structure is stale.
static bool take_turn(Entrant *entrant, bool may_sit_out, carom_SearchDef def) {
    entrant->debt = real_max(entrant->debt - SHARE_SECONDS, -4 * SHARE_SECONDS);
    if (entrant->debt > 0 && may_sit_out) {
        entrant->sampled = true;
        return false;
    }
    entrant_search(entrant, def);
    const carom_Search *result = &entrant->search;
    if (result->gave_up) {
        entrant->debt = RETRY_SECONDS;
    } else if (entrant->warm) {
        series_add(&entrant->milliseconds, 1000 * result->seconds);
        entrant->sampled = entrant->sampled && result->seconds > SHARE_SECONDS;
        entrant->debt += 2 * result->seconds;
    }
    return !result->gave_up;
}

// The first never sits out, so there is always something to compare with.
void comparison_run(Comparison *comparison, const carom_BroadMethod *only, carom_SearchDef def) {
    const Entrant *first = comparison->entrants.items;
    ARRAY_EACH (Entrant, entrant, &comparison->entrants) {
        entrant->warm =
            (!only || entrant->method == only) && take_turn(entrant, entrant != first, def);
        if (entrant->warm && first->warm) {
            entrant->disagrees |= entrant->search.signature != first->search.signature ||
                                  entrant->search.pairs.count != first->search.pairs.count;
        }
    }
}

bool comparison_rest(Comparison *comparison, const carom_BroadMethod *method) {
    Entrant *entrant = comparison_enter(comparison, method);
    const bool rests = entrant->debt > SHARE_SECONDS;
    entrant->debt -= rests ? SHARE_SECONDS : 0;
    return rests;
}

void comparison_skip(Comparison *comparison) {
    ARRAY_EACH (Entrant, entrant, &comparison->entrants) {
        entrant->warm = false;
    }
}

void comparison_reset(Comparison *comparison) {
    ARRAY_EACH (Entrant, entrant, &comparison->entrants) {
        array_free(&entrant->retiming.boxes);
        *entrant = (Entrant){
            .method = entrant->method, .broad = entrant->broad, .search = entrant->search};
    }
}

void comparison_log_checks(Comparison *comparison, const carom_BroadMethod *method,
                           carom_SearchDef def) {
    Entrant *logger = &comparison->logger;
    if (logger->method != method) {
        entrant_free(logger);
        logger->method = method;
    }
    def.check_limit = def.log_limit = LOGGED_CHECKS;
    search(logger, &def);
}

void comparison_free(Comparison *comparison) {
    ARRAY_EACH (Entrant, entrant, &comparison->entrants) {
        entrant_free(entrant);
    }
    array_free(&comparison->entrants);
    entrant_free(&comparison->logger);
}
