#include "app/play/bar.h"

#include "view/game/hud.h"

static void toggle_panel(Call call) {
    Workspace *workspace = call.state;
    workspace->panel = !workspace->panel;
    call.app->controls = (Controls){0}; // the fingers that were flying are the panel's from here on
}

static void draw_buttons(Workspace *workspace, App *app, Rect strip) {
    const TextStyle style = style_title(14, COLOR_TEXT, ALIGN_CENTRE);
    const Rect pause = rect_cut_right(&strip, HUD_HEIGHT);
    ui_button(app, (Hotspot){strip, toggle_panel, workspace, 0}, style, "Lab", workspace->panel);
    ui_button(app, (Hotspot){pause, choose_screen, NULL, SCREEN_GAME_PAUSE}, style, "", false);
    const Vec2 at = rect_centre(pause);
    draw_rect(&app->ui->picture, rect_at(at.x - 7, at.y - 8, 5, 16), COLOR_TEXT);
    draw_rect(&app->ui->picture, rect_at(at.x + 2, at.y - 8, 5, 16), COLOR_TEXT);
}

static Phrase note_for(const Workspace *workspace, const App *app) {
    const Phrase status = workspace_status(workspace, app);
    if (status.text[0]) {
        return status;
    }
    if (workspace->session.assisted) {
        return text_format("Practice: no high score");
    }
    const char *hint = ui_on_touch(app->ui) ? "" : "F1 keys, Tab lab panel";
    return text_format("%s", workspace->autopilot ? "Autopilot" : hint);
}

void bar_draw(Workspace *workspace, App *app, bool covered) {
    const double width = ui_page(app->ui).max.x;
    const Phrase note = note_for(workspace, app);
    const Game *game = workspace->session.sim.game;
    const Board board = scores_board_of(game->mode);
    const Hud hud = {.best = scores_best(&app->profile.scores, board, workspace->origin.seed),
                     .note = note.text,
                     .corner = ui_on_touch(app->ui) ? 2 * HUD_HEIGHT : 0,
                     .text_scale = ui_text_scale(app->ui)};
    hud_bar(&app->ui->picture, rect_at(0, 0, width, hud_height(width)), game, &hud);
    if (ui_on_touch(app->ui) && !covered) {
        draw_buttons(workspace, app, rect_at(width - hud.corner, 0, hud.corner, HUD_HEIGHT));
    }
}
