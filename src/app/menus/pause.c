// The menus that Esc opens in a game and in the lab.

#include "app/menus/menus.h"
#include "app/shell/screen.h"
#include "game/modes/run/upgrade.h"
#include "view/kit/signs.h"

enum { MENU_WIDTH = 340, HELD_WIDTH = 420, GUTTER = 24, BESIDE_FROM = 620 };
enum { SIGN_SIZE = 36, NAME_HEIGHT = 20, DESCRIBED_HEIGHT = 58 };

static void add_the_rest(const App *app, Menu *menu) {
    menu_add_link(menu, "Settings", SCREEN_SETTINGS);
    menu_add_link(menu, "Help", SCREEN_HELP);
    menu_add_link(menu, "Title screen", SCREEN_TITLE);
    menu_add_choice(menu, "Save figure", ui_choose_figure_beneath);
    menu_add_browser_request(menu, app, "Copy link", BROWSER_COPY_LINK);
    menu_add_quit(menu, app);
}

static void game_menu(const App *app, Menu *menu) {
    const bool daily = app->playing && app->playing->sim.game->mode->daily;
    menu_add_choice(menu, "Resume", choose_back);
    menu_add_link(menu, daily ? "Start again" : "New run", SCREEN_PLAY);
    add_the_rest(app, menu);
}

static void lab_menu(const App *app, Menu *menu) {
    menu_add_choice(menu, "Resume", choose_back);
    menu_add_end_trial(menu, app);
    menu_add_link(menu, "Scenes", SCREEN_SCENES);
    add_the_rest(app, menu);
}

static bool pause_input(Layer *layer, App *app, const Input *input) {
    (void)layer;
    const bool resumes = input->kind == INPUT_PRESS && input->button == KEY_P;
    if (resumes) {
        app_close(app);
    }
    return resumes;
}

static void pause_draw(Layer *layer, App *app) {
    menu_draw_card(layer, app, "Paused", MENU_WIDTH, NULL);
}

// Returns how many there are.
static int list_held(const App *app, Upgrade held[UPGRADES]) {
    int count = 0;
    for (int upgrade = 0; app->playing && upgrade < UPGRADES; upgrade++) {
        if (game_has_upgrade(app->playing->sim.game, (Upgrade)upgrade)) {
            held[count++] = (Upgrade)upgrade;
        }
    }
    return count;
}

static void draw_upgrade(App *app, Rect cell, Upgrade upgrade, bool described) {
    DrawList *list = &app->ui->picture;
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
    draw_label(list, cell, style_title(16 * ui_text_scale(app->ui), COLOR_TEXT, ALIGN_LEFT),
               upgrade_name(upgrade));
}

// Each says what it does, if there is room for that. Otherwise they go in two columns.
static void draw_held(App *app, Rect room, const Upgrade *held, int count) {
    const double least = rect_size(room).x < HELD_WIDTH ? DESCRIBED_HEIGHT : SIGN_SIZE + 2;
    const bool described = count * least <= rect_size(room).y;
    const int columns = described ? 1 : 2;
    const int rows = (count + columns - 1) / columns;
    room = rect_cut_top(&room, real_min(rect_size(room).y, rows * DESCRIBED_HEIGHT));
    for (int i = 0; i < count; i++) {
        draw_upgrade(app, rect_cell(room, columns, rows, i), held[i], described);
    }
}

static void game_pause_draw(Layer *layer, App *app) {
    Upgrade held[UPGRADES];
    const int count = list_held(app, held);
    if (!count) {
        pause_draw(layer, app);
        return;
    }
    const bool beside = ui_page(app->ui).max.x >= BESIDE_FROM;
    const double menu = menu_height(layer, app);
    const double list = count * DESCRIBED_HEIGHT;
    const Vec2 size = beside ? (Vec2){MENU_WIDTH + GUTTER + HELD_WIDTH, real_max(menu, list)}
                             : (Vec2){MENU_WIDTH, menu + GUTTER / 2.0 + list};
    Rect rest = card_draw(app, (Card){.title = "Paused", .size = size});
    const Vec2 room = rect_size(rest);
    menu_draw(layer, app,
              beside ? rect_cut_left(&rest, 0.36 * room.x)
                     : rect_cut_top(&rest, real_min(menu, real_max(room.y - list, room.y / 2))));
    (beside ? rect_cut_left : rect_cut_top)(&rest, beside ? GUTTER : GUTTER / 2.0);
    draw_held(app, rest, held, count);
}

const Screen game_pause_screen = {.draw = game_pause_draw, .input = pause_input, .menu = game_menu};
const Screen lab_pause_screen = {.draw = pause_draw, .input = pause_input, .menu = lab_menu};
