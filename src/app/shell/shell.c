#include "app/shell/shell.h"

#include "app/shell/flying.h"
#include "app/shell/mouse.h"
#include "app/shell/thumbs.h"
#include "app/shell/unsaved.h"
#include "game/tables.h"
#include "profile/backup.h"
#include "view/kit/light_theme.h"

Shell *shell_create(const Launch *launch, const Screen *const screens[SCREENS]) {
    Shell *shell = memory_zeroed(1, sizeof *shell);
    shell->screens = screens;
    ui_init(&shell->ui, &shell->app, launch->name_button);
    shell->ui.tab_leaves = launch->in_browser;
    app_init(&shell->app, &shell->ui, launch);
    return shell;
}

void shell_destroy(Shell *shell) {
    stack_close_down_to(shell, 0);
    layer_close(shell, &shell->aside);
    layer_close(shell, &shell->prompt.next);
    redraw_free(&shell->redraw);
    app_free(&shell->app);
    ui_free(&shell->ui);
    free(shell);
}

bool shell_has_unsaved_work(const Shell *shell) {
    return unsaved_exists(shell);
}

void shell_end_trial(Shell *shell) {
    if (shell->aside.screen) {
        unsaved_leave(shell, (UnsavedPrompt){.kind = LEAVE_TO_END_TRIAL});
    }
}

bool shell_open(Shell *shell, Route route, Error *error) {
    Layer layer;
    if (!layer_open(shell, &route, &layer, error)) {
        return false;
    }
    if (route.passage == PASSAGE_TRIAL) {
        shell->aside = stack_take_root(shell);
    }
    if (layer.screen->root && route.passage == PASSAGE_LEAVE) {
        unsaved_leave(shell, (UnsavedPrompt){.kind = LEAVE_TO_OPEN, .next = layer});
    } else {
        stack_push(shell, layer);
    }
    return true;
}

static void interrupt(Shell *shell) {
    Layer *top = shell_top(shell);
    if (top->screen->interrupt) {
        top->screen->interrupt(top, &shell->app);
    }
}

// The question goes over whatever is open, but takes the place of one about another backup.
static void ask_to_import(Shell *shell, Route route) {
    Layer question;
    Error error;
    route.to = SCREEN_IMPORT;
    if (!layer_open(shell, &route, &question, &error)) {
        app_warn(&shell->app, &error);
        return;
    }
    for (int i = 0; i < shell->depth; i++) {
        if (shell->layers[i].screen == question.screen) {
            stack_close_down_to(shell, i);
        }
    }
    interrupt(shell);
    shell_grant_requests(shell);
    stack_push(shell, question);
}

// A table that cannot be played yet opens where it can be finished.
static void open_scene(Shell *shell, Route route) {
    Error error;
    route.to = SCREEN_LAB;
    route.document = route_open_document(&route, shell->app.launch.folder, &error);
    if (route.document && table_is_meant(route.document->scene.world)) {
        route.to = document_is_playable_table(route.document) ? SCREEN_TABLE : SCREEN_EDITOR;
    }
    if (!route.document || !shell_open(shell, route, &error)) {
        app_warn(&shell->app, &error);
    } else if (route.to == SCREEN_EDITOR) {
        ui_notify(&shell->ui, "This table is not ready to play. Play table says what it lacks.");
    }
}

void shell_open_file(Shell *shell, Route route) {
    Bytes file = {0};
    const bool read =
        !route.text.start && file_read(route.source, BACKUP_LARGEST_FILE, &file, NULL);
    const Text text = read ? bytes_text(&file) : route.text;
    if (route.to == SCREEN_IMPORT || backup_is_meant(text)) {
        ask_to_import(shell, (Route){.source = route.source, .text = text});
    } else {
        open_scene(shell, route);
    }
    array_free(&file);
}

void shell_offer_draft(Shell *shell) {
    const Layer *root = &shell->layers[0];
    const Document *open = root->document;
    Drafts drafts = {0};
    if (open || root->screen == shell->screens[SCREEN_TITLE]) {
        drafts_list(shell->app.launch.folder, 0, &drafts);
    }
    uint64_t chosen = 0;
    for (size_t i = drafts.count; i-- > 0;) {
        const DraftInfo *draft = &drafts.items[i];
        const bool is_of_open =
            open && draft->home == open->home && strcmp(draft->name.text, open->name.text) == 0;
        chosen = is_of_open || (i == 0 && !chosen) ? draft->id : chosen;
    }
    if (chosen) {
        shell_open(shell, (Route){.to = SCREEN_DRAFT, .draft = chosen}, NULL);
    }
    array_free(&drafts);
}

void shell_close_top(Shell *shell) {
    stack_close_down_to(shell, shell->depth - !shell_top(shell)->screen->root);
}

static void go_back(Shell *shell) {
    Layer *top = shell_top(shell);
    if (top->screen->back) {
        top->screen->back(top, &shell->app);
    } else {
        shell_close_top(shell);
    }
}

// Never while a screen is running, since it may be the one that closes.
void shell_grant_requests(Shell *shell) {
    App *app = &shell->app;
    for (size_t i = 0; i < app->requests.count; i++) {
        const Request request = app->requests.items[i];
        Error error;
        if (request.kind == REQUEST_BACK) {
            go_back(shell);
        } else if (request.kind == REQUEST_CLOSE) {
            shell_close_top(shell);
        } else if (request.kind == REQUEST_END_TRIAL) {
            shell_end_trial(shell);
        } else if (request.kind == REQUEST_START_OVER) {
            unsaved_leave(shell,
                          (UnsavedPrompt){LEAVE_TO_START_OVER, .start_over = request.start_over});
        } else if (!shell_open(shell, request.route, &error)) {
            app_warn(app, &error);
        }
    }
    app->requests.count = 0;
    if (app->quit && !shell->terminated && shell_has_unsaved_work(shell)) {
        app->quit = false;
        unsaved_leave(shell, (UnsavedPrompt){.kind = LEAVE_TO_QUIT});
    }
    unsaved_review(shell);
    if (shell->ui.feedback) {
        sounds_click(&app->sounds, shell->ui.feedback == FEEDBACK_PRESSED);
    }
    shell->ui.feedback = FEEDBACK_NONE;
}

// ---- Input

void shell_refresh(Shell *shell) {
    if (shell->widgets_stale) {
        shell_draw(shell);
    }
}

void shell_resize(Shell *shell, Vec2 window) {
    const Vec2 old = shell->ui.window;
    if (window.x == old.x && window.y == old.y) {
        return;
    }
    const bool shown = shell->ui.picture.marks.count;
    shell->ui.window = window;
    shell->widgets_stale = true;
    // A phone's bars and keyboard change only the height, and may do so under a finger.
    if (shown && window.x != old.x) {
        ui_cancel(&shell->ui);
    }
    if (shown && window.x != old.x && (window.x > window.y) != (old.x > old.y)) {
        interrupt(shell);
        shell_grant_requests(shell);
    }
}

static void store(Layer *layer, App *app) {
    Error error;
    if (layer->document && !document_keep_draft(layer->document, &error)) {
        app_warn(app, &error);
    }
    if (layer->screen && layer->screen->store) {
        layer->screen->store(layer, app);
    }
}

static void set_full_screen(App *app, bool on) {
    app->profile.settings.values[SETTING_FULL_SCREEN] = on;
    app_save_settings(app);
}

// A key with Ctrl or Alt is not the plain key, unless the player flies with that modifier.
static Input without_flying_modifier(const Shell *shell, Input input) {
    const Settings *settings = &shell->app.profile.settings;
    if (input.modifier && settings_use_of(settings, input.modifier).control != CONTROLS &&
        shell->layers[shell->depth - 1].screen == shell->screens[SCREEN_PLAY]) {
        input.modifier = BUTTON_NONE;
    }
    return input;
}

static bool give_to_widgets(Shell *shell, Input input) {
    shell_refresh(shell);
    const bool goes_back = ui_meaning(&input) == KEY_ESCAPE ||
                           (input.kind == INPUT_PRESS && input.button == PAD_START);
    const bool used = ui_input(&shell->ui, &input);
    if (!used && goes_back) {
        go_back(shell);
    }
    // Moves come many to a frame, and change no widget's meaning.
    shell->widgets_stale |= input.kind != INPUT_POINT && input.kind != INPUT_TOUCH_MOVE &&
                            input.kind != INPUT_STEER && input.kind != INPUT_AIM &&
                            input.kind != INPUT_SCROLL;
    return used;
}

static bool give_to_screen(Shell *shell, Input input) {
    App *app = &shell->app;
    thumbs_follow(flying_pointer(app), &shell->ui, &input);
    mouse_follow(flying_pointer(app), &input);
    if (shell_top(shell)->screen->keeps_controls) {
        flying_handle(app, &input);
    }
    const Settings bindings = seats_bindings(&app->seats, &app->profile.settings);
    return !input_guard_admits(&shell->guard, &bindings, &input) || give_to_widgets(shell, input);
}

static void follow_seats(Shell *shell, const Input *input) {
    Seats *seats = &shell->app.seats;
    const int player = seats_follow(seats, input);
    if (player == SEATS_NOBODY) {
        return;
    }
    shell->app.controls[player] = (Controls){0}; // its old device cannot let go any more
    if (input->kind != INPUT_UNPLUG) {
        ui_notify(&shell->ui, "Player %d has the gamepad.", player + 1);
        return;
    }
    const Phrase whose = seats->two ? text_format("Player %d's", player + 1) : text_format("The");
    ui_notify(&shell->ui, "%s gamepad was unplugged. Plug one in, or use the keyboard.",
              whose.text);
    interrupt(shell);
}

bool shell_input(Shell *shell, const Input *input) {
    App *app = &shell->app;
    bool used = false;
    follow_seats(shell, input);
    if (input->kind == INPUT_QUIT || input->kind == INPUT_TERMINATE) {
        app->quit = true;
        shell->terminated |= input->kind == INPUT_TERMINATE;
    } else if (input->kind == INPUT_DROP) {
        shell_open_file(shell, (Route){.source = input->text});
    } else if (input->kind == INPUT_FULL_SCREEN) {
        const bool left = app->profile.settings.values[SETTING_FULL_SCREEN] && input->amount <= 0;
        set_full_screen(app, input->amount > 0);
        if (left) {
            interrupt(shell);
        }
    } else if (input->kind == INPUT_HIDDEN) {
        store(&shell->aside, app);
        for (int i = 0; i < shell->depth; i++) {
            store(&shell->layers[i], app);
        }
    } else {
        used = give_to_screen(shell, without_flying_modifier(shell, *input));
    }
    if (input->kind == INPUT_CANCEL) {
        interrupt(shell);
    }
    shell_grant_requests(shell);
    return used;
}

// ---- Time and the picture

static void update(Layer *layer, App *app, double seconds) {
    if (layer->screen->update) {
        layer->screen->update(layer, app, seconds);
    }
}

static void update_draft(const Layer *layer, App *app, double seconds) {
    Error error;
    if (layer->document && !document_update(layer->document, seconds, &error)) {
        app_warn(app, &error);
    }
}

void shell_update(Shell *shell, double seconds) {
    App *app = &shell->app;
    Input repeat;
    input_guard_update(&shell->guard, seconds);
    if (ui_update(&shell->ui, seconds, &repeat)) {
        give_to_widgets(shell, repeat);
    }
    shell_grant_requests(shell);
    Layer *root = &shell->layers[0];
    Layer *top = shell_top(shell);
    app->sounds.mood = (Mood){.theme = app->sounds.mood.theme}; // calm, unless a screen says not
    if (root->covered && (root->screen->runs_when_covered || top->screen->lets_root_run)) {
        update(root, app, seconds);
    }
    update(top, app, seconds);
    shell_grant_requests(shell);
    update_draft(root, app, seconds);
    update_draft(&shell->aside, app, seconds);
    shell->widgets_stale = true;
}

static void toggle_full_screen(Call call) {
    set_full_screen(call.app, !call.app->profile.settings.values[SETTING_FULL_SCREEN]);
}

static void add_common_shortcuts(Shell *shell) {
    const bool on_keys = shell_top(shell)->screen == shell->screens[SCREEN_KEYS];
    const Widget shortcuts[] = {
        {.label = "These keys",
         .key = KEY_F1,
         .act = on_keys ? choose_back : choose_screen,
         .argument = SCREEN_KEYS},
        {.label = "Back to the editor",
         .key = KEY_F4,
         .act = choose_end_trial,
         .disabled = !shell->app.on_trial || shell->depth > 1},
        {.label = "Light or dark", .key = KEY_F8, .act = choose_other_theme},
        {.label = "Save a picture",
         .key = KEY_F9,
         .act = choose_screenshot,
         .argument = SCREENSHOT_WINDOW},
        {.label = "Full screen", .key = KEY_F11, .act = toggle_full_screen},
    };
    ui_group(&shell->ui, "Anywhere");
    for (size_t i = 0; i < COUNT_OF(shortcuts); i++) {
        // A player who flies with one of these keys may still be pressing it in a menu.
        if (settings_use_of(&shell->app.profile.settings, shortcuts[i].key).control == CONTROLS) {
            ui_shortcut(&shell->ui, shortcuts[i]);
        }
    }
}

void shell_draw(Shell *shell) {
    App *app = &shell->app;
    Ui *ui = &shell->ui;
    Layer *root = &shell->layers[0];
    Layer *top = shell_top(shell);
    ui->text_size = settings_share(&app->profile.settings, SETTING_TEXT_SIZE);
    ui_begin(ui, COLOR_SPACE);
    if (root->covered && !top->screen->hides_root) {
        root->screen->draw(root, app);
        ui_cover(ui);
    }
    if (!root->covered || app->screenshot != SCREENSHOT_BENEATH) {
        top->screen->draw(top, app);
    }
    add_common_shortcuts(shell);
    ui_end(ui);
    if (app->profile.settings.values[SETTING_LIGHT_THEME]) {
        light_theme_apply(&ui->picture);
    }
    shell->widgets_stale = false;
}
