// Screens and menus. Private to this folder and its tests.
#pragma once

#include "app/app.h"
#include "view/widgets.h"

enum { MENU_MOST_ITEMS = 24 };

typedef struct MenuItem {
    Phrase label;
    void (*choose)(App *app, int argument);
    int argument;
    void (*adjust)(App *app, int argument, int direction); // on left and right; may be NULL
    Phrase value;
} MenuItem;

typedef struct Menu {
    MenuItem items[MENU_MOST_ITEMS];
    int count;
} Menu;

// Every member but `draw` may be NULL.
struct Screen {
    void (*draw)(App *app);
    // Returns whether it used the input. What it leaves goes to the menu.
    bool (*input)(App *app, const Input *input);
    void (*update)(App *app, double seconds);
    void (*menu)(const App *app, Menu *menu);
    bool lively;   // the first screen goes on running beneath it
    bool hands_on; // the player's hands stay on the controls, so they outlast its coming and going
};

extern const Screen title_screen, play_screen, lab_screen, replay_screen, game_over_screen,
    pause_screen, settings_screen, controls_screen, rebind_screen, scenes_screen, scores_screen,
    help_screen, keys_screen;

// app.c
const Screen *app_top(const App *app);
void app_push(App *app, const Screen *screen);
// These take an argument that they ignore, so that they can be menu items.
void app_pop(App *app, int unused);
void app_go_title(App *app, int unused);
void app_go_game(App *app, int unused);
void app_notify(App *app, const char *format, ...) PRINTF_LIKE(2);
// Tells the user on the screen and on standard error.
void app_warn(App *app, const Error *error);
void app_add_hotspot(App *app, Rect rect, void (*act)(App *app, int argument), int argument);
void app_save_settings(App *app);
double app_text_scale(const App *app);
// A control's first key, or its first gamepad button if a gamepad was used last.
Phrase app_control_name(const App *app, Control control);
// Both its keys, or both its gamepad buttons.
Phrase app_bindings(const App *app, Control control, bool pad);

// menu.c
void menu_add(Menu *menu, MenuItem item);
void menu_add_choice(Menu *menu, const char *label, void (*choose)(App *app, int argument),
                     int argument);
void menu_input(App *app, const Input *input);
// Draws the top screen's menu, one item to a row.
void menu_draw(App *app, Rect rect);
// A quiet line, cut from the bottom of `rest`.
void menu_footnote(App *app, Rect *rest, const char *text);
double menu_card_height(int rows);
// Dims the page and draws a titled card in its middle. Returns the room inside.
Rect menu_card(App *app, const char *title, Vec2 size);
// What a button means in a menu: an arrow key, KEY_ENTER, KEY_ESCAPE or BUTTON_NONE.
Button menu_meaning(const Input *input);

// game_over.c
void game_over_open(App *app);
// Saves the score of the game on the bench, if it has earned a place.
void game_over_record(App *app);

// replay.c: starts the replay of the last death, if its lead-up is still in the history.
void replay_start(App *app);
