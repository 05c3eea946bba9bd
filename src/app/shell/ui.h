// What every screen shares: the user's files and hands, and the picture and sounds being made. It
// holds no screen, so a screen that wants to go elsewhere posts a request for the shell.
#pragma once

#include "app/shell/controls.h"
#include "app/shell/launch.h"
#include "app/shell/route.h"
#include "app/shell/scores.h"
#include "view/sounds.h"
#include "view/widgets.h"

// When ticks cost more of a frame than this, the world slows down and the window stays alive.
#define UI_TICK_BUDGET 0.011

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

typedef struct Request {
    bool back; // to close the top screen; otherwise, to follow the route
    Route route;
} Request;

typedef struct Notice {
    Error message;
    double seconds; // left
    Rect room;      // it goes at the top of this, which a screen may narrow as it draws
} Notice;

struct Ui {
    Launch launch;
    double tick_budget; // seconds of each frame; endless in a scripted run
    Random random;
    Settings settings;
    Scores scores;

    Vec2 window; // its size, as the platform gives it
    Controls controls;
    Vec2 pointer;
    bool on_pad; // a gamepad was used last, so prompts name its buttons

    ARRAY(Hotspot) hotspots; // of the last picture
    ARRAY(Request) requests;
    Notice notice;

    // For the frame loop to read.
    DrawList picture;
    Sounds sounds; // and to empty
    bool heavy;    // updates are slow, and the picture can afford to be a frame late
    bool quit;
};

// Loads the user's files.
void ui_init(Ui *ui, const Launch *launch);
void ui_free(Ui *ui);

// These take effect, in order, once the screen that asked has returned.
void ui_go(Ui *ui, Route route);
void ui_back(Ui *ui);

// Actions for menus and hotspots. The first takes a ScreenId as its argument.
void ui_choose_screen(Call call);
void ui_choose_back(Call call);
void ui_choose_quit(Call call);

void ui_notify(Ui *ui, const char *format, ...) PRINTF_LIKE(2);
// Tells the user on the screen and on standard error.
void ui_warn(Ui *ui, const Error *error);
void ui_draw_notice(Ui *ui);

void ui_add_hotspot(Ui *ui, Hotspot hotspot);
// A hotspot that leads to a screen.
void ui_add_link(Ui *ui, Rect rect, ScreenId to);

void ui_save_settings(Ui *ui);
double ui_text_scale(const Ui *ui);

// A control's first key, or its first gamepad button if a gamepad was used last.
Phrase ui_control_name(const Ui *ui, Control control);
// Both its keys, or both its gamepad buttons.
Phrase ui_bindings(const Ui *ui, Control control, bool pad);
