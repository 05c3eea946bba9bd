// carom compare: runs a scene under each broad phase, and sets the measurements side by side.

#include "lab/compare.h"
#include "base/hash.h"
#include "base/number.h"
#include "cli/commands.h"
#include "cli/progress.h"
#include "lab/mismatch.h"
#include "system/clock.h"
#include "system/methods.h"
#include "system/scenes.h"
#include "system/tally.h"

#include <inttypes.h>

// As in the lab's panel, these measure building the structure and finding all pairs. `tick` times
// the whole tick.
typedef struct Result {
    const carom_BroadMethod *method;
    bool left_out;
    Stats broad, tick;           // ms
    double boxes, checks, pairs; // of the search, in the average tick
    double tick_checks, tick_pairs;
    size_t memory;      // the most
    uint64_t signature; // of every tick's pairs
    uint64_t hash;
    bool agrees;
} Result;

typedef ARRAY(Result) Results;

typedef struct ComparisonRun {
    const Options *options;
    const carom_World *start;
    Progress progress;
    Results results; // the first is the default method's, which the rest are checked against
} ComparisonRun;

// One method's run. A search of its own, before each tick, times the method apart from the rest.
typedef struct Trial {
    carom_World *world;
    carom_Broad *broad;
    Tally search_ms, tick_ms;
} Trial;

static bool time_search(Trial *trial, const Options *options, Result *result, Error *error) {
    const bool is_default = result->method == carom_broad_method(0);
    carom_SearchDef def = {.cell_size = options->view.cell_size,
                           .check_limit = is_default ? 0 : COMPARE_CHECK_LIMIT,
                           .pair_limit = COMPARE_PAIR_LIMIT,
                           .clock = clock_seconds,
                           .world = trial->world};
    carom_Search search;
    if (!carom_world_active_boxes(trial->world, 1 / view_options_hz(&options->view), &def.boxes,
                                  error) ||
        !carom_broad_search(trial->broad, &def, &search, error)) {
        return false;
    }
    tally_add(&trial->search_ms, 1000 * search.seconds);
    result->left_out = search.gave_up && !is_default;
    result->boxes += (double)search.boxes.count / options->steps;
    result->checks += (double)search.checks / options->steps;
    result->pairs += (double)search.pairs.count / options->steps;
    result->memory = search.bytes; // it never shrinks
    result->signature = hash_integer(result->signature, search.signature);
    return true;
}

static bool time_tick(Trial *trial, const Options *options, Result *result, Error *error) {
    const double started = clock_seconds();
    const bool stepped = carom_step(trial->world, 1 / view_options_hz(&options->view), error);
    tally_add(&trial->tick_ms, 1000 * (clock_seconds() - started));
    const carom_Stats stats = carom_world_stats(trial->world);
    result->tick_checks += (double)stats.checks / options->steps;
    result->tick_pairs += (double)stats.pairs / options->steps;
    return stepped;
}

static bool run_trial(ComparisonRun *comparison, Trial *trial, Result *result, Error *error) {
    const Options *options = comparison->options;
    const double done = (double)(result - comparison->results.items) * options->steps;
    bool running = true;
    for (uint64_t step = 0; running && !result->left_out && (double)step < options->steps; step++) {
        running = time_search(trial, options, result, error) &&
                  (result->left_out || time_tick(trial, options, result, error));
        progress_update(&comparison->progress, done + (double)step,
                        (double)comparison->results.count * options->steps);
    }
    const Result *first = comparison->results.items;
    result->broad = tally_stats(&trial->search_ms);
    result->tick = tally_stats(&trial->tick_ms);
    result->hash = carom_world_hash(trial->world);
    result->agrees = result->hash == first->hash && result->signature == first->signature;
    return running;
}

static bool run_method(ComparisonRun *comparison, Result *result, Error *error) {
    Options options = *comparison->options;
    options.view.broad = result->method;
    Trial trial = {.broad = carom_broad_create(result->method, NULL, error)};
    const bool done = trial.broad && carom_world_copy(&trial.world, comparison->start, error) &&
                      options_apply(&options, trial.world, error) &&
                      run_trial(comparison, &trial, result, error);
    tally_free(&trial.search_ms);
    tally_free(&trial.tick_ms);
    carom_broad_destroy(trial.broad);
    carom_world_destroy(trial.world);
    return done;
}

enum { NAME_WIDTH = 9 }; // at least

static void print_table(const Results *results) {
    int width = NAME_WIDTH;
    ARRAY_EACH (const Result, result, results) {
        width = (int)real_max(width, (double)strlen(result->method->name));
    }
    printf("%-*s %10s %10s %12s %10s %12s %9s  %-16s  %s\n", width, "method", "median ms", "p99 ms",
           "checks", "pairs", "memory B", "tick ms", "hash", "result");
    ARRAY_EACH (const Result, result, results) {
        printf("%-*s ", width, result->method->name);
        if (result->left_out) {
            printf("left out: over %s checks a tick\n", number_grouped(COMPARE_CHECK_LIMIT).text);
        } else {
            printf("%10.4f %10.4f %12s %10s %12s %9.4f  %016" PRIx64 "  %s\n", result->broad.p50,
                   result->broad.p99, number_grouped((uint64_t)round(result->checks)).text,
                   number_grouped((uint64_t)round(result->pairs)).text,
                   number_grouped(result->memory).text, result->tick.p50, result->hash,
                   result->agrees ? "same" : "DIFFERS");
        }
    }
}

// Explains the columns. That is not needed if every body moves and may hit every other.
static void print_note(const carom_World *world) {
    size_t fixed = 0;
    bool plain = true;
    for (carom_Body body = {0};
         carom_body_get(world, carom_body_next(world, body.id), &body, NULL);) {
        fixed += body.type == CAROM_STATIC;
        plain = plain && !fixed && !body.filter.ignores && body.response != CAROM_SENSOR;
    }
    if (!plain) {
        printf("\nBodies: %s moving, which each method holds, and %s fixed, which share one tree.\n"
               "The first four figures are for the search that starts a tick, that tree included.\n"
               "Two fixed bodies, or two that filter each other out, are never a pair.\n"
               "Choose by tick ms, which also has the searches after each impact.\n",
               number_grouped(carom_body_count(world) - fixed).text, number_grouped(fixed).text);
    }
}

enum { FIELDS = 13 };

// One method as CSV or JSON. The measurements of one that was left out are empty, or null.
static void print_fields(const Result *result, bool json, bool with_header) {
    static const char *const names[FIELDS] = {
        "method",  "left_out", "median_ms", "p99_ms", "checks",      "pairs",     "memory_bytes",
        "tick_ms", "hash",     "agrees",    "boxes",  "tick_checks", "tick_pairs"};
    const char *quote = json ? "\"" : "";
    const Phrase values[FIELDS] = {text_format("%s%s%s", quote, result->method->name, quote),
                                   text_format("%s", result->left_out ? "true" : "false"),
                                   text_format("%.6f", result->broad.p50),
                                   text_format("%.6f", result->broad.p99),
                                   text_format("%.1f", result->checks),
                                   text_format("%.1f", result->pairs),
                                   text_format("%zu", result->memory),
                                   text_format("%.6f", result->tick.p50),
                                   text_format("%s%016" PRIx64 "%s", quote, result->hash, quote),
                                   text_format("%s", result->agrees ? "true" : "false"),
                                   text_format("%.1f", result->boxes),
                                   text_format("%.1f", result->tick_checks),
                                   text_format("%.1f", result->tick_pairs)};
    for (int i = 0; i < FIELDS && with_header; i++) {
        printf("%s%c", names[i], i + 1 < FIELDS ? ',' : '\n');
    }
    for (int i = 0; i < FIELDS; i++) {
        const bool known = i < 2 || !result->left_out;
        if (json) {
            printf("%s\"%s\": %s", i ? ", " : "  {", names[i], known ? values[i].text : "null");
        } else {
            printf("%s%s", i ? "," : "", known ? values[i].text : "");
        }
    }
}

static void print_results(const ComparisonRun *comparison) {
    const Options *options = comparison->options;
    const Results *results = &comparison->results;
    if (!options->csv && !options->json) {
        print_table(results);
        print_note(comparison->start);
        return;
    }
    fputs(options->json ? "[\n" : "", stdout);
    for (size_t i = 0; i < results->count; i++) {
        print_fields(&results->items[i], options->json, options->csv && i == 0);
        const char *json_end = i + 1 < results->count ? "}," : "}\n]";
        puts(options->json ? json_end : "");
    }
}

// The error has a line for each method that differs.
static bool check_agreement(const ComparisonRun *comparison, Error *error) {
    const Options *options = comparison->options;
    const carom_Options physics = view_options_physics(&options->view);
    Error faults = {0};
    ARRAY_EACH (const Result, result, &comparison->results) {
        if (!result->left_out && !result->agrees) {
            const Error before = faults;
            const Phrase fault =
                mismatch_describe(comparison->start, physics, result->method,
                                  1 / view_options_hz(&options->view), (uint64_t)options->steps);
            error_set(&faults, "%s\n  %s", before.text, fault.text);
        }
    }
    return !faults.text[0] || error_fail(error, "the methods disagree:%s", faults.text);
}

int command_compare(const Options *options, Error *error) {
    carom_Scene scene;
    if (!scene_load(&scene, options->scene, error)) {
        return EXIT_BAD_INPUT;
    }
    ComparisonRun comparison = {options, scene.world, progress_start(), {0}};
    for (size_t i = 0; methods_at(i); i++) {
        array_push(&comparison.results, (Result){.method = methods_at(i)});
    }
    bool done = true;
    ARRAY_EACH (Result, result, &comparison.results) {
        done = done && run_method(&comparison, result, error);
    }
    progress_finish(&comparison.progress);
    if (done) {
        print_results(&comparison);
        fflush(stdout); // so that it comes before any error
        done = check_agreement(&comparison, error);
    }
    array_free(&comparison.results);
    carom_world_destroy(scene.world);
    return done ? EXIT_SUCCESS : EXIT_FAILURE;
}
