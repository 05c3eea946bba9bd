// The actions and menu rows that many screens have.
#pragma once

#include "app/shell/app.h"

// Its argument is a ScreenId, and that screen is lent its state.
void choose_screen(Call call);
// As Esc does.
void choose_back(Call call);
void choose_quit(Call call);
void choose_end_trial(Call call);
// Its argument is a BrowserRequest.
void choose_browser_request(Call call);
// Its argument is a Screenshot.
void choose_screenshot(Call call);
void choose_other_theme(Call call);

typedef enum SaveRequest { SAVE_UNDER_OWN_NAME, SAVE_AS } SaveRequest;

// Its state is a Document, and its argument a SaveRequest. It asks for a name if it needs one.
void choose_save(Call call);
// Takes the root's document to the editor, or ends a trial.
void choose_editor(Call call);

static inline Widget link_to(const char *label, ScreenId screen) {
    return (Widget){.label = label, .act = choose_screen, .argument = (int)screen};
}

// Only in a browser.
void menu_add_browser_request(App *app, Menu *menu, const char *label, BrowserRequest request);
// Only while the editor's work is on trial.
void menu_add_end_trial(App *app, Menu *menu);
// Only on the desktop.
void menu_add_quit(App *app, Menu *menu);
