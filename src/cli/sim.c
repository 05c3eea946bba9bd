// carom sim: runs a scene without a window.

#include "base/number.h"
#include "cli/commands.h"
#include "cli/progress.h"
#include "system/clock.h"
#include "system/file.h"
#include "system/scenes.h"
#include "system/tally.h"

#include <inttypes.h>

// In the order that they are finished.
typedef enum Output { OUTPUT_IMPACTS, OUTPUT_CROSSINGS, OUTPUT_DUMP, OUTPUTS } Output;

static const struct OutputInfo {
    const char *option, *heading;
} outputs[OUTPUTS] = {
    {"impacts", "time,a,b,x,y,nx,ny,impulse\n"},
    {"crossings", "time,sensor,body,event\n"},
    {"dump", ""},
};

typedef struct Sim {
    carom_Scene scene;
    SafeFile files[OUTPUTS];
    uint64_t steps, impacts, crossings;
    carom_Stats totals;
    Tally milliseconds;
} Sim;

// Before the run, so that a bad path does not cost a long wait.
static bool open_outputs(Sim *sim, const Options *options, Error *error) {
    const char *const paths[OUTPUTS] = {options->impacts, options->crossings, options->dump};
    for (int i = 0; i < OUTPUTS; i++) {
        if (paths[i] && !safe_file_open(&sim->files[i], paths[i], error)) {
            return false;
        }
        safe_file_watch(&sim->files[i]);
    }
    return true;
}

// A dump may follow a log on standard output, but two logs there would be shuffled together.
static bool check_outputs_differ(const Sim *sim, Error *error) {
    for (int i = 0; i < OUTPUTS; i++) {
        for (int j = 0; j < i; j++) {
            const SafeFile *a = &sim->files[i];
            const SafeFile *b = &sim->files[j];
            if (a->stream && b->stream &&
                (safe_file_clashes(a, b) ||
                 (i != OUTPUT_DUMP && a->descriptor >= 0 && a->descriptor == b->descriptor))) {
                return error_fail(error, "--%s and --%s name the same file; expected two",
                                  outputs[i].option, outputs[j].option);
            }
        }
    }
    return true;
}

static bool write_failed(const Sim *sim) {
    bool failed = false;
    for (int i = 0; i < OUTPUTS; i++) {
        failed |= sim->files[i].stream && ferror(sim->files[i].stream);
    }
    return failed;
}

// From the start of the run. Rounding must not put an event after the first of the next tick.
static Phrase run_time(const Sim *sim, double hz, double time_in_tick) {
    return number_format(
        real_min((double)sim->steps / hz + time_in_tick, (double)(sim->steps + 1) / hz));
}

static void log_impacts(const Sim *sim, double hz, FILE *file) {
    const carom_Impacts impacts = carom_impacts(sim->scene.world);
    ARRAY_EACH (const carom_Impact, impact, &impacts) {
        fprintf(file, "%s,%u,%u,%s,%s,%s,%s,%s\n", run_time(sim, hz, impact->time).text, impact->a,
                impact->b, number_format(impact->point.x).text, number_format(impact->point.y).text,
                number_format(impact->normal.x).text, number_format(impact->normal.y).text,
                number_format(impact->impulse).text);
    }
}

static void log_crossings(const Sim *sim, double hz, FILE *file) {
    const carom_Crossings crossings = carom_crossings(sim->scene.world);
    ARRAY_EACH (const carom_Crossing, crossing, &crossings) {
        fprintf(file, "%s,%u,%u,%s\n", run_time(sim, hz, crossing->time).text, crossing->sensor,
                crossing->body, crossing->entered ? "enter" : "leave");
    }
}

static bool step(Sim *sim, double hz, Error *error) {
    const double started = clock_seconds();
    if (!carom_step(sim->scene.world, 1 / hz, error)) {
        error_prefix(error, "tick %" PRIu64 ": ", sim->steps + 1);
        return false;
    }
    tally_add(&sim->milliseconds, 1000 * (clock_seconds() - started));
    if (sim->files[OUTPUT_IMPACTS].stream) {
        log_impacts(sim, hz, sim->files[OUTPUT_IMPACTS].stream);
    }
    if (sim->files[OUTPUT_CROSSINGS].stream) {
        log_crossings(sim, hz, sim->files[OUTPUT_CROSSINGS].stream);
    }
    const carom_Stats stats = carom_world_stats(sim->scene.world);
    sim->steps++;
    sim->impacts += carom_impacts(sim->scene.world).count;
    sim->crossings += carom_crossings(sim->scene.world).count;
    sim->totals.checks += stats.checks;
    sim->totals.pairs += stats.pairs;
    sim->totals.jams += stats.jams;
    return true;
}

// A failed write is left for the commit to report, since that can name the file.
static bool finish_output(Sim *sim, Output output, Error *error) {
    SafeFile *file = &sim->files[output];
    const bool written =
        output != OUTPUT_DUMP || carom_scene_write(&sim->scene, file->stream, error);
    return (written || ferror(file->stream)) && safe_file_commit(file, error);
}

static bool run(Sim *sim, const Options *options, Error *error) {
    bool running = options_apply(options, sim->scene.world, error);
    for (int i = 0; i < OUTPUTS; i++) {
        if (sim->files[i].stream) {
            fputs(outputs[i].heading, sim->files[i].stream);
        }
    }
    Progress progress = progress_start();
    // A failed write ends the run early; committing the file then says why.
    while (running && (double)sim->steps < options->steps && !write_failed(sim)) {
        running = step(sim, view_options_hz(&options->view), error);
        progress_update(&progress, (double)sim->steps, options->steps);
    }
    progress_finish(&progress);
    // A log that was cut short by another's failure must not replace its old file.
    for (int i = 0; running && i < OUTPUTS; i++) {
        FILE *stream = sim->files[i].stream;
        if (stream && (ferror(stream) || !write_failed(sim))) {
            running = finish_output(sim, (Output)i, error);
        }
    }
    return running;
}

static void print_summary(Sim *sim, double energy_start) {
    const carom_World *world = sim->scene.world;
    const Stats time = tally_stats(&sim->milliseconds);
    printf("{\"steps\": %" PRIu64 ", \"bodies\": %zu, \"impacts\": %" PRIu64 ", \"jams\": %" PRIu64
           ", \"checks\": %" PRIu64 ", \"pairs\": %" PRIu64 ", ",
           sim->steps, carom_body_count(world), sim->impacts, sim->totals.jams, sim->totals.checks,
           sim->totals.pairs);
    printf("\"energy_start\": %s, \"energy_end\": %s, ", number_format(energy_start).text,
           number_format(carom_world_energy(world)).text);
    printf("\"tick_ms\": {\"mean\": %.6f, \"p50\": %.6f, \"p99\": %.6f, \"max\": %.6f}, ",
           time.mean, time.p50, time.p99, time.max);
    printf("\"hash\": \"%016" PRIx64 "\", \"crossings\": %" PRIu64 "}\n", carom_world_hash(world),
           sim->crossings);
}

int command_sim(const Options *options, Error *error) {
    Sim sim = {0};
    if (!scene_load(&sim.scene, options->scene, error)) {
        return EXIT_BAD_INPUT;
    }
    const double energy_start = carom_world_energy(sim.scene.world);
    const bool opened = open_outputs(&sim, options, error);
    int status = EXIT_FAILURE;
    if (opened && !check_outputs_differ(&sim, error)) {
        status = EXIT_BAD_INPUT;
    } else if (opened && run(&sim, options, error)) {
        print_summary(&sim, energy_start);
        status = EXIT_SUCCESS;
    }
    for (int i = 0; i < OUTPUTS; i++) {
        safe_file_abandon(&sim.files[i]);
    }
    tally_free(&sim.milliseconds);
    carom_world_destroy(sim.scene.world);
    return status;
}
