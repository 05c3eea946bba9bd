#include "app/play/share.h"

#include "app/play/game_over.h"

enum { WIDTH = 400, CAPTION_WIDTH = 92, GAP = 8 };

// The name that goes into a link is the score's too.
static void copy_link(Call call) {
    game_over_save(call.state, call.app);
    const Score score = game_over_score(call.state, call.app);
    challenge_copy_link(call.app, &score);
}

static void share_back(Layer *layer, App *app) {
    game_over_save(layer->state, app);
    app_close(app);
}

static void draw_name(GameOver *over, Ui *ui, Rect row) {
    draw_label(&ui->picture, rect_cut_left(&row, CAPTION_WIDTH),
               style_title(16, COLOR_QUIET, ALIGN_LEFT), "Your name");
    ui_field(ui, (Widget){.label = "Your name",
                          .rect = row,
                          .act = copy_link,
                          .state = over,
                          .field = &over->name});
}

static void share_draw(Layer *layer, App *app) {
    GameOver *over = layer->state;
    const bool scored = game_over_score(over, app).points;
    Menu menu = {0};
    menu_add(app->ui, &menu,
             (Widget){.label = scored ? "Copy challenge link" : "Copy link",
                      .act = copy_link,
                      .state = over,
                      .preferred = true});
    if (highlight_exists(&over->highlight)) {
        Widget picture = link_to("Picture of the best chain", SCREEN_CHAIN_POSTER);
        picture.state = over;
        menu_add(app->ui, &menu, picture);
    }
    const double name = scored ? UI_TOUCH_TARGET + GAP : 0;
    Rect rest = ui_dialog(
        app->ui,
        (Dialog){.title = share_button(over, false).label,
                 .size = {WIDTH, name + menu_height(&menu)},
                 .footnote = scored
                                 ? challenge_link_help(app)
                                 : "With no score that counts, the link only starts the same game.",
                 .close = choose_back});
    if (scored) {
        draw_name(over, app->ui, rect_cut_top(&rest, UI_TOUCH_TARGET));
        rect_cut_top(&rest, GAP);
    }
    ui_menu(app->ui, &menu, &layer->scroll, rest);
}

const Screen share_screen = {.draw = share_draw, .back = share_back};
