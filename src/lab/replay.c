#include "lab/replay.h"

// The game's count during a snapshot's tick.
static uint64_t tick_of(const History *history, size_t index) {
    return history_at(history, index)->sim.game->ticks + 1;
}

bool replay_begin(Replay *replay, const History *history, uint64_t tick, double time,
                  uint64_t lead_up) {
    size_t first = 0;
    while (first < history->cursor && tick_of(history, first) != tick) {
        first++;
    }
    if (first == history->cursor) {
        return false;
    }
    for (; first > 0 && tick_of(history, first) + lead_up > tick; first--) {
        if (tick_of(history, first - 1) + 1 != tick_of(history, first)) {
            return false; // a large game keeps only some of its ticks
        }
    }
    replay_free(replay);
    *replay = (Replay){.history = history, .next = first + 1, .last_tick = tick, .last_time = time};
    session_start_game(&replay->session, &run_mode, 0, (carom_Options){0});
    session_rerun(&replay->session, history_at(history, first));
    return true;
}

void replay_advance(Replay *replay, double seconds) {
    Session *session = &replay->session;
    session_elapse(session, seconds);
    while (!replay->arrived) {
        if (session->sim.game->ticks == replay->last_tick &&
            session->goal.time >= replay->last_time) {
            session->goal.time = replay->last_time;
            replay->arrived = true;
        }
        if (!session_advance(session, INFINITY)) {
            replay->arrived = replay->arrived || session->paused; // a tick has failed
            return;
        }
        session_rerun(session, history_at(replay->history, replay->next++));
    }
}

void replay_free(Replay *replay) {
    session_free(&replay->session);
}
