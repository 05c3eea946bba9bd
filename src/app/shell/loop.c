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
    Ui *ui = &shell->ui;
    if (!ui->heavy || redraw_is_resting(&ui->redraw)) {
        shell_update(shell, seconds);
        shell_draw(shell);
        return !redraw_is_due(&ui->redraw, &ui->picture, ui->window) ||
               platform_present(platform, &ui->picture, error);
    }
    bool shown = true;
    if (redraw_is_due(&ui->redraw, &ui->picture, ui->window)) {
        shown = platform_present_during(platform, &ui->picture,
                                        (Job){run_update, &(Update){shell, seconds}}, error);
    } else {
        shell_update(shell, seconds);
    }
    shell_draw(shell);
    return shown;
}

static void take_input(Shell *shell, const Input *input) {
    Ui *ui = &shell->ui;
    if (input->kind == INPUT_EXPOSED) {
        redraw_force(&ui->redraw);
    } else if (ui->launch.scripted) {
        // A scripted run comes out the same whatever happens to its window.
        ui->quit |= input->kind == INPUT_QUIT;
    } else if (input->kind == INPUT_FULL_SCREEN) {
        ui->profile.settings.values[SETTING_FULL_SCREEN] = input->amount > 0;
        ui_save_settings(ui);
    } else {
        shell_input(shell, input);
    }
}

static void play_sounds(Ui *ui, Platform *platform, double volume) {
    Sounds *sounds = &ui->sounds;
    const double music = settings_share(&ui->profile.settings, SETTING_MUSIC);
    platform_play(platform, &sounds->tones, (Mix){(float)volume, (float)music, sounds->mood});
    platform_rumble(platform, sounds->rumble);
    sounds->tones.count = 0;
    sounds->rumble = 0;
}

bool loop_frame(Shell *shell, Platform *platform, double seconds, Error *error) {
    Ui *ui = &shell->ui;
    ui->window = platform_window_size(platform);
    for (Input input; platform_poll(platform, &input);) {
        take_input(shell, &input);
        // The time that was spent resting passed before this input could set anything going.
        seconds = redraw_is_resting(&ui->redraw) ? real_min(seconds, FRAME_SECONDS) : seconds;
    }
    if (ui->screenshot) {
        screenshot_save(shell, platform);
    }
    if (!platform_is_visible(platform) && !ui->launch.scripted) {
        play_sounds(ui, platform, 0);
        return true;
    }
    const bool shown = update_and_show(shell, platform, seconds, error);
    platform_set_full_screen(platform, ui->profile.settings.values[SETTING_FULL_SCREEN]);
    platform_set_typing(shell_top(shell)->screen->typing);
    play_sounds(ui, platform, settings_share(&ui->profile.settings, SETTING_VOLUME));
    return shown;
}

bool loop_run(Shell *shell, Platform *platform, Error *error) {
    for (double last = clock_seconds(); !shell->ui.quit;) {
        const double now = clock_seconds();
        if (!loop_frame(shell, platform, now - last, error)) {
            return false;
        }
        last = now;
        platform_pace(platform);
        if (redraw_is_resting(&shell->ui.redraw)) {
            platform_rest(platform);
        }
    }
    return true;
}

bool loop_run_frames(Shell *shell, Platform *platform, uint64_t frames, Error *error) {
    for (uint64_t frame = 0; frame < frames && !shell->ui.quit; frame++) {
        if (!loop_frame(shell, platform, FRAME_SECONDS, error)) {
            return false;
        }
    }
    // Painted again, in case it was still to be shown.
    return shell->ui.quit ? error_fail(error, "interrupted before the last frame")
                          : platform_present(platform, &shell->ui.picture, error);
}
