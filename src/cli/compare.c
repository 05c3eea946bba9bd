// carom compare: runs a scene under each broad phase, and sets the figures side by side.

#include "base/hash.h"
#include "base/number.h"
#include "cli/commands.h"
#include "cli/progress.h"
#include "lab/race.h"
#include "scene/scene.h"

#include <inttypes.h>

// The figures of the lab's panel are for building and finding all pairs; `tick` is for the whole.
typedef struct Result {
    bool left_out;
    Stats broad, tick;    // ms
    double checks, pairs; // the mean of a tick
    size_t memory;        // the most
    uint64_t signature;   // of every tick's pairs
    uint64_t hash;
    bool agrees;
} Result;

typedef struct Contest {
    const Options *options;
    const World *start;
    Progress progress;
    Result results[BROAD_KINDS];
} Contest;

static bool run_method(Contest *contest, BroadKind kind, Error *error) {
    const Options *options = contest->options;
    Result *result = &contest->results[kind];
    World world = {0};
    world_copy(&world, contest->start);
    Physics physics = {.options = options_physics(options)};
    physics.options.broad = kind;
    Runner runner = {0};
    BoundsList boxes = {0};
    Tally broad = {0};
    Tally tick = {0};
    bool running = true;
    for (uint64_t step = 0; running && (double)step < options->steps; step++) {
        physics_boxes(&world, 1 / options->hz, &boxes);
        runner_run(&runner, kind, &boxes, options->cell, kind == BROAD_GRID ? 0 : RACE_CHECK_LIMIT);
        result->left_out = runner.gave_up && kind != BROAD_GRID;
        if (result->left_out) {
            break;
        }
        running = physics_tick(&physics, &world, 1 / options->hz, error);
        const double *stages = physics.report.seconds;
        tally_add(&broad, 1000 * runner.seconds);
        tally_add(&tick, 1000 * (stages[STAGE_BOXES] + stages[STAGE_BROAD] + stages[STAGE_NARROW] +
                                 stages[STAGE_RESOLVE]));
        result->checks += (double)runner.broad.checks / options->steps;
        result->pairs += (double)runner.pairs.count / options->steps;
        result->memory = broad_memory(&runner.broad); // it never shrinks
        result->signature = hash_integer(result->signature, runner.signature);
        progress_update(&contest->progress, (int)kind * options->steps + (double)step,
                        BROAD_KINDS * options->steps);
    }
    result->broad = tally_stats(&broad);
    result->tick = tally_stats(&tick);
    result->hash = world_hash(&world);
    result->agrees = result->hash == contest->results[0].hash &&
                     result->signature == contest->results[0].signature;
    tally_free(&broad);
    tally_free(&tick);
    array_free(&boxes);
    runner_free(&runner);
    physics_free(&physics);
    world_free(&world);
    return running;
}

static void print_table(const Result *results) {
    printf("%-9s %10s %10s %12s %10s %12s %9s  %-16s  %s\n", "method", "median ms", "p99 ms",
           "checks", "pairs", "memory B", "tick ms", "hash", "result");
    for (const Result *result = results; result < results + BROAD_KINDS; result++) {
        printf("%-9s ", broad_names[result - results]);
        if (result->left_out) {
            printf("left out: over %s checks a tick\n", number_grouped(RACE_CHECK_LIMIT).text);
        } else {
            printf("%10.4f %10.4f %12s %10s %12s %9.4f  %016" PRIx64 "  %s\n", result->broad.p50,
                   result->broad.p99, number_grouped((uint64_t)round(result->checks)).text,
                   number_grouped((uint64_t)round(result->pairs)).text,
                   number_grouped(result->memory).text, result->tick.p50, result->hash,
                   result->agrees ? "same" : "DIFFERS");
        }
    }
}

enum { FIELDS = 10 };

// One method as CSV or JSON. The figures of one that was left out are empty, or null.
static void print_fields(const Result *result, BroadKind kind, bool json) {
    static const char *const names[FIELDS] = {"method", "left_out", "median_ms",    "p99_ms",
                                              "checks", "pairs",    "memory_bytes", "tick_ms",
                                              "hash",   "agrees"};
    const char *quote = json ? "\"" : "";
    const Phrase values[FIELDS] = {text_format("%s%s%s", quote, broad_names[kind], quote),
                                   text_format("%s", result->left_out ? "true" : "false"),
                                   text_format("%.6f", result->broad.p50),
                                   text_format("%.6f", result->broad.p99),
                                   text_format("%.1f", result->checks),
                                   text_format("%.1f", result->pairs),
                                   text_format("%zu", result->memory),
                                   text_format("%.6f", result->tick.p50),
                                   text_format("%s%016" PRIx64 "%s", quote, result->hash, quote),
                                   text_format("%s", result->agrees ? "true" : "false")};
    for (int i = 0; i < FIELDS && !json && kind == 0; i++) {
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

static void print_results(const Options *options, const Result *results) {
    if (!options->csv && !options->json) {
        print_table(results);
        return;
    }
    fputs(options->json ? "[\n" : "", stdout);
    for (int kind = 0; kind < BROAD_KINDS; kind++) {
        print_fields(&results[kind], (BroadKind)kind, options->json);
        const char *json_end = kind + 1 < BROAD_KINDS ? "}," : "}\n]";
        puts(options->json ? json_end : "");
    }
}

int command_compare(const Options *options, Error *error) {
    Scene scene;
    if (!scene_load(&scene, options->scene, error)) {
        return EXIT_BAD_INPUT;
    }
    Contest contest = {options, &scene.world, progress_start(), {{0}}};
    bool done = true;
    for (int kind = 0; kind < BROAD_KINDS && done; kind++) {
        done = run_method(&contest, (BroadKind)kind, error);
    }
    progress_finish(&contest.progress);
    if (done) {
        print_results(options, contest.results);
    }
    world_free(&scene.world);
    return done ? EXIT_SUCCESS : EXIT_FAILURE;
}
