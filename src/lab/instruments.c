#include "lab/instruments.h"

#include "lab/stopwatch.h"
#include "system/methods.h"

enum { SPEED_SAMPLES = 500 };
enum { ENERGIES_A_TICK = 10000 };  // a world with more bodies is summed only on some ticks
enum { MANY_CHECKS_A_BODY = 500 }; // the grid makes about a dozen

#define COUNTS_HELD 0.25 // s

// Gives the boxes of a tick that started now to the broad phases that are watched. In a hurry,
// counts that take long are kept for a few ticks.
static void measure(Session *session, double seconds, bool hurried) {
    Instruments *instruments = instruments_of(session);
    carom_World *world = session_busiest_world(session);
    const Watch *watch = &instruments->watch;
    Comparison *comparison = &instruments->comparison;
    const carom_Options options = carom_world_options(world);
    const bool counting = (watch->counts || instruments_checks_are_many(session)) &&
                          !(watch->race && instruments->race.has_results); // which has its own
    const bool searching = watch->structure || watch->checks || watch->compare ||
                           (counting && !(hurried && comparison_rest(comparison, options.broad)));
    if (watch->boxes) {
        const carom_Aabbs boxes = boxes_of_world(world, seconds);
        array_copy(&instruments->boxes, &boxes);
    }
    const carom_SearchDef def = searching || watch->race
                                    ? boxes_search_of(world, seconds, options.cell_size)
                                    : (carom_SearchDef){0};
    if (searching) {
        comparison_run(comparison, options.broad, watch->compare, def);
    } else {
        comparison_skip(comparison);
    }
    if (watch->checks && comparison_find(comparison, options.broad)->warm) {
        comparison_log_checks(comparison, options.broad, def);
    }
    if (watch->race) {
        race_offer(&instruments->race, def, session->sim.ticks, seconds, !hurried);
    } else {
        race_free(&instruments->race);
    }
    referee_watch(&instruments->referee, session, watch->compare || watch->race ? comparison : NULL,
                  seconds, hurried);
}

// A game's rules change the energy between ticks, so it is summed afresh. A bare world's changes
// only when it is edited.
static void begin_tick(Instruments *instruments, const Simulation *sim) {
    Plots *plots = &instruments->plots;
    if (!instruments->watch.energy) {
        plots->energy = 0;
    } else if (plots->energy == 0 || sim->game) {
        plots->energy = carom_world_energy(sim->world);
    }
    misses_begin_tick(&instruments->misses, sim);
    leaps_begin_tick(&instruments->leaps, sim);
    recent_impacts_begin_tick(&instruments->recent, sim->start);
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
    plots->impacts =
        sim->tick_impacts + (session->dust.world ? carom_impacts(session->dust.world).count : 0);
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
    race_free(&instruments->race);
    comparison_free(&instruments->comparison);
    audit_free(&instruments->referee.audit);
    misses_free(&instruments->misses);
    leaps_free(&instruments->leaps);
    recent_impacts_free(&instruments->recent);
    free(instruments);
}

static void measure_chosen(Session *session) {
    Instruments *instruments = instruments_of(session);
    comparison_add(&instruments->comparison, session->options.broad)->debt = 0;
    measure(session, 1 / session->hz, false);
    instruments->counts.method = NULL;
}

static void notify(Session *session, SessionEvent event) {
    Instruments *instruments = instruments_of(session);
    switch (event) {
    case SESSION_WORLD_CHANGED:
        note_change(instruments, session->sim.world);
        break;
    case SESSION_OPTIONS_CHANGED:
        comparison_reset(&instruments->comparison);
        measure_chosen(session);
        break;
    case SESSION_BROAD_CHOSEN:
        measure_chosen(session);
        break;
    case SESSION_TICK_BEGAN:
        begin_tick(instruments, &session->sim);
        measure(session, session->sim.seconds, !session->paused);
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

bool instruments_checks_are_many(const Session *session) {
    return instruments_of(session)->plots.checks >
           MANY_CHECKS_A_BODY * (uint64_t)carom_body_count(session_busiest_world(session));
}

Counts instruments_counts(const Session *session) {
    const Instruments *instruments = instruments_of(session);
    const MethodStats *running = instruments_running(session);
    const RaceEntry *entry = race_find(&instruments->race, running->method);
    Counts counts = {running->method, running->search.checks, running->search.pairs.count,
                     running->search.gave_up};
    if (entry) {
        const RaceResult *result = &entry->result;
        counts = (Counts){running->method, result->checks, result->pairs, result->gave_up};
    } else if (!session->paused && instruments->counts.method == running->method) {
        counts = instruments->counts;
    }
    if (counts.gave_up && counts.checks > COMPARE_CHECK_LIMIT) {
        counts.checks = COMPARE_CHECK_LIMIT;
    }
    return counts;
}

void instruments_update(Session *session, double seconds) {
    Instruments *instruments = instruments_of(session);
    series_add(&instruments->plots.frame, 1000 * seconds);
    if (instruments->watch.race && session->paused && !instruments->race.heat.latest) {
        measure_chosen(session); // so that the race is about the picture
    }
    race_update(&instruments->race, seconds);
    ARRAY_EACH (const RaceEntry, entry, &instruments->race.entries) {
        if (entry->result.disagrees &&
            instruments->race.revision == methods_revision()) { // so that the referee finds out why
            comparison_add(&instruments->comparison, entry->stats.method)->disagrees = true;
        }
    }
    instruments->counts_age += seconds;
    if (instruments->counts_age >= COUNTS_HELD || !instruments->counts.checks ||
        !instruments->counts.method || session->paused) {
        instruments->counts.method = NULL;
        instruments->counts = instruments_counts(session);
        instruments->counts_age = 0;
    }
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
