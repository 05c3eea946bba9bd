// What every screen is given. It holds no screen, so one that wants to go elsewhere posts a request
// for the shell.
#pragma once

#include "app/shell/controls.h"
#include "app/shell/launch.h"
#include "app/shell/route.h"
#include "app/shell/seats.h"
#include "lessons/figure/live_page.h"
#include "profile/profile.h"
#include "ui/widgets.h"
#include "view/game/sounds.h"

// When ticks cost more of a frame than this, the world slows down and the window stays alive.
#define APP_TICK_BUDGET 0.011

typedef enum RequestKind {
    REQUEST_GO,
    REQUEST_BACK,
    REQUEST_CLOSE,
    REQUEST_END_TRIAL,
    REQUEST_START_OVER
} RequestKind;

typedef struct Request {
    RequestKind kind;
    Route route;
    Action start_over;
} Request;

// What only a browser can do for a screen.
typedef enum BrowserRequest {
    BROWSER_NOTHING,
    BROWSER_OPEN_FILE,
    BROWSER_OPEN_BACKUP,
    BROWSER_COPY_LINK,      // to what is open
    BROWSER_COPY_GIVEN_LINK // App.given_link
} BrowserRequest;

// What to save as a picture: all that the window shows, what is beneath its menu, or App.poster.
typedef enum Screenshot {
    SCREENSHOT_NONE,
    SCREENSHOT_WINDOW,
    SCREENSHOT_BENEATH,
    SCREENSHOT_POSTER
} Screenshot;

struct App {
    Ui *ui;
    Launch launch;
    Profile profile;
    Seats seats;
    Controls controls[MOST_PLAYERS];
    uint8_t choice; // of an upgrade, for the next tick alone
    LivePages lesson_pages;
    Random random;
    double tick_budget; // seconds of each frame; endless in a scripted run
    Document *document; // the open scene, which in a trial is the editor's; NULL if there is none
    Score challenge;    // the running game's target, for a game that starts it again
    bool on_trial;      // there is an editor to go back to

    // For the shell and the frame loop to read.
    ARRAY(Request) requests;
    Sounds sounds;
    bool slow_updates; // so the picture may be painted during the next one, a frame late
    bool quit;
    BrowserRequest browser_request;
    Phrase given_link;
    bool wants_link; // from the clipboard, to follow
    Screenshot screenshot;
    DrawList poster;
};

// Loads the user's files.
void app_init(App *app, Ui *ui, const Launch *launch);
void app_free(App *app);

// These take effect, in order, once the screen that asked has returned.
void app_go(App *app, Route route);
// Closes the top screen.
void app_close(App *app);
void app_end_trial(App *app);
// For an action that loses the root screen's work. It is called with that screen's state.
void app_start_over(App *app, Action action);

// Puts a link on the clipboard. A browser puts its site's address before the '#'.
void app_copy_link(App *app, Text link);

// Tells the user on the screen and on standard error.
void app_warn(App *app, const Error *error);

void app_save_settings(App *app);
// Of how a run starts.
void app_save_choices(App *app);
// Takes in what other copies of the program have saved. A list of results calls it as it opens.
void app_reload_results(App *app);

// A control's first key, or its first gamepad button if a gamepad was used last.
Phrase app_control_name(const App *app, Control control);
// Both its keys, or both its gamepad buttons.
Phrase app_bindings(const App *app, Control control, bool pad);
