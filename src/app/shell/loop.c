#include "app/shell/loop.h"

#include "system/clock.h"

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
    if (!shell->ui.heavy) {
        shell_update(shell, seconds);
        shell_draw(shell);
        return platform_present(platform, &shell->ui.picture, error);
    }
    const bool shown = platform_present_during(platform, &shell->ui.picture,
                                               (Job){run_update, &(Update){shell, seconds}}, error);
    shell_draw(shell);
    return shown;
}

bool loop_frame(Shell *shell, Platform *platform, double seconds, Error *error) {
    Ui *ui = &shell->ui;
    ui->window = platform_window_size(platform);
    for (Input input; platform_poll(platform, &input);) {
        // A scripted run comes out the same whatever happens to its window.
        if (!ui->launch.scripted || input.kind == INPUT_QUIT) {
            shell_input(shell, &input);
        }
    }
    if (!platform_is_visible(platform) && !ui->launch.scripted) {
        return true;
    }
    const bool shown = update_and_show(shell, platform, seconds, error);
    platform_set_full_screen(platform, ui->settings.values[SETTING_FULL_SCREEN]);
    platform_set_typing(shell_top(shell)->screen->typing);
    platform_play(platform, &ui->sounds.tones, settings_share(&ui->settings, SETTING_VOLUME));
    platform_rumble(platform, ui->sounds.rumble);
    ui->sounds.tones.count = 0;
    ui->sounds.rumble = 0;
    return shown;
}

bool loop_run(Shell *shell, Platform *platform, Error *error) {
    for (double last = clock_seconds(); !shell->ui.quit; platform_pace(platform)) {
        const double now = clock_seconds();
        if (!loop_frame(shell, platform, now - last, error)) {
            return false;
        }
        last = now;
    }
    return true;
}

bool loop_run_frames(Shell *shell, Platform *platform, uint64_t frames, Error *error) {
    for (uint64_t frame = 0; frame < frames && !shell->ui.quit; frame++) {
        if (!loop_frame(shell, platform, 1.0 / 60, error)) {
            return false;
        }
    }
    // Painted again, in case it was still to be shown.
    return shell->ui.quit ? error_fail(error, "interrupted before the last frame")
                          : platform_present(platform, &shell->ui.picture, error);
}
