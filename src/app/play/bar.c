#include "app/play/bar.h"

#include "view/game/hud.h"

#define NO_BREAK "\xC2\xA0" // a space at which a line does not wrap

// Otherwise the next Space, which is meant to fire, would press the button again.
static void focus_on_ship(Ui *ui) {
    ui_set_focus(ui, ui_home(ui)->id);
}

// Fingers cannot fly while the panel is open, so for them it freezes the game.
static void toggle_panel(Call call) {
    Workspace *workspace = call.state;
    workspace_toggle_panel(workspace);
    if (ui_on_touch(call.app->ui)) {
        workspace->session.paused = workspace->panel;
    }
    if (!workspace->panel) {
        focus_on_ship(call.app->ui);
    }
    ui_cancel(call.app->ui);
}

static void pause_game(Call call) {
    focus_on_ship(call.app->ui);
    choose_back(call);
}

void bar_draw_buttons(Workspace *workspace, Ui *ui, Rect strip) {
    const Rect pause = rect_cut_right(&strip, HUD_HEIGHT);
    ui_group(ui, "Game");
    ui_button(ui,
              (Widget){.label = "Lab",
                       .help = "Show or hide the lab's panel",
                       .rect = strip,
                       .act = toggle_panel,
                       .state = workspace,
                       .on = workspace->panel},
              style_title(14, COLOR_TEXT, ALIGN_CENTRE));
    const Color ink =
        ui_button_face(ui, (Widget){.label = "Pause", .rect = pause, .act = pause_game});
    const Vec2 at = rect_centre(pause);
    draw_rect(&ui->picture, rect_at(at.x - 7, at.y - 8, 5, 16), ink);
    draw_rect(&ui->picture, rect_at(at.x + 2, at.y - 8, 5, 16), ink);
}

// A key that flies the ship does nothing else.
static const char *key_hint(const App *app) {
    const Settings *settings = &app->profile.settings;
    if (ui_on_touch(app->ui) || ui_on_pad(app->ui) ||
        settings_use_of(settings, KEY_F1).control != CONTROLS) {
        return "";
    }
    return settings_use_of(settings, KEY_TAB).control == CONTROLS ? "F1 keys, Tab" NO_BREAK "lab"
                                                                  : "F1 keys";
}

static Phrase note_for(const Workspace *workspace, const App *app) {
    const Phrase status = workspace_status(workspace, app);
    if (status.text[0]) {
        return status;
    }
    if (workspace->autopilot) {
        return text_format("Autopilot");
    }
    if (workspace->session.assisted) {
        return text_format("Practice: no high score");
    }
    const bool daily =
        board_kind(scores_board_of(&workspace->session.sim.game->setup)) == BOARD_DAILY;
    return text_format("%s", daily ? "Daily run" : key_hint(app));
}

void bar_draw(Workspace *workspace, App *app, bool covered) {
    const double width = ui_page(app->ui).max.x;
    const Phrase note = note_for(workspace, app);
    const Game *game = workspace->session.sim.game;
    const Board board = scores_board_of(&game->setup);
    const Hud hud = {.best = scores_best(&app->profile.scores, board, workspace->origin.seed),
                     .note = note.text,
                     .corner = 2 * HUD_HEIGHT,
                     .text_scale = ui_text_scale(app->ui)};
    hud_bar(&app->ui->picture, rect_at(0, 0, width, hud_height(width)), game, &hud);
    if (!covered) {
        bar_draw_buttons(workspace, app->ui,
                         rect_at(width - hud.corner, 0, hud.corner, HUD_HEIGHT));
    }
}
