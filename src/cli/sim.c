// carom sim: runs a scene without a window.

#include "base/number.h"
#include "cli/commands.h"
#include "cli/progress.h"
#include "cli/temp_files.h"
#include "system/clock.h"
#include "system/file.h"
#include "system/scenes.h"
#include "system/tally.h"

#include <inttypes.h>

typedef struct Sim {
    carom_Scene scene;
    SafeFile dump, log;
    uint64_t steps, impacts;
    carom_Stats totals;
    Tally milliseconds;
} Sim;

static bool open_output(SafeFile *file, const char *path, Error *error) {
    if (path && !safe_file_open(file, path, error)) {
        return false;
    }
    temp_files_watch(file->temporary);
    return true;
}

// Before the run, so that a bad path does not cost a long wait.
static bool open_outputs(Sim *sim, const Options *options, Error *error) {
    if (!open_output(&sim->dump, options->dump, error) ||
        !open_output(&sim->log, options->impacts, error)) {
        return false;
    }
    if (sim->log.stream) {
        fputs("time,a,b,x,y,nx,ny,impulse\n", sim->log.stream);
    }
    return true;
}

static void log_impacts(const Sim *sim, double hz) {
    const double start = (double)sim->steps / hz;
    const double end = (double)(sim->steps + 1) / hz;
    const carom_Impacts impacts = carom_impacts(sim->scene.world);
    ARRAY_EACH (const carom_Impact, impact, &impacts) {
        // Rounding must not put an impact after the first of the next tick.
        fprintf(sim->log.stream, "%s,%u,%u,%s,%s,%s,%s,%s\n",
                number_format(real_min(start + impact->time, end)).text, impact->a, impact->b,
                number_format(impact->point.x).text, number_format(impact->point.y).text,
                number_format(impact->normal.x).text, number_format(impact->normal.y).text,
                number_format(impact->impulse).text);
    }
}

static bool step(Sim *sim, double hz, Error *error) {
    const double started = clock_seconds();
    if (!carom_step(sim->scene.world, 1 / hz, error)) {
        error_prefix(error, "tick %" PRIu64 ": ", sim->steps + 1);
        return false;
    }
    tally_add(&sim->milliseconds, 1000 * (clock_seconds() - started));
    if (sim->log.stream) {
        log_impacts(sim, hz);
    }
    const carom_Stats stats = carom_world_stats(sim->scene.world);
    sim->steps++;
    sim->impacts += carom_impacts(sim->scene.world).count;
    sim->totals.checks += stats.checks;
    sim->totals.pairs += stats.pairs;
    sim->totals.jams += stats.jams;
    return true;
}

// A failed write is left for the commit to report, since that can name the file.
static bool write_dump(Sim *sim, Error *error) {
    const bool written = carom_scene_write(&sim->scene, sim->dump.stream, error);
    return (written || ferror(sim->dump.stream)) && safe_file_commit(&sim->dump, error);
}

static bool run(Sim *sim, const Options *options, Error *error) {
    const carom_Options physics = options_physics(options);
    bool running = carom_world_set_options(sim->scene.world, &physics, error);
    Progress progress = progress_start();
    // A failed write ends the run early; committing the file then says why.
    while (running && (double)sim->steps < options->steps &&
           !(sim->log.stream && ferror(sim->log.stream))) {
        running = step(sim, options->hz, error);
        progress_update(&progress, (double)sim->steps, options->steps);
    }
    progress_finish(&progress);
    if (!running || (sim->log.stream && !safe_file_commit(&sim->log, error))) {
        return false;
    }
    return !sim->dump.stream || write_dump(sim, error);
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
    printf("\"hash\": \"%016" PRIx64 "\"}\n", carom_world_hash(world));
}

int command_sim(const Options *options, Error *error) {
    Sim sim = {0};
    if (!scene_load(&sim.scene, options->scene, error)) {
        return EXIT_BAD_INPUT;
    }
    const double energy_start = carom_world_energy(sim.scene.world);
    const bool opened = open_outputs(&sim, options, error);
    int status = EXIT_FAILURE;
    if (opened && file_is_same(sim.dump.temporary, sim.log.temporary)) {
        error_set(error, "--dump and --impacts name the same file; expected two");
        status = EXIT_BAD_INPUT;
    } else if (opened && run(&sim, options, error)) {
        print_summary(&sim, energy_start);
        status = EXIT_SUCCESS;
    }
    safe_file_abandon(&sim.dump);
    safe_file_abandon(&sim.log);
    tally_free(&sim.milliseconds);
    carom_world_destroy(sim.scene.world);
    return status;
}
