#include "app/play/share.h"

#include "app/play/new_game.h"

static void copy_link(Call call) {
    const GameOver *over = call.state;
    Bytes link = {0};
    address_write_place(&link, text_of("play"));
    new_game_write_link(&over->workspace->session.sim.game->setup, &link);
    app_copy_link(call.app, (Text){link.items, link.count});
    array_free(&link);
}

Widget share_button(GameOver *over, bool has_key) {
    return (Widget){.label = "Share",
                    .act = choose_screen,
                    .state = over,
                    .argument = SCREEN_SHARE,
                    .key = has_key ? KEY_C : BUTTON_NONE};
}

static void share_draw(Layer *layer, App *app) {
    GameOver *over = layer->state;
    Menu menu = {0};
    menu_add(app->ui, &menu, (Widget){.label = "Copy link", .act = copy_link, .state = over});
    ui_menu_dialog(app->ui, &menu, &layer->scroll,
                   (Dialog){.title = "Share", .size.x = 380, .close = choose_back});
}

const Screen share_screen = {.draw = share_draw};
