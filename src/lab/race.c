#include "lab/race.h"

#include "system/clock.h"
#include "base/hash.h"

#define SHARE_SECONDS 0.0015 // of each tick, for each lane
#define RETRY_SECONDS 1.0    // of debt for giving up: about ten seconds' wait

enum { PAIR_LIMIT = 20000000, LOGGED_CHECKS = 3000 };

void runner_run(Runner *runner, BroadKind kind, const BoundsList *boxes, double cell_size,
                uint64_t check_limit) {
    Broad *broad = &runner->broad;
    broad_select(broad, kind);
    broad->cell_size = cell_size;
    broad->check_limit = check_limit;
    broad->pair_limit = PAIR_LIMIT;
    const double started = clock_seconds();
    broad_build(broad, boxes);
    runner->gave_up = !broad_find_pairs(broad, &runner->pairs);
    runner->seconds = clock_seconds() - started;
    runner->signature = 0;
    ARRAY_EACH (const Pair, pair, &runner->pairs) {
        const uint64_t low = pair->a < pair->b ? pair->a : pair->b;
        runner->signature += hash_scramble(low << 32U | (pair->a ^ pair->b));
    }
}

void runner_free(Runner *runner) {
    broad_free(&runner->broad);
    array_free(&runner->pairs);
}

// A lane that has sat out runs twice in a row, and only the second is timed: it would be unfair to
// time a method that mends last tick's structure when that structure is stale.
static bool run_lane(Lane *lane, BroadKind kind, const BoundsList *boxes, double cell_size) {
    lane->debt = real_max(lane->debt - SHARE_SECONDS, -4 * SHARE_SECONDS);
    if (lane->debt > 0 && kind != BROAD_GRID) {
        lane->warm = false;
        lane->sampled = true;
        return false;
    }
    array_copy(&lane->boxes, boxes);
    runner_run(&lane->runner, kind, &lane->boxes, cell_size, RACE_CHECK_LIMIT);
    if (lane->runner.gave_up) {
        lane->debt = RETRY_SECONDS;
    } else if (lane->warm) {
        series_add(&lane->milliseconds, 1000 * lane->runner.seconds);
        lane->sampled = lane->sampled && lane->runner.seconds > SHARE_SECONDS;
        lane->debt += 2 * lane->runner.seconds;
    }
    lane->warm = !lane->runner.gave_up;
    return lane->warm;
}

// The grid comes first and never sits out, so there is always something to compare with.
void race_run(Race *race, unsigned entrants, const BoundsList *boxes, double cell_size) {
    const Lane *grid = &race->lanes[BROAD_GRID];
    for (unsigned kind = 0; kind < BROAD_KINDS; kind++) {
        Lane *lane = &race->lanes[kind];
        if (!(entrants >> kind & 1U)) {
            lane->warm = false;
        } else if (run_lane(lane, (BroadKind)kind, boxes, cell_size) && grid->warm) {
            lane->disagrees = lane->disagrees || lane->runner.signature != grid->runner.signature ||
                              lane->runner.pairs.count != grid->runner.pairs.count;
        }
    }
}

void race_reset(Race *race) {
    for (Lane *lane = race->lanes; lane < race->lanes + BROAD_KINDS; lane++) {
        *lane = (Lane){.runner = lane->runner, .boxes = lane->boxes};
    }
}

void race_log_checks(Race *race, BroadKind kind) {
    Broad spy = race->lanes[kind].runner.broad;
    PairList found = {0};
    race->checks_made.count = 0;
    if (spy.state) {
        spy.checks = 0;
        spy.check_limit = LOGGED_CHECKS;
        spy.check_log = &race->checks_made;
        broad_find_pairs(&spy, &found);
    }
    race->checks_made.count = (size_t)real_min((double)race->checks_made.count, LOGGED_CHECKS);
    array_free(&found);
}

void race_free(Race *race) {
    for (Lane *lane = race->lanes; lane < race->lanes + BROAD_KINDS; lane++) {
        runner_free(&lane->runner);
        array_free(&lane->boxes);
    }
    array_free(&race->checks_made);
}
