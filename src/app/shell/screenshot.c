#include "app/shell/screenshot.h"

typedef struct FigurePaths {
    char png[FILE_MAX_PATH], svg[FILE_MAX_PATH];
} FigurePaths;

// Downloads cannot be looked at, so the count of those made keeps their names apart.
static FigurePaths next_paths(Shell *shell, const char *folder) {
    FigurePaths paths;
    do {
        shell->last_screenshot++;
        snprintf(paths.png, sizeof paths.png, "%sfigure-%d.png", folder, shell->last_screenshot);
        snprintf(paths.svg, sizeof paths.svg, "%sfigure-%d.svg", folder, shell->last_screenshot);
    } while (file_exists(paths.png) || file_exists(paths.svg));
    return paths;
}

// Another copy of the program could otherwise choose the same name.
static int lock_folder(const char *folder) {
    char path[FILE_MAX_PATH];
    snprintf(path, sizeof path, "%sfigures.lock", folder);
    return *folder ? file_lock(path) : -1;
}

void screenshot_save(Shell *shell, Platform *platform) {
    App *app = &shell->app;
    app->ui->notice.seconds = 0; // that of the last figure does not belong in this one
    shell_draw(shell);
    app->screenshot = SCREENSHOT_NONE;
    // In a browser, a file outside the user's folder is a download.
    const char *folder = app->launch.folder && !app->launch.in_browser ? app->launch.folder : "";
    const int lock = lock_folder(folder);
    const FigurePaths paths = next_paths(shell, folder);
    Error message;
    if (platform_save_picture(platform, &app->ui->picture, paths.png, &message) &&
        platform_save_picture(platform, &app->ui->picture, paths.svg, &message)) {
        error_set(&message, "%s %s and %s", app->launch.in_browser ? "Downloaded" : "Saved",
                  paths.png, paths.svg + strlen(folder));
    }
    file_unlock(lock);
    app_warn(app, &message);
    shell_draw(shell);
}
