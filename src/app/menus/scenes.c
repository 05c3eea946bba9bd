// The list of built-in scenes.

#include "system/scenes.h"
#include "app/lab/caption.h"
#include "app/menus/menus.h"
#include "app/shell/card.h"
#include "app/shell/menu.h"

enum { CAPTION_FROM_WIDTH = 620 };

static void open_scene(Call call) {
    ui_go(call.ui, (Route){.to = SCREEN_LAB, .index = (size_t)call.argument});
}

static void scenes_menu(const Ui *ui, Menu *menu) {
    for (int i = 0; scene_builtin((size_t)i).text[0]; i++) {
        menu_add(menu, (MenuItem){
                           .label = scene_builtin((size_t)i), .choose = open_scene, .argument = i});
    }
    menu_add_errand(menu, ui, "Open a file", ERRAND_OPEN_FILE);
    menu_add_choice(menu, "Back", ui_choose_back);
}

static void draw_caption(Ui *ui, Rect rest, size_t scene) {
    const carom_Caption caption = scene_builtin_caption(scene_builtin(scene).text);
    const Caption words = caption_for(ui, caption.text);
    TextStyle style = card_prose(ui, COLOR_TEXT);
    widget_label(&ui->picture, widget_cut_top(&rest, 3 * style.size),
                 widget_title(1.6 * style.size, COLOR_SHIP, ALIGN_LEFT), caption.title);
    while (style.size > WIDGET_TEXT &&
           widget_paragraph(NULL, rest, style, words.text) > rect_size(rest).y) {
        style.size--;
    }
    draw_clip(&ui->picture, rest);
    widget_paragraph(&ui->picture, rest, style, words.text);
}

static void scenes_draw(Layer *layer, Ui *ui) {
    const char *footnote = ui->on_touch ? NULL : "Or drop a scene file on the window.";
    // A finger cannot select without opening, and the lab shows the caption anyway.
    if (ui->on_touch || ui_page(ui).max.x < CAPTION_FROM_WIDTH) {
        menu_draw_card(layer, ui, "Scenes", 340, footnote);
        return;
    }
    Rect rest = card_draw(ui, (Card){.title = "Scenes", .size = {840, 560}, .footnote = footnote});
    menu_draw(layer, ui, widget_cut_left(&rest, 0.32 * rect_size(rest).x));
    widget_cut_left(&rest, 30);
    draw_caption(ui, rest, (size_t)layer->selected);
}

const Screen scenes_screen = {.draw = scenes_draw, .menu = scenes_menu};
