#include "app/editor/actions.h"

#include "app/editor/drag.h"
#include "editor/build.h"
#include "game/tables.h"

// A key may be pressed in mid drag, which calls the drag off.
static Editor *editor_of(Call call) {
    drag_cancel(call.state);
    return call.state;
}

static Sketch *sketch_of(Call call) {
    return &editor_of(call)->sketch;
}

static void take_tool(Call call) {
    Editor *editor = editor_of(call);
    editor->tool = call.argument < 0 ? (editor->tool + 1) % TOOL_PAN : (Tool)call.argument;
    if (editor->tool != TOOL_PAN && editor->tool != TOOL_POLYGON) {
        editor->corners.count = 0;
    }
    if (editor->tool != TOOL_PAN && editor->tool != TOOL_SELECT) {
        sketch_select(&editor->sketch, 0);
    }
}

static bool *snap_of(Call call) {
    Editor *editor = editor_of(call);
    return call.argument ? &editor->to_touching : &editor->to_grid;
}

static void toggle_snap(Call call) {
    *snap_of(call) = !*snap_of(call);
    ui_notify(call.app->ui, "Bodies %s to %s.", *snap_of(call) ? "snap" : "no longer snap",
              call.argument ? "touch what is near" : "the grid");
}

static void undo(Call call) {
    Editor *editor = editor_of(call);
    if (editor->corners.count && !call.argument) {
        editor->corners.count--;
    } else {
        sketch_undo(&editor->sketch, call.argument);
    }
}

static void copy(Call call) {
    Sketch *sketch = sketch_of(call);
    Error error;
    sketch_begin(sketch);
    if (!build_copy(sketch, &error)) {
        sketch_cancel(sketch);
        editor_refuse(call.app->ui, &error);
    }
    sketch_commit(sketch);
}

static void delete_selection(Call call) {
    Editor *editor = editor_of(call);
    editor->corners.count -= editor->corners.count > 0;
    sketch_begin(&editor->sketch);
    build_delete(&editor->sketch);
    sketch_commit(&editor->sketch);
}

static void select_all(Call call) {
    sketch_select(sketch_of(call), 0);
    sketch_select_within(sketch_of(call), rect_around((Vec2){0, 0}, INFINITY));
}

// After the last comes none, which is the arena.
static void select_next(Call call) {
    Sketch *sketch = sketch_of(call);
    sketch_select(sketch, carom_body_next(sketch->scene.world, sketch_leader(sketch)));
}

static void zoom(Call call) {
    editor_zoom(call.state, call.argument / 2.0);
}

static void fit(Call call) {
    ((Editor *)call.state)->framing = (Framing){0};
}

// The table's refusals end by naming keys in a scene file, so that part is reworded for the editor.
static bool check_table(const carom_Scene *scene, Error *error) {
    Game *game = memory_zeroed(1, sizeof *game);
    const bool playable = table_start(game, scene, error);
    if (playable) {
        game_free(game);
    } else {
        error->text[strcspn(error->text, ";")] = '\0';
        error_set(error,
                  "%s. A table needs a circle with the role cue, and a target, or a ball and a "
                  "sensor for its pocket",
                  text_format("%s", error->text).text);
    }
    free(game);
    return playable;
}

// Overlaps are legal, but seldom meant, so they take a second press.
static bool accepts_overlaps(Editor *editor, Ui *ui) {
    const Sketch *sketch = &editor->sketch;
    const bool accepted = !sketch->overlaps.count || editor->warned == sketch->undo.current + 1;
    editor->warned = sketch->undo.current + 1;
    if (!accepted) {
        ui_notify(ui, "The bodies marked with a cross overlap. Move them apart, or choose this "
                      "again to go on as they are.");
    }
    return accepted;
}

void actions_try(Call call) {
    Editor *editor = editor_of(call);
    Error error;
    if (call.argument == SCREEN_TABLE && !check_table(&editor->sketch.scene, &error)) {
        editor_refuse(call.app->ui, &error);
    } else if (accepts_overlaps(editor, call.app->ui)) {
        call.app->ui->notice.seconds = 0;
        app_go(call.app, (Route){.to = (ScreenId)call.argument, .passage = PASSAGE_TRIAL});
    }
}

void actions_save(Call call) {
    call.state = editor_of(call)->document;
    choose_save(call);
}

static void add(Toolbar *toolbar, Editor *editor, const char *group, Widget button) {
    button.state = editor;
    toolbar->groups[toolbar->count] = group;
    toolbar->buttons[toolbar->count++] = button;
}

static void add_tools(Toolbar *toolbar, Editor *editor) {
    static const Widget tools[TOOLS] = {
        {.label = "Select", .key = KEY_V, .help = "Pick a body, or drag a frame round several."},
        {.label = "Circle",
         .key = KEY_C,
         .help = "Drag out a circle from its centre, or just press to place one."},
        {.label = "Box",
         .key = KEY_B,
         .help = "Drag out a box from a corner, or just press to place one."},
        {.label = "Polygon",
         .key = KEY_P,
         .help = "Place each corner in turn, and then the first again to close it."},
        {.label = "Tiles",
         .key = KEY_T,
         .help = "Drag to lay tiles. Start on a tile to rub them out."},
        {.label = "Pan",
         .key = KEY_M,
         .help = "Drag to move the view. The wheel or two fingers zoom it."}};
    for (int tool = 0; tool < TOOLS; tool++) {
        Widget button = tools[tool];
        button.role = ROLE_CHOICE;
        button.act = take_tool;
        button.argument = tool;
        button.on = editor->tool == (Tool)tool;
        add(toolbar, editor, "Tools", button);
    }
}

// clang-format off
Toolbar actions_toolbar(Editor *editor) {
    const Undo *history = &editor->sketch.undo;
    const bool nothing_selected = !sketch_leader(&editor->sketch);
    Toolbar bar = {0};
    add(&bar, editor, "Editor", (Widget){
        .label = "Menu", .act = choose_screen, .argument = SCREEN_EDITOR_MENU, .pad = PAD_START});
    add_tools(&bar, editor);
    add(&bar, editor, "Snapping", (Widget){
        .role = ROLE_TOGGLE, .label = "Grid", .help = "Rounds places, sizes, speeds and angles.",
        .act = toggle_snap, .key = KEY_G, .pad = PAD_LEFT_STICK, .on = editor->to_grid});
    add(&bar, editor, "Snapping", (Widget){
        .role = ROLE_TOGGLE, .label = "Touching", .help = "Puts a body exactly against what is near.",
        .act = toggle_snap, .argument = 1, .key = KEY_N, .on = editor->to_touching});
    add(&bar, editor, "Editing", (Widget){
        .label = "Undo", .act = undo, .letter = 'Z', .pad = PAD_LEFT_SHOULDER,
        .disabled = !history->past.count && !editor->corners.count});
    add(&bar, editor, "Editing", (Widget){
        .label = "Redo", .act = undo, .argument = 1, .letter = 'Y',
        .disabled = !history->future.count});
    add(&bar, editor, "Editing", (Widget){
        .label = "Copy", .help = "Puts a copy of the selection beside it.",
        .act = copy, .letter = 'D', .pad = PAD_RIGHT_STICK, .disabled = nothing_selected});
    add(&bar, editor, "Editing", (Widget){
        .label = "Delete", .act = delete_selection, .key = KEY_DELETE, .pad = PAD_X,
        .disabled = nothing_selected && !editor->corners.count});
    add(&bar, editor, "The scene", (Widget){
        .label = "Run", .help = "Tries it in the lab.",
        .act = actions_try, .argument = SCREEN_LAB, .key = KEY_F4});
    add(&bar, editor, "The scene", (Widget){
        .label = "Play table", .help = "Tries it as a table.",
        .act = actions_try, .argument = SCREEN_TABLE, .key = KEY_L});
    add(&bar, editor, "The scene", (Widget){
        .label = "Save", .act = actions_save, .key = KEY_F5, .letter = 'S'});
    return bar;
}
// clang-format on

void actions_add_shortcuts(Editor *editor, Ui *ui) {
    static const Widget shortcuts[] = {
        {.label = "Nudge the selection or the cursor", .text = "Arrows"},
        {.label = "Click at the cursor", .key = KEY_SPACE, .pad = PAD_A},
        {.label = "Close the polygon", .key = KEY_ENTER},
        {.label = "Next tool", .act = take_tool, .argument = -1, .pad = PAD_Y},
        {.label = "Select the next body", .act = select_next, .key = KEY_TAB, .repeats = true},
        {.label = "Select all", .act = select_all, .letter = 'A'},
        {.label = "Delete", .act = delete_selection, .key = KEY_BACKSPACE},
        {.label = "Zoom out", .act = zoom, .argument = -1, .key = KEY_Q, .repeats = true},
        {.label = "Zoom in", .act = zoom, .argument = 1, .key = KEY_E, .repeats = true},
        {.label = "Fit the view", .act = fit, .key = KEY_H},
    };
    for (size_t i = 0; i < COUNT_OF(shortcuts); i++) {
        Widget shortcut = shortcuts[i];
        shortcut.state = editor;
        ui_shortcut(ui, shortcut);
    }
}
