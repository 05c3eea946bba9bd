// What it costs to keep a game's recording, and to seek in it. The memory is what the C library
// gets back when the recording is freed, so this needs glibc.

#include "game/autopilot.h"
#include "lab/instruments.h"
#include "system/tally.h"

#include <malloc.h>
#include <time.h>

enum { SEEKS = 40, MINUTE = SECONDS(60) };

static double processor_milliseconds(void) {
    return 1000.0 * (double)clock() / CLOCKS_PER_SEC;
}

static double allocated_megabytes(void) {
    const struct mallinfo2 heap = mallinfo2();
    return (double)(heap.uordblks + heap.hblkhd) / 1e6;
}

// Returns the most that the recording held, by its own estimate, as a share of what it holds now.
static double record(Recording *recording, GameSetup setup, int minutes, bool endless) {
    Simulation sim = simulation_of_game(setup);
    double most = 0;
    sim.game->lives = setup.mode->ticks ? sim.game->lives : 1000; // so that it lasts
    for (int tick = 0; tick < minutes * MINUTE; tick++) {
        GameInput input = autopilot_input(sim.game, STYLE_CAROM);
        input.endless = endless;
        recording_add(recording, &sim, (TickInput){.input = input});
        simulation_begin_tick(&sim, input, GAME_TICK, NULL);
        simulation_run(&sim, (carom_Until){.time = GAME_TICK}, NULL);
        most = tick % GAME_HZ ? most : real_max(most, (double)recording_bytes(recording));
    }
    simulation_free(&sim);
    return real_max(most / (double)recording_bytes(recording), 1);
}

// The worst places are those just before a keyframe, so every seek goes to one of them.
static Stats time_seeks(const Recording *recording) {
    Session session;
    Tally times = {0};
    session_start_playback(&session, recording, recording->end.tick, GAME_TICK);
    instruments_attach(&session);
    session.dust.most = DUST_USUAL;
    for (size_t i = SEEKS; i > 0; i--) {
        const size_t index = i * (recording->keyframes.count - 1) / SEEKS;
        const double started = processor_milliseconds();
        playback_seek(&session.playback, (double)recording->keyframes.items[index].head.tick);
        session_advance(&session, INFINITY);
        tally_add(&times, processor_milliseconds() - started);
    }
    const Stats stats = tally_stats(&times);
    tally_free(&times);
    session_free(&session);
    return stats;
}

static void measure(const char *name, const Mode *mode, int players, int minutes, bool endless) {
    Recording recording = {0};
    GameSetup setup = game_setup(mode, 1);
    setup.players = players;
    const double peak = record(&recording, setup, minutes, endless);
    const Stats seeks = time_seeks(&recording);
    printf("%-18s %3d min: %4zu keyframes %4.1f s apart, %4zu bookmarks, inputs %4.2f MB; ", name,
           minutes, recording.keyframes.count, (double)recording.gap / GAME_HZ,
           recording.bookmarks.count, (double)recording.changes.count / 1e6);
    const double before = allocated_megabytes();
    recording_free(&recording);
    const double held = before - allocated_megabytes();
    printf("%4.1f MB, at most about %4.1f; seeks: median %5.1f ms, worst %5.1f ms\n", held,
           held * peak, seeks.p50, seeks.max);
    fflush(stdout);
}

int main(void) {
    measure("A run", &run_mode, 1, 10, false);
    measure("A run for two", &run_mode, 2, 10, false);
    measure("A storm", &storm_mode, 1, storm_mode.ticks / MINUTE, false);
    measure("An endless sector", &run_mode, 1, 120, true);
    return EXIT_SUCCESS;
}
