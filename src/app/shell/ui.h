// What every screen shares: the user's files and hands, and the picture and sounds being made. It
// holds no screen, so a screen that wants to go elsewhere posts a request for the shell.
#pragma once

#include "app/shell/controls.h"
#include "app/shell/launch.h"
#include "app/shell/redraw.h"
#include "app/shell/route.h"
#include "profile/profile.h"
#include "profile/stored.h"
#include "session/session.h"
#include "view/game/sounds.h"
#include "view/kit/panel.h"

// When ticks cost more of a frame than this, the world slows down and the window stays alive.
#define UI_TICK_BUDGET 0.011

// In CSS pixels: the least that a finger can be asked to hit.
enum { UI_TOUCH_TARGET = 44 };

enum { UI_LEAST_PAGE = 300 };

typedef struct Ui Ui;

// What a menu item or a hotspot is told when it is chosen.
typedef struct Call {
    Ui *ui;
    void *state;
    int argument;
} Call;

typedef void (*Action)(Call call);

// A place on the page that does something when it is clicked.
typedef struct Hotspot {
    Rect rect;
    Action act;
    void *state;
    int argument;
} Hotspot;

// The finger that came down on a hotspot, or on something that scrolls.
typedef struct Tap {
    bool down, dragged;
    int finger;
    Vec2 start, last;
} Tap;

typedef enum RequestKind {
    REQUEST_GO,
    REQUEST_BACK, // closes the top screen
    REQUEST_END_TRIAL,
    REQUEST_START_OVER
} RequestKind;

typedef struct Request {
    RequestKind kind;
    Route route;
    Action start_over;
} Request;

// What only a browser can do for a screen.
typedef enum Errand { ERRAND_NONE, ERRAND_OPEN_FILE, ERRAND_COPY_LINK } Errand;

// What to save as a figure: all that the window shows, or what is beneath its menu.
typedef enum Screenshot { SCREENSHOT_NONE, SCREENSHOT_WINDOW, SCREENSHOT_BENEATH } Screenshot;

typedef struct Notice {
    Error message;
    double seconds; // left
    Rect room;      // it goes at the top of this, which a screen may narrow as it draws
} Notice;

struct Ui {
    Launch launch;
    double tick_budget; // seconds of each frame; endless in a scripted run
    Random random;
    Profile profile;
    StoredScenes saved;     // the user's scenes, as they were last listed,
    size_t first_saved;     // and the first that the list shows
    bool on_trial;          // there is an editor to go back to
    const Session *playing; // of the game that menus open over, or NULL

    Vec2 window; // its size in CSS pixels
    Controls controls;
    bool shift; // is held
    Vec2 pointer;
    Tap tap;
    bool on_pad, on_touch; // which was used last, if either, so that prompts can name its controls

    ARRAY(Hotspot) hotspots; // of the last picture
    struct Scroll *scrolls;  // likewise: the topmost of those that overflow
    ARRAY(Request) requests;
    Notice notice;

    // For the frame loop to read.
    DrawList picture;
    Redraw redraw;
    Sounds sounds; // and to empty
    bool heavy;    // updates are slow, and the picture can afford to be a frame late
    bool quit;
    Errand errand;
    Screenshot screenshot;
    int last_figure; // the number in its name
};

// Loads the user's files.
void ui_init(Ui *ui, const Launch *launch);
void ui_free(Ui *ui);

// These take effect, in order, once the screen that asked has returned.
void ui_go(Ui *ui, Route route);
void ui_back(Ui *ui);
void ui_end_trial(Ui *ui);
// For an action that loses the root screen's work. It is called with that screen's state.
void ui_start_over(Ui *ui, Action action);

// Actions for menus and hotspots. The first takes a ScreenId as its argument.
void ui_choose_screen(Call call);
void ui_choose_back(Call call);
void ui_choose_quit(Call call);
void ui_choose_errand(Call call); // its argument is an Errand
void ui_choose_figure(Call call); // of the window
void ui_choose_figure_beneath(Call call);
void ui_choose_theme(Call call); // the other one

void ui_notify(Ui *ui, const char *format, ...) PRINTF_LIKE(2);
// Tells the user on the screen and on standard error.
void ui_warn(Ui *ui, const Error *error);
void ui_draw_notice(Ui *ui);
// As much of the room as a notice leaves clear, but at least half.
Rect ui_below_notice(const Ui *ui, Rect room);

void ui_add_hotspot(Ui *ui, Hotspot hotspot);
// Draws a button on a hotspot, and adds that. It is lit if `on`.
void ui_button(Ui *ui, Hotspot hotspot, TextStyle style, const char *label, bool on);

void ui_save_settings(Ui *ui);

// CSS pixels to a unit of the page. It grows with a large window and with the text size setting,
// which thus reaches all text. In any window of a usable size it is at least 1, so that text of
// LABEL_SIZE units can be read.
double ui_zoom(const Ui *ui);
// The whole window, in units: at least UI_LEAST_PAGE each way.
Rect ui_page(const Ui *ui);
// What the zoom cannot give of a small text size setting, for text that has size to spare.
double ui_text_scale(const Ui *ui);
// The width or height for something to press: `usual`, or more if a finger needs it.
double ui_target(const Ui *ui, double usual);

// A control's first key, or its first gamepad button if a gamepad was used last.
Phrase ui_control_name(const Ui *ui, Control control);
// Both its keys, or both its gamepad buttons.
Phrase ui_bindings(const Ui *ui, Control control, bool pad);
