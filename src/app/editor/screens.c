#include "app/editor/screens.h"

#include "app/editor/actions.h"
#include "app/editor/canvas.h"
#include "app/editor/gesture.h"
#include "app/editor/input.h"
#include "app/editor/panels.h"
#include "app/shell/entry.h"
#include "app/shell/screen.h"
#include "editor/snap.h"
#include "system/scenes.h"

static bool start_draft(Draft *draft, const Route *route, Error *error) {
    carom_Scene scene;
    if (!route->source) {
        draft_start_empty(draft);
    } else if (route_load(route, route->source, scene_load, &scene, error)) {
        draft_start(draft, &scene);
    } else {
        return false;
    }
    if (route->passage == PASSAGE_CARRY) {
        draft->undo.current = ++draft->undo.highest; // it comes with changes that were never saved
    }
    return true;
}

static void *editor_open(App *app, const Route *route, Error *error) {
    (void)app;
    Editor *editor = memory_zeroed(1, sizeof *editor);
    if (!start_draft(&editor->draft, route, error)) {
        free(editor);
        return NULL;
    }
    const Vec2 size = arena_of(editor->draft.scene.world).size;
    editor->name = text_format("%s", route->folder ? route->source : "");
    if (route->text.start) {
        link_keep_text(&editor->origin, route->text);
    }
    if (route->source && (editor->origin.text[0] || scene_is_builtin(route->source))) {
        editor->origin.name = text_format("%s", route->source);
    }
    editor->tool = carom_body_count(editor->draft.scene.world) ? TOOL_SELECT : TOOL_CIRCLE;
    editor->to_grid = editor->to_touching = true;
    editor->radius = snap_round_step(real_min(size.x, size.y) / 40);
    editor->box = (Vec2){4 * editor->radius, 2 * editor->radius};
    editor->cursor = vec2_scale(size, 0.5);
    return editor;
}

static void editor_close(Layer *layer, App *app) {
    (void)app;
    Editor *editor = layer->state;
    gesture_cancel(editor);
    draft_free(&editor->draft);
    free(editor);
}

static void editor_draw(Layer *layer, App *app) {
    const EditorLayout layout = panels_layout(layer->state, app);
    editor_draw_canvas(layer->state, app, &layout.camera);
    panels_draw(layer->state, app, &layout);
    app->ui->notice.room = layout.camera.window;
}

static Work work_of(void *state) {
    return editor_work(state);
}

const Screen editor_screen = {.open = editor_open,
                              .close = editor_close,
                              .draw = editor_draw,
                              .input = editor_input,
                              .shortcut = editor_shortcut,
                              .let_go = editor_let_go,
                              .work = work_of,
                              .root = true};

// The menu. It is lent the Editor, and has what a gamepad has no button for.

static void try_out(Call call) {
    app_close(call.app);
    actions_try(call);
}

static void save(Call call) {
    app_close(call.app);
    actions_save(call);
}

static void redo(Call call) {
    app_close(call.app);
    actions_undo((Call){call.app, call.state, 1});
}

static void editor_menu(const App *app, Menu *menu) {
    menu_add_choice(menu, "Resume", choose_back);
    menu_add(menu, (MenuItem){.label = {"Run"}, .choose = try_out, .argument = SCREEN_LAB});
    menu_add(menu,
             (MenuItem){.label = {"Play table"}, .choose = try_out, .argument = SCREEN_TABLE});
    menu_add_choice(menu, "Save", save);
    menu_add_choice(menu, "Redo", redo);
    menu_add_browser_request(menu, app, "Copy link", BROWSER_COPY_LINK);
    menu_add_link(menu, "New scene", SCREEN_EDITOR);
    menu_add_link(menu, "Scenes", SCREEN_SCENES);
    menu_add_link(menu, "Title screen", SCREEN_TITLE);
    menu_add_quit(menu, app);
}

static Phrase list_keys(const App *app) {
    const ButtonNamer name = app->launch.name_button;
    return text_format(
        "Arrows nudge, Space places, Tab selects. %s %s choose a property, and %s %s "
        "change it. Ctrl+Z undoes, Ctrl+Y redoes, Ctrl+D copies, F4 runs.",
        name(KEY_LEFT_BRACKET).text, name(KEY_RIGHT_BRACKET).text, name(KEY_MINUS).text,
        name(KEY_EQUALS).text);
}

static void menu_screen_draw(Layer *layer, App *app) {
    const Phrase keys = list_keys(app);
    const char *pad = "A places, Y changes tool, X deletes, Back undoes. The shoulders choose a "
                      "property, and the triggers change it.";
    menu_draw_card(layer, app, "Editor", 420,
                   ui_on_touch(app->ui) ? NULL
                   : ui_on_pad(app->ui) ? pad
                                        : keys.text);
}

const Screen editor_menu_screen = {.draw = menu_screen_draw, .menu = editor_menu};

// Typing a number for the Editor's property.

typedef struct NumberEntry {
    TextEntry entry;
    Editor *editor;
} NumberEntry;

static void accept_number(Call call) {
    NumberEntry *number = call.state;
    const Property property = number->editor->property;
    Error *remark = &number->entry.remark;
    double value = 0;
    // What was offered is rounded, and must not replace the number itself.
    if (number->entry.selected || (number_parse(text_of(number->entry.text),
                                                property_info(property)->range, &value, remark) &&
                                   property_set(&number->editor->draft, property, value, remark))) {
        app_close(call.app);
    }
}

static void *number_open(App *app, const Route *route, Error *error) {
    (void)app;
    (void)error;
    NumberEntry *number = memory_zeroed(1, sizeof *number);
    Editor *editor = number->editor = route->state;
    gesture_cancel(editor);
    number->entry = (TextEntry){
        .title = property_info(editor->property)->name, .verb = "Set", .accept = accept_number};
    entry_offer(&number->entry, property_text(&editor->draft, editor->property).text);
    return number;
}

const Screen number_screen = {.open = number_open,
                              .close = entry_close,
                              .draw = entry_draw,
                              .input = entry_input,
                              .typing = true};
