#include "app/play/play.h"

#include "app/lab/commands.h"
#include "app/lab/pointer.h"
#include "app/lab/setup.h"
#include "app/play/bar.h"
#include "app/play/crawl.h"
#include "app/play/leap.h"
#include "app/play/new_game.h"
#include "app/play/prompts.h"
#include "app/shell/flying.h"
#include "app/shell/mouse.h"
#include "app/shell/thumbs.h"
#include "base/trig.h"
#include "game/rules/ship.h"
#include "game/state/physics.h"
#include "view/game/hud.h"

// The explosion is seen before whatever follows it.
enum { AFTERMATH_DELAY = MILLISECONDS(600) };

// A prompt keeps this far from the middle of the ship, in the world's units.
enum { SHIP_CLEARANCE = 45 };

void play_start(Play *play, App *app, GameSetup setup) {
    workspace_start_game(&play->workspace, setup);
    play->workspace.session.assisted |= setup.first_sector > LAST_SCORING_START;
    play->workspace.autopilot = app->launch.autopilot;
    play->workspace.audible = true;
    play->joining.workspace = &play->workspace;
    play->game_over.workspace = &play->workspace;
    play->ending = (Ending){.workspace = &play->workspace, .over = &play->game_over};
    setup_apply(&play->workspace, app);
}

static Play *continue_run(App *app, const Route *route, Error *error) {
    const SavedRun *run = saved_runs_find(&app->profile.saved_runs, route->saved_run);
    if (!run) {
        error_set(error, "That run has been ended in another window.");
        return NULL;
    }
    Play *play = memory_zeroed(1, sizeof *play);
    play_start(play, app, run->setup);
    setup_apply_link(&play->workspace, NULL, error); // notes the view that its address leaves out
    challenge_open(&play->game_over.challenge, app, route, &run->setup, error); // after a reload
    autosave_continue(&play->autosave, &play->game_over, app, run);
    return play;
}

static void *play_open(App *app, const Route *route, Error *error) {
    app_reload_results(app);
    if (route->saved_run) {
        return continue_run(app, route, error);
    }
    GameSetup setup;
    Challenge challenge;
    if (!new_game_setup(app, route, &setup, error) ||
        !challenge_open(&challenge, app, route, &setup, error)) {
        return NULL;
    }
    Play *play = memory_zeroed(1, sizeof *play);
    play_start(play, app, setup);
    play->game_over.challenge = challenge;
    if (!setup_apply_link(&play->workspace, route->address, error)) {
        free(play);
        return NULL;
    }
    autosave_begin(&play->autosave, &play->game_over, app, route);
    return play;
}

void play_close(Layer *layer, App *app) {
    Play *play = layer->state;
    autosave_settle(&play->autosave, app);
    game_over_save(&play->game_over, app);
    app->challenge = (Score){0};
    highlight_free(&play->game_over.highlight);
    finale_free(&play->finale);
    workspace_free(&play->workspace);
    free(play);
}

static void play_store(Layer *layer, App *app) {
    Play *play = layer->state;
    autosave_settle(&play->autosave, app);
    game_over_save(&play->game_over, app);
}

static bool play_would_lose(void *state, Route *question) {
    Play *play = state;
    const Game *game = play->workspace.session.sim.game;
    *question = (Route){.to = SCREEN_END_RUN, .state = play};
    return autosave_is_worth_keeping(game) && !game_is_over(game) && !play->left_for_later &&
           !play->game_over.ended && !play->workspace.autopilot;
}

void play_back(Layer *layer, App *app) {
    Play *play = layer->state;
    play->autosave.paused = true;
    app_go(app, (Route){.to = SCREEN_GAME_PAUSE, .state = play->workspace.session.sim.game});
}

static void play_interrupt(Layer *layer, App *app) {
    const Play *play = layer->state;
    if (!play->workspace.autopilot && !play->workspace.session.paused) {
        play_back(layer, app);
    }
}

bool play_keys(Call call, const Input *input) {
    Play *play = call.state;
    App *app = call.app;
    if (flying_handle(app, input)) {
        return true;
    }
    if (game_is_over(play->workspace.session.sim.game) && ui_meaning(input) == KEY_ENTER) {
        game_over_show(&play->game_over, app);
        return true;
    }
    // A gamepad's stick, arrows and shoulders would move the focus, and leave the ship adrift.
    return input->button >= PAD_LEFT_SHOULDER;
}

static void arena_gesture(Call call, const Gesture *gesture) {
    Workspace *workspace = &((Play *)call.state)->workspace;
    if (workspace->panel) {
        pointer_gesture(workspace, call.app, gesture);
    } else {
        thumbs_gesture(flying_pointer(call.app), call.app->ui, gesture);
        mouse_gesture(flying_pointer(call.app), gesture);
        call.app->seats.of[seats_pointing_player(&call.app->seats)].taken |=
            gesture->kind == GESTURE_PRESS;
    }
}

static Stage stage_of(const Workspace *workspace, const App *app) {
    return workspace_has_tools(workspace)
               ? stage_among_tools(workspace, app)
               : stage_under(app->ui, layout_game_bar(workspace, app->ui), !workspace->autopilot);
}

static Rect ship_on_page(const Workspace *workspace, const Stage *stage, const Ship *ship) {
    const Game *game = workspace->session.sim.game;
    const Arena arena = arena_of(game->world);
    const Camera camera = camera_frame(stage->window, &arena, workspace->framing);
    return ship->id
               ? rect_around(stage_point(stage, camera_point(&camera, ship_position(game, ship))),
                             SHIP_CLEARANCE * camera.scale)
               : RECT_EMPTY;
}

static Rect ships_on_page(const Workspace *workspace, const Stage *stage) {
    Rect all = RECT_EMPTY;
    SHIPS_EACH (const Ship, ship, workspace->session.sim.game) {
        all = rect_union(all, ship_on_page(workspace, stage, ship));
    }
    return all;
}

// With the panel open, the mouse works the lab's tools.
static bool mouse_may_aim(const Workspace *workspace, int player) {
    return workspace->session.sim.game->ships[player].id && !workspace->panel &&
           !workspace->autopilot && workspace_shows_one_world(workspace);
}

// Where the player wants the ship to face, on the page. Zero if nothing points anywhere.
static Vec2 wanted_heading(const Workspace *workspace, const App *app, const Stage *stage,
                           const Ship *ship) {
    const Controls *controls = &app->controls[ship->player];
    const Vec2 sticks = vec2_add(thumbs_aim(controls), controls->right_stick);
    return vec2_length(sticks) > 0 || !mouse_may_aim(workspace, ship->player)
               ? sticks
               : mouse_aim(controls, app->ui, rect_centre(ship_on_page(workspace, stage, ship)));
}

static void steer(const Workspace *workspace, App *app, double seconds) {
    const Game *game = workspace->session.sim.game;
    const Stage stage = stage_of(workspace, app);
    SHIPS_EACH (const Ship, ship, game) {
        Controls *controls = &app->controls[ship->player];
        const double angle = ship->id ? physics_motion(game->world, ship->id).angle : 0;
        const double degrees_off = controls_aim(
            controls, stage_direction(&stage, trig_heading(angle)),
            wanted_heading(workspace, app, &stage, ship), seconds * workspace->session.speed);
        thumbs_press(controls, degrees_off);
    }
}

// A choice that has been made waits for the next tick.
static bool needs_a_choice(const Workspace *workspace, const App *app) {
    const Session *session = &workspace->session;
    return game_is_choosing(session->sim.game) && !game_is_over(session->sim.game) &&
           !app->choice && !session->paused && !workspace->autopilot;
}

// What follows a death, or the end of the clock.
static void watch_aftermath(Play *play, App *app) {
    const Session *session = &play->workspace.session;
    const Game *game = session->sim.game;
    const uint64_t last_blow = game->mode->ticks ? (uint64_t)game->mode->ticks : game->death.tick;
    if (!last_blow || game->ticks < last_blow + AFTERMATH_DELAY) {
        return;
    }
    if (!game->mode->ticks && play->replayed_tick != game->death.tick) {
        play->replayed_tick = game->death.tick;
        const bool flies_on = game->setup.players > 1 && !game_is_over(game);
        if (app->profile.settings.values[SETTING_REPLAYS] && !flies_on &&
            !play->workspace.autopilot && !play->workspace.endless) {
            replay_show(&play->replay, app, session);
        }
    } else if (game_is_over(game)) {
        game_over_show(&play->game_over, app);
    }
}

// A sector opens for practice once the player has flown to it from one that was open. Even a run
// that is lost in the first sector lets the next skip that.
static void note_progress(const Workspace *workspace, App *app) {
    const Game *game = workspace->session.sim.game;
    Profile *profile = &app->profile;
    const bool taught = game_is_over(game) && game->sector.number < LAST_SCORING_START;
    Error error;
    if (game->mode == &run_mode && !workspace->autopilot && !workspace->endless &&
        game->setup.first_sector <= profile->progress.reached &&
        !progress_reach(&profile->progress, taught ? LAST_SCORING_START : game->sector.number,
                        profile->folder, &error)) {
        app_warn(app, &error);
    }
}

void play_update(Layer *layer, App *app, double seconds) {
    Play *play = layer->state;
    Workspace *workspace = &play->workspace;
    const Session *session = &workspace->session;
    joining_update(&play->joining, app, seconds);
    steer(workspace, app, seconds);
    workspace_update(workspace, app, seconds);
    autosave_update(&play->autosave, app);
    if (workspace->fast_shots) { // their marks need the room
        workspace->effects.labels.all.count = 0;
    }
    challenge_watch(&play->game_over.challenge, workspace, app, seconds);
    app->sounds.mood = game_mood(session->sim.game);
    if (layer->covered || session->paused) {
        return;
    }
    note_progress(workspace, app);
    finale_watch(&play->finale, workspace);
    if (needs_a_choice(workspace, app)) {
        app_go(app, (Route){.to = SCREEN_UPGRADES, .state = session->sim.game});
    } else if (!ending_watch(&play->ending, app)) {
        watch_aftermath(play, app);
    }
}

// The flying keys come first, since they overrule any other use of a key.
void play_add_arena(Play *play, App *app, bool (*keys)(Call call, const Input *input)) {
    Ui *ui = app->ui;
    const bool panel = play->workspace.panel;
    ui_add(ui, (Widget){.role = ROLE_CANVAS,
                        .label = "The arena",
                        .rect = panel ? stage_of(&play->workspace, app).room : ui_page(ui),
                        .state = play,
                        .gesture = arena_gesture,
                        .keys = keys,
                        .pinches = panel});
    ui_group(ui, "Flying");
    const Settings bindings = seats_bindings(&app->seats, &app->profile.settings);
    for (Control control = 0; control < CONTROLS; control++) {
        const Button *bound = bindings.buttons[control];
        const char *label = control_table[control].label;
        ui_shortcut(ui, (Widget){.label = label, .key = bound[BINDING_KEY]});
        ui_shortcut(ui, (Widget){.label = label, .key = bound[BINDING_OTHER_KEY]});
    }
    ui_shortcut(ui, (Widget){.label = "Pause", .key = KEY_ESCAPE});
    ui_shortcut(ui, (Widget){.label = "Pause", .act = choose_back, .key = KEY_P});
    commands_add_shortcuts(&play->workspace, app);
}

static void draw_words(const Play *play, App *app, const Stage *stage, bool thumbs) {
    const Workspace *workspace = &play->workspace;
    Ui *ui = app->ui;
    Rect room = ui_below_notice(ui, stage->room);
    Rect buttons = RECT_EMPTY;
    if (thumbs && room.max.x > room.max.y) {
        buttons =
            (Rect){vec2_sub(ui_page(ui).max, (Vec2){THUMBS_WIDTH, THUMBS_HEIGHT}), ui_page(ui).max};
        rect_cut_left(&room, THUMBS_WIDTH);
        rect_cut_right(&room, THUMBS_WIDTH);
    } else if (thumbs) {
        room.max.y = real_min(room.max.y, ui_page(ui).max.y - THUMBS_HEIGHT);
    }
    if (workspace->fast_shots) {
        leap_draw(workspace, ui, stage, room);
        return;
    }
    const Caption crawl = crawl_reason(workspace, app);
    const Phrase prompt = prompts_words(workspace, app);
    Rect wide = ui_below_notice(ui, rect_grow(stage->room, STAGE_MARGIN));
    if (joining_draw_keys(&play->joining, app, &room, prompt.text[0])) {
        wide.max.y = room.max.y;
    }
    const HudPrompt words = {crawl.text[0] ? crawl.text : prompt.text,
                             ships_on_page(workspace, stage), buttons, wide};
    if (workspace->endless && !words.text[0]) { // its sector needs no banners
        return;
    }
    hud_banners(&ui->picture, room, workspace->session.sim.game, words, ui_text_scale(ui));
}

void play_draw_arena(Layer *layer, App *app) {
    Play *play = layer->state;
    Workspace *workspace = &play->workspace;
    const Stage stage = stage_of(workspace, app);
    const bool thumbs =
        flying_by_touch(app) && !workspace->panel && !workspace->autopilot && !layer->covered;
    draw_clip(&app->ui->picture, ui_page(app->ui));
    const size_t arena = app->ui->picture.marks.count;
    const bool seen = stage_draw(&stage, workspace, app);
    const size_t words = app->ui->picture.marks.count;
    if (seen && !layer->covered) {
        draw_words(play, app, &stage, thumbs);
    }
    if (thumbs) {
        thumbs_draw(flying_pointer(app), app->ui);
    } else if (!layer->covered && mouse_may_aim(workspace, seats_pointing_player(&app->seats))) {
        mouse_draw(flying_pointer(app), app->ui);
    }
    if (!workspace_has_tools(workspace)) {
        prompts_hide_beneath(&app->ui->picture, arena, words);
    }
}

static void play_draw(Layer *layer, App *app) {
    Play *play = layer->state;
    challenge_make_room(&play->game_over.challenge, &play->workspace, app->ui);
    if (!play->game_over.challenge.target.points) { // its target is for so many players
        joining_add_shortcuts(&play->joining, app); // before the lab's, which they overrule
    }
    play_add_arena(play, app, play_keys);
    bar_draw(&play->workspace, app, layer->covered);
    challenge_draw_strip(&play->game_over.challenge, &play->workspace, app->ui);
    play_draw_arena(layer, app);
}

const Screen play_screen = {.open = play_open,
                            .close = play_close,
                            .draw = play_draw,
                            .update = play_update,
                            .back = play_back,
                            .interrupt = play_interrupt,
                            .store = play_store,
                            .would_lose = play_would_lose,
                            .root = true};
