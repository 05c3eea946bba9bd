// The screens that change the settings and the controls.

#include "app/screen.h"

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

static void open_controls(App *app, int unused) {
    (void)unused;
    app_push(app, &controls_screen);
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
    menu_add_choice(menu, "Controls", open_controls, 0);
    menu_add_choice(menu, "Back", app_pop, 0);
}

static void settings_draw(App *app) {
    Rect rest = menu_card(app, "Settings", (Vec2){620, menu_card_height(SETTINGS + 3)});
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
        menu_add(menu, (MenuItem){text_format("%s", control_table[control].label), start_rebinding,
                                  control, NULL,
                                  text_format("%.70s   /   %.70s",
                                              app_bindings(app, (Control)control, false).text,
                                              app_bindings(app, (Control)control, true).text)});
    }
    menu_add_choice(menu, "Reset all", reset_controls, 0);
    menu_add_choice(menu, "Back", app_pop, 0);
}

static void controls_draw(App *app) {
    Rect rest = menu_card(app, "Controls", (Vec2){780, menu_card_height(CONTROLS + 3)});
    menu_footnote(app, &rest,
                  "Keyboard / gamepad. Each keeps its latest two. The left stick always steers.");
    menu_draw(app, rest);
}

const Screen controls_screen = {.draw = controls_draw, .menu = controls_menu};

static void rebind(App *app, Button button) {
    const Control loser = settings_use_of(&app->settings, button).control;
    settings_bind(&app->settings, app->rebinding, button);
    if (loser != CONTROLS && loser != app->rebinding) {
        app_notify(app, "%s was taken from %s, which now has: %s",
                   app->launch.name_button(button).text, control_table[loser].label,
                   app_bindings(app, loser, button >= PAD_A).text);
    }
    app_save_settings(app);
}

static bool rebind_input(App *app, const Input *input) {
    const bool pressed = input->kind == INPUT_PRESS && input->button;
    if (pressed && input->button != KEY_ESCAPE && input->button != PAD_START) {
        rebind(app, input->button);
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
                 widget_title(24 * app_text_scale(app), COLOR_TEXT, ALIGN_CENTRE),
                 "Press a key or a button");
}

const Screen rebind_screen = {.draw = rebind_draw, .input = rebind_input};
