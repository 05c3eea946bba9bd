#include "app/play/play.h"

#include "app/lab/commands.h"
#include "app/lab/display.h"
#include "app/lab/pointer.h"
#include "app/lab/setup.h"
#include "app/shell/menu.h"
#include "view/hud.h"

// The explosion is seen before whatever follows it.
enum { AFTERMATH_DELAY = MILLISECONDS(600) };

static void *play_open(Ui *ui, const Route *route, Error *error) {
    double seed = -1;
    if (route->address &&
        !record_whole(&route->address->record, "seed", (Range){0, 1e15}, &seed, error)) {
        return NULL;
    }
    Play *play = memory_zeroed(1, sizeof *play);
    workspace_start_game(&play->workspace, seed < 0 ? ui->launch.seed++ : (uint64_t)seed);
    play->workspace.autopilot = ui->launch.autopilot;
    play->workspace.audible = true;
    play->game_over.workspace = &play->workspace;
    setup_apply(&play->workspace, ui);
    if (!setup_apply_link(&play->workspace, route->address, error)) {
        free(play);
        return NULL;
    }
    return play;
}

static void play_close(Layer *layer, Ui *ui) {
    Play *play = layer->state;
    game_over_record(&play->game_over, ui);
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
    if (controls_handle(&ui->controls, &ui->settings, input) ||
        commands_input(workspace, ui, input) ||
        (workspace->panel && pointer_input(workspace, ui, input))) {
        return true;
    }
    if (game_is_over(workspace->session.sim.game) && menu_meaning(input) == KEY_ENTER) {
        game_over_show(&play->game_over, ui);
    } else if ((input->kind == INPUT_LET_GO && !workspace->autopilot) ||
               (pressed && (input->button == KEY_ESCAPE || input->button == KEY_P ||
                            input->button == PAD_START))) {
        ui_go(ui, (Route){.to = SCREEN_GAME_PAUSE});
    }
    return true;
}

static void play_update(Layer *layer, Ui *ui, double seconds) {
    Play *play = layer->state;
    const Session *session = &play->workspace.session;
    workspace_update(&play->workspace, ui, seconds);
    const Game *game = session->sim.game;
    if (layer->covered || session->paused || !game->death.tick ||
        game->ticks < game->death.tick + AFTERMATH_DELAY) {
        return;
    }
    if (play->mourned_tick != game->death.tick) {
        play->mourned_tick = game->death.tick;
        if (ui->settings.values[SETTING_REPLAYS] && !play->workspace.autopilot) {
            replay_show(&play->replay, ui, session);
        }
    } else if (game_is_over(game)) {
        game_over_show(&play->game_over, ui);
    }
}

static Phrase prompt_for(const Workspace *workspace, const Ui *ui) {
    const Game *game = workspace->session.sim.game;
    switch (workspace->autopilot || !game->ship.id ? LESSON_NONE : game_lesson(game)) {
    case LESSON_FLY:
        return text_format(
            "Turn with %.20s and %.20s. Thrust with %.20s.", ui_control_name(ui, CONTROL_LEFT).text,
            ui_control_name(ui, CONTROL_RIGHT).text, ui_control_name(ui, CONTROL_THRUST).text);
    case LESSON_FIRE:
        return text_format("Hold %.20s to fire.", ui_control_name(ui, CONTROL_FIRE).text);
    case LESSON_RAM:
        return text_format(
            "Hold %.20s for the shield, and ram a rock. It turns gold, and breaks what it hits.",
            ui_control_name(ui, CONTROL_SHIELD).text);
    case LESSON_PUSH:
        return text_format("Steel cannot be broken. Shoot it into the rocks, like a cue ball.");
    case LESSON_NONE:
        break;
    }
    return (Phrase){""};
}

static void play_draw(Layer *layer, Ui *ui) {
    Play *play = layer->state;
    Workspace *workspace = &play->workspace;
    const Session *session = &workspace->session;
    const Layout layout = layout_of(workspace, ui);
    if (display_middle(workspace, ui, &layout) && !layer->covered) {
        const Field field = field_frame(&ui->picture, session, layout.world, workspace->framing);
        hud_banners(&field, prompt_for(workspace, ui).text, ui_text_scale(ui));
    }
    display_panels(workspace, ui, &layout);
    const Phrase status = workspace_status(workspace, ui);
    const char *mode = workspace->autopilot ? "Autopilot" : "F1 keys    Tab lab panel";
    const char *usual = session->assisted ? "Practice: no high score" : mode;
    hud_bar(&ui->picture, layout.bar, session->sim.game, ui->scores.entries[0].points,
            status.text[0] ? status.text : usual, ui_text_scale(ui));
}

const Screen play_screen = {.open = play_open,
                            .close = play_close,
                            .draw = play_draw,
                            .input = play_input,
                            .update = play_update,
                            .let_go = play_let_go,
                            .root = true};
