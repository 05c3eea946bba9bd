#include "app/tables/actions.h"

#include "system/scenes.h"

static void undo(Call call) {
    attempt_undo(call.state);
}

static void retry(Call call) {
    attempt_retry(call.state);
}

static void solve(Call call) {
    attempt_show_solution(call.state, call.app);
}

static void rematch(Call call) {
    attempt_rematch(call.state);
}

// Play never passes from the tables for one to those for two.
bool actions_has_next(const Attempt *attempt) {
    Phrase (*const name_at)(size_t) =
        attempt_has_stars(attempt) ? scene_builtin_table : scene_any_table;
    return attempt->number && name_at((size_t)attempt->number).text[0];
}

static void list(Call call) {
    app_go(call.app,
           (Route){.to = SCREEN_TABLES, .players = attempt_game(call.state)->setup.players});
}

static void next(Call call) {
    const Attempt *attempt = call.state;
    app_go(call.app, (Route){.to = actions_has_next(attempt) ? SCREEN_TABLE : SCREEN_TABLES,
                             .index = (size_t)attempt->number,
                             .players = attempt_game(attempt)->setup.players});
}

// clang-format off
static const Widget widgets[ACTIONS] = {
    {.label = "Undo", .help = "Take back a stroke, Retry or Solution", .act = undo, .key = KEY_Z, .pad = PAD_X},
    {.label = "Retry", .help = "Start the table again", .act = retry, .key = KEY_R, .pad = PAD_Y},
    {.label = "Solution", .help = "Show a way to make par", .act = solve, .key = KEY_T},
    {.label = "Next table", .act = next, .key = KEY_N},
    {.label = "Rematch", .act = rematch},
    {.label = "Tables", .act = list},
};
// clang-format on

Widget actions_button(Attempt *attempt, TableAction action) {
    Widget button = widgets[action];
    button.state = attempt;
    return button;
}

void actions_add_keys(Attempt *attempt, Ui *ui) {
    static const Button other_keys[ACTIONS][2] = {
        [ACTION_UNDO] = {KEY_U, KEY_BACKSPACE}, [ACTION_RETRY] = {KEY_F2}};
    ui_group(ui, "The table");
    for (int action = 0; action <= ACTION_NEXT && !attempt_is_match(attempt); action++) {
        Widget shortcut = actions_button(attempt, (TableAction)action);
        ui_shortcut(ui, shortcut);
        shortcut.pad = BUTTON_NONE;
        for (int i = 0; i < 2 && other_keys[action][i]; i++) {
            shortcut.key = other_keys[action][i];
            ui_shortcut(ui, shortcut);
        }
    }
}

void actions_run_and_close(Call call) {
    widgets[call.argument].act(call);
    app_close(call.app);
}
