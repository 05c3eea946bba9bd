// The menus that lead somewhere: the title, pause and the list of scenes.

#include "app/bench.h"
#include "view/sprites.h"

typedef enum Page { PAGE_SCENES, PAGE_SCORES, PAGE_SETTINGS, PAGE_HELP } Page;

static void open_page(App *app, int page) {
    static const Screen *const pages[] = {&scenes_screen, &scores_screen, &settings_screen,
                                          &help_screen};
    app_push(app, pages[page]);
}

static void quit(App *app, int unused) {
    (void)unused;
    app->quit = true;
}

static void title_menu(const App *app, Menu *menu) {
    (void)app;
    menu_add_choice(menu, "Play", app_go_game, 0);
    menu_add_choice(menu, "Lab", open_page, PAGE_SCENES);
    menu_add_choice(menu, "Scores", open_page, PAGE_SCORES);
    menu_add_choice(menu, "Settings", open_page, PAGE_SETTINGS);
    menu_add_choice(menu, "Help", open_page, PAGE_HELP);
    menu_add_choice(menu, "Quit", quit, 0);
}

static void title_update(App *app, double seconds) {
    bench_update(app, seconds);
    if (game_is_over(&app->bench.session.game)) {
        app_open_title(app);
    }
}

static void title_draw(App *app) {
    DrawList *list = &app->picture;
    stage_draw_world(app, stage_field(app, rect_grow(DRAW_PAGE, -12)));
    if (app->depth > 1) {
        return;
    }
    draw_clip(list, DRAW_PAGE);
    draw_rect(list, DRAW_PAGE, color_fade(COLOR_SPACE, 0.45));
    Rect column = rect_at(DRAW_WIDTH / 2.0 - 340, 70, 680, 580);
    sprites_logo(list, rect_centre(widget_cut_top(&column, 180)), 96);
    widget_label(list, widget_cut_top(&column, 34),
                 widget_title(24 * app_text_scale(app), COLOR_QUIET, ALIGN_CENTRE),
                 "Billiards under fire");
    const Rect items = rect_at(DRAW_WIDTH / 2.0 - 150, column.min.y + 36, 300, 6 * 50);
    draw_rect(list, rect_grow(items, 8), color_fade(COLOR_PANEL, 0.85));
    menu_draw(app, items);
}

const Screen title_screen = {.draw = title_draw, .update = title_update, .menu = title_menu};

static void pause_menu(const App *app, Menu *menu) {
    menu_add_choice(menu, "Resume", app_pop, 0);
    if (app->bench.session.has_rules) {
        menu_add_choice(menu, "New game", app_go_game, 0);
    } else {
        menu_add_choice(menu, "Scenes", open_page, PAGE_SCENES);
    }
    menu_add_choice(menu, "Settings", open_page, PAGE_SETTINGS);
    menu_add_choice(menu, "Help", open_page, PAGE_HELP);
    menu_add_choice(menu, "Title screen", app_go_title, 0);
    menu_add_choice(menu, "Quit", quit, 0);
}

static bool pause_input(App *app, const Input *input) {
    const bool resumes = input->kind == INPUT_PRESS && input->button == KEY_P;
    if (resumes) {
        app_pop(app, 0);
    }
    return resumes;
}

static void pause_draw(App *app) {
    menu_draw(app, menu_card(app, "Paused", (Vec2){400, menu_card_height(6)}));
}

const Screen pause_screen = {.draw = pause_draw, .input = pause_input, .menu = pause_menu};

static void open_scene(App *app, int index) {
    Error error;
    if (!app_open_builtin(app, (size_t)index, &error)) {
        app_warn(app, &error);
    }
}

static void scenes_menu(const App *app, Menu *menu) {
    (void)app;
    for (int i = 0; scene_builtin((size_t)i).text[0]; i++) {
        menu_add(menu, (MenuItem){
                           .label = scene_builtin((size_t)i), .choose = open_scene, .argument = i});
    }
    menu_add_choice(menu, "Back", app_pop, 0);
}

static void scenes_draw(App *app) {
    Rect rest = menu_card(app, "Scenes", (Vec2){900, 680});
    menu_footnote(app, &rest, "Or drop a scene file on the window.");
    menu_draw(app, widget_cut_left(&rest, 270));
    widget_cut_left(&rest, 36);
    const Caption caption = scene_builtin_caption((size_t)app->layers[app->depth - 1].selected);
    widget_label(&app->picture, widget_cut_top(&rest, 56), widget_title(28, COLOR_SHIP, ALIGN_LEFT),
                 caption.title);
    widget_paragraph(&app->picture, rest,
                     (TextStyle){FONT_MONO, 17 * app_text_scale(app), COLOR_TEXT, ALIGN_LEFT, 0},
                     caption.text);
}

const Screen scenes_screen = {.draw = scenes_draw, .menu = scenes_menu};
