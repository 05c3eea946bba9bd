#include "app/shell/app.h"

static void warn_of_all(App *app, Warnings *warnings) {
    ARRAY_EACH (const Error, warning, warnings) {
        app_warn(app, warning);
    }
    array_free(warnings);
}

void app_init(App *app, Ui *ui, const Launch *launch) {
    *app = (App){.ui = ui,
                 .launch = *launch,
                 .tick_budget = launch->scripted ? INFINITY : APP_TICK_BUDGET,
                 .random = {launch->seed}};
    Warnings warnings = {0};
    profile_load(&app->profile, launch->folder, launch->reduced_motion, &warnings);
    warn_of_all(app, &warnings);
}

void app_free(App *app) {
    profile_free(&app->profile);
    live_pages_free(&app->lesson_pages);
    array_free(&app->requests);
    draw_free(&app->poster);
    array_free(&app->sounds.tones);
}

void app_go(App *app, Route route) {
    array_push(&app->requests, (Request){.route = route});
}

void app_close(App *app) {
    array_push(&app->requests, (Request){.kind = REQUEST_CLOSE});
}

void app_end_trial(App *app) {
    array_push(&app->requests, (Request){.kind = REQUEST_END_TRIAL});
}

void app_start_over(App *app, Action action) {
    array_push(&app->requests, (Request){.kind = REQUEST_START_OVER, .start_over = action});
}

void app_copy_link(App *app, Text link) {
    if (app->launch.in_browser) {
        app->given_link = text_format("%.*s", (int)link.length, link.start);
        app->browser_request = BROWSER_COPY_GIVEN_LINK;
    } else {
        app->ui->copied = text_format("#%.*s", (int)link.length, link.start);
        ui_notify(app->ui, "The link has been copied.");
    }
}

void app_warn(App *app, const Error *error) {
    fprintf(stderr, "carom: %s\n", error->text);
    ui_notify(app->ui, "%s", error->text);
}

void app_save_settings(App *app) {
    Error error;
    if (!profile_save_settings(&app->profile, &error)) {
        app_warn(app, &error);
    }
}

void app_save_choices(App *app) {
    Error error;
    if (!progress_save_choices(&app->profile.progress, app->profile.folder, &error)) {
        app_warn(app, &error);
    }
}

void app_reload_results(App *app) {
    Warnings warnings = {0};
    profile_reload_results(&app->profile, &warnings);
    warn_of_all(app, &warnings);
}

static const Button *bindings_of(const App *app, Control control, bool pad) {
    return &app->profile.settings.buttons[control][settings_first_binding(pad)];
}

Phrase app_control_name(const App *app, Control control) {
    const Button button = *bindings_of(app, control, ui_on_pad(app->ui));
    return button ? app->launch.name_button(button) : text_format("(no key)");
}

Phrase app_bindings(const App *app, Control control, bool pad) {
    const Button *buttons = bindings_of(app, control, pad);
    const Phrase one = buttons[0] ? app->launch.name_button(buttons[0]) : text_format("none");
    return buttons[1] ? text_format("%s, %s", one.text, app->launch.name_button(buttons[1]).text)
                      : one;
}
