// The list of scenes: a new one, the user's own, and those that are built in.

#include "system/scenes.h"
#include "app/lab/caption.h"
#include "app/menus/menus.h"
#include "app/shell/screen.h"

enum { CAPTION_FROM_WIDTH = 620, SAVED_A_PAGE = 12 };

static void open_scene(Call call) {
    app_go(call.app, (Route){.to = SCREEN_LAB, .index = (size_t)call.argument});
}

static void open_saved(Call call) {
    app_go(call.app, (Route){.to = SCREEN_LAB,
                             .source = call.app->saved.items[call.argument].text,
                             .folder = call.app->launch.folder});
}

static void turn_page(Call call) {
    App *app = call.app;
    app->first_saved += SAVED_A_PAGE;
    app->first_saved = app->first_saved < app->saved.count ? app->first_saved : 0;
}

// The last page starts early, so that it is full and the menu keeps its length.
static void add_saved(const App *app, Menu *menu) {
    const size_t count = app->saved.count;
    const size_t end = (size_t)real_min((double)(app->first_saved + SAVED_A_PAGE), (double)count);
    for (size_t i = end > SAVED_A_PAGE ? end - SAVED_A_PAGE : 0; i < end; i++) {
        menu_add(menu, (MenuItem){
                           .label = app->saved.items[i], .choose = open_saved, .argument = (int)i});
    }
    if (count > SAVED_A_PAGE) {
        menu_add_choice(menu, "More of yours", turn_page);
    }
}

static void scenes_menu(const App *app, Menu *menu) {
    menu_add_link(menu, "New scene", SCREEN_EDITOR);
    add_saved(app, menu);
    for (int i = 0; scene_builtin((size_t)i).text[0]; i++) {
        const carom_Caption caption = scene_builtin_caption(scene_builtin((size_t)i).text);
        menu_add(menu, (MenuItem){.label = text_format("%s", caption.title),
                                  .choose = open_scene,
                                  .argument = i});
    }
    menu_add_browser_request(menu, app, "Open a file", BROWSER_OPEN_FILE);
    menu_add_choice(menu, "Back", choose_back);
}

static carom_Caption caption_of(const MenuItem *item) {
    if (item->choose == open_scene) {
        return scene_builtin_caption(scene_builtin((size_t)item->argument).text);
    }
    if (item->choose == open_saved) {
        carom_Caption own = {.text = "One of your own. Open it, and press {edit} to change it."};
        snprintf(own.title, sizeof own.title, "%.63s", item->label.text);
        return own;
    }
    return item->choose == choose_screen
               ? (carom_Caption){.title = "Build your own",
                                 .text = "Draw circles, boxes, polygons and tiles in an empty "
                                         "arena. Then run it, or play it as a table."}
               : (carom_Caption){0};
}

static void draw_caption(App *app, Rect rest, int selected) {
    Menu menu = {0};
    scenes_menu(app, &menu);
    const MenuItem *item = &menu.items[selected];
    const carom_Caption caption = caption_of(item);
    const Caption words = caption_for(app, caption.text);
    TextStyle style = ui_prose(app->ui, COLOR_TEXT);
    draw_label(&app->ui->picture, rect_cut_top(&rest, 3 * style.size),
               style_title(1.6 * style.size, COLOR_SHIP, ALIGN_LEFT), caption.title);
    if (item->choose == open_scene) {
        draw_label(&app->ui->picture, rect_cut_bottom(&rest, 2 * LABEL_LINE),
                   style_mono(COLOR_QUIET, ALIGN_LEFT),
                   text_format("carom lab %s", scene_builtin((size_t)item->argument).text).text);
    }
    while (style.size > LABEL_SIZE &&
           draw_paragraph(NULL, rest, style, words.text) > rect_size(rest).y) {
        style.size--;
    }
    draw_clip(&app->ui->picture, rest);
    draw_paragraph(&app->ui->picture, rest, style, words.text);
}

static void scenes_draw(Layer *layer, App *app) {
    const char *footnote = ui_on_touch(app->ui) ? NULL : "Or drop a scene file on the window.";
    // A finger cannot select without opening, and the lab shows the caption anyway.
    if (ui_on_touch(app->ui) || ui_page(app->ui).max.x < CAPTION_FROM_WIDTH) {
        menu_draw_card(layer, app, "Scenes", 340, footnote);
        return;
    }
    Rect rest = card_draw(app, (Card){.title = "Scenes", .size = {840, 560}, .footnote = footnote});
    menu_draw(layer, app, rect_cut_left(&rest, 0.4 * rect_size(rest).x));
    rect_cut_left(&rest, 30);
    draw_caption(app, rest, layer->selected);
}

// Its state is the list that it reads.
static void *scenes_open(App *app, const Route *route, Error *error) {
    (void)route;
    (void)error;
    saved_list(app->launch.folder, &app->saved);
    app->first_saved = 0;
    return &app->saved;
}

const Screen scenes_screen = {.open = scenes_open, .draw = scenes_draw, .menu = scenes_menu};
