#include "app/play/play.h"

#include "app/lab/commands.h"
#include "app/lab/display.h"
#include "app/lab/pointer.h"
#include "app/lab/setup.h"
#include "app/play/bar.h"
#include "app/play/crawl.h"
#include "app/play/stage.h"
#include "app/shell/menu.h"
#include "app/shell/thumbs.h"
#include "base/trig.h"
#include "game/state/physics.h"
#include "view/game/hud.h"

// The explosion is seen before whatever follows it.
enum { AFTERMATH_DELAY = MILLISECONDS(600) };

static uint64_t seed_for(const Route *route, Launch *launch) {
    if (route->seed) {
        return *route->seed;
    }
    return launch->mode->daily ? launch_daily_seed(launch) : launch->seed++;
}

static void *play_open(Ui *ui, const Route *route, Error *error) {
    double seed = -1;
    if (route->address &&
        !record_whole(&route->address->record, "seed", (Range){0, 1e15}, &seed, error)) {
        return NULL;
    }
    Launch *launch = &ui->launch;
    launch->mode = route->mode ? route->mode : launch->mode ? launch->mode : modes[0];
    Play *play = memory_zeroed(1, sizeof *play);
    workspace_start_game(&play->workspace, launch->mode,
                         seed < 0 ? seed_for(route, launch) : (uint64_t)seed);
    play->workspace.autopilot = ui->launch.autopilot;
    play->workspace.audible = true;
    play->game_over.workspace = &play->workspace;
    play->ending = (Ending){.workspace = &play->workspace, .over = &play->game_over};
    setup_apply(&play->workspace, ui);
    if (!setup_apply_link(&play->workspace, route->address, error)) {
        free(play);
        return NULL;
    }
    ui->playing = &play->workspace.session;
    return play;
}

static void play_close(Layer *layer, Ui *ui) {
    Play *play = layer->state;
    game_over_record(&play->game_over, ui);
    if (ui->playing == &play->workspace.session) { // and not the game that takes its place
        ui->playing = NULL;
    }
    highlight_free(&play->game_over.highlight);
    finale_free(&play->finale);
    workspace_free(&play->workspace);
    free(play);
}

static void play_let_go(Layer *layer) {
    Play *play = layer->state;
    play->workspace.drag.kind = DRAG_NONE;
}

static bool play_input(Layer *layer, Ui *ui, const Input *input) {
    Play *play = layer->state;
    Workspace *workspace = &play->workspace;
    const bool pressed = input->kind == INPUT_PRESS;
    if (controls_handle(&ui->controls, &ui->profile.settings, input) ||
        commands_input(workspace, ui, input) ||
        (workspace->panel && pointer_input(workspace, ui, input)) ||
        (!workspace->panel && thumbs_input(ui, input))) {
        return true;
    }
    if (game_is_over(workspace->session.sim.game) && menu_meaning(input) == KEY_ENTER) {
        game_over_show(&play->game_over, ui);
    } else if ((input->kind == INPUT_CANCEL && !workspace->autopilot) ||
               (pressed && (input->button == KEY_ESCAPE || input->button == KEY_P ||
                            input->button == PAD_START))) {
        ui_go(ui, (Route){.to = SCREEN_GAME_PAUSE});
    }
    return true;
}

static Stage stage_of(const Workspace *workspace, const Ui *ui) {
    if (!workspace_has_tools(workspace)) {
        return stage_for_play(ui);
    }
    const Rect world = layout_of(workspace, ui).world;
    return (Stage){world, world, false};
}

static void steer(const Workspace *workspace, Ui *ui, double seconds) {
    const Game *game = workspace->session.sim.game;
    const Stage stage = stage_of(workspace, ui);
    const double angle = game->ship.id ? physics_motion(game->world, game->ship.id).angle : 0;
    thumbs_steer(&ui->controls, stage_direction(&stage, trig_heading(angle)),
                 seconds * workspace->session.speed);
}

// A choice that has been made waits in the controls for the next tick.
static bool needs_a_choice(const Workspace *workspace, const Ui *ui) {
    const Session *session = &workspace->session;
    return game_is_choosing(session->sim.game) && !game_is_over(session->sim.game) &&
           !ui->controls.choice && !session->paused && !workspace->autopilot;
}

// What follows a death, or the end of the clock.
static void watch_aftermath(Play *play, Ui *ui) {
    const Session *session = &play->workspace.session;
    const Game *game = session->sim.game;
    const uint64_t last_blow = game->mode->ticks ? (uint64_t)game->mode->ticks : game->death.tick;
    if (!last_blow || game->ticks < last_blow + AFTERMATH_DELAY) {
        return;
    }
    if (!game->mode->ticks && play->mourned_tick != game->death.tick) {
        play->mourned_tick = game->death.tick;
        if (ui->profile.settings.values[SETTING_REPLAYS] && !play->workspace.autopilot) {
            replay_show(&play->replay, ui, session);
        }
    } else if (game_is_over(game)) {
        game_over_show(&play->game_over, ui);
    }
}

static void play_update(Layer *layer, Ui *ui, double seconds) {
    Play *play = layer->state;
    Workspace *workspace = &play->workspace;
    const Session *session = &workspace->session;
    steer(workspace, ui, seconds);
    workspace_update(workspace, ui, seconds);
    ui->sounds.mood = game_mood(session->sim.game);
    if (layer->covered || session->paused) {
        return;
    }
    finale_watch(&play->finale, workspace);
    highlight_watch(&play->game_over.highlight, session, false);
    if (needs_a_choice(workspace, ui)) {
        ui_go(ui, (Route){.to = SCREEN_UPGRADES});
    } else if (!ending_watch(&play->ending, ui)) {
        watch_aftermath(play, ui);
    }
}

static Phrase name_of(const Ui *ui, Control control) {
    return ui->on_touch ? text_format("%s", thumbs_name(control)) : ui_control_name(ui, control);
}

static Phrase prompt_for(const Workspace *workspace, const Ui *ui) {
    const Game *game = workspace->session.sim.game;
    const bool hands_off = workspace->autopilot || (ui->on_touch && workspace->panel);
    switch (hands_off || !game->ship.id ? PROMPT_NONE : game_prompt(game)) {
    case PROMPT_FLY:
        if (ui->on_touch) {
            return text_format("Point the stick to turn. Push it past its ring to thrust.");
        }
        return text_format(
            "Turn with %.20s and %.20s. Thrust with %.20s.", ui_control_name(ui, CONTROL_LEFT).text,
            ui_control_name(ui, CONTROL_RIGHT).text, ui_control_name(ui, CONTROL_THRUST).text);
    case PROMPT_FIRE:
        return text_format("Hold %.20s to shoot rocks. It is safe, but caroms score far more.",
                           name_of(ui, CONTROL_FIRE).text);
    case PROMPT_RAM:
        return text_format(
            "Hold %.20s for the shield, and ram a rock. It turns gold, and breaks what it hits.",
            name_of(ui, CONTROL_SHIELD).text);
    case PROMPT_PUSH:
        return text_format(
            "Point at a steel ball and tap %.20s. It turns gold, and breaks what it hits.",
            name_of(ui, CONTROL_FIRE).text);
    case PROMPT_NONE:
        break;
    }
    return (Phrase){""};
}

// Returns whether the arena is to be seen.
static bool draw_arena(Workspace *workspace, Ui *ui, const Stage *stage) {
    workspace->effects.labels.turned = stage->turned;
    if (workspace_has_tools(workspace)) {
        const Layout layout = layout_of(workspace, ui);
        const bool seen = display_middle(workspace, ui, &layout);
        display_panels(workspace, ui, &layout);
        return seen;
    }
    const size_t first = ui->picture.marks.count;
    display_world(workspace, ui, stage->window);
    stage_place(stage, &ui->picture, first);
    ui->notice.room = stage->room;
    return true;
}

static void play_draw(Layer *layer, Ui *ui) {
    Play *play = layer->state;
    Workspace *workspace = &play->workspace;
    const Stage stage = stage_of(workspace, ui);
    const bool thumbs = ui->on_touch && !workspace->panel && !layer->covered;
    if (draw_arena(workspace, ui, &stage) && !layer->covered) {
        Rect room = ui_below_notice(ui, stage.room);
        if (thumbs && room.max.x > room.max.y) {
            rect_cut_left(&room, THUMBS_WIDTH);
            rect_cut_right(&room, THUMBS_WIDTH);
        } else if (thumbs) {
            room.max.y = real_min(room.max.y, ui_page(ui).max.y - THUMBS_HEIGHT);
        }
        const Caption crawl = crawl_reason(workspace, ui);
        const Phrase prompt = prompt_for(workspace, ui);
        hud_banners(&ui->picture, room, workspace->session.sim.game,
                    crawl.text[0] ? crawl.text : prompt.text, ui_text_scale(ui));
    }
    bar_draw(workspace, ui, layer->covered);
    if (thumbs) {
        thumbs_draw(ui);
    }
}

const Screen play_screen = {.open = play_open,
                            .close = play_close,
                            .draw = play_draw,
                            .input = play_input,
                            .update = play_update,
                            .let_go = play_let_go,
                            .root = true};
