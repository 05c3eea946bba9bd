#include "app/bench.h"

#include "system/clock.h"
#include "game/autopilot.h"

// Of each frame. When ticks cost more than this, the world slows down and the window stays alive.
#define TICK_BUDGET 0.011
#define SLOW_MOTION_STEP 0.2

void bench_free(Bench *bench) {
    session_free(&bench->session);
    world_free(&bench->opened);
    survey_free(&bench->survey);
    curves_close(&bench->curves);
    effects_free(&bench->effects);
    *bench = (Bench){.pace = 1};
}

void bench_show(Bench *bench, OverlaySet overlays) {
    bench->overlays = overlays;
    bench->session.watch = overlays_watch(overlays);
    session_refresh(&bench->session);
}

static bool set_up_word(Bench *bench, Text word, Error *error) {
    static const char *const paints[] = {"plain", "speed", "side", NULL};
    int choice = 0;
    if (text_choose(word, broad_names, &choice, error)) {
        bench->session.broad = (BroadKind)choice;
    } else if (text_choose(word, resolver_names, &choice, error)) {
        bench->session.physics.options.resolver = (Resolver)choice;
    } else if (text_choose(word, paints, &choice, error)) {
        bench->paint = (Paint)choice;
    } else if (text_is(word, "slow")) {
        bench->slowness++;
    } else if (!overlays_parse(text_excerpt(word).text, &bench->overlays, error)) {
        return error_fail(error,
                          "'%s' is not known; expected a broad phase (%s), a resolver (%s), a "
                          "colouring (%s), slow, or an overlay from 'carom lab --help'",
                          text_excerpt(word).text, text_list(broad_names).text,
                          text_list(resolver_names).text, text_list(paints).text);
    }
    return true;
}

void bench_set_up(App *app, const char *setup) {
    const Launch *launch = &app->launch;
    Bench *bench = &app->bench;
    PhysicsOptions *options = &bench->session.physics.options;
    for (Text rest = text_of(setup); rest.length;) {
        Error error;
        if (!set_up_word(bench, text_split(&rest, ' '), &error)) {
            error_prefix(&error, "the scene's setup: ");
            app_warn(app, &error);
        }
    }
    bench->slowness %= BENCH_SLOW_STEPS;
    options->cell_size = launch->cell_size;
    options->resolver =
        launch->resolver == LAUNCH_UNSET ? options->resolver : (Resolver)launch->resolver;
    session_select_broad(&bench->session, launch->broad == LAUNCH_UNSET ? bench->session.broad
                                                                        : (BroadKind)launch->broad);
    bench_show(bench, launch->overlays ? launch->overlays : bench->overlays);
}

void bench_restart_scene(Bench *bench) {
    Session *session = &bench->session;
    const PhysicsOptions options = session->physics.options;
    const BroadKind broad = session->broad;
    const double hz = session->hz;
    const bool paused = session->paused;
    World world = {0};
    world_copy(&world, &bench->opened);
    session_free(session);
    session_start_world(session, world, hz, options);
    session_select_broad(session, broad);
    session->paused = paused;
    bench_show(bench, bench->overlays);
}

GameInput bench_game_input(App *app) {
    const GameInput held = controls_take(&app->controls);
    return app->bench.autopilot ? autopilot_input(&app->bench.session.game, STYLE_CAROM) : held;
}

double bench_speed(const App *app) {
    const double chosen =
        app->bench.session.has_rules ? settings_share(&app->settings, SETTING_SPEED) : 1;
    return chosen * pow(SLOW_MOTION_STEP, app->bench.slowness);
}

void bench_update(App *app, double seconds) {
    Bench *bench = &app->bench;
    Session *session = &bench->session;
    series_add(&session->plots.frame, 1000 * seconds);
    if (bench->curves.open) { // the world waits, so that it does not disturb the timing
        curves_work(&bench->curves);
        return;
    }
    const double deadline = app->launch.scripted ? INFINITY : clock_seconds() + TICK_BUDGET;
    const double shown = session_shown_time(session);
    session->speed = bench_speed(app);
    session_elapse(session, seconds);
    while (session_is_due(session)) {
        session_tick(session, bench_game_input(app));
        if (session->failure.text[0]) {
            app_warn(app, &session->failure);
        } else if (session->has_rules) {
            effects_advance(&bench->effects, session->time - GAME_TICK);
            effects_take(&bench->effects, &session->game);
            if (app->layers[0].screen == &play_screen) {
                sounds_take(&app->sounds, &session->game);
            }
        }
        if (clock_seconds() > deadline) {
            session_fall_behind(session);
        }
    }
    effects_advance(&bench->effects, session_shown_time(session));
    if (!session->paused && seconds > 0) {
        const double pace = (session_shown_time(session) - shown) / (seconds * session->speed);
        bench->pace += (pace - bench->pace) * real_min(2 * seconds, 1);
    }
}

Phrase bench_status(const App *app) {
    const Bench *bench = &app->bench;
    if (bench->session.paused) {
        return text_format("frozen");
    }
    if (bench->pace < 0.9) {
        return text_format("overloaded: %.0f%%", 100 * bench->pace);
    }
    return bench_speed(app) != 1 ? text_format("speed %g%%", 100 * bench_speed(app)) : (Phrase){""};
}
