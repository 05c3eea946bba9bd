#include "app/watch/watch.h"

#include "app/lab/commands.h"
#include "app/lab/pointer.h"
#include "app/play/stage.h"
#include "app/watch/transport.h"
#include "ui/widgets.h"
#include "view/game/hud.h"

enum { DONE_WIDTH = 52 };

typedef struct Watching {
    Workspace workspace;
    Transport transport;
    bool at_end; // as of the last frame
} Watching;

static void *watch_open(App *app, const Route *route, Error *error) {
    (void)app;
    const Workspace *played = route->state;
    const Session *session = &played->session;
    if (!recording_has(&session->recording, session->sim.game->ticks)) {
        error_set(error, "There is nothing to watch yet.");
        return NULL;
    }
    Watching *watching = memory_zeroed(1, sizeof *watching);
    Workspace *workspace = &watching->workspace;
    workspace_start_playback(workspace, played);
    watching->transport =
        (Transport){.workspace = workspace,
                    .timeline = {.playback = &workspace->session.playback,
                                 .mode = session->sim.game->mode,
                                 .bookmarks = bookmarks_finish(&session->recording.bookmarks,
                                                               session->sim.game)}};
    playback_seek(&workspace->session.playback, 0);
    return watching;
}

static void watch_close(Layer *layer, App *app) {
    (void)app;
    Watching *watching = layer->state;
    array_free(&watching->transport.timeline.bookmarks);
    workspace_free(&watching->workspace);
    free(watching);
}

// It pauses at the end, and playing on from there starts again.
static void watch_update(Layer *layer, App *app, double seconds) {
    Watching *watching = layer->state;
    Session *session = &watching->workspace.session;
    Playback *playback = &session->playback;
    if (watching->at_end && !session->paused && !playback->sought) {
        playback_seek(playback, 0);
    }
    const bool held = watching->transport.timeline.held;
    if (held || playback->sought) { // time stands still
        aiming_free(&watching->workspace.aiming);
        workspace_advance(&watching->workspace, app);
    } else {
        workspace_update(&watching->workspace, app, seconds);
    }
    watching->at_end = !held && playback_has_arrived(playback, &session->sim);
    session->paused |= watching->at_end;
    app->sounds.mood = game_mood(session->sim.game);
}

static void arena_gesture(Call call, const Gesture *gesture) {
    Workspace *workspace = ((Transport *)call.state)->workspace;
    if (workspace->panel) {
        pointer_gesture(workspace, call.app, gesture);
    } else if (gesture->kind == GESTURE_TAP) {
        workspace->session.paused = !workspace->session.paused;
    }
}

static void toggle_panel(Call call) {
    workspace_toggle_panel(call.state);
}

static void draw_bar(Workspace *workspace, App *app, Rect bar) {
    Ui *ui = app->ui;
    const bool overloaded = workspace->pace < WORKSPACE_OVERLOADED && !workspace->session.paused;
    const Phrase note = overloaded ? workspace_status(workspace, app) : text_format("Watching");
    const Game *game = workspace->session.sim.game;
    const Board board = scores_board_of(&game->setup);
    const Hud hud = {.best = scores_best(&app->profile.scores, board, workspace->origin.seed),
                     .note = note.text,
                     .corner = HUD_HEIGHT + DONE_WIDTH,
                     .text_scale = ui_text_scale(ui)};
    const TextStyle style = style_title(14, COLOR_TEXT, ALIGN_CENTRE);
    hud_bar(&ui->picture, bar, game, &hud);
    Rect corner = rect_at(bar.max.x - hud.corner, 0, hud.corner, HUD_HEIGHT);
    ui_group(ui, "Game");
    ui_button(ui,
              (Widget){.label = "Lab",
                       .help = "Show or hide the lab's panel",
                       .rect = rect_cut_left(&corner, HUD_HEIGHT),
                       .act = toggle_panel,
                       .state = workspace,
                       .pad = PAD_Y,
                       .on = workspace->panel},
              style);
    ui_button(ui, (Widget){.label = "Done", .rect = corner, .act = choose_back}, style);
}

static void watch_draw(Layer *layer, App *app) {
    Ui *ui = app->ui;
    Watching *watching = layer->state;
    Workspace *workspace = &watching->workspace;
    workspace->foot_height = transport_height(ui);
    const Layout layout = layout_of(workspace, app);
    const Stage stage = stage_among_tools(workspace, app);
    ui_add(ui, (Widget){.role = ROLE_CANVAS,
                        .label = "The game",
                        .rect = stage.room,
                        .state = &watching->transport,
                        .gesture = arena_gesture,
                        .keys = transport_keys,
                        .pinches = workspace->panel});
    transport_draw(&watching->transport, ui, layout.foot);
    commands_add_shortcuts(workspace, app);
    draw_bar(workspace, app, layout.bar);
    draw_clip(&ui->picture, ui_page(ui));
    if (stage_draw(&stage, workspace, app)) {
        hud_banners(&ui->picture, ui_below_notice(ui, stage.room), workspace->session.sim.game,
                    (HudPrompt){.text = ""}, ui_text_scale(ui));
    }
}

const Screen watch_screen = {.open = watch_open,
                             .close = watch_close,
                             .draw = watch_draw,
                             .update = watch_update,
                             .hides_root = true};
