#include "session/replay.h"

static const Game *game_at(const History *history, size_t index) {
    return history_at(history, index)->sim.game;
}

// The snapshot to start from, or NULL. A large game has none for most ticks.
static const Snapshot *find_start(const History *history, uint64_t tick, uint64_t lead_up) {
    size_t after = history->cursor;
    while (after > 0 && game_at(history, after - 1)->ticks >= tick) {
        after--;
    }
    if (after == 0 || !history_input(history, game_at(history, after - 1)->ticks + 1) ||
        !history_input(history, tick)) {
        return NULL;
    }
    size_t first = after - 1;
    while (first > 0 && game_at(history, first)->ticks + 1 + lead_up > tick &&
           history_input(history, game_at(history, first - 1)->ticks + 1) &&
           game_at(history, first - 1)->sector.number == game_at(history, first)->sector.number) {
        first--;
    }
    return history_at(history, first);
}

bool replay_begin(Replay *replay, const Session *of, uint64_t tick, double time, uint64_t lead_up) {
    const History *history = &of->history;
    const Snapshot *start = find_start(history, tick, lead_up);
    if (!start) {
        return false;
    }
    replay_free(replay);
    *replay = (Replay){.first = *start, .last_time = time};
    replay->first.sim = (Simulation){0};
    simulation_copy(&replay->first.sim, &start->sim);
    for (uint64_t each = start->sim.game->ticks + 1; each <= tick; each++) {
        array_push(&replay->inputs, *history_input(history, each));
    }
    Simulation sim = {0};
    simulation_copy(&sim, &start->sim);
    session_start(&replay->session, sim, GAME_HZ, (carom_Options){0});
    replay_rewind(replay);
    replay->session.dust.most = of->dust.most;
    return true;
}

void replay_rewind(Replay *replay) {
    dust_clear(&replay->session.dust);
    session_rerun(&replay->session, &replay->first);
    replay->next = 1;
    replay->arrived = false;
}

void replay_advance(Replay *replay, double seconds) {
    Session *session = &replay->session;
    if (!session->dust.world) { // left until now, since many a replay is never shown
        dust_begin_tick(&session->dust, session->sim.game);
    }
    session_elapse(session, seconds);
    while (!replay->arrived) {
        if (replay->next == replay->inputs.count && session->goal.time >= replay->last_time) {
            session->goal.time = replay->last_time;
            replay->arrived = true;
        }
        if (!session_advance(session, INFINITY)) {
            replay->arrived = replay->arrived || session->paused; // a tick has failed
            return;
        }
        const TickInput kept = replay->inputs.items[replay->next++];
        session->options.resolver = kept.resolver;
        session_begin_unrecorded_tick(session, kept.input);
    }
}

void replay_free(Replay *replay) {
    session_free(&replay->session);
    simulation_free(&replay->first.sim);
    array_free(&replay->inputs);
    *replay = (Replay){0};
}
