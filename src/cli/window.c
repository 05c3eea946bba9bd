// The commands that open a window.

#include "app/clipboard.h"
#include "app/screens.h"
#include "app/shell/loop.h"
#include "cli/commands.h"
#include "game/modes/modes.h"
#include "profile/stored.h"
#include "system/methods.h"
#include "system/scenes.h"

#include <inttypes.h>
#include <time.h>

static Route first_route(const Options *options) {
    if (options->command == SUBCOMMAND_TABLE && options->scene) {
        return (Route){.to = SCREEN_TABLE,
                       .source = options->scene,
                       .strokes = options->strokes,
                       .players = (int)options->players};
    }
    if (options->command == SUBCOMMAND_LEARN && options->scene) {
        return (Route){.to = SCREEN_LESSON, .index = options->lesson, .page = (int)options->page};
    }
    if (options->command == SUBCOMMAND_DEMO) {
        return (Route){.to = SCREEN_DEMO, .page = (int)options->page};
    }
    if (options->command == SUBCOMMAND_LAB) {
        return (Route){.to = SCREEN_LAB, .source = options->scene};
    }
    return (Route){.to = options->command == SUBCOMMAND_PLAY ? SCREEN_PLAY : SCREEN_TITLE,
                   .mode = modes[options->mode],
                   .sector = (int)options->sector,
                   .players = (int)options->players,
                   .daily = options->daily};
}

// A scene that was saved by name comes after a file and a built-in scene. Even a scripted run reads
// one that it is asked for.
static bool open_root(Shell *shell, Route route, Error *error) {
    const char *name = route.source;
    char *folder =
        name && !file_exists(name) && !scene_is_builtin(name) ? platform_user_folder() : NULL;
    route.folder = stored_exists(folder, name) ? folder : NULL;
    const bool opened = shell_open(shell, route, error);
    free(folder);
    return opened;
}

static bool open_first(Shell *shell, const Options *options, Error *error) {
    const bool learns = options->command == SUBCOMMAND_LEARN;
    const bool lists = (learns || options->command == SUBCOMMAND_TABLE) && !options->scene;
    return open_root(shell, first_route(options), error) &&
           (!lists || shell_open(shell,
                                 (Route){.to = learns ? SCREEN_LESSONS : SCREEN_TABLES,
                                         .players = (int)options->players},
                                 error));
}

typedef struct Reloader {
    Shell *shell;
    const Plugins *plugins;
    double next_look; // by clock_seconds
} Reloader;

static void reload_plugins(Reloader *reloader) {
    if (clock_seconds() < reloader->next_look) {
        return;
    }
    reloader->next_look = clock_seconds() + PLUGIN_LOOK_SECONDS;
    ARRAY_EACH (Plugin, plugin, reloader->plugins) {
        Error error;
        const Reload outcome = plugin_reload(plugin, &error);
        if (outcome == RELOAD_DONE) {
            ui_notify(&reloader->shell->ui, "Loaded %s again.", methods_at(plugin->index)->name);
        } else if (outcome == RELOAD_FAILED) {
            error_prefix(&error, "%s keeps its old code. ", methods_at(plugin->index)->name);
            app_warn(&reloader->shell->app, &error);
        }
    }
}

static void between_frames(void *context) {
    Reloader *reloader = context;
    reload_plugins(reloader);
    clipboard_serve(reloader->shell);
}

// For --every: film.png becomes film-000012.png.
static bool save_numbered(const Shell *shell, Platform *platform, const char *path, uint64_t frame,
                          Error *error) {
    const char *dot = strrchr(path_name(path), '.');
    const size_t stem = dot ? (size_t)(dot - path) : strlen(path);
    char name[FILE_MAX_PATH];
    const int length =
        snprintf(name, sizeof name, "%.*s-%06" PRIu64 "%s", (int)stem, path, frame, path + stem);
    return length < FILE_MAX_PATH ? platform_save_picture(platform, &shell->ui.picture, name, error)
                                  : error_fail(error, "--screenshot: the path is too long");
}

static bool run_script(Shell *shell, Platform *platform, const Options *options, Error *error) {
    const uint64_t frames = (uint64_t)real_max(options->frames, 1);
    const uint64_t every = (uint64_t)options->every;
    if (!every || !options->screenshot) {
        return loop_run_frames(shell, platform, frames, error) &&
               (!options->screenshot ||
                platform_save_picture(platform, &shell->ui.picture, options->screenshot, error));
    }
    bool saved = true;
    for (uint64_t frame = every; frame <= frames && saved; frame += every) {
        saved = loop_run_frames(shell, platform, every, error) &&
                save_numbered(shell, platform, options->screenshot, frame, error);
    }
    return saved;
}

static bool show(Shell *shell, const Options *options, Error *error) {
    const bool scripted = shell->app.launch.scripted;
    Platform *platform = platform_open((int)options->width, (int)options->height, !scripted, error);
    if (!platform) {
        return false;
    }
    Reloader reloader = {.shell = shell, .plugins = &options->plugins};
    const bool shown = scripted
                           ? run_script(shell, platform, options, error)
                           : loop_run(shell, platform, (Job){between_frames, &reloader}, error);
    platform_close(platform);
    return shown;
}

int command_window(const Options *options, Error *error) {
    // A scripted run neither reads nor writes the user's files, so it is the same everywhere.
    const bool scripted = options->frames != OPTION_ABSENT || options->screenshot;
    const uint64_t any_seed = scripted ? 1 : (uint64_t)time(NULL);
    const bool seeded = options->seed != OPTION_ABSENT;
    const uint64_t seed = seeded ? (uint64_t)options->seed : any_seed;
    Launch launch = {.view = options->view,
                     .threads = (int)options->threads,
                     .seed = seed,
                     .daily_seed = seeded || scripted ? (int64_t)seed : LAUNCH_UNSET,
                     .dust = options->dust == OPTION_ABSENT ? LAUNCH_UNSET : (int)options->dust,
                     .autopilot = options->autopilot,
                     .scripted = scripted,
                     .name_button = platform_button_name};
    char *folder = scripted ? NULL : platform_user_folder();
    if (!folder && !scripted) {
        fputs("carom: there is no folder for settings and scores, so they will not be saved\n",
              stderr);
    }
    launch.folder = folder;
    Shell *shell = shell_create(&launch, app_screens);
    if (options->theme != LAUNCH_UNSET) {
        profile_borrow_theme(&shell->app.profile, options->theme);
    }
    if (options->difficulty != LAUNCH_UNSET) {
        shell->app.profile.progress.difficulty = (Difficulty)options->difficulty;
    }
    int status = EXIT_BAD_INPUT;
    if (open_first(shell, options, error)) {
        shell_offer_draft(shell);
        status = show(shell, options, error) ? EXIT_SUCCESS : EXIT_FAILURE;
    }
    shell_destroy(shell);
    free(folder);
    return status;
}
