// The commands that stop, step, slow and rewind time.

#include "app/lab/command.h"

enum { SCRUB_SHARE = 100, SCRUB_TICKS = MILLISECONDS(100) };

static void toggle_pause(CommandCall call) {
    call.workspace->session.paused = !call.workspace->session.paused;
}

static bool is_paused(CommandCall call) {
    return call.workspace->session.paused;
}

static void step_tick(CommandCall call) {
    session_step_tick(&call.workspace->session);
    workspace_advance(call.workspace, call.app);
}

static void step_impact(CommandCall call) {
    session_step_impact(&call.workspace->session);
    workspace_advance(call.workspace, call.app);
}

static void open_steps(CommandCall call) {
    call.workspace->session.paused = true;
    call.workspace->session.assisted = true; // it shows what is to come
    app_go(call.app, (Route){.to = SCREEN_STEPS, .state = call.workspace});
}

static void slow_down(CommandCall call) {
    call.workspace->slowness = (call.workspace->slowness + 1) % WORKSPACE_SLOW_STEPS;
}

static bool is_slow(CommandCall call) {
    return call.workspace->slowness > 0;
}

static void scrub_history(Session *session, int way) {
    const double count = (double)session->history.count;
    const double stride = way * ceil(count / SCRUB_SHARE);
    const double index = real_min((double)session->history.cursor - 1 + stride, count - 1);
    session_seek(session, (size_t)real_max(index, 0));
}

static void scrub(CommandCall call) {
    Session *session = &call.workspace->session;
    Playback *playback = &session->playback;
    if (session_is_playback(session)) {
        session->paused = true;
        playback_seek(playback, (double)playback_tick(playback) + call.argument * SCRUB_TICKS);
    } else {
        scrub_history(session, call.argument);
    }
    workspace_advance(call.workspace, call.app);
}

static void change_rate(CommandCall call) {
    static const double rates[] = {1, 2, 5, 10, 15, 30, 60, 120, 240, 480, 1000};
    Session *session = &call.workspace->session;
    const double old = session->hz;
    for (size_t i = 0; i < COUNT_OF(rates) && session->hz == old; i++) {
        const double rate = rates[call.argument > 0 ? i : COUNT_OF(rates) - 1 - i];
        session->hz = (rate - old) * call.argument > 0 ? rate : old;
    }
    session_refresh(session);
}

// clang-format off
const Command time_commands[] = {
    {"freeze", "Freeze", "Freeze or run", toggle_pause, KEY_K, .is_on = is_paused, .heading = "Time"},
    {"one-tick", "One tick", "Go on one tick", step_tick, KEY_PERIOD, .repeats = true, .assists = true},
    {"one-hit", "One hit", "Go on one impact, or one round", step_impact, KEY_SLASH, .repeats = true, .assists = true},
    {"steps", "Step into", "Go through a tick, one comparison at a time", open_steps, KEY_F7, .assists = true},
    {"slow", "Slow", "Slow motion, in three steps", slow_down, KEY_M, .is_on = is_slow, .assists = true},
    {"back", "Back", "Scrub back", scrub, KEY_COMMA, -1, .repeats = true, .assists = true},
    {"forward", "Forward", "Scrub forward again", scrub, KEY_SEMICOLON, 1, .repeats = true, .assists = true},
    {"slower-ticks", "Rate -", "Fewer ticks a second", change_rate, KEY_T, -1, .place = PLACE_LAB},
    {"faster-ticks", "Rate +", "More ticks a second", change_rate, KEY_Y, 1, .place = PLACE_LAB},
    {0},
};
// clang-format on
