// The screens that are menus: the title, pause, the scenes, the settings and the controls.

#include "app/bench.h"
#include "view/sprites.h"

enum { ROW = 46, CARD_EXTRA = 104 };

typedef enum Page { PAGE_SCENES, PAGE_SCORES, PAGE_SETTINGS, PAGE_CONTROLS, PAGE_HELP } Page;

static void open_page(App *app, int page) {
    static const Screen *const pages[] = {&scenes_screen, &scores_screen, &settings_screen,
                                          &controls_screen, &help_screen};
    app_push(app, pages[page]);
}

static void quit(App *app, int unused) {
    (void)unused;
    app->quit = true;
}

static void add(Menu *menu, const char *label, void (*choose)(App *app, int argument),
                int argument) {
    menu_add(menu,
             (MenuItem){.label = text_format("%s", label), .choose = choose, .argument = argument});
}

static void title_menu(const App *app, Menu *menu) {
    (void)app;
    add(menu, "Play", app_go_game, 0);
    add(menu, "Lab", open_page, PAGE_SCENES);
    add(menu, "Scores", open_page, PAGE_SCORES);
    add(menu, "Settings", open_page, PAGE_SETTINGS);
    add(menu, "Help", open_page, PAGE_HELP);
    add(menu, "Quit", quit, 0);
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
                 widget_title(24 * app_text_scale(app), COLOR_QUIET, ALIGN_CENTRE, 0),
                 "Billiards under fire");
    const Rect items = rect_at(DRAW_WIDTH / 2.0 - 150, column.min.y + 36, 300, 6 * 50);
    draw_rect(list, rect_grow(items, 8), color_fade(COLOR_PANEL, 0.85));
    menu_draw(app, items);
}

const Screen title_screen = {.draw = title_draw, .update = title_update, .menu = title_menu};

static void pause_menu(const App *app, Menu *menu) {
    add(menu, "Resume", app_pop, 0);
    if (app->bench.session.has_rules) {
        add(menu, "New game", app_go_game, 0);
    } else {
        add(menu, "Scenes", open_page, PAGE_SCENES);
    }
    add(menu, "Settings", open_page, PAGE_SETTINGS);
    add(menu, "Help", open_page, PAGE_HELP);
    add(menu, "Title screen", app_go_title, 0);
    add(menu, "Quit", quit, 0);
}

static bool pause_input(App *app, const Input *input) {
    const bool resumes = input->kind == INPUT_PRESS && input->button == KEY_P;
    if (resumes) {
        app_pop(app, 0);
    }
    return resumes;
}

static void pause_draw(App *app) {
    menu_draw(app, menu_card(app, "Paused", (Vec2){400, CARD_EXTRA + 6 * ROW}));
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
    add(menu, "Back", app_pop, 0);
}

static void scenes_draw(App *app) {
    Rect rest = menu_card(app, "Scenes", (Vec2){900, 680});
    menu_footnote(app, &rest, "Or drop a scene file on the window.");
    menu_draw(app, widget_cut_left(&rest, 270));
    widget_cut_left(&rest, 36);
    const Caption caption = scene_builtin_caption((size_t)app->layers[app->depth - 1].selected);
    widget_label(&app->picture, widget_cut_top(&rest, 56),
                 widget_title(28, COLOR_SHIP, ALIGN_LEFT, 0), caption.title);
    widget_paragraph(&app->picture, rest,
                     (TextStyle){FONT_MONO, 17 * app_text_scale(app), COLOR_TEXT, ALIGN_LEFT, 0},
                     caption.text);
}

const Screen scenes_screen = {.draw = scenes_draw, .menu = scenes_menu};

static void set(App *app, int setting, int value) {
    app->settings.values[setting] = value;
    app_save_settings(app);
}

static void adjust_setting(App *app, int setting, int direction) {
    const SettingInfo *info = &setting_table[setting];
    const int value = app->settings.values[setting];
    set(app, setting,
        info->high == 1 ? !value
                        : (int)real_clamp(value + direction * info->step, info->low, info->high));
}

static void cycle_setting(App *app, int setting) {
    if (app->settings.values[setting] == setting_table[setting].high) {
        set(app, setting, setting_table[setting].low);
    } else {
        adjust_setting(app, setting, 1);
    }
}

static void settings_menu(const App *app, Menu *menu) {
    for (int setting = 0; setting < SETTINGS; setting++) {
        const int value = app->settings.values[setting];
        const Phrase state = text_format("%s", value ? "On" : "Off");
        menu_add(menu,
                 (MenuItem){text_format("%s", setting_table[setting].label), cycle_setting, setting,
                            adjust_setting,
                            setting_table[setting].high == 1 ? state : text_format("%d%%", value)});
    }
    add(menu, "Controls", open_page, PAGE_CONTROLS);
    add(menu, "Back", app_pop, 0);
}

static void settings_draw(App *app) {
    Rect rest = menu_card(app, "Settings", (Vec2){620, CARD_EXTRA + (SETTINGS + 3) * ROW});
    menu_footnote(app, &rest, "Below full speed, a game sets no high score.");
    menu_draw(app, rest);
}

const Screen settings_screen = {.draw = settings_draw, .menu = settings_menu};

static void start_rebinding(App *app, int control) {
    app->rebinding = (Control)control;
    app_push(app, &rebind_screen);
}

static void reset_controls(App *app, int unused) {
    (void)unused;
    memcpy(app->settings.buttons, settings_usual().buttons, sizeof app->settings.buttons);
    app_save_settings(app);
}

static void controls_menu(const App *app, Menu *menu) {
    for (int control = 0; control < CONTROLS; control++) {
        menu_add(menu,
                 (MenuItem){text_format("%s", control_table[control].label), start_rebinding,
                            control, NULL,
                            text_format("%.70s   /   %.70s",
                                        app_bindings(app, (Control)control, BINDING_KEY).text,
                                        app_bindings(app, (Control)control, BINDING_PAD).text)});
    }
    add(menu, "Reset all", reset_controls, 0);
    add(menu, "Back", app_pop, 0);
}

static void controls_draw(App *app) {
    Rect rest = menu_card(app, "Controls", (Vec2){780, CARD_EXTRA + (CONTROLS + 3) * ROW});
    menu_footnote(app, &rest,
                  "Keyboard / gamepad. Each keeps its latest two. The left stick always steers.");
    menu_draw(app, rest);
}

const Screen controls_screen = {.draw = controls_draw, .menu = controls_menu};

static bool rebind_input(App *app, const Input *input) {
    const bool pressed = input->kind == INPUT_PRESS && input->button;
    if (pressed && input->button != KEY_ESCAPE && input->button != PAD_START) {
        settings_bind(&app->settings, app->rebinding, input->button);
        app_save_settings(app);
    }
    if (pressed || input->kind == INPUT_CLICK) {
        app_pop(app, 0);
    }
    return true;
}

static void rebind_draw(App *app) {
    Rect rest = menu_card(app, control_table[app->rebinding].label, (Vec2){520, 220});
    menu_footnote(app, &rest, "Esc or Start cancels.");
    widget_label(&app->picture, rest,
                 widget_title(24 * app_text_scale(app), COLOR_TEXT, ALIGN_CENTRE, 0),
                 "Press a key or a button");
}

const Screen rebind_screen = {.draw = rebind_draw, .input = rebind_input};
