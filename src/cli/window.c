// carom, carom play and carom lab: the commands that open a window.

#include "app/loop.h"
#include "system/memory.h"
#include "cli/commands.h"

#include <time.h>

static bool open_first_screen(App *app, const Options *options, Error *error) {
    if (options->command == COMMAND_LAB) {
        return options->scene ? app_open_scene(app, options->scene, error)
                              : app_open_builtin(app, 0, error);
    }
    (options->command == COMMAND_PLAY ? app_open_game : app_open_title)(app);
    return true;
}

static bool show(App *app, const Options *options, Error *error) {
    const bool scripted = app->launch.scripted;
    Platform *platform = platform_open((int)options->width, (int)options->height, !scripted, error);
    if (!platform) {
        return false;
    }
    const bool shown =
        scripted ? loop_run_frames(app, platform, (uint64_t)real_max(options->frames, 1), error) &&
                       (!options->screenshot ||
                        platform_screenshot(platform, options->screenshot, error))
                 : loop_run(app, platform, error);
    platform_close(platform);
    return shown;
}

int command_window(const Options *options, Error *error) {
    // A scripted run neither reads nor writes the user's files, so it is the same everywhere.
    const bool scripted = options->frames != OPTION_ABSENT || options->screenshot;
    const uint64_t any_seed = scripted ? 1 : (uint64_t)time(NULL);
    Launch launch = {.broad = options->broad,
                     .resolver = options->resolver,
                     .cell_size = options->cell,
                     .hz = options->hz,
                     .overlays = options->overlays,
                     .seed = options->seed == OPTION_ABSENT ? any_seed : (uint64_t)options->seed,
                     .autopilot = options->autopilot,
                     .scripted = scripted,
                     .name_button = platform_button_name};
    char *folder = scripted ? NULL : platform_user_folder();
    if (!folder && !scripted) {
        fputs("carom: there is no folder for settings and scores, so they will not be saved\n",
              stderr);
    }
    launch.folder = folder;
    App *app = memory_zeroed(1, sizeof *app);
    app_init(app, &launch);
    int status = EXIT_BAD_INPUT;
    if (open_first_screen(app, options, error)) {
        status = show(app, options, error) ? EXIT_SUCCESS : EXIT_FAILURE;
    }
    app_free(app);
    free(app);
    free(folder);
    return status;
}
