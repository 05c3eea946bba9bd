// The commands that move the view, and open, restart and save scenes.

#include "app/lab/command.h"
#include "app/lab/edits.h"
#include "app/lab/pointer.h"

static void zoom(CommandCall call) {
    const Layout layout = layout_of(call.workspace, call.app);
    pointer_zoom(call.workspace, call.app, call.argument / 2.0, rect_centre(layout.world));
}

static void fit(CommandCall call) {
    call.workspace->framing = (Framing){0};
}

static void open_screen(CommandCall call) {
    app_go(call.app, (Route){.to = (ScreenId)call.argument});
}

static void restart_now(Call call) {
    workspace_restart_scene(call.state);
}

static void restart(CommandCall call) {
    app_start_over(call.app, restart_now);
}

// In a browser, a file outside the user's folder is a download. That is only a copy, whereas work
// that reaches the user's folder is saved.
static void save(CommandCall call) {
    const Launch *launch = &call.app->launch;
    const char *folder = launch->in_browser || !launch->folder ? "" : launch->folder;
    const Phrase name = stored_unused_name(folder, "saved-1");
    const carom_Scene scene = edits_scene(call.workspace);
    Document *document = call.workspace->document;
    Error message;
    bool written = false;
    if (folder[0] && document && document_is_unsaved(document)) {
        document_change(document, &scene);
        written = document_save(document, name.text, SAVE_ASK, &message) == SAVE_DONE;
    } else {
        written = stored_write(&scene, folder, name.text, &message);
    }
    if (written) {
        error_set(&message, "Saved %s%s", folder, stored_file_name(name.text).text);
    }
    app_warn(call.app, &message);
}

static void save_figure(CommandCall call) {
    call.app->screenshot = SCREENSHOT_WINDOW;
}

static void toggle_theme(CommandCall call) {
    choose_other_theme((Call){.app = call.app});
}

static bool is_light(CommandCall call) {
    return call.app->profile.settings.values[SETTING_LIGHT_THEME];
}

static void toggle_panel(CommandCall call) {
    workspace_toggle_panel(call.workspace);
}

// clang-format off
const Command scene_commands[] = {
    {"zoom-out", "Zoom out", "Zoom out (in a game, after Tab)", zoom, KEY_Q, -1, .place = PLACE_PANEL, .repeats = true, .heading = "View and scene"},
    {"zoom-in", "Zoom in", "Zoom in (in a game, after Tab)", zoom, KEY_E, 1, .place = PLACE_PANEL, .repeats = true},
    {"fit", "Fit", "Show the whole arena", fit, .key = KEY_H},
    {"scenes", "Scenes", "Open a built-in scene", open_screen, KEY_L, SCREEN_SCENES, .place = PLACE_LAB},
    {"restart", "Restart", "Start the scene again", restart, KEY_F2, .place = PLACE_LAB},
    {"save", "Save", "Save this state as a scene", save, .key = KEY_F5, .letter = 'S'},
    {"figure", "Figure", "Save this picture as PNG and SVG", save_figure, .key = KEY_F9},
    {"light", "Light", "Light theme, for slides", toggle_theme, KEY_F8, .is_on = is_light},
    {"keys", "Keys", "List every key", open_screen, KEY_F1, .argument = SCREEN_KEYS},
    {"panel", "Panel", "Show or hide the panel", toggle_panel, .key = KEY_TAB},
    {0},
};
// clang-format on
