#include "app/shell/screenshot.h"

typedef struct FigurePaths {
    char png[FILE_MAX_PATH], svg[FILE_MAX_PATH];
} FigurePaths;

// Downloads cannot be looked at, so the count of those made keeps their names apart.
static FigurePaths next_paths(Ui *ui, const char *folder) {
    FigurePaths paths;
    do {
        ui->last_figure++;
        snprintf(paths.png, sizeof paths.png, "%sfigure-%d.png", folder, ui->last_figure);
        snprintf(paths.svg, sizeof paths.svg, "%sfigure-%d.svg", folder, ui->last_figure);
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
    Ui *ui = &shell->ui;
    ui->notice.seconds = 0; // that of the last figure does not belong in this one
    shell_draw(shell);
    ui->screenshot = SCREENSHOT_NONE;
    // In a browser, a file outside the user's folder is a download.
    const char *folder = ui->launch.folder && !ui->launch.in_browser ? ui->launch.folder : "";
    const int lock = lock_folder(folder);
    const FigurePaths paths = next_paths(ui, folder);
    Error message;
    if (platform_save_figure(platform, &ui->picture, paths.png, &message) &&
        platform_save_figure(platform, &ui->picture, paths.svg, &message)) {
        error_set(&message, "%s %s and %s", ui->launch.in_browser ? "Downloaded" : "Saved",
                  paths.png, paths.svg + strlen(folder));
    }
    file_unlock(lock);
    ui_warn(ui, &message);
    shell_draw(shell);
}
