// The menu that Esc opens at a table. Its state is the Attempt.

#include "app/tables/actions.h"
#include "app/tables/tables.h"

static Widget row_for(Attempt *attempt, const char *label, TableAction action) {
    return (Widget){
        .label = label, .act = actions_run_and_close, .state = attempt, .argument = (int)action};
}

static void change_players(Call call) {
    app_go(call.app,
           (Route){.to = SCREEN_TABLE, .players = call.argument, .passage = PASSAGE_CARRY});
}

static void add_actions(Ui *ui, Menu *menu, Attempt *attempt) {
    const bool match = attempt_is_match(attempt);
    if (match) {
        const char *undo =
            attempt_undo_restores(attempt) ? "Bring the match back" : "Take back a stroke";
        menu_add(ui, menu, row_for(attempt, undo, ACTION_UNDO));
        menu_add(ui, menu, row_for(attempt, "Start again", ACTION_RETRY));
    } else {
        menu_add(ui, menu, row_for(attempt, "Retry", ACTION_RETRY));
        menu_add(ui, menu, row_for(attempt, "Show the solution", ACTION_SOLVE));
    }
    menu_add(ui, menu,
             (Widget){.label = match ? "Play it alone" : "Play it as a match",
                      .act = change_players,
                      .argument = match ? 1 : MOST_PLAYERS});
}

static void pause_draw(Layer *layer, App *app) {
    Ui *ui = app->ui;
    Menu menu = {0};
    menu_add(ui, &menu, (Widget){.label = "Resume", .act = choose_back});
    add_actions(ui, &menu, layer->state);
    menu_add(ui, &menu,
             (Widget){.label = app->on_trial ? "Editor" : "Edit this table", .act = choose_editor});
    menu_add(ui, &menu, actions_button(layer->state, ACTION_LIST));
    menu_add(
        ui, &menu,
        (Widget){.label = "Save figure", .act = choose_screenshot, .argument = SCREENSHOT_BENEATH});
    menu_add_browser_request(app, &menu, "Copy link", BROWSER_COPY_LINK);
    menu_add(ui, &menu, link_to("Settings", SCREEN_SETTINGS));
    menu_add(ui, &menu, link_to("Help", SCREEN_HELP));
    menu_add(ui, &menu, link_to("Title screen", SCREEN_TITLE));
    menu_add_quit(app, &menu);
    ui_menu_dialog(ui, &menu, &layer->scroll,
                   (Dialog){.title = "Menu", .size.x = 340, .close = choose_back});
}

const Screen table_pause_screen = {.draw = pause_draw};
