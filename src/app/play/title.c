#include "app/play/title.h"

#include "app/lab/display.h"
#include "app/lab/setup.h"
#include "app/shell/menu.h"
#include "view/sprites.h"

static void *title_open(Ui *ui, const Route *route, Error *error) {
    (void)route;
    (void)error;
    Workspace *workspace = memory_zeroed(1, sizeof *workspace);
    workspace_start_game(workspace, random_bits(&ui->random));
    workspace->autopilot = true;
    setup_apply(workspace, ui);
    return workspace;
}

static void title_close(Layer *layer, Ui *ui) {
    (void)ui;
    workspace_free(layer->state);
    free(layer->state);
}

static void title_menu(const Ui *ui, Menu *menu) {
    menu_add_link(menu, "Play", SCREEN_PLAY);
    menu_add_link(menu, "Lab", SCREEN_SCENES);
    menu_add_link(menu, "Scores", SCREEN_SCORES);
    menu_add_link(menu, "Settings", SCREEN_SETTINGS);
    menu_add_link(menu, "Help", SCREEN_HELP);
    menu_add_quit(menu, ui);
}

static void title_update(Layer *layer, Ui *ui, double seconds) {
    Workspace *workspace = layer->state;
    workspace_update(workspace, ui, seconds);
    if (!layer->covered && game_is_over(workspace->session.sim.game)) {
        ui_go(ui, (Route){.to = SCREEN_TITLE});
    }
}

static void title_draw(Layer *layer, Ui *ui) {
    DrawList *list = &ui->picture;
    ui->notice.room = layout_of(layer->state, ui).notice;
    display_world(layer->state, ui, rect_grow(DRAW_PAGE, -12));
    if (layer->covered) {
        return;
    }
    draw_clip(list, DRAW_PAGE);
    draw_rect(list, DRAW_PAGE, color_fade(COLOR_SPACE, 0.45));
    Rect column = rect_at(DRAW_WIDTH / 2.0 - 340, 70, 680, 580);
    sprites_logo(list, rect_centre(widget_cut_top(&column, 180)), 96);
    widget_label(list, widget_cut_top(&column, 34),
                 widget_title(24 * ui_text_scale(ui), COLOR_QUIET, ALIGN_CENTRE),
                 "Billiards under fire");
    const Rect items = rect_at(DRAW_WIDTH / 2.0 - 150, column.min.y + 36, 300, 6 * 50);
    draw_rect(list, rect_grow(items, 8), color_fade(COLOR_PANEL, 0.85));
    menu_draw(layer, ui, items);
}

const Screen title_screen = {.open = title_open,
                             .close = title_close,
                             .draw = title_draw,
                             .update = title_update,
                             .menu = title_menu,
                             .root = true,
                             .restless = true};
