#include "lab/race.h"

#include "lab/stopwatch.h"
#include "system/clock.h"
#include "system/methods.h"

#define SHARE 0.06         // of real time
#define SLICE 0.001        // s of work in a frame, or one search if that is longer
#define FIRST_SLICE 0.008  // the same, while someone is waiting for the results
#define LEAST_HEAT_GAP 0.1 // s
#define READING_TIME 0.5   // s for which results stay
#define NOISE 1.05         // a ratio of times that is too small to show
#define OTHER_SCENE 1.1    // a ratio of counts of boxes, beyond which old times say nothing

enum { MEDIAN_OF = 15, HEATS_MISSED = 20 };

static bool is_within(double a, double b, double ratio) {
    return a <= ratio * b && b <= ratio * a;
}

static void free_entries(Race *race) {
    ARRAY_EACH (RaceEntry, entry, &race->entries) {
        method_stats_free(&entry->stats);
    }
    array_free(&race->entries);
    array_free(&race->order);
}

static void enter_methods(Race *race) {
    free_entries(race);
    for (size_t i = 0; i < methods_count(); i++) {
        array_push(&race->entries, (RaceEntry){.stats.method = methods_at(i)});
        array_push(&race->order, i);
    }
    race->revision = methods_revision();
    race->has_results = race->heat.under_way = false;
}

static void forget_times(Race *race, carom_SearchDef def) {
    race->timed = (carom_SearchDef){.boxes.count = def.boxes.count, .cell_size = def.cell_size};
    race->age = INFINITY;
    ARRAY_EACH (RaceEntry, entry, &race->entries) {
        entry->milliseconds.added = 0;
        entry->heats_to_miss = 0;
    }
}

static void begin_heat(Race *race, carom_SearchDef def, uint64_t tick, double seconds) {
    struct Heat *heat = &race->heat;
    if (def.cell_size != race->timed.cell_size ||
        !is_within((double)def.boxes.count, (double)race->timed.boxes.count, OTHER_SCENE)) {
        forget_times(race, def);
    }
    heat->under_way = heat->latest = carom_world_copy(&heat->world, def.world, NULL);
    if (heat->under_way) {
        heat->def = boxes_search_of(heat->world, seconds, def.cell_size);
        heat->tick = tick;
        heat->next = 0;
        heat->warm = false;
        array_copy(&heat->before, &race->last_boxes);
    }
}

void race_offer(Race *race, carom_SearchDef def, uint64_t tick, double seconds, bool at_once) {
    if (!race->entries.count || race->revision != methods_revision()) {
        enter_methods(race);
    }
    if (race->last_boxes.count != def.boxes.count) {
        array_copy(&race->last_boxes, &def.boxes);
    }
    race->heat.latest = false;
    if (def.world && (at_once || (!race->heat.under_way && race->debt <= 0))) {
        const double started = clock_seconds();
        begin_heat(race, def, tick, seconds);
        race->debt = at_once ? 0 : SHARE * LEAST_HEAT_GAP + clock_seconds() - started;
        race->age = at_once ? INFINITY : race->age;
    }
    array_copy(&race->last_boxes, &def.boxes);
}

// Each method first searches the tick before: one that mends last tick's structure must
// have a fresh one to mend. Returns whether the entry's turn is over.
static bool take_turn(struct Heat *heat, RaceEntry *entry) {
    MethodStats *stats = &entry->stats;
    carom_SearchDef before = heat->def;
    before.boxes = (carom_Aabbs){heat->before.items, heat->before.count};
    if (entry->heats_to_miss > 0) {
        entry->heats_to_miss--;
        return true;
    }
    method_stats_search(stats, heat->warm ? heat->def : before);
    if (stats->search.gave_up) {
        entry->heats_to_miss = HEATS_MISSED;
    } else if (heat->warm) {
        method_stats_retime(stats, before, heat->def);
        // The first search is never the easier one, so if it was quicker the second was
        // interrupted.
        const bool usable = !stopwatch_is_too_brief(stopwatch_usual(), heat->warm_seconds);
        series_add(&entry->milliseconds,
                   1000 * real_min(stats->search.seconds, usable ? heat->warm_seconds : INFINITY));
    }
    heat->warm_seconds = stats->search.seconds;
    heat->warm = !heat->warm && !stats->search.gave_up;
    return !heat->warm;
}

static double recent_median(const Series *series) {
    double times[MEDIAN_OF];
    size_t count = 0;
    for (; count < MEDIAN_OF && count < series_count(series); count++) {
        times[count] = series_at(series, count);
    }
    return stats_of(times, count).p50;
}

static void publish(Race *race) {
    ARRAY_EACH (RaceEntry, entry, &race->entries) {
        const carom_Search *search = &entry->stats.search;
        const double shown = entry->result.milliseconds;
        // Every check of brute force costs the same, and their number is known.
        const bool estimated = entry->stats.method == methods_at(COMPARE_BRUTE) &&
                               search->gave_up && search->checks >= COMPARE_CHECK_LIMIT;
        const double bodies = (double)search->boxes.count;
        const double whole = estimated ? bodies * (bodies - 1) / 2 / (double)search->checks : 1;
        const double time =
            search->gave_up ? 1000 * search->seconds * whole : recent_median(&entry->milliseconds);
        entry->result = (RaceResult){.milliseconds = is_within(time, shown, NOISE) ? shown : time,
                                     .checks = search->checks,
                                     .pairs = search->pairs.count,
                                     .bytes = search->bytes,
                                     .gave_up = search->gave_up,
                                     .estimated = estimated,
                                     .disagrees = entry->stats.disagrees};
    }
    race->has_results = true;
    race->tick = race->heat.tick;
    race->bodies = race->heat.def.boxes.count;
    race->age = 0;
    race_rank(race);
}

static void end_heat(Race *race) {
    race->heat.under_way = false;
    ARRAY_EACH (RaceEntry, entry, &race->entries) {
        method_stats_check(&entry->stats, &race->entries.items[0].stats);
    }
    if (race->age >= READING_TIME || !race->has_results) {
        publish(race);
    }
}

// A frozen world offers no more ticks, so its heat is run again until the times are sure.
static void repeat_heat(Race *race) {
    const size_t timings = race->entries.items[0].milliseconds.added;
    if (!race->heat.under_way && race->heat.latest && race->debt <= 0 && timings &&
        timings < MEDIAN_OF) {
        race->heat.under_way = true;
        race->heat.next = 0;
        race->debt = SHARE * LEAST_HEAT_GAP;
    }
}

void race_update(Race *race, double seconds) {
    struct Heat *heat = &race->heat;
    if (!race->entries.count) {
        return;
    }
    repeat_heat(race);
    const bool awaited = !race->has_results || race->age == INFINITY;
    race->age += seconds;
    race->debt = real_max(race->debt - SHARE * seconds, 0);
    if (!heat->under_way || (race->debt > 0 && !awaited)) {
        return;
    }
    const double started = clock_seconds();
    while (heat->next < race->entries.count &&
           clock_seconds() - started < (awaited ? FIRST_SLICE : SLICE)) {
        heat->next += take_turn(heat, &race->entries.items[heat->next]);
    }
    race->debt += awaited ? 0 : clock_seconds() - started;
    if (heat->next == race->entries.count) {
        end_heat(race);
    }
}

// Ranking

static bool goes_before(const RaceResult *a, const RaceResult *b) {
    if (race_finished(a) != race_finished(b)) {
        return race_finished(a);
    }
    return a->gave_up != b->gave_up ? b->gave_up : !a->gave_up && a->milliseconds < b->milliseconds;
}

// An insertion sort, so that equals keep their places. A lead that is only noise counts as equal,
// or two close methods would swap for ever.
static void sort(Race *race) {
    size_t *order = race->order.items;
    for (size_t i = 1; i < race->order.count; i++) {
        const size_t moving = order[i];
        RaceResult *result = &race->entries.items[moving].result;
        size_t place = i;
        for (; place > 0; place--) {
            const RaceResult *above = &race->entries.items[order[place - 1]].result;
            if (!goes_before(result, above)) {
                break;
            }
            if (race_finished(above) &&
                is_within(result->milliseconds, above->milliseconds, NOISE)) {
                result->milliseconds = above->milliseconds;
                break;
            }
            order[place] = order[place - 1];
        }
        order[place] = moving;
    }
}

// The least of 1, 2, 4, 6 and 10 times a power of ten that is not under the value.
static double round_up(double value) {
    const double power = pow(10, floor(log10(value)));
    const double digit = value / power;
    return power * (digit <= 1 ? 1 : digit <= 6 ? 2 * ceil(digit / 2) : 10);
}

void race_rank(Race *race) {
    if (!race->held) {
        sort(race);
    }
    double longest = 1e-5;
    ARRAY_EACH (const RaceEntry, entry, &race->entries) {
        longest = real_max(longest, entry->result.gave_up ? 0 : entry->result.milliseconds);
    }
    if (longest > race->scale || longest < 0.4 * race->scale) {
        race->scale = round_up(RACE_TIE * longest);
    }
}

const RaceEntry *race_fastest(const Race *race, const RaceEntry *except) {
    const RaceEntry *fastest = NULL;
    ARRAY_EACH (const size_t, index, &race->order) {
        const RaceEntry *entry = &race->entries.items[*index];
        if (race->has_results && entry != except && race_finished(&entry->result) &&
            (!fastest || entry->result.milliseconds < fastest->result.milliseconds)) {
            fastest = entry;
        }
    }
    return fastest;
}

const RaceEntry *race_find(const Race *race, const carom_BroadMethod *method) {
    ARRAY_EACH (const RaceEntry, entry, &race->entries) {
        if (race->has_results && entry->stats.method == method) {
            return entry;
        }
    }
    return NULL;
}

void race_free(Race *race) {
    free_entries(race);
    carom_world_destroy(race->heat.world);
    array_free(&race->heat.before);
    array_free(&race->last_boxes);
    *race = (Race){0};
}
