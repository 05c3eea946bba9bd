// The list of scenes: a new one, the user's own, and those that are built in.

#include "system/scenes.h"
#include "app/menus/menus.h"
#include "app/shell/screen.h"
#include "profile/stored.h"

enum { ROW = 44 };

static void open_scene(Call call) {
    app_go(call.app, (Route){.to = SCREEN_LAB, .index = (size_t)call.argument});
}

static void open_saved(Call call) {
    const StoredScenes *saved = call.state;
    app_go(call.app, (Route){.to = SCREEN_LAB,
                             .source = saved->items[call.argument].name.text,
                             .folder = call.app->launch.folder});
}

static void add_row(Ui *ui, Rect *rest, Widget row) {
    row.rect = rect_cut_top(rest, ROW);
    ui_row(ui, row, 18);
}

static void scenes_draw(Layer *layer, App *app) {
    Ui *ui = app->ui;
    StoredScenes *saved = layer->state;
    const Rect room =
        ui_dialog(ui, (Dialog){.title = "Scenes", .size = {340, 560}, .close = choose_back});
    Rect rest = ui_scroll_begin(ui, &layer->scroll, room, "Scenes");
    add_row(ui, &rest, link_to("New scene", SCREEN_EDITOR));
    for (int i = 0; i < (int)saved->count; i++) {
        add_row(ui, &rest,
                (Widget){.label = saved->items[i].name.text,
                         .act = open_saved,
                         .state = saved,
                         .argument = i});
    }
    for (int i = 0; scene_builtin((size_t)i).text[0]; i++) {
        const carom_Caption caption = scene_builtin_caption(scene_builtin((size_t)i).text);
        add_row(ui, &rest, (Widget){.label = caption.title, .act = open_scene, .argument = i});
    }
    ui_scroll_end(ui, rest.min.y);
}

static void *scenes_open(App *app, const Route *route, Error *error) {
    (void)route;
    (void)error;
    StoredScenes *saved = memory_zeroed(1, sizeof *saved);
    stored_list(app->launch.folder, saved);
    return saved;
}

static void scenes_close(Layer *layer, App *app) {
    (void)app;
    array_free((StoredScenes *)layer->state);
    free(layer->state);
}

const Screen scenes_screen = {.open = scenes_open, .close = scenes_close, .draw = scenes_draw};
