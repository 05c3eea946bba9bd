// The menus that Esc opens in a game and in the lab.

#include "app/menus/menus.h"
#include "app/shell/menu.h"

static void add_items(const Ui *ui, Menu *menu, const char *start_again, ScreenId to) {
    menu_add_choice(menu, "Resume", ui_choose_back);
    menu_add_link(menu, start_again, to);
    menu_add_link(menu, "Settings", SCREEN_SETTINGS);
    menu_add_link(menu, "Help", SCREEN_HELP);
    menu_add_link(menu, "Title screen", SCREEN_TITLE);
    menu_add_errand(menu, ui, "Copy link", ERRAND_COPY_LINK);
    menu_add_quit(menu, ui);
}

static void game_menu(const Ui *ui, Menu *menu) {
    add_items(ui, menu, "New game", SCREEN_PLAY);
}

static void lab_menu(const Ui *ui, Menu *menu) {
    add_items(ui, menu, "Scenes", SCREEN_SCENES);
}

static bool pause_input(Layer *layer, Ui *ui, const Input *input) {
    (void)layer;
    const bool resumes = input->kind == INPUT_PRESS && input->button == KEY_P;
    if (resumes) {
        ui_back(ui);
    }
    return resumes;
}

static void pause_draw(Layer *layer, Ui *ui) {
    menu_draw_card(layer, ui, "Paused", 340, NULL);
}

const Screen game_pause_screen = {.draw = pause_draw, .input = pause_input, .menu = game_menu};
const Screen lab_pause_screen = {.draw = pause_draw, .input = pause_input, .menu = lab_menu};
