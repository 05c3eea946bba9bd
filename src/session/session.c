#include "session/session.h"

#include "system/clock.h"
#include "system/methods.h"

#define LONGEST_FRAME 0.1      // s: after a longer stall, the rest is not caught up
#define IMPACT_SEARCH_TIME 5.0 // s of the world's time
#define OVERTIME 0.025 // s past the deadline, so that only a very slow tick is left unfinished
#define ROUNDING 1e-12 // s

// How much work is done between two readings of the clock. A large world has more, enough for the
// whole of a usual tick.
enum { WORK_BETWEEN_LOOKS = 200000, WORK_A_BODY = 50 };
enum { WHOLE_TICKS_FROM_HZ = 60 }; // with fewer, whole ticks would look jerky

const char *const session_resolver_names[] = {
    [CAROM_EXACT] = "exact", [CAROM_REWIND] = "rewind", [CAROM_DISCRETE] = "discrete", NULL};

static void notify(Session *session, SessionEvent event) {
    if (session->observer) {
        session->observer->notify(session, event);
    }
}

void session_start(Session *session, Simulation sim, double hz, carom_Options options) {
    *session = (Session){.sim = sim, .options = options, .hz = hz, .speed = 1};
    session_select_broad(session, options.broad ? options.broad : carom_broad_method(0));
}

void session_start_game(Session *session, GameSetup setup, carom_Options options) {
    session_start(session, simulation_of_game(setup), GAME_HZ, options);
}

void session_start_world(Session *session, carom_World *world, double hz, carom_Options options) {
    session_start(session, simulation_of_world(world), hz, options);
}

void session_start_playback(Session *session, const Recording *recording, uint64_t last,
                            double time) {
    Playback playback = {.recording = recording, .last = last, .last_time = time};
    Simulation sim = {0};
    playback_restore(&playback, &sim, recording->keyframes.items);
    session_start(session, sim, GAME_HZ, (carom_Options){0});
    session->playback = playback;
}

void session_free(Session *session) {
    notify(session, SESSION_CLOSED);
    simulation_free(&session->sim);
    array_free(&session->events);
    dust_clear(&session->dust);
    history_free(&session->history);
    recording_free(&session->recording);
    instant_free(&session->instant);
}

// Options

// A paused session is always traced, so that the impacts of a step can be shown afterwards.
static void apply_options(Session *session, carom_Resolver resolver) {
    carom_World *world = session->sim.world;
    carom_Options options = {.broad = session->options.broad,
                             .cell_size = session->options.cell_size,
                             .resolver = resolver,
                             .trace = session->paused ? CAROM_TRACE_IMPACT : 0,
                             .trace_limit = SESSION_TRACE_LIMIT,
                             .clock = clock_seconds};
    if (session->observer) {
        session->observer->adjust_options(session, &options);
    }
    carom_world_set_options(world, &options, &session->notice);
    carom_world_set_threads(world, &(carom_Threads){.count = session->threads}, &session->notice);
    dust_copy_options(&session->dust, world);
}

void session_select_broad(Session *session, const carom_BroadMethod *method) {
    session->options.broad = method;
    apply_options(session, session->options.resolver);
    notify(session, SESSION_BROAD_CHOSEN);
}

void session_refresh(Session *session) {
    apply_options(session, session->options.resolver);
    notify(session, SESSION_OPTIONS_CHANGED);
}

// Changes to the world

static void note_change(Session *session) {
    instant_free(&session->instant);
    notify(session, SESSION_WORLD_CHANGED);
}

void session_edited(Session *session) {
    session->edited = true;
    recording_free(&session->recording); // no input would bring this about again
    note_change(session);
    session_refresh(session);
}

void session_restore(Session *session, const Simulation *sim) {
    simulation_copy(&session->sim, sim);
    history_free(&session->history);
    recording_free(&session->recording);
    session->goal.kind = GOAL_NONE;
    session->events.count = 0;
    session->events_seen = SIZE_MAX;
    note_change(session);
    session_refresh(session);
}

void session_replace_world(Session *session, carom_World *world) {
    const Simulation *sim = &session->sim;
    session_restore(session, &(Simulation){.world = world,
                                           .ticks = sim->ticks,
                                           .impacts = sim->impacts,
                                           .misses = sim->misses,
                                           .start = simulation_time(sim)});
}

// Goals

// Without the allowance, rounding would begin two ticks in one frame and none in the next.
static void set_goal(Session *session, GoalKind kind, double time) {
    const double end = session->sim.seconds;
    session->goal = (Goal){kind, fabs(time - end) < ROUNDING ? end : time};
}

// Only a tick that is run in one go can use every core.
static bool runs_whole_ticks(const Session *session) {
    return session_is_large(session) && session->speed >= 1 && session->hz >= WHOLE_TICKS_FROM_HZ;
}

static double nearest_tick_end(const Session *session, double time) {
    const double end = session->sim.seconds;
    return end + real_max(round((time - end) * session->hz), 0) / session->hz;
}

void session_elapse(Session *session, double real_seconds) {
    if (!session->paused) {
        const double due = session->sim.phase + session->owed +
                           real_clamp(real_seconds, 0, LONGEST_FRAME) * session->speed;
        const double time = runs_whole_ticks(session) ? nearest_tick_end(session, due)
                                                      : real_max(due, session->sim.phase);
        session->owed = real_max(due - time, -1 / session->hz);
        set_goal(session, GOAL_CLOCK, time);
    } else if (session->goal.kind == GOAL_CLOCK) {
        session->goal.kind = GOAL_NONE;
    }
}

static void halt(Session *session) {
    session->paused = true;
    session->goal.kind = GOAL_NONE;
}

static void step(Session *session, GoalKind kind, double time) {
    session->paused = session->assisted = true;
    apply_options(session, session->options.resolver);
    set_goal(session, kind, time);
}

void session_step_tick(Session *session) {
    const Simulation *sim = &session->sim;
    step(session, GOAL_STEP, sim->seconds + (sim->under_way ? 0 : 1 / session->hz));
}

void session_step_impact(Session *session) {
    if (instant_show_next(&session->instant)) {
        halt(session);
    } else {
        step(session, GOAL_IMPACT, session->sim.phase + IMPACT_SEARCH_TIME);
    }
}

// Ticks

static void take_events(Session *session) {
    const GameEvents events = simulation_events(&session->sim);
    for (; session->events_seen < events.count; session->events_seen++) {
        array_push(&session->events, events.items[session->events_seen]);
        dust_take_event(&session->dust, &events.items[session->events_seen]);
    }
}

// The snapshot says how to run it.
static void begin_tick(Session *session, const Snapshot *how) {
    Simulation *sim = &session->sim;
    const double left = session->goal.time - sim->seconds;
    apply_options(session, how->resolver);
    if (simulation_begin_tick(sim, how->input, how->seconds, &session->notice)) {
        if (sim->game) {
            dust_begin_tick(&session->dust, sim->game);
        }
        set_goal(session, session->goal.kind, left);
        notify(session, SESSION_TICK_BEGAN);
    } else {
        halt(session);
    }
}

static void record(Session *session, const Snapshot *now) {
    history_record(&session->history, now);
    if (now->sim.game) {
        recording_add(&session->recording, &now->sim, (TickInput){now->input, now->resolver});
    }
    session->assisted = session->assisted || session->speed < 1 || now->resolver != CAROM_EXACT ||
                        methods_is_plugin(session->options.broad);
}

void session_begin_tick(Session *session, GameInput input) {
    Snapshot now = {session->sim, input, 1 / session->hz, session->options.resolver};
    if (session_is_playback(session)) {
        const TickInput recorded = playback_next(&session->playback, &session->sim);
        now.input = recorded.input;
        now.resolver = session->options.resolver = recorded.resolver;
    } else {
        record(session, &now);
    }
    begin_tick(session, &now);
    session->events_seen = 0;
    take_events(session);
}

void session_seek(Session *session, size_t index) {
    if (index < session->history.count) {
        const Snapshot *snapshot = history_at(&session->history, index);
        session->paused = true;
        session->history.cursor = index + 1;
        simulation_copy(&session->sim, &snapshot->sim);
        note_change(session);
        session->events_seen = SIZE_MAX;
        begin_tick(session, snapshot);
        step(session, GOAL_STEP, session->sim.seconds);
    }
}

// Only the sought tick itself is observed and has dust. Returns whether that has begun.
static bool catch_up(Session *session, double deadline) {
    const bool there = playback_catch_up(&session->playback, &session->sim, deadline);
    note_change(session);
    session_refresh(session);
    if (there) {
        session->playback.sought = 0;
        session_begin_tick(session, (GameInput){0});
        set_goal(session, GOAL_STEP, session->sim.seconds);
    }
    session->events.count = 0;
    session->events_seen = SIZE_MAX;
    return there;
}

// Runs on through the rest of the instant at which it stops. The classic resolvers have no rounds.
static carom_Stop run_to_impact(Session *session, carom_Until until) {
    Simulation *sim = &session->sim;
    const size_t impacts = carom_impacts(sim->world).count;
    const size_t crossings = carom_crossings(sim->world).count;
    carom_Stop stop = simulation_run(sim, until, &session->notice);
    if (stop == CAROM_AT_IMPACT && carom_world_options(sim->world).resolver == CAROM_EXACT) {
        until.time = instant_end(sim);
        until.work = INSTANT_MOST_WORK;
        for (int i = 0; i < INSTANT_MOST_STOPS && stop == CAROM_AT_IMPACT; i++) {
            stop = simulation_run(sim, until, &session->notice);
        }
        instant_take(&session->instant, sim->world, impacts, crossings);
        return stop == CAROM_FAILED ? stop : CAROM_AT_IMPACT;
    }
    return stop;
}

// A few milliseconds of the tick that is under way.
static carom_Stop run_a_little(Session *session) {
    instant_free(&session->instant);
    if (session->observer && session->observer->work(session, WORK_BETWEEN_LOOKS)) {
        return CAROM_OUT_OF_WORK;
    }
    const size_t bodies = session_is_large(session) ? carom_body_count(session->sim.world) : 0;
    const carom_Until until = {.time = session->goal.time,
                               .impact = session->goal.kind == GOAL_IMPACT,
                               .work = WORK_BETWEEN_LOOKS + WORK_A_BODY * bodies};
    const carom_Stop stop = until.impact ? run_to_impact(session, until)
                                         : simulation_run(&session->sim, until, &session->notice);
    dust_run(&session->dust, session->sim.phase);
    take_events(session);
    notify(session, SESSION_TICK_RAN);
    if (!session->sim.under_way && stop != CAROM_FAILED) {
        notify(session, SESSION_TICK_ENDED);
    }
    return stop;
}

bool session_advance(Session *session, double deadline) {
    const Simulation *sim = &session->sim;
    Goal *goal = &session->goal;
    const Playback *playback = &session->playback;
    if ((playback->sought && !catch_up(session, deadline)) || goal->kind == GOAL_NONE) {
        return false;
    }
    if (session_is_playback(session) && playback->head.tick == playback->last) {
        goal->time = real_min(goal->time, real_min(playback->last_time, sim->seconds));
    }
    const bool worked = sim->under_way; // every frame gets something done, however late it is
    carom_Stop stop = sim->under_way ? run_a_little(session) : CAROM_AT_END;
    while (stop == CAROM_OUT_OF_WORK && clock_seconds() < deadline + OVERTIME) {
        stop = run_a_little(session);
    }
    if (stop == CAROM_OUT_OF_WORK) {
        return false;
    }
    if (stop == CAROM_AT_END && goal->time > sim->seconds) {
        return !worked || clock_seconds() < deadline;
    }
    if (goal->kind == GOAL_IMPACT && stop != CAROM_AT_IMPACT && stop != CAROM_FAILED) {
        session->notice = (Error){.text = "No impact yet. Press again to look further."};
    }
    session->paused = session->paused || stop == CAROM_FAILED;
    goal->kind = GOAL_NONE;
    return false;
}
