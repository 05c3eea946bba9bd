#include "lab/instruments.h"

#include "lab/stopwatch.h"
#include "system/methods.h"

enum { SPEED_SAMPLES = 500 };
enum { ENERGIES_A_TICK = 10000 }; // a world with more bodies is summed only on some ticks

// Gives the boxes of a tick that started now to the broad phases that are watched. In a hurry,
// counts that take long are kept for a few ticks.
static void measure(Instruments *instruments, carom_World *world, double seconds, bool hurried) {
    const Watch *watch = &instruments->watch;
    Comparison *comparison = &instruments->comparison;
    const carom_Options options = carom_world_options(world);
    const bool searching =
        watch->structure || watch->checks || watch->compare ||
        (watch->counts && !(hurried && comparison_rest(comparison, options.broad)));
    if (watch->boxes) {
        const carom_Aabbs boxes = boxes_of_world(world, seconds);
        array_copy(&instruments->boxes, &boxes);
    }
    const carom_SearchDef def =
        searching ? boxes_search_of(world, seconds, options.cell_size) : (carom_SearchDef){0};
    if (searching) {
        comparison_run(comparison, watch->compare ? NULL : options.broad, def);
    } else {
        comparison_skip(comparison);
    }
    if (watch->checks && comparison_find(comparison, options.broad)->warm) {
        comparison_log_checks(comparison, options.broad, def);
    }
}

static void check_plugin(Instruments *instruments, const Session *session, double seconds,
                         bool hurried) {
    referee_watch(&instruments->referee, session,
                  instruments->watch.compare ? &instruments->comparison : NULL, seconds, hurried);
}

// A game's rules change the energy between ticks, so it is summed afresh. A bare world's changes
// only when it is edited.
static void begin_tick(Instruments *instruments, const Session *session) {
    const Simulation *sim = &session->sim;
    Plots *plots = &instruments->plots;
    if (!instruments->watch.energy) {
        plots->energy = 0;
    } else if (plots->energy == 0 || sim->game) {
        plots->energy = carom_world_energy(sim->world);
    }
    misses_begin_tick(&instruments->misses, sim);
    leaps_begin_tick(&instruments->leaps, sim);
    recent_impacts_begin_tick(&instruments->recent, sim->start);
    measure(instruments, session_busiest_world(session), sim->seconds, !session->paused);
    check_plugin(instruments, session, sim->seconds, !session->paused);
}

static void end_tick(Instruments *instruments, Session *session) {
    Simulation *sim = &session->sim;
    Plots *plots = &instruments->plots;
    const carom_Stats stats = carom_world_stats(session_busiest_world(session));
    for (int stage = 0; stage < CAROM_STAGES; stage++) {
        stopwatch_record(stopwatch_usual(), &plots->stages[stage], stats.seconds[stage]);
    }
    const size_t stride = sim->game ? 1 : 1 + carom_body_count(sim->world) / ENERGIES_A_TICK;
    if (plots->energy > 0 && sim->ticks % stride == 0) {
        const double energy = carom_world_energy(sim->world);
        const double change = (energy - plots->energy) / plots->energy;
        series_add(&plots->drift, series_at(&plots->drift, 0) + change);
        plots->energy = energy;
    }
    plots->checks = stats.checks;
    plots->impacts = carom_impacts(session_busiest_world(session)).count;
    misses_end_tick(&instruments->misses, sim);
    leaps_end_tick(&instruments->leaps, sim, &instruments->misses);
    stand_in_review(&instruments->stand_in, sim->world);
}

static double typical_speed(const carom_World *world) {
    const carom_Id skip = (carom_Id)(carom_body_count(world) / SPEED_SAMPLES);
    double twice_energy = 0;
    double mass = 0;
    carom_Body body;
    for (carom_Id after = 0; carom_body_get(world, carom_body_next(world, after), &body, NULL);
         after = body.id < UINT32_MAX - skip ? body.id + skip : UINT32_MAX) {
        const Motion *motion = &body.motion;
        const double spin = trig_radians(motion->spin);
        twice_energy += body.mass * vec2_dot(motion->velocity, motion->velocity) +
                        (spin != 0 ? body.inertia * spin * spin : 0);
        mass += body.mass;
    }
    const double speed = sqrt(twice_energy / mass);
    return speed > 0 ? speed : 1;
}

// A tick that was under way is not judged for misses.
static void note_change(Instruments *instruments, const carom_World *world) {
    instruments->typical_speed = typical_speed(world);
    instruments->plots.energy = 0;
    instruments->misses.shadowing = false;
    instruments->leaps.shots.count = 0;
}

static void destroy(Instruments *instruments) {
    array_free(&instruments->boxes);
    comparison_free(&instruments->comparison);
    audit_free(&instruments->referee.audit);
    misses_free(&instruments->misses);
    leaps_free(&instruments->leaps);
    recent_impacts_free(&instruments->recent);
    free(instruments);
}

static void measure_chosen(Instruments *instruments, const Session *session) {
    comparison_add(&instruments->comparison, session->options.broad)->debt = 0;
    measure(instruments, session_busiest_world(session), 1 / session->hz, false);
    check_plugin(instruments, session, 1 / session->hz, false);
}

static void notify(Session *session, SessionEvent event) {
    Instruments *instruments = instruments_of(session);
    switch (event) {
    case SESSION_WORLD_CHANGED:
        note_change(instruments, session->sim.world);
        break;
    case SESSION_OPTIONS_CHANGED:
        comparison_reset(&instruments->comparison);
        measure_chosen(instruments, session);
        measure_chosen(instruments, session); // a method's first run is never timed
        break;
    case SESSION_BROAD_CHOSEN:
        measure_chosen(instruments, session);
        break;
    case SESSION_TICK_BEGAN:
        begin_tick(instruments, session);
        break;
    case SESSION_TICK_RAN:
        recent_impacts_take(&instruments->recent, &session->sim);
        break;
    case SESSION_TICK_ENDED:
        end_tick(instruments, session);
        break;
    case SESSION_CLOSED:
        destroy(instruments);
        session->observer = NULL;
        break;
    }
}

static void adjust_options(Session *session, carom_Options *options) {
    Instruments *instruments = instruments_of(session);
    if (instruments->watch.impacts) {
        options->trace = CAROM_TRACE_IMPACT;
    }
    // A game always runs the chosen method: it is too small to freeze the window, and the player is
    // meant to feel a slow one.
    if (!session->sim.game) {
        options->broad = stand_in_choose(&instruments->stand_in, options->broad, session->sim.world,
                                         1 / session->hz);
    }
}

static bool look_for_misses(Session *session, uint64_t work) {
    return misses_work(&instruments_of(session)->misses, work);
}

void instruments_attach(Session *session) {
    Instruments *instruments = memory_zeroed(1, sizeof *instruments);
    instruments->observer = (Observer){notify, adjust_options, look_for_misses};
    session->observer = &instruments->observer;
    for (size_t i = 0; methods_at(i); i++) {
        comparison_add(&instruments->comparison, methods_at(i));
    }
    note_change(instruments, session->sim.world);
    session_select_broad(session, session->options.broad);
}
