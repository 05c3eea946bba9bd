#include "lab/session.h"

#include "system/clock.h"

#define LONGEST_FRAME 0.1      // s: after a longer stall, the rest is not caught up
#define IMPACT_SEARCH_TIME 5.0 // s of the world's time
#define IMPACT_SEARCH_WORK 0.2 // s of ours

static void start(Session *session, double hz, PhysicsOptions options) {
    session->physics.options = options;
    session->physics.options.keep_trail = true;
    session->physics.options.hurried = true;
    session->broad = options.broad;
    session->hz = hz;
    session->speed = 1;
    session_refresh(session);
}

void session_start_game(Session *session, uint64_t seed, PhysicsOptions options) {
    *session = (Session){.has_rules = true};
    game_start(&session->game, seed);
    start(session, GAME_HZ, options);
}

void session_start_world(Session *session, World world, double hz, PhysicsOptions options) {
    *session = (Session){.game.world = world};
    start(session, hz, options);
}

void session_free(Session *session) {
    game_free(&session->game);
    physics_free(&session->physics);
    history_free(&session->history);
    race_free(&session->race);
    misses_free(&session->misses);
    echoes_free(&session->echoes);
}

// Tries the selected method on the present boxes, whenever the scene has changed much in size.
static void vet_broad(Session *session) {
    const size_t count = session->game.world.bodies.count + 1;
    if (4 * count <= 5 * session->vetted_for && 4 * session->vetted_for <= 5 * count) {
        return;
    }
    Runner trial = {0};
    if (session->broad != BROAD_GRID) {
        runner_run(&trial, session->broad, &session->physics.neighbours.boxes, 0, RACE_CHECK_LIMIT);
    }
    session->physics.options.broad = trial.gave_up ? BROAD_GRID : session->broad;
    session->vetted_for = count;
    runner_free(&trial);
}

static void measure(Session *session) {
    const Watch *watch = &session->watch;
    vet_broad(session);
    const BroadKind running = session->physics.options.broad;
    const unsigned selected = watch->structure || watch->checks ? 1U << running : 0;
    race_run(&session->race, watch->race ? RACE_ALL : selected, &session->physics.neighbours.boxes,
             session->physics.options.cell_size);
    if (watch->checks) {
        race_log_checks(&session->race, running);
    }
}

void session_refresh(Session *session) {
    if (session->physics.trail.seconds == 0) { // no tick has left its boxes
        physics_boxes(&session->game.world, 1 / session->hz, &session->physics.neighbours.boxes);
    }
    echoes_free(&session->echoes);
    if (session->watch.echoes) {
        echoes_take(&session->echoes, &session->physics, &session->game.world,
                    session->time - session->physics.trail.seconds);
    }
    race_reset(&session->race);
    measure(session);
    measure(session); // a lane's first run is never timed
}

void session_select_broad(Session *session, BroadKind kind) {
    session->broad = kind;
    session->vetted_for = 0;
    session->race.lanes[kind].debt = 0;
    measure(session);
}

static void plot(Session *session, double energy_before) {
    Plots *plots = &session->plots;
    for (int stage = 0; stage < STAGES; stage++) {
        series_add(&plots->stages[stage], 1000 * session->physics.report.seconds[stage]);
    }
    if (energy_before > 0) {
        const double change = (world_energy(&session->game.world) - energy_before) / energy_before;
        series_add(&plots->drift, series_at(&plots->drift, 0) + change);
    }
}

static void run_tick(Session *session, GameInput input, double seconds) {
    Game *game = &session->game;
    Physics *physics = &session->physics;
    const bool classic = physics->options.resolver != RESOLVER_EXACT;
    if (session->has_rules) {
        game_before_physics(game, input);
    } else {
        game->ticks++;
    }
    if (classic) {
        misses_before(&session->misses, &game->world, seconds);
    }
    const double energy = session->watch.energy ? world_energy(&game->world) : 0;
    session->failure.text[0] = '\0';
    if (!physics_tick(physics, &game->world, seconds, &session->failure)) {
        session->paused = true;
        trail_open(&physics->trail, 0);
        session->phase = 0;
        return;
    }
    plot(session, energy);
    if (classic) {
        misses_after(&session->misses, physics, session->time);
    }
    if (session->watch.echoes) {
        echoes_take(&session->echoes, physics, &game->world, session->time);
    }
    if (session->has_rules) {
        game_after_physics(game, physics);
    }
    session->time += seconds;
    session->impacts += physics->impacts.count;
    // A method can also become too slow as the bodies move.
    if (physics->report.checks > 4 * RACE_CHECK_LIMIT) {
        physics->options.broad = BROAD_GRID;
    }
    measure(session);
}

void session_elapse(Session *session, double real_seconds) {
    if (!session->paused) {
        session->phase += real_clamp(real_seconds, 0, LONGEST_FRAME) * session->speed;
    }
}

bool session_is_due(const Session *session) {
    // The allowance keeps rounding from running two ticks in one frame and none in the next.
    return session->phase > session->physics.trail.seconds + 1e-12;
}

void session_tick(Session *session, GameInput input) {
    const Resolver resolver = session->physics.options.resolver;
    const double seconds = 1 / session->hz;
    history_record(&session->history, &(Snapshot){session->game, session->time, session->impacts,
                                                  session->misses.count, input, seconds, resolver});
    session->assisted = session->assisted || session->speed < 1 || resolver != RESOLVER_EXACT;
    session->phase = real_max(session->phase - session->physics.trail.seconds, 0);
    run_tick(session, input, seconds);
}

void session_fall_behind(Session *session) {
    session->phase = real_min(session->phase, session->physics.trail.seconds);
}

void session_step_tick(Session *session, GameInput input) {
    session->paused = session->assisted = true;
    if (session->phase >= session->physics.trail.seconds - 1e-12) {
        session_tick(session, input);
    }
    session->phase = session->physics.trail.seconds;
}

bool session_step_impact(Session *session, GameInput input) {
    const double last_time = session->time + IMPACT_SEARCH_TIME;
    const double deadline = clock_seconds() + IMPACT_SEARCH_WORK;
    session->paused = session->assisted = true;
    session->failure.text[0] = '\0'; // its cause may have been mended since
    double after = session->phase;
    while (true) {
        ARRAY_EACH (const Impact, impact, &session->physics.impacts) {
            if (impact->time > after) {
                session->phase = impact->time;
                return true;
            }
        }
        session->phase = session->physics.trail.seconds;
        if (session->time >= last_time || clock_seconds() > deadline || session->failure.text[0]) {
            return false;
        }
        session_tick(session, input);
        after = -INFINITY;
    }
}

// A snapshot is from before its tick. Running that tick again brings back its trail and impacts.
void session_seek(Session *session, size_t index) {
    if (index >= session->history.count) {
        return;
    }
    const Snapshot *snapshot = history_at(&session->history, index);
    const Resolver selected = session->physics.options.resolver;
    game_copy(&session->game, &snapshot->game);
    session->time = snapshot->time;
    session->impacts = snapshot->impacts;
    session->misses.count = snapshot->misses;
    session->history.cursor = index + 1;
    session->paused = session->assisted = true;
    session->physics.options.resolver = snapshot->resolver;
    run_tick(session, snapshot->input, snapshot->seconds);
    session->physics.options.resolver = selected;
    session->phase = session->physics.trail.seconds;
}

double session_shown_time(const Session *session) {
    return session->time - session->physics.trail.seconds + session->phase;
}

uint64_t session_shown_impacts(const Session *session) {
    uint64_t impacts = session->impacts;
    ARRAY_EACH (const Impact, impact, &session->physics.impacts) {
        impacts -= impact->time > session->phase;
    }
    return impacts;
}

// A body that vanishes later in the tick has left the world, but is still in the picture.
static void recall_departures(Session *session) {
    World *world = &session->game.world;
    ARRAY_EACH (const Departure, departure, &session->physics.trail.departures) {
        const Body *body = &departure->body;
        if (departure->time >= session->phase) {
            hull_retain(body->mover.shape.hull);
            world_add(world, &(BodyDef){.shape = body->mover.shape,
                                        .motion = session_mover(session, body).motion,
                                        .mass = body->mass,
                                        .inertia = body->inertia,
                                        .response = (Response)body->response,
                                        .id = body->id,
                                        .groups = body->groups,
                                        .ignores = body->ignores});
        }
    }
    uint32_t duplicate; // there is none, since ids are never reused
    world_sort_ids(world, &duplicate);
}

void session_settle(Session *session) {
    World *world = &session->game.world;
    ARRAY_EACH (Body, body, &world->bodies) {
        Motion motion = session_mover(session, body).motion;
        motion.position = arena_wrap(&world->arena, motion.position);
        if (!body_is_fixed(body)) { // rounding may have taken it just past a wall
            motion.position = rect_clamp(arena_rect(&world->arena), motion.position);
        }
        body->mover.motion = motion;
    }
    recall_departures(session);
    // At the very instant of an impact the picture shows it about to happen, so it happens again.
    ARRAY_EACH (const Impact, impact, &session->physics.impacts) {
        session->impacts -= impact->time >= session->phase;
    }
    session->time = session_shown_time(session);
    session->phase = 0;
    session->physics.impacts.count = 0;
    trail_open(&session->physics.trail, 0);
}
