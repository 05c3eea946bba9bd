// The list of built-in scenes.

#include "system/scenes.h"
#include "app/lab/caption.h"
#include "app/menus/menus.h"
#include "app/shell/menu.h"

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

static void scenes_draw(Layer *layer, Ui *ui) {
    Rect rest = menu_card(ui, "Scenes", (Vec2){900, 680});
    menu_footnote(ui, &rest, "Or drop a scene file on the window.");
    menu_draw(layer, ui, widget_cut_left(&rest, 270));
    widget_cut_left(&rest, 36);
    const carom_Caption caption = scene_builtin_caption((size_t)layer->selected);
    widget_label(&ui->picture, widget_cut_top(&rest, 56), widget_title(28, COLOR_SHIP, ALIGN_LEFT),
                 caption.title);
    widget_paragraph(&ui->picture, rest,
                     (TextStyle){FONT_MONO, 17 * ui_text_scale(ui), COLOR_TEXT, ALIGN_LEFT, 0},
                     caption_for(ui, caption.text).text);
}

const Screen scenes_screen = {.draw = scenes_draw, .menu = scenes_menu};
