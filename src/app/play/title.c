#include "app/play/title.h"

#include "app/lab/display.h"
#include "app/lab/setup.h"
#include "app/play/stage.h"
#include "app/shell/menu.h"
#include "view/sprites.h"

enum {
    MARGIN = 16,
    MENU_WIDTH = 270,
    NAME_WIDTH = 672,
    LEAST_NAME_HEIGHT = 150,
    TAGLINE_HEIGHT = 40
};

static void *title_open(Ui *ui, const Route *route, Error *error) {
    (void)route;
    (void)error;
    Workspace *workspace = memory_zeroed(1, sizeof *workspace);
    workspace_start_game(workspace, &run_mode, random_bits(&ui->random));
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

// The name goes above the menu, or beside it on a page that is too low for both.
static void draw_front(Layer *layer, Ui *ui) {
    DrawList *list = &ui->picture;
    const Rect page = rect_grow(ui_page(ui), -MARGIN);
    const Vec2 most = rect_size(page);
    const double rows = real_min(menu_height(layer, ui), most.y);
    const bool beside = most.y < rows + LEAST_NAME_HEIGHT && most.x > 2 * MENU_WIDTH;
    const double width = real_min(NAME_WIDTH, most.x - (beside ? MENU_WIDTH + MARGIN : 0));
    const double letters =
        real_min(width / 7, beside ? most.y / 4 : real_max(most.y - rows, LEAST_NAME_HEIGHT) / 3.2);
    const double height = 1.7 * letters + TAGLINE_HEIGHT;
    const Vec2 size = {beside ? width + MENU_WIDTH + MARGIN : width,
                       beside ? rows : real_min(height + MARGIN + rows, most.y)};
    const Vec2 corner = vec2_step(rect_centre(page), size, -0.5);
    Rect rest = {corner, vec2_add(corner, size)};
    Rect name = beside ? widget_cut_left(&rest, width) : widget_cut_top(&rest, height);
    (beside ? widget_cut_left : widget_cut_top)(&rest, MARGIN);
    widget_cut_top(&name, (rect_size(name).y - height) / 2);
    sprites_logo(list, rect_centre(widget_cut_top(&name, 1.7 * letters)), letters);
    widget_label(list, widget_cut_top(&name, TAGLINE_HEIGHT / 2.0),
                 widget_title(real_clamp(letters / 3, 18, 24) * ui_text_scale(ui), COLOR_QUIET,
                              ALIGN_CENTRE),
                 "Billiards under fire");
    const double spare = real_max(rect_size(rest).x - MENU_WIDTH, 0) / 2;
    widget_cut_left(&rest, spare);
    widget_cut_right(&rest, spare);
    draw_rect(list, rect_grow(rest, 8), color_fade(COLOR_PANEL, 0.85));
    menu_draw(layer, ui, rest);
}

static void title_draw(Layer *layer, Ui *ui) {
    DrawList *list = &ui->picture;
    const Stage stage = stage_in(ui, rect_grow(ui_page(ui), -12));
    const size_t first = list->marks.count;
    display_world(layer->state, ui, stage.window);
    stage_place(&stage, list, first);
    if (!layer->covered) {
        draw_clip(list, ui_page(ui));
        draw_rect(list, ui_page(ui), color_fade(COLOR_SPACE, 0.45));
        draw_front(layer, ui);
    }
}

const Screen title_screen = {.open = title_open,
                             .close = title_close,
                             .draw = title_draw,
                             .update = title_update,
                             .menu = title_menu,
                             .root = true,
                             .restless = true};
