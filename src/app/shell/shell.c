#include "app/shell/shell.h"

#include "app/shell/menu.h"
#include "app/shell/pointing.h"
#include "game/tables.h"
#include "system/scenes.h"
#include "view/light_theme.h"

#include <assert.h>

Shell *shell_create(const Launch *launch, const Screen *const screens[SCREENS]) {
    Shell *shell = memory_zeroed(1, sizeof *shell);
    shell->screens = screens;
    ui_init(&shell->ui, launch);
    return shell;
}

static void close_layer(Layer *layer, Ui *ui) {
    if (layer->screen && layer->screen->close) {
        layer->screen->close(layer, ui);
    }
    *layer = (Layer){0};
}

static void close_down_to(Shell *shell, int depth) {
    for (; shell->depth > depth; shell->depth--) {
        close_layer(shell_top(shell), &shell->ui);
    }
}

void shell_destroy(Shell *shell) {
    close_down_to(shell, 0);
    close_layer(&shell->aside, &shell->ui);
    close_layer(&shell->departure.next, &shell->ui);
    ui_free(&shell->ui);
    free(shell);
}

static void let_go(Layer *layer) {
    if (layer->screen->let_go) {
        layer->screen->let_go(layer);
    }
}

// Whatever was held belongs to the screen that it was pressed on.
static void change_top(Shell *shell, const Screen *passing) {
    Ui *ui = &shell->ui;
    ui->controls = passing->hands_on ? ui->controls : (Controls){0};
    ui->tap.down = false;
    ui->hotspots.count = 0;
    ui->scrolls = NULL;
    for (int i = 0; i < shell->depth; i++) {
        shell->layers[i].covered = i + 1 < shell->depth;
        let_go(&shell->layers[i]);
    }
}

static void push(Shell *shell, Layer layer) {
    if (layer.screen->root) {
        close_down_to(shell, 0);
        shell->ui.heavy = false;
        shell->ui.sounds.mood.theme = layer.screen->theme;
        shell->ui.on_trial = shell->aside.screen;
    }
    assert(shell->depth < SHELL_DEEPEST && layer.screen->root == (shell->depth == 0));
    shell->layers[shell->depth++] = layer;
    change_top(shell, layer.screen);
}

// Departures

static Work work_on(const Layer *layer) {
    return layer->screen && layer->screen->work ? layer->screen->work(layer->state) : (Work){0};
}

static Work work_lost_by(const Shell *shell, DepartureKind kind) {
    const Work work = work_on(&shell->layers[0]);
    const bool keeps_aside = kind == DEPARTURE_END_TRIAL || kind == DEPARTURE_START_OVER;
    return work_is_unsaved(&work) || keeps_aside ? work : work_on(&shell->aside);
}

bool shell_has_unsaved_work(const Shell *shell) {
    const Work work = work_lost_by(shell, DEPARTURE_QUIT);
    return work_is_unsaved(&work);
}

static void carry_out(Shell *shell, Departure departure) {
    if (departure.kind == DEPARTURE_OPEN) {
        close_layer(&shell->aside, &shell->ui);
        push(shell, departure.next);
    } else if (departure.kind == DEPARTURE_END_TRIAL) {
        const Layer root = shell->aside;
        shell->aside = (Layer){0};
        push(shell, root);
    } else if (departure.kind == DEPARTURE_START_OVER) {
        departure.start_over((Call){&shell->ui, shell->layers[0].state, 0});
    } else {
        shell->ui.quit = true;
    }
}

static Departure call_off_departure(Shell *shell) {
    const Departure departure = shell->departure;
    shell->departure = (Departure){0};
    if (departure.kind && shell->depth > 1) {
        close_down_to(shell, 1);
        change_top(shell, shell->screens[SCREEN_UNSAVED]);
    }
    return departure;
}

// It takes the place of any that was waiting.
static void depart(Shell *shell, Departure departure) {
    Departure old = call_off_departure(shell);
    close_layer(&old.next, &shell->ui);
    if (shell->depth) {
        let_go(&shell->layers[0]); // so that its work is not in mid-change
    }
    departure.work = work_lost_by(shell, departure.kind);
    if (work_is_unsaved(&departure.work)) {
        shell->departure = departure;
        close_down_to(shell, 1);
        push(shell, (Layer){shell->screens[SCREEN_UNSAVED], .state = &shell->departure.work});
    } else {
        carry_out(shell, departure);
    }
}

// The question has been answered if the work is settled, and dismissed if it is no longer open.
static void review_departure(Shell *shell) {
    const bool asking =
        shell->depth > 1 && shell->layers[1].screen == shell->screens[SCREEN_UNSAVED];
    if (shell->departure.kind && !asking) {
        close_layer(&shell->departure.next, &shell->ui);
        shell->departure = (Departure){0};
    } else if (shell->departure.kind && !work_is_unsaved(&shell->departure.work)) {
        depart(shell, call_off_departure(shell));
    }
}

void shell_end_trial(Shell *shell) {
    if (shell->aside.screen) {
        depart(shell, (Departure){.kind = DEPARTURE_END_TRIAL});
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
        close_down_to(shell, 1);
        shell->aside = shell->layers[--shell->depth];
    }
    if (screen->root && route.passage == PASSAGE_LEAVE) {
        depart(shell, (Departure){.kind = DEPARTURE_OPEN, .next = layer});
    } else {
        push(shell, layer);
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
    close_down_to(shell, shell->depth - !leaving->root);
    change_top(shell, leaving);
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
            depart(shell, (Departure){DEPARTURE_START_OVER, .start_over = request.start_over});
        } else if (!shell_open(shell, request.route, &error)) {
            ui_warn(ui, &error);
        }
    }
    ui->requests.count = 0;
    if (ui->quit && shell_has_unsaved_work(shell)) {
        ui->quit = false;
        depart(shell, (Departure){.kind = DEPARTURE_QUIT});
    }
    review_departure(shell);
}

// The player may have bound the key to a control, which then has it.
static bool presses_spare_key(const Ui *ui, const Input *input, Button key) {
    return input->kind == INPUT_PRESS && input->button == key &&
           settings_use_of(&ui->settings, key).control == CONTROLS;
}

// What works the same on every screen.
static bool handle_anywhere(Shell *shell, const Input *input) {
    Ui *ui = &shell->ui;
    if (input->kind == INPUT_QUIT) {
        ui->quit = true;
    } else if (input->kind == INPUT_DROP) {
        shell_open_file(shell, (Route){.source = input->text});
    } else if (input->kind == INPUT_PRESS && input->button == KEY_F11) {
        ui->settings.values[SETTING_FULL_SCREEN] = !ui->settings.values[SETTING_FULL_SCREEN];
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

// Shortcuts go by what is printed on a key. A layout without Latin letters goes by the key's place.
static char letter_of(const Ui *ui, Button key) {
    const Phrase name = ui->launch.name_button(key);
    const int placed = key >= KEY_A && key <= KEY_Z ? 'A' + (int)key - KEY_A : 0;
    const int letter = strlen(name.text) == 1 ? name.text[0] : placed;
    return (char)(letter == 'Z' && ui->shift ? 'Y' : letter);
}

// A key with Ctrl, Alt or Command is never taken for the plain key, unless the player flies with
// that modifier.
static bool take_shortcut(Layer *top, Ui *ui, const Input *input) {
    const Button held = input->modifier;
    if (!held || !top->screen->shortcut) {
        return held && settings_use_of(&ui->settings, held).control == CONTROLS;
    }
    if (held != KEY_LEFT_ALT && held != KEY_RIGHT_ALT && letter_of(ui, input->button)) {
        top->screen->shortcut(top, ui, letter_of(ui, input->button));
    }
    return true;
}

void shell_input(Shell *shell, const Input *input) {
    Ui *ui = &shell->ui;
    Layer *top = shell_top(shell);
    note_device(ui, input, top->screen->typing);
    if (input->kind >= INPUT_POINT && input->kind <= INPUT_UNCLICK) {
        ui->pointer = input->point;
    } else if (input->button == KEY_LEFT_SHIFT || input->button == KEY_RIGHT_SHIFT) {
        ui->shift = input->kind != INPUT_RELEASE;
    } else if (input->kind == INPUT_LET_GO) {
        ui->tap.down = ui->shift = false;
        let_go(top);
    }
    if (!take_shortcut(top, ui, input) && !handle_anywhere(shell, input) &&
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
    if (root->covered) {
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
    if (ui->settings.values[SETTING_LIGHT_THEME]) {
        light_theme_apply(&ui->picture);
    }
}
