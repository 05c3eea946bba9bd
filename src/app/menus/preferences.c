// The menu that changes the settings.

#include "app/menus/backup.h"
#include "app/menus/menus.h"

static void set(Call call) {
    call.app->profile.settings.values[call.argument] = (int)lround(call.value);
    app_save_settings(call.app);
}

static void flip(Call call) {
    call.value = !call.app->profile.settings.values[call.argument];
    set(call);
}

static void add_setting(App *app, Menu *menu, Setting setting) {
    const SettingInfo *info = &setting_table[setting];
    const int value = app->profile.settings.values[setting];
    const Phrase percent = text_format("%d%%", value);
    Widget row = {.role = ROLE_TOGGLE,
                  .label = info->label,
                  .act = flip,
                  .argument = (int)setting,
                  .on = value};
    if (info->high > 1) {
        row = (Widget){.role = ROLE_SLIDER,
                       .label = info->label,
                       .text = percent.text,
                       .act = set,
                       .argument = (int)setting,
                       .range = {value, info->low, info->high, info->step, false}};
    }
    menu_add(app->ui, menu, row);
}

static void settings_draw(Layer *layer, App *app) {
    Menu menu = {0};
    for (int setting = 0; setting < SETTINGS; setting++) {
        add_setting(app, &menu, (Setting)setting);
    }
    menu_add(app->ui, &menu, link_to("Controls", SCREEN_CONTROLS));
    menu_add(app->ui, &menu, (Widget){.label = "Export a backup", .act = choose_export});
    menu_add(app->ui, &menu, (Widget){.label = "Import a backup", .act = choose_import});
    ui_menu_dialog(app->ui, &menu, &layer->scroll,
                   (Dialog){.title = "Settings",
                            .size.x = 560,
                            .footnote = "Below full speed, a game sets no high score.",
                            .close = choose_back});
}

const Screen settings_screen = {.draw = settings_draw};
