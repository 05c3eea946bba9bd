#include "app/lab/workspace.h"

#include "app/lab/plugin_news.h"
#include "app/shell/flying.h"
#include "game/autopilot.h"
#include "lab/edit.h"
#include "system/clock.h"
#include "system/methods.h"

#define SLOW_MOTION_STEP 0.2

#define CRAWL_PACE 0.75   // of real time
#define CRAWL_SECONDS 2.0 // at under that pace make a game practice
#define STALL_SECONDS 0.1 // the most that one frame counts for

void workspace_start_game(Workspace *workspace, GameSetup setup) {
    *workspace = (Workspace){.origin.seed = setup.seed, .pace = 1};
    session_start_game(&workspace->session, setup, (carom_Options){0});
    instruments_attach(&workspace->session);
}

void workspace_start_playback(Workspace *workspace, const Workspace *played) {
    const Simulation *end = &played->session.sim;
    Session *session = &workspace->session;
    *workspace = (Workspace){.origin = played->origin,
                             .audible = true,
                             .pace = 1,
                             .dust_chosen = played->dust_chosen,
                             .allowance = played->allowance};
    session_start_playback(session, &played->session.recording, end->game->ticks,
                           end->under_way ? end->phase : GAME_TICK);
    session->assisted = true; // no score is at stake, so every tool's key works at once
    session->dust.most = played->session.dust.most;
    instruments_attach(session);
}

static void start_session(Workspace *workspace, double hz, carom_Options options) {
    carom_world_destroy(workspace->opened.world);
    workspace->opened = document_copy_scene(workspace->document);
    carom_World *world = undo_snapshot(workspace->opened.world);
    edit_tag_sides(world);
    session_start_world(&workspace->session, world, hz, options);
    instruments_attach(&workspace->session);
}

void workspace_start_scene(Workspace *workspace, Document *document, double hz) {
    *workspace = (Workspace){.document = document, .pace = 1, .panel = true};
    start_session(workspace, hz, (carom_Options){0});
}

void workspace_restart_scene(Workspace *workspace) {
    Session *session = &workspace->session;
    const carom_Options options = session->options;
    const double hz = session->hz;
    const bool paused = session->paused;
    session_free(session);
    undo_free(&workspace->undo);
    start_session(workspace, hz, options);
    session->paused = paused;
    workspace_show(workspace, workspace->overlays);
}

void workspace_free(Workspace *workspace) {
    session_free(&workspace->session);
    carom_world_destroy(workspace->opened.world);
    undo_free(&workspace->undo);
    curves_close(&workspace->curves);
    array_free(&workspace->featured);
    effects_free(&workspace->effects);
    aiming_free(&workspace->aiming);
}

void workspace_show(Workspace *workspace, OverlaySet overlays) {
    workspace->overlays = overlays;
    instruments_of(&workspace->session)->watch = overlays_watch(overlays);
    session_refresh(&workspace->session);
}

void workspace_choose_dust(Workspace *workspace, size_t most) {
    workspace->dust_chosen = true;
    workspace->session.dust.most = most < DUST_MOST ? most : DUST_MOST;
}

void workspace_toggle_panel(Workspace *workspace) {
    workspace->panel = !workspace->panel;
    workspace->cursor.shown = false;
}

ViewOptions workspace_view(const Workspace *workspace) {
    const Session *session = &workspace->session;
    return (ViewOptions){.overlays = workspace->overlays,
                         .broad = session->options.broad,
                         .resolver = session->options.resolver,
                         .cell_size = session->options.cell_size,
                         .hz = session->hz,
                         .paint = workspace->paint,
                         .slowness = workspace->slowness};
}

void workspace_pick(Workspace *workspace, carom_Id id) {
    carom_Id *picked = workspace->picked;
    if (!id || !picked[0]) {
        picked[0] = id;
        picked[1] = 0;
    } else if (id != picked[0] && id != picked[1]) {
        picked[0] = picked[1] ? picked[1] : picked[0];
        picked[1] = id;
    }
}

double workspace_speed(const Workspace *workspace) {
    return ldexp(pow(SLOW_MOTION_STEP, workspace->slowness), workspace->haste);
}

// Seconds of the world in each real one.
static double speed_of(const Workspace *workspace, const App *app) {
    const double chosen =
        workspace->session.sim.game ? settings_share(&app->profile.settings, SETTING_SPEED) : 1;
    return chosen * workspace_speed(workspace);
}

static size_t dust_for(const Workspace *workspace, const App *app) {
    if (workspace->dust_chosen) {
        return workspace->session.dust.most;
    }
    if (app->launch.dust != LAUNCH_UNSET) {
        return (size_t)app->launch.dust;
    }
    return (size_t)(DUST_USUAL * settings_share(&app->profile.settings, SETTING_DUST) *
                    allowance_share(&workspace->allowance));
}

// Whoever picks a method or turns on an instrument is meant to see what it costs.
static bool may_thin_dust(const Workspace *workspace, const App *app) {
    const Session *session = &workspace->session;
    return !app->launch.scripted && !session->paused && !workspace->overlays &&
           workspace->haste <= 0 && session->options.broad == carom_broad_method(0) &&
           session->options.cell_size == 0;
}

static void begin_tick(Workspace *workspace, App *app) {
    Session *session = &workspace->session;
    const GameInput held = flying_take(app);
    // Fast shots are there to be seen, so with them the autopilot goes for rocks and never stops
    // firing.
    const Style style = workspace->fast_shots ? STYLE_SHOOT : STYLE_CAROM;
    GameInput input = workspace->autopilot ? autopilot_input(session->sim.game, style) : held;
    for (int player = 0; player < MOST_PLAYERS && workspace->autopilot && workspace->fast_shots;
         player++) {
        input.ships[player].fire = true;
        // Every shot may tunnel through the one rock that it aims at, so now and then it turns
        // away.
        if (session->sim.game->ticks % (uint64_t)SECONDS(2) < MILLISECONDS(500)) {
            input.ships[player].turn = INT8_MAX;
        }
    }
    input.fast_shots = workspace->fast_shots;
    input.endless = workspace->endless;
    session_begin_tick(session, input);
    if (workspace->audible) {
        sounds_tick(&app->sounds, session->sim.game);
    }
}

static void pass_on_events(Workspace *workspace, App *app) {
    Session *session = &workspace->session;
    const Game *game = session->sim.game;
    effects_advance(&workspace->effects, session_time(session));
    effects_take(&workspace->effects, game, session->events.items, session->events.count);
    if (workspace->audible) {
        sounds_take(&app->sounds, game, session->events.items, session->events.count);
    }
    session->events.count = 0;
}

// The game behind the title is silent, and has no key to make it go on.
static void take_plugin_news(Workspace *workspace, App *app) {
    const bool may_freeze = !workspace->session.sim.game || workspace->audible;
    plugin_news_take(&workspace->session, &workspace->curves, app->ui, may_freeze);
}

void workspace_advance(Workspace *workspace, App *app) {
    Session *session = &workspace->session;
    const double deadline = clock_seconds() + app->tick_budget;
    session->threads = app->launch.threads;
    session->dust.most = dust_for(workspace, app);
    while (session_advance(session, deadline)) {
        begin_tick(workspace, app);
        take_plugin_news(workspace, app);
    }
    if (session->sim.game) {
        pass_on_events(workspace, app);
    }
    if (session->notice.code) {
        app_warn(app, &session->notice);
    } else if (session->notice.text[0]) {
        ui_notify(app->ui, "%s", session->notice.text);
    }
    session->notice = (Error){0};
}

static void update_aim(Workspace *workspace, double seconds) {
    const Session *session = &workspace->session;
    aiming_update(&workspace->aiming, session->sim.game, seconds);
    if (!workspace->autopilot && !session->paused) {
        aiming_slow_time(&workspace->aiming, session->sim.game, &workspace->drama, seconds);
    }
}

// A slow broad phase is slow motion by another name. A slow machine is not the player's choice, and
// nor is a hitch, which good frames work off.
static void watch_for_crawl(Workspace *workspace, double pace, double seconds) {
    Session *session = &workspace->session;
    const bool chosen = session->options.broad != methods_at(0) || session->options.cell_size > 0;
    const double step = real_min(seconds, STALL_SECONDS);
    workspace->crawled =
        real_max(workspace->crawled + (chosen && pace < CRAWL_PACE ? step : -step / 10), 0);
    session->assisted |= workspace->crawled >= CRAWL_SECONDS;
}

void workspace_update(Workspace *workspace, App *app, double seconds) {
    Session *session = &workspace->session;
    take_plugin_news(workspace, app);
    if (workspace->curves.open) { // the world waits, so that it does not disturb the timing
        curves_work(&workspace->curves);
        return;
    }
    const double before = session_time(session);
    session->speed = speed_of(workspace, app);
    const double passed = slow_motion_pass(&workspace->drama, seconds);
    session_elapse(session, passed);
    const double started = clock_seconds();
    workspace_advance(workspace, app);
    if (may_thin_dust(workspace, app)) {
        allowance_count_frame(&workspace->allowance, seconds, clock_seconds() - started);
    }
    instruments_update(session, seconds);
    if (session->sim.game) {
        update_aim(workspace, seconds);
    }
    if (!session->paused && seconds > 0) {
        const double pace = (session_time(session) - before) / (passed * session->speed);
        workspace->pace += (pace - workspace->pace) * real_min(2 * seconds, 1);
        watch_for_crawl(workspace, pace, seconds);
    }
    // Showing each picture a frame late is something that a swarm can afford and a game cannot.
    app->slow_updates = session_is_large(session);
}

Phrase workspace_status(const Workspace *workspace, const App *app) {
    const double speed = speed_of(workspace, app);
    if (workspace->session.paused) {
        return text_format("frozen");
    }
    if (workspace->pace < WORKSPACE_OVERLOADED) {
        return text_format("overloaded: %.0f%%", 100 * workspace->pace);
    }
    return speed != 1 ? text_format("speed %g%%", 100 * speed) : (Phrase){""};
}
