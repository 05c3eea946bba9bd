#include "session/playback.h"

#include "system/clock.h"

void playback_seek(Playback *playback, double tick) {
    playback->sought =
        (uint64_t)real_clamp(tick, (double)playback_first(playback), (double)playback->last);
}

void playback_restore(Playback *playback, Simulation *sim, const Keyframe *keyframe) {
    simulation_copy(sim, &keyframe->sim);
    playback->head = keyframe->head;
}

// A plugin that misses pairs changes a game's course, whether it ran then or runs now. Each
// keyframe puts that right.
TickInput playback_next(Playback *playback, Simulation *sim) {
    const Keyframe *keyframe = recording_keyframe(playback->recording, playback->head.tick);
    if (keyframe->head.tick == playback->head.tick &&
        game_hash(keyframe->sim.game) != game_hash(sim->game)) {
        playback_restore(playback, sim, keyframe);
    }
    return recording_read(playback->recording, &playback->head);
}

// The default broad phase is the fastest, and every one gives the same bits.
static void run_plainly(Simulation *sim, carom_Resolver resolver) {
    carom_world_set_options(sim->world, &(carom_Options){.resolver = resolver}, NULL);
}

// A tick that fails now failed in the game too, which went on from there.
bool playback_catch_up(Playback *playback, Simulation *sim, double deadline) {
    const Keyframe *keyframe = recording_keyframe(playback->recording, playback->sought - 1);
    if (playback->head.tick >= playback->sought || playback->head.tick <= keyframe->head.tick) {
        playback_restore(playback, sim, keyframe);
    }
    const carom_Until end = {.time = GAME_TICK};
    if (sim->under_way) {
        simulation_run(sim, end, NULL);
    }
    bool in_time = true;
    while (in_time && playback->head.tick + 1 < playback->sought) {
        const TickInput next = recording_read(playback->recording, &playback->head);
        run_plainly(sim, next.resolver);
        if (simulation_begin_tick(sim, next.input, GAME_TICK, NULL)) {
            simulation_run(sim, end, NULL);
        }
        in_time = clock_seconds() < deadline;
    }
    return playback->head.tick + 1 == playback->sought;
}
