// What can be done to one of the user's scenes. Both dialogs are lent the SceneList.

#include "app/menus/menus.h"
#include "app/menus/scenes.h"
#include "app/shell/form.h"

// The argument is a ScreenId.
static void open_in(Call call) {
    const SceneList *list = call.state;
    app_go(call.app, (Route){.to = (ScreenId)call.argument,
                             .source = list->chosen.name.text,
                             .folder = call.app->launch.folder});
}

static void ask_for_name(Call call) {
    app_close(call.app);
    app_go(call.app, (Route){.to = SCREEN_RENAME, .state = call.state});
}

static void duplicate(Call call) {
    const SceneList *list = call.state;
    Phrase copy;
    Error error;
    if (stored_duplicate(call.app->launch.folder, list->chosen.name.text, &copy, &error)) {
        ui_notify(call.app->ui, "The copy is called \"%s\".", copy.text);
    } else {
        app_warn(call.app, &error);
    }
    app_close(call.app);
}

static void delete_scene(Call call) {
    SceneList *list = call.state;
    DeletedScene deleted = {0};
    Error error;
    if (stored_delete(call.app->launch.folder, list->chosen.name.text, &deleted, &error)) {
        array_push(&list->deleted, deleted);
        ui_notify(call.app->ui, "Deleted \"%s\". Undo brings it back while this list is open.",
                  deleted.name.text);
    } else {
        app_warn(call.app, &error);
    }
    app_close(call.app);
}

static void scene_menu_draw(Layer *layer, App *app) {
    SceneList *list = layer->state;
    const Widget rows[] = {{.label = "Edit", .act = open_in, .argument = SCREEN_EDITOR},
                           {.label = "Play table",
                            .act = open_in,
                            .argument = SCREEN_TABLE,
                            .disabled = !list->chosen.playable},
                           {.label = "Rename", .act = ask_for_name},
                           {.label = "Duplicate", .act = duplicate},
                           {.label = "Delete", .act = delete_scene}};
    Menu menu = {0};
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        Widget row = rows[i];
        row.state = list;
        menu_add(app->ui, &menu, row);
    }
    ui_menu_dialog(app->ui, &menu, &layer->scroll,
                   (Dialog){.title = list->chosen.name.text, .size.x = 340, .close = choose_back});
}

const Screen scene_menu_screen = {.draw = scene_menu_draw};

// ---- Renaming

typedef struct Renaming {
    Phrase name; // as it is
    TextField field;
    Error remark;
} Renaming;

// A document that is open follows its scene to the new name.
static void rename_scene(Call call) {
    Renaming *renaming = call.state;
    Document *open = call.app->document;
    const char *typed = renaming->field.text;
    const bool is_open =
        open && open->home == HOME_STORED && strcmp(open->name.text, renaming->name.text) == 0;
    if (is_open ? document_rename(open, typed, &renaming->remark)
                : stored_rename(call.app->launch.folder, renaming->name.text, typed,
                                &renaming->remark)) {
        app_close(call.app);
    }
}

static void *rename_open(App *app, const Route *route, Error *error) {
    (void)app;
    (void)error;
    const SceneList *list = route->state;
    Renaming *renaming = memory_zeroed(1, sizeof *renaming);
    renaming->name = list->chosen.name;
    field_offer(&renaming->field, renaming->name.text);
    return renaming;
}

static void rename_draw(Layer *layer, App *app) {
    Renaming *renaming = layer->state;
    form_draw(app->ui, (Form){.title = "New name",
                              .field = &renaming->field,
                              .remark = renaming->remark.text,
                              .buttons = {{.label = "Rename", .act = rename_scene}},
                              .state = renaming});
}

const Screen rename_screen = {.open = rename_open, .close = form_close, .draw = rename_draw};
