#include "app/editor/actions.h"

#include "app/editor/gesture.h"
#include "editor/build.h"
#include "game/tables.h"

static Draft *draft_of(Call call) {
    return &((Editor *)call.state)->draft;
}

static void take_tool(Call call) {
    Editor *editor = call.state;
    editor->tool = call.argument < 0 ? (editor->tool + 1) % TOOL_PAN : (Tool)call.argument;
    if (editor->tool != TOOL_PAN && editor->tool != TOOL_POLYGON) {
        editor->corners.count = 0;
    }
    if (editor->tool != TOOL_PAN && editor->tool != TOOL_SELECT) {
        draft_select(&editor->draft, 0);
    }
}

static bool has_tool(Call call) {
    return ((Editor *)call.state)->tool == (Tool)call.argument;
}

static bool *snap_of(Call call) {
    Editor *editor = call.state;
    return call.argument ? &editor->to_touching : &editor->to_grid;
}

static void toggle_snap(Call call) {
    *snap_of(call) = !*snap_of(call);
    ui_notify(call.app->ui, "Bodies %s to %s.", *snap_of(call) ? "snap" : "no longer snap",
              call.argument ? "touch what is near" : "the grid");
}

static bool is_snapping(Call call) {
    return *snap_of(call);
}

void actions_undo(Call call) {
    Editor *editor = call.state;
    if (editor->corners.count && !call.argument) {
        editor->corners.count--;
    } else {
        draft_undo(&editor->draft, call.argument);
    }
}

static bool can_undo(Call call) {
    const Editor *editor = call.state;
    const Undo *undo = &editor->draft.undo;
    return call.argument ? undo->future.count : undo->past.count || editor->corners.count;
}

static bool has_selection(Call call) {
    return draft_leader(draft_of(call));
}

static void copy(Call call) {
    Error error;
    draft_begin(draft_of(call));
    if (!build_copy(draft_of(call), &error)) {
        draft_cancel(draft_of(call));
        editor_refuse(call.app, &error);
    }
    draft_commit(draft_of(call));
}

static void delete_selection(Call call) {
    Editor *editor = call.state;
    editor->corners.count -= editor->corners.count > 0;
    draft_begin(&editor->draft);
    build_delete(&editor->draft);
    draft_commit(&editor->draft);
}

static void select_all(Call call) {
    draft_select(draft_of(call), 0);
    draft_select_within(draft_of(call), rect_around((Vec2){0, 0}, INFINITY));
}

// After the last comes none, which is the arena.
static void select_next(Call call) {
    Draft *draft = draft_of(call);
    draft_select(draft, carom_body_next(draft->scene.world, draft_leader(draft)));
}

static void zoom(Call call) {
    editor_zoom(call.state, call.argument / 2.0);
}

static void fit(Call call) {
    ((Editor *)call.state)->framing = (Framing){0};
}

static void next_property(Call call) {
    Editor *editor = call.state;
    do {
        editor->property =
            (Property)(((int)editor->property + PROPERTIES + call.argument) % PROPERTIES);
    } while (!property_applies(&editor->draft, editor->property));
}

void actions_step_property(Call call) {
    Editor *editor = call.state;
    Error error;
    gesture_cancel(editor);
    editor->property = (Property)(call.argument / 2);
    if (property_applies(&editor->draft, editor->property) &&
        !property_step(&editor->draft, editor->property, call.argument % 2 ? 1 : -1, &error)) {
        editor_refuse(call.app, &error);
    }
}

static void step_property(Call call) {
    const Editor *editor = call.state;
    actions_step_property((Call){call.app, call.state, 2 * (int)editor->property + call.argument});
}

// The table's own refusals speak of a file's keys.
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
static bool accepts_overlaps(Editor *editor, App *app) {
    const Draft *draft = &editor->draft;
    const bool accepted = !draft->overlaps.count || editor->warned == draft->undo.current + 1;
    editor->warned = draft->undo.current + 1;
    if (!accepted) {
        ui_notify(app->ui,
                  "The bodies marked with a cross overlap. Move them apart, or choose this "
                  "again to go on as they are.");
    }
    return accepted;
}

void actions_try(Call call) {
    Editor *editor = call.state;
    Error error;
    if (call.argument == SCREEN_TABLE && !check_table(&editor->draft.scene, &error)) {
        editor_refuse(call.app, &error);
    } else if (accepts_overlaps(editor, call.app)) {
        const char *name = editor->name.text[0] ? editor->name.text : "Your scene";
        editor->trial = editor_work(editor).scene;
        editor->trial.world = undo_snapshot(editor->trial.world);
        snprintf(editor->trial.caption.title, sizeof editor->trial.caption.title, "%.63s", name);
        call.app->ui->notice.seconds = 0;
        app_go(call.app, (Route){.to = (ScreenId)call.argument,
                                 .source = name,
                                 .scene = &editor->trial,
                                 .passage = PASSAGE_TRIAL});
    }
}

void actions_save(Call call) {
    Editor *editor = call.state;
    editor->work = editor_work(editor);
    app_go(call.app, (Route){.to = SCREEN_SAVE, .state = &editor->work});
}

static void open_menu(Call call) {
    app_go(call.app, (Route){.to = SCREEN_EDITOR_MENU, .state = call.state});
}

// clang-format off
const EditorAction editor_actions[] = {
    {"Menu", open_menu, .pad = PAD_START},
    {"Select", take_tool, TOOL_SELECT, KEY_V, .is_on = has_tool, .starts_group = true},
    {"Circle", take_tool, TOOL_CIRCLE, KEY_C, .is_on = has_tool},
    {"Box", take_tool, TOOL_BOX, KEY_B, .is_on = has_tool},
    {"Polygon", take_tool, TOOL_POLYGON, KEY_P, .is_on = has_tool},
    {"Tiles", take_tool, TOOL_TILES, KEY_T, .is_on = has_tool},
    {"Pan", take_tool, TOOL_PAN, KEY_M, .is_on = has_tool},
    {"Grid", toggle_snap, 0, KEY_G, PAD_LEFT_STICK, .is_on = is_snapping, .starts_group = true},
    {"Touching", toggle_snap, 1, KEY_N, .is_on = is_snapping},
    {"Undo", actions_undo, 0, .pad = PAD_BACK, .letter = 'Z', .can = can_undo, .starts_group = true},
    {"Redo", actions_undo, 1, .letter = 'Y', .can = can_undo},
    {"Copy", copy, .pad = PAD_RIGHT_STICK, .letter = 'D', .can = has_selection},
    {"Delete", delete_selection, 0, KEY_DELETE, PAD_X, .can = has_selection},
    {"Run", actions_try, SCREEN_LAB, KEY_F4, .starts_group = true},
    {"Play table", actions_try, SCREEN_TABLE, .key = KEY_L},
    {"Save", actions_save, .key = KEY_F5, .letter = 'S'},
    {NULL, take_tool, -1, .pad = PAD_Y},
    {NULL, delete_selection, .key = KEY_BACKSPACE},
    {NULL, select_all, .letter = 'A'},
    {NULL, select_next, .key = KEY_TAB},
    {NULL, zoom, -1, .key = KEY_Q},
    {NULL, zoom, 1, .key = KEY_E},
    {NULL, fit, .key = KEY_H},
    {NULL, next_property, -1, KEY_LEFT_BRACKET, .pad = PAD_LEFT_SHOULDER},
    {NULL, next_property, 1, KEY_RIGHT_BRACKET, .pad = PAD_RIGHT_SHOULDER},
    {NULL, step_property, 0, KEY_MINUS, .pad = PAD_LEFT_TRIGGER},
    {NULL, step_property, 1, KEY_EQUALS, .pad = PAD_RIGHT_TRIGGER},
    {0},
};
// clang-format on

void actions_run(Call call) {
    const EditorAction *action = &editor_actions[call.argument];
    gesture_cancel(call.state);
    action->act((Call){call.app, call.state, action->argument});
}
