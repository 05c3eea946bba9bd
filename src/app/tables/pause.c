// The menu that Esc opens at a table. Its state is the Attempt.

#include "app/shell/screen.h"
#include "app/tables/actions.h"
#include "app/tables/tables.h"

static void retry(Call call) {
    action_retry(call);
    app_close(call.app);
}

static void solve(Call call) {
    action_solve(call);
    app_close(call.app);
}

static void pause_menu(const App *app, Menu *menu) {
    menu_add_choice(menu, "Resume", choose_back);
    menu_add_end_trial(menu, app);
    menu_add_choice(menu, "Retry", retry);
    menu_add_choice(menu, "Show the solution", solve);
    menu_add_link(menu, "Tables", SCREEN_TABLES);
    menu_add_choice(menu, "Save figure", ui_choose_figure_beneath);
    menu_add_browser_request(menu, app, "Copy link", BROWSER_COPY_LINK);
    menu_add_link(menu, "Settings", SCREEN_SETTINGS);
    menu_add_link(menu, "Help", SCREEN_HELP);
    menu_add_link(menu, "Title screen", SCREEN_TITLE);
    menu_add_quit(menu, app);
}

static void pause_draw(Layer *layer, App *app) {
    menu_draw_card(layer, app, "Menu", 340, NULL);
}

const Screen table_pause_screen = {.draw = pause_draw, .menu = pause_menu};
