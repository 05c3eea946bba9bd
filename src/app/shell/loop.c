#include "app/shell/loop.h"

#include "app/shell/screenshot.h"
#include "system/clock.h"

#define FRAME_SECONDS (1.0 / 60)

typedef struct Update {
    Shell *shell;
    double seconds;
} Update;

static void run_update(void *context) {
    const Update *update = context;
    shell_update(update->shell, update->seconds);
}

// When updates are heavy, the last picture is painted while the next one runs.
static bool update_and_show(Shell *shell, Platform *platform, double seconds, Error *error) {
    App *app = &shell->app;
    if (!app->slow_updates || redraw_is_resting(&shell->redraw)) {
        shell_update(shell, seconds);
        shell_draw(shell);
        return !redraw_is_due(&shell->redraw, &app->ui->picture, app->ui->window) ||
               platform_present(platform, &app->ui->picture, error);
    }
    bool shown = true;
    shell_refresh(shell); // or a held key would have the update redraw what is being painted
    if (redraw_is_due(&shell->redraw, &app->ui->picture, app->ui->window)) {
        shown = platform_present_during(platform, &app->ui->picture,
                                        (Job){run_update, &(Update){shell, seconds}}, error);
    } else {
        shell_update(shell, seconds);
    }
    shell_draw(shell);
    return shown;
}

static void take_input(Shell *shell, const Input *input) {
    App *app = &shell->app;
    if (input->kind == INPUT_EXPOSED) {
        redraw_force(&shell->redraw);
    } else if (app->launch.scripted) {
        // A scripted run comes out the same whatever happens to its window.
        app->quit |= input->kind == INPUT_QUIT || input->kind == INPUT_TERMINATE;
    } else {
        shell_input(shell, input);
    }
}

static void play_sounds(App *app, Platform *platform, double volume) {
    Sounds *sounds = &app->sounds;
    const double music = settings_share(&app->profile.settings, SETTING_MUSIC);
    platform_play(platform, &sounds->tones, (Mix){(float)volume, (float)music, sounds->mood});
    for (int player = 0; player < seats_players(&app->seats); player++) {
        if (app->seats.of[player].on_pad) {
            platform_rumble(platform, app->seats.of[player].pad, sounds->rumble);
        }
    }
    sounds->tones.count = 0;
    sounds->rumble = 0;
}

bool loop_frame(Shell *shell, Platform *platform, double seconds, Error *error) {
    App *app = &shell->app;
    shell_resize(shell, platform_window_size(platform));
    for (Input input; platform_poll(platform, &input);) {
        take_input(shell, &input);
        // The time that was spent resting passed before this input could set anything going.
        seconds = redraw_is_resting(&shell->redraw) ? real_min(seconds, FRAME_SECONDS) : seconds;
    }
    if (app->screenshot) {
        screenshot_save(shell, platform);
    }
    if (!platform_is_visible(platform) && !app->launch.scripted) {
        play_sounds(app, platform, 0);
        return true;
    }
    const bool shown = update_and_show(shell, platform, seconds, error);
    platform_set_full_screen(platform, app->profile.settings.values[SETTING_FULL_SCREEN]);
    platform_set_typing(ui_is_typing(app->ui));
    if (app->ui->copied.text[0]) {
        platform_copy(app->ui->copied.text);
        app->ui->copied = (Phrase){""};
    }
    play_sounds(app, platform, settings_share(&app->profile.settings, SETTING_VOLUME));
    return shown;
}

bool loop_run(Shell *shell, Platform *platform, Job between, Error *error) {
    for (double last = clock_seconds(); !shell->app.quit;) {
        between.run(between.context);
        const double now = clock_seconds();
        if (!loop_frame(shell, platform, now - last, error)) {
            return false;
        }
        last = now;
        platform_pace(platform);
        if (redraw_is_resting(&shell->redraw)) {
            platform_rest(platform);
        }
    }
    return true;
}

bool loop_run_frames(Shell *shell, Platform *platform, uint64_t frames, Error *error) {
    for (uint64_t frame = 0; frame < frames && !shell->app.quit; frame++) {
        if (!loop_frame(shell, platform, FRAME_SECONDS, error)) {
            return false;
        }
    }
    // Painted again, in case it was still to be shown.
    return shell->app.quit ? error_fail(error, "interrupted before the last frame")
                           : platform_present(platform, &shell->ui.picture, error);
}
