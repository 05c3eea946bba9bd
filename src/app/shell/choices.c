#include "app/shell/choices.h"

void choose_screen(Call call) {
    app_go(call.app, (Route){.to = (ScreenId)call.argument, .state = call.state});
}

void choose_back(Call call) {
    array_push(&call.app->requests, (Request){.kind = REQUEST_BACK});
}

void choose_quit(Call call) {
    call.app->quit = true;
}

void choose_end_trial(Call call) {
    app_end_trial(call.app);
}

void choose_browser_request(Call call) {
    call.app->browser_request = (BrowserRequest)call.argument;
}

void choose_screenshot(Call call) {
    call.app->screenshot = (Screenshot)call.argument;
}

void choose_other_theme(Call call) {
    int *light = &call.app->profile.settings.values[SETTING_LIGHT_THEME];
    *light = !*light;
    app_save_settings(call.app);
}

void choose_save(Call call) {
    app_go(call.app,
           (Route){.to = SCREEN_SAVE, .index = (size_t)call.argument, .state = call.state});
}

void choose_editor(Call call) {
    if (call.app->on_trial) {
        app_end_trial(call.app);
    } else {
        app_go(call.app, (Route){.to = SCREEN_EDITOR, .passage = PASSAGE_CARRY});
    }
}

void menu_add_browser_request(App *app, Menu *menu, const char *label, BrowserRequest request) {
    if (app->launch.in_browser) {
        menu_add(app->ui, menu,
                 (Widget){.label = label, .act = choose_browser_request, .argument = (int)request});
    }
}

void menu_add_end_trial(App *app, Menu *menu) {
    if (app->on_trial) {
        menu_add(app->ui, menu, (Widget){.label = "Editor", .act = choose_end_trial});
    }
}

void menu_add_quit(App *app, Menu *menu) {
    if (!app->launch.in_browser) {
        menu_add(app->ui, menu, (Widget){.label = "Quit", .act = choose_quit});
    }
}
