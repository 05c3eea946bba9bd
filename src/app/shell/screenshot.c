#include "app/shell/screenshot.h"

#include "view/kit/light_theme.h"

#define POSTER_SCALE 1.5 // pixels to a unit of its page

typedef struct FigurePaths {
    char png[FILE_MAX_PATH], svg[FILE_MAX_PATH];
} FigurePaths;

// Downloads cannot be looked at, so the count of those made keeps their names apart.
static FigurePaths next_paths(Shell *shell, const char *folder, const char *stem) {
    FigurePaths paths;
    do {
        shell->last_screenshot++;
        snprintf(paths.png, sizeof paths.png, "%s%s-%d.png", folder, stem, shell->last_screenshot);
        snprintf(paths.svg, sizeof paths.svg, "%s%s-%d.svg", folder, stem, shell->last_screenshot);
    } while (file_exists(paths.png) || file_exists(paths.svg));
    return paths;
}

// Another copy of the program could otherwise choose the same name.
static int lock_folder(const char *folder) {
    char path[FILE_MAX_PATH];
    snprintf(path, sizeof path, "%sfigures.lock", folder);
    return *folder ? file_lock(path) : -1;
}

static const char *verb_for(const App *app) {
    return app->launch.in_browser ? "Downloaded" : "Saved";
}

// Each of these two leaves a message, whether it succeeds or not.
static void save_figure(Shell *shell, Platform *platform, const char *folder, Error *message) {
    App *app = &shell->app;
    app->ui->notice.seconds = 0; // that of the last figure does not belong in this one
    shell_draw(shell);
    const FigurePaths paths = next_paths(shell, folder, "figure");
    if (platform_save_picture(platform, &app->ui->picture, paths.png, message) &&
        platform_save_picture(platform, &app->ui->picture, paths.svg, message)) {
        error_set(message, "%s %s and %s", verb_for(app), paths.png, paths.svg + strlen(folder));
    }
}

static void save_poster(Shell *shell, Platform *platform, const char *folder, Error *message) {
    App *app = &shell->app;
    if (app->profile.settings.values[SETTING_LIGHT_THEME]) {
        light_theme_apply(&app->poster); // so that it is as it was shown
    }
    const FigurePaths paths = next_paths(shell, folder, "carom");
    if (platform_save_scaled(platform, &app->poster, POSTER_SCALE, paths.png, message)) {
        error_set(message, "%s %s", verb_for(app), paths.png);
    }
}

void screenshot_save(Shell *shell, Platform *platform) {
    App *app = &shell->app;
    // In a browser, a file outside the user's folder is a download.
    const char *folder = app->launch.folder && !app->launch.in_browser ? app->launch.folder : "";
    const int lock = lock_folder(folder);
    Error message;
    (app->screenshot == SCREENSHOT_POSTER ? save_poster : save_figure)(shell, platform, folder,
                                                                       &message);
    app->screenshot = SCREENSHOT_NONE;
    file_unlock(lock);
    app_warn(app, &message);
    shell_draw(shell);
}
