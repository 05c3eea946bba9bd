#include "app/shell/shell.h"

#include "app/shell/departure.h"
#include "app/shell/menu.h"
#include "app/shell/pointing.h"
#include "app/shell/shortcut.h"
#include "game/tables.h"
#include "system/scenes.h"
#include "view/kit/light_theme.h"

Shell *shell_create(const Launch *launch, const Screen *const screens[SCREENS]) {
    Shell *shell = memory_zeroed(1, sizeof *shell);
    shell->screens = screens;
    ui_init(&shell->ui, launch);
    return shell;
}

void shell_destroy(Shell *shell) {
    stack_close_down_to(shell, 0);
    layer_close(&shell->aside, &shell->ui);
    layer_close(&shell->departure.next, &shell->ui);
    ui_free(&shell->ui);
    free(shell);
}

bool shell_has_unsaved_work(const Shell *shell) {
    return departure_would_ask(shell);
}

void shell_end_trial(Shell *shell) {
    if (shell->aside.screen) {
        departure_begin(shell, (Departure){.kind = DEPARTURE_END_TRIAL});
    }
}

bool shell_open(Shell *shell, Route route, Error *error) {
    const Screen *screen = shell->screens[route.to];
    void *state = screen->open ? screen->open(&shell->ui, &route, error) : route.state;
    if (screen->open && !state) {
        return false;
    }
    const Layer layer = {.screen = screen, .state = state};
    if (route.passage == PASSAGE_TRIAL) {
        stack_close_down_to(shell, 1);
        shell->aside = shell->layers[--shell->depth];
    }
    if (screen->root && route.passage == PASSAGE_LEAVE) {
        departure_begin(shell, (Departure){.kind = DEPARTURE_OPEN, .next = layer});
    } else {
        stack_push(shell, layer);
    }
    return true;
}

void shell_open_file(Shell *shell, Route route) {
    carom_Scene scene;
    Error error;
    const bool read = route_load(&route, route.source, scene_load, &scene, &error);
    route.scene = &scene;
    route.to = read && table_is_meant(scene.world) ? SCREEN_TABLE : SCREEN_LAB;
    if (!read || !shell_open(shell, route, &error)) {
        ui_warn(&shell->ui, &error);
    }
}

void shell_back(Shell *shell) {
    const Screen *leaving = shell_top(shell)->screen;
    stack_close_down_to(shell, shell->depth - !leaving->root);
    stack_change_top(shell, leaving);
}

// Never while a screen is running, since it may be the one that closes.
static void grant_requests(Shell *shell) {
    Ui *ui = &shell->ui;
    for (size_t i = 0; i < ui->requests.count; i++) {
        const Request request = ui->requests.items[i];
        Error error;
        if (request.kind == REQUEST_BACK) {
            shell_back(shell);
        } else if (request.kind == REQUEST_END_TRIAL) {
            shell_end_trial(shell);
        } else if (request.kind == REQUEST_START_OVER) {
            departure_begin(shell,
                            (Departure){DEPARTURE_START_OVER, .start_over = request.start_over});
        } else if (!shell_open(shell, request.route, &error)) {
            ui_warn(ui, &error);
        }
    }
    ui->requests.count = 0;
    if (ui->quit && shell_has_unsaved_work(shell)) {
        ui->quit = false;
        departure_begin(shell, (Departure){.kind = DEPARTURE_QUIT});
    }
    departure_review(shell);
}

// The player may have bound the key to a control, which then has it.
static bool presses_spare_key(const Ui *ui, const Input *input, Button key) {
    return input->kind == INPUT_PRESS && input->button == key &&
           settings_use_of(&ui->profile.settings, key).control == CONTROLS;
}

// What works the same on every screen.
static bool handle_anywhere(Shell *shell, const Input *input) {
    Ui *ui = &shell->ui;
    if (input->kind == INPUT_QUIT) {
        ui->quit = true;
    } else if (input->kind == INPUT_DROP) {
        shell_open_file(shell, (Route){.source = input->text});
    } else if (input->kind == INPUT_PRESS && input->button == KEY_F11) {
        ui->profile.settings.values[SETTING_FULL_SCREEN] =
            !ui->profile.settings.values[SETTING_FULL_SCREEN];
        ui_save_settings(ui);
    } else if (presses_spare_key(ui, input, KEY_F8)) {
        ui_choose_theme((Call){.ui = ui});
    } else if (presses_spare_key(ui, input, KEY_F9)) {
        ui_choose_figure((Call){.ui = ui});
    } else if (input->kind == INPUT_PRESS && input->button == KEY_F1) {
        if (shell_top(shell)->screen == shell->screens[SCREEN_KEYS]) {
            ui_back(ui);
        } else {
            ui_go(ui, (Route){.to = SCREEN_KEYS});
        }
    } else if (ui->on_trial && shell->depth == 1 && presses_spare_key(ui, input, KEY_F4)) {
        ui_end_trial(ui);
    } else {
        return pointing_input(ui, input);
    }
    return true;
}

// A phone's own keyboard sends keys too, which say nothing of how the next thing will be pressed.
static void note_device(Ui *ui, const Input *input, bool typing) {
    if (input->kind == INPUT_TOUCH || input->kind == INPUT_CLICK) {
        ui->on_touch = input->kind == INPUT_TOUCH;
        ui->on_pad &= !ui->on_touch;
    } else if (input->kind == INPUT_PRESS) {
        ui->on_pad = input->button >= PAD_A;
        ui->on_touch &= typing && !ui->on_pad;
    }
}

void shell_input(Shell *shell, const Input *input) {
    Ui *ui = &shell->ui;
    Layer *top = shell_top(shell);
    note_device(ui, input, top->screen->typing);
    if (input->kind >= INPUT_POINT && input->kind <= INPUT_UNCLICK) {
        ui->pointer = input->point;
    } else if (input->button == KEY_LEFT_SHIFT || input->button == KEY_RIGHT_SHIFT) {
        ui->shift = input->kind != INPUT_RELEASE;
    } else if (input->kind == INPUT_CANCEL) {
        ui->tap.down = ui->shift = false;
        layer_let_go(top);
    }
    if (!shortcut_take(top, ui, input) && !handle_anywhere(shell, input) &&
        !(top->screen->input && top->screen->input(top, ui, input))) {
        menu_input(top, ui, input);
    }
    grant_requests(shell);
}

static void update(Layer *layer, Ui *ui, double seconds) {
    if (layer->screen->update) {
        layer->screen->update(layer, ui, seconds);
    }
}

void shell_update(Shell *shell, double seconds) {
    Layer *root = &shell->layers[0];
    Layer *top = shell_top(shell);
    shell->ui.notice.seconds -= seconds;
    shell->ui.sounds.mood = (Mood){.theme = shell->ui.sounds.mood.theme}; // calm, unless roused
    if (root->covered && (root->screen->restless || top->screen->lively)) {
        update(root, &shell->ui, seconds);
    }
    update(top, &shell->ui, seconds);
    grant_requests(shell);
}

void shell_draw(Shell *shell) {
    Ui *ui = &shell->ui;
    Layer *root = &shell->layers[0];
    draw_begin(&ui->picture, ui_page(ui).max, COLOR_SPACE);
    ui->notice.room = ui_page(ui);
    ui->scrolls = NULL;
    if (root->covered && !shell_top(shell)->screen->opaque) {
        root->screen->draw(root, ui);
    }
    ui->hotspots.count = 0;
    ui->scrolls = NULL;
    if (!root->covered || ui->screenshot != SCREENSHOT_BENEATH) {
        shell_top(shell)->screen->draw(shell_top(shell), ui);
    }
    if (ui->notice.seconds > 0) {
        ui_draw_notice(ui);
    }
    if (ui->profile.settings.values[SETTING_LIGHT_THEME]) {
        light_theme_apply(&ui->picture);
    }
}
