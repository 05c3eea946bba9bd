// The menu that changes the settings.

#include "app/menus/menus.h"
#include "app/shell/menu.h"

static void set(Call call, int value) {
    call.ui->profile.settings.values[call.argument] = value;
    ui_save_settings(call.ui);
}

static void adjust_setting(Call call, int direction) {
    const SettingInfo *info = &setting_table[call.argument];
    const int value = call.ui->profile.settings.values[call.argument];
    set(call, info->high == 1
                  ? !value
                  : (int)real_clamp(value + direction * info->step, info->low, info->high));
}

static void cycle_setting(Call call) {
    const SettingInfo *info = &setting_table[call.argument];
    if (call.ui->profile.settings.values[call.argument] == info->high) {
        set(call, info->low);
    } else {
        adjust_setting(call, 1);
    }
}

static void settings_menu(const Ui *ui, Menu *menu) {
    for (int setting = 0; setting < SETTINGS; setting++) {
        const int value = ui->profile.settings.values[setting];
        const Phrase state = text_format("%s", value ? "On" : "Off");
        menu_add(menu,
                 (MenuItem){text_format("%s", setting_table[setting].label), cycle_setting, setting,
                            adjust_setting,
                            setting_table[setting].high == 1 ? state : text_format("%d%%", value)});
    }
    menu_add_link(menu, "Controls", SCREEN_CONTROLS);
    menu_add_choice(menu, "Back", ui_choose_back);
}

static void settings_draw(Layer *layer, Ui *ui) {
    menu_draw_card(layer, ui, "Settings", 560, "Below full speed, a game sets no high score.");
}

const Screen settings_screen = {.draw = settings_draw, .menu = settings_menu};
