#include "session/replay.h"

// The sectors of a game with a clock are spells of weather, all in one arena.
static uint64_t arena_start(const Session *of, uint64_t tick) {
    return of->sim.game->mode->ticks ? 0 : bookmarks_sector_start(&of->recording.bookmarks, tick);
}

bool replay_cue(Replay *replay, const Session *of, uint64_t tick, double time, uint64_t lead_up) {
    if (!recording_has(&of->recording, tick)) {
        return false;
    }
    Session *session = &replay->session;
    replay_free(replay);
    session_start_playback(session, &of->recording, tick, time);
    playback_seek(&session->playback,
                  real_max((double)tick - (double)lead_up, (double)arena_start(of, tick)));
    session->dust.most = of->dust.most;
    return true;
}

// The game may have run on for so long that its recording has started afresh.
static bool is_lost(const Replay *replay) {
    const Playback *playback = &replay->session.playback;
    return !recording_has(playback->recording, playback->last);
}

bool replay_catch_up(Replay *replay, double deadline) {
    Session *session = &replay->session;
    Playback *playback = &session->playback;
    if (playback->sought && !is_lost(replay) &&
        playback_catch_up(playback, &session->sim, deadline)) {
        playback->sought = 0;
        simulation_copy(&replay->first.sim, &session->sim);
        replay->first.head = playback->head;
        replay_rewind(replay);
    }
    return !playback->sought;
}

bool replay_begin(Replay *replay, const Session *of, uint64_t tick, double time, uint64_t lead_up) {
    return replay_cue(replay, of, tick, time, lead_up) && replay_catch_up(replay, INFINITY);
}

void replay_rewind(Replay *replay) {
    Session *session = &replay->session;
    if (is_lost(replay)) {
        return;
    }
    dust_clear(&session->dust);
    playback_restore(&session->playback, &session->sim, &replay->first);
    session_begin_tick(session, (GameInput){0});
    session->events.count = 0;
    replay->arrived = false;
}

void replay_advance(Replay *replay, double seconds) {
    Session *session = &replay->session;
    if (is_lost(replay)) {
        return;
    }
    if (!session->dust.world) { // left until now, since many a replay is never shown
        dust_begin_tick(&session->dust, session->sim.game);
    }
    session_elapse(session, seconds);
    while (session_advance(session, INFINITY)) {
        session_begin_tick(session, (GameInput){0});
    }
    // It is paused only if a tick has failed.
    replay->arrived = session->paused || playback_has_arrived(&session->playback, &session->sim);
}

void replay_free(Replay *replay) {
    session_free(&replay->session);
    simulation_free(&replay->first.sim);
    *replay = (Replay){0};
}
