#include "app/editor/screens.h"

#include "app/editor/actions.h"
#include "app/editor/drag.h"
#include "app/editor/panels.h"
#include "app/shell/form.h"
#include "app/shell/screen.h"
#include "editor/snap.h"

static void update_document(void *state) {
    const Editor *editor = state;
    carom_Scene scene = editor->sketch.scene;
    if (editor->sketch.undo.current) {
        scene.caption.solution[0] = '\0'; // it was for the table as it came
    }
    document_change(editor->document, &scene);
}

static void *editor_open(App *app, const Route *route, Error *error) {
    (void)error;
    Editor *editor = memory_zeroed(1, sizeof *editor);
    const carom_Scene scene = document_copy_scene(route->document);
    const Vec2 size = arena_of(scene.world).size;
    editor->document = route->document;
    sketch_start(&editor->sketch, &scene, update_document, editor);
    editor->tool = carom_body_count(editor->sketch.scene.world) ? TOOL_SELECT : TOOL_CIRCLE;
    editor->view = ui_page(app->ui);
    editor->to_grid = editor->to_touching = true;
    editor->radius = snap_round_step(real_min(size.x, size.y) / 40);
    editor->box = (Vec2){4 * editor->radius, 2 * editor->radius};
    editor->cursor = vec2_scale(size, 0.5);
    if (route->passage == PASSAGE_LEAVE && editor->document->scene.warning[0]) {
        ui_notify(app->ui, "%s", editor->document->scene.warning);
    }
    return editor;
}

static void editor_close(Layer *layer, App *app) {
    (void)app;
    Editor *editor = layer->state;
    drag_cancel(editor);
    sketch_free(&editor->sketch);
    free(editor);
}

static void editor_draw(Layer *layer, App *app) {
    panels_draw(layer->state, app->ui);
}

// Lets go of the polygon or the selection, and with neither opens the menu.
static void editor_back(Layer *layer, App *app) {
    Editor *editor = layer->state;
    if (editor->corners.count || sketch_leader(&editor->sketch)) {
        editor->corners.count = 0;
        sketch_select(&editor->sketch, 0);
    } else {
        app_go(app, (Route){.to = SCREEN_EDITOR_MENU, .state = editor});
    }
}

const Screen editor_screen = {.open = editor_open,
                              .close = editor_close,
                              .draw = editor_draw,
                              .back = editor_back,
                              .has_document = true,
                              .root = true};

// The menu, which is lent the Editor.

static void try_out(Call call) {
    app_close(call.app);
    actions_try(call);
}

static void save(Call call) {
    app_close(call.app);
    actions_save(call);
}

static void menu_screen_draw(Layer *layer, App *app) {
    Ui *ui = app->ui;
    Editor *editor = layer->state;
    Menu menu = {0};
    menu_add(ui, &menu, (Widget){.label = "Resume", .act = choose_back});
    menu_add(ui, &menu,
             (Widget){.label = "Run", .act = try_out, .state = editor, .argument = SCREEN_LAB});
    menu_add(
        ui, &menu,
        (Widget){.label = "Play table", .act = try_out, .state = editor, .argument = SCREEN_TABLE});
    menu_add(ui, &menu, (Widget){.label = "Save", .act = save, .state = editor});
    menu_add(ui, &menu,
             (Widget){.label = app->launch.in_browser ? "Save as, or download" : "Save as",
                      .act = save,
                      .state = editor,
                      .argument = SAVE_AS});
    menu_add_browser_request(app, &menu, "Copy link", BROWSER_COPY_LINK);
    menu_add(ui, &menu, link_to("New scene", SCREEN_EDITOR));
    menu_add(ui, &menu, link_to("Scenes", SCREEN_SCENES));
    menu_add(ui, &menu, link_to("Title screen", SCREEN_TITLE));
    menu_add_quit(app, &menu);
    const char *keys =
        ui_on_pad(ui) ? "A places, Y changes tool and X deletes. The left shoulder undoes. The "
                        "right one goes to the properties, and Back to the buttons."
                      : "F1 in the editor lists its keys.";
    ui_menu_dialog(ui, &menu, &layer->scroll,
                   (Dialog){.title = "Editor",
                            .size.x = 420,
                            .footnote = ui_on_touch(ui) ? NULL : keys,
                            .close = choose_back});
}

const Screen editor_menu_screen = {.draw = menu_screen_draw};

// Typing a number. The route lends the Editor, and its index is the property.

typedef struct NumberEntry {
    Editor *editor;
    Property property;
    TextField field;
    Error remark;
} NumberEntry;

static void accept_number(Call call) {
    NumberEntry *entry = call.state;
    Sketch *sketch = &entry->editor->sketch;
    const Phrase typed = field_trimmed(&entry->field);
    double value = 0;
    // What was offered is rounded, and must not replace the number itself.
    if (strcmp(typed.text, property_text(sketch, entry->property).text) == 0 ||
        (number_parse(text_of(typed.text), property_info(entry->property)->range, &value,
                      &entry->remark) &&
         property_set(sketch, entry->property, value, &entry->remark))) {
        app_close(call.app);
    }
}

static void *number_open(App *app, const Route *route, Error *error) {
    (void)app;
    (void)error;
    NumberEntry *entry = memory_zeroed(1, sizeof *entry);
    entry->editor = route->state;
    entry->property = (Property)route->index;
    // A phone's keys for numbers have no minus sign.
    entry->field.numeric = property_info(entry->property)->range.low >= 0;
    field_offer(&entry->field, property_text(&entry->editor->sketch, entry->property).text);
    return entry;
}

static void number_draw(Layer *layer, App *app) {
    NumberEntry *entry = layer->state;
    form_draw(app->ui, (Form){.title = property_info(entry->property)->name,
                              .field = &entry->field,
                              .remark = entry->remark.text,
                              .buttons = {{.label = "Set", .act = accept_number}},
                              .state = entry});
}

const Screen number_screen = {.open = number_open, .close = form_close, .draw = number_draw};
