// The menus that Esc opens in a game and in the lab. A game's is lent the Game.

#include "app/menus/menus.h"
#include "game/modes/run/upgrade.h"
#include "view/kit/signs.h"

enum { MENU_WIDTH = 340, HELD_WIDTH = 420, GUTTER = 24, BESIDE_FROM = 620, STACKED_FROM = 400 };
enum { SIGN_SIZE = 36, NAME_HEIGHT = 20, DESCRIBED_HEIGHT = 58 };

static const Widget resume = {.label = "Resume", .act = choose_back, .key = KEY_P};

static void add_the_rest(App *app, Menu *menu) {
    menu_add(app->ui, menu, link_to("Settings", SCREEN_SETTINGS));
    menu_add(app->ui, menu, link_to("Help", SCREEN_HELP));
    menu_add(app->ui, menu, link_to("Title screen", SCREEN_TITLE));
    menu_add(
        app->ui, menu,
        (Widget){.label = "Save figure", .act = choose_screenshot, .argument = SCREENSHOT_BENEATH});
    menu_add_browser_request(app, menu, "Copy link", BROWSER_COPY_LINK);
    menu_add_quit(app, menu);
}

static const Dialog paused = {.title = "Paused", .size.x = MENU_WIDTH, .close = choose_back};

static void lab_pause_draw(Layer *layer, App *app) {
    Menu menu = {0};
    menu_add(app->ui, &menu, resume);
    menu_add_end_trial(app, &menu);
    menu_add(app->ui, &menu, link_to("Scenes", SCREEN_SCENES));
    add_the_rest(app, &menu);
    ui_menu_dialog(app->ui, &menu, &layer->scroll, paused);
}

// Returns how many there are.
static int list_held(const Game *game, Upgrade held[UPGRADES]) {
    int count = 0;
    for (int upgrade = 0; upgrade < UPGRADES; upgrade++) {
        if (game_has_upgrade(game, (Upgrade)upgrade)) {
            held[count++] = (Upgrade)upgrade;
        }
    }
    return count;
}

static void draw_upgrade(Ui *ui, Rect cell, Upgrade upgrade, bool described) {
    DrawList *list = &ui->picture;
    const double side =
        real_min(described ? SIGN_SIZE + 8 : 0.2 * rect_size(cell).x, rect_size(cell).y);
    sign_draw(list, signs_of_upgrades[upgrade], rect_grow(rect_cut_left(&cell, side), -3));
    rect_cut_left(&cell, described ? 8 : 4);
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

static void start_again(Call call) {
    const Game *game = call.state;
    app_go(call.app, (Route){.to = SCREEN_PLAY, .again = &game->setup});
}

// The run is not lost, only begun further on, so there is no need to ask.
static void skip_first_sector(Call call) {
    const Game *game = call.state;
    app_go(
        call.app,
        (Route){.to = SCREEN_PLAY, .sector = 2, .again = &game->setup, .passage = PASSAGE_CARRY});
}

// The notice that says so may be gone before anyone is back to read it.
static const char *unplugged_note(const Seats *seats) {
    if (!seats->two) {
        return seats->of[0].unplugged ? "The gamepad was unplugged." : NULL;
    }
    return seats->of[0].unplugged   ? "Player 1 has no gamepad."
           : seats->of[1].unplugged ? "Player 2 has no gamepad."
                                    : NULL;
}

static void game_pause_draw(Layer *layer, App *app) {
    Ui *ui = app->ui;
    const Game *game = layer->state;
    Menu menu = {0};
    menu_add(ui, &menu, resume);
    menu_add(ui, &menu,
             (Widget){.label = game->setup.daily ? "Start again" : "New run",
                      .act = start_again,
                      .state = layer->state});
    if (!game->setup.daily && game->sector.number == 1 && app->profile.progress.reached > 1) {
        menu_add(ui, &menu,
                 (Widget){.label = "Skip this sector",
                          .help = "To skip it always, see Sectors on the title screen",
                          .act = skip_first_sector,
                          .state = layer->state});
    }
    add_the_rest(app, &menu);
    Upgrade held[UPGRADES];
    const int count = list_held(game, held);
    Dialog dialog = paused;
    dialog.footnote = unplugged_note(&app->seats);
    if (!count) {
        ui_menu_dialog(ui, &menu, &layer->scroll, dialog);
        return;
    }
    const bool beside = ui_page(ui).max.x >= BESIDE_FROM || ui_page(ui).max.y < STACKED_FROM;
    const double rows = menu_height(&menu);
    const double list = count * DESCRIBED_HEIGHT;
    dialog.size = beside ? (Vec2){MENU_WIDTH + GUTTER + HELD_WIDTH, real_max(rows, list)}
                         : (Vec2){MENU_WIDTH, rows + GUTTER / 2.0 + list};
    Rect rest = ui_dialog(ui, dialog);
    const Vec2 room = rect_size(rest);
    ui_menu(ui, &menu, &layer->scroll,
            beside ? rect_cut_left(&rest, 0.36 * room.x)
                   : rect_cut_top(&rest, real_min(rows, real_max(room.y - list, room.y / 2))));
    (beside ? rect_cut_left : rect_cut_top)(&rest, beside ? GUTTER : GUTTER / 2.0);
    draw_held(ui, rest, held, count);
}

const Screen game_pause_screen = {.draw = game_pause_draw};
const Screen lab_pause_screen = {.draw = lab_pause_draw};
