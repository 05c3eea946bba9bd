// The menus that Esc opens in a game and in the lab.

#include "app/menus/menus.h"
#include "app/shell/card.h"
#include "app/shell/menu.h"
#include "game/modes/run/upgrade.h"
#include "view/kit/signs.h"

enum { MENU_WIDTH = 340, HELD_WIDTH = 420, GUTTER = 24, BESIDE_FROM = 620 };
enum { SIGN_SIZE = 36, NAME_HEIGHT = 20, DESCRIBED_HEIGHT = 58 };

static void add_the_rest(const Ui *ui, Menu *menu) {
    menu_add_link(menu, "Settings", SCREEN_SETTINGS);
    menu_add_link(menu, "Help", SCREEN_HELP);
    menu_add_link(menu, "Title screen", SCREEN_TITLE);
    menu_add_choice(menu, "Save figure", ui_choose_figure_beneath);
    menu_add_errand(menu, ui, "Copy link", ERRAND_COPY_LINK);
    menu_add_quit(menu, ui);
}

static void game_menu(const Ui *ui, Menu *menu) {
    const bool daily = ui->playing && ui->playing->sim.game->mode->daily;
    menu_add_choice(menu, "Resume", ui_choose_back);
    menu_add_link(menu, daily ? "Start again" : "New run", SCREEN_PLAY);
    add_the_rest(ui, menu);
}

static void lab_menu(const Ui *ui, Menu *menu) {
    menu_add_choice(menu, "Resume", ui_choose_back);
    menu_add_end_trial(menu, ui);
    menu_add_link(menu, "Scenes", SCREEN_SCENES);
    add_the_rest(ui, menu);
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
    menu_draw_card(layer, ui, "Paused", MENU_WIDTH, NULL);
}

// Returns how many there are.
static int list_held(const Ui *ui, Upgrade held[UPGRADES]) {
    int count = 0;
    for (int upgrade = 0; ui->playing && upgrade < UPGRADES; upgrade++) {
        if (game_has_upgrade(ui->playing->sim.game, (Upgrade)upgrade)) {
            held[count++] = (Upgrade)upgrade;
        }
    }
    return count;
}

static void draw_upgrade(Ui *ui, Rect cell, Upgrade upgrade, bool described) {
    DrawList *list = &ui->picture;
    const double side = real_min(SIGN_SIZE + 8 * described, rect_size(cell).y);
    sign_draw(list, signs_of_upgrades[upgrade], rect_grow(rect_cut_left(&cell, side), -3));
    rect_cut_left(&cell, 8);
    const TextStyle quiet = style_title(LABEL_SIZE, COLOR_QUIET, ALIGN_LEFT);
    if (described) {
        const char *text = upgrade_description(upgrade);
        const double height = draw_paragraph(NULL, cell, quiet, text);
        rect_cut_bottom(&cell, (rect_size(cell).y - height - NAME_HEIGHT) / 2);
        draw_paragraph(list, rect_cut_bottom(&cell, height), quiet, text);
        cell = rect_cut_bottom(&cell, NAME_HEIGHT);
    }
    draw_label(list, cell, style_title(16 * ui_text_scale(ui), COLOR_TEXT, ALIGN_LEFT),
               upgrade_name(upgrade));
}

// Each says what it does, if there is room for that. Otherwise they go in two columns.
static void draw_held(Ui *ui, Rect room, const Upgrade *held, int count) {
    const double least = rect_size(room).x < HELD_WIDTH ? DESCRIBED_HEIGHT : SIGN_SIZE + 2;
    const bool described = count * least <= rect_size(room).y;
    const int columns = described ? 1 : 2;
    const int rows = (count + columns - 1) / columns;
    room = rect_cut_top(&room, real_min(rect_size(room).y, rows * DESCRIBED_HEIGHT));
    for (int i = 0; i < count; i++) {
        draw_upgrade(ui, rect_cell(room, columns, rows, i), held[i], described);
    }
}

static void game_pause_draw(Layer *layer, Ui *ui) {
    Upgrade held[UPGRADES];
    const int count = list_held(ui, held);
    if (!count) {
        pause_draw(layer, ui);
        return;
    }
    const bool beside = ui_page(ui).max.x >= BESIDE_FROM;
    const double menu = menu_height(layer, ui);
    const double list = count * DESCRIBED_HEIGHT;
    const Vec2 size = beside ? (Vec2){MENU_WIDTH + GUTTER + HELD_WIDTH, real_max(menu, list)}
                             : (Vec2){MENU_WIDTH, menu + GUTTER / 2.0 + list};
    Rect rest = card_draw(ui, (Card){.title = "Paused", .size = size});
    const Vec2 room = rect_size(rest);
    menu_draw(layer, ui,
              beside ? rect_cut_left(&rest, 0.36 * room.x)
                     : rect_cut_top(&rest, real_min(menu, real_max(room.y - list, room.y / 2))));
    (beside ? rect_cut_left : rect_cut_top)(&rest, beside ? GUTTER : GUTTER / 2.0);
    draw_held(ui, rest, held, count);
}

const Screen game_pause_screen = {.draw = game_pause_draw, .input = pause_input, .menu = game_menu};
const Screen lab_pause_screen = {.draw = pause_draw, .input = pause_input, .menu = lab_menu};
