// The program between input and output: inputs and time go in, and a picture and sounds come out.
// It calls nothing in the platform, so tests can drive every screen with a clock of their own.
#pragma once

#include "app/controls.h"
#include "app/scores.h"
#include "lab/curves.h"
#include "lab/inspect.h"
#include "view/effects.h"
#include "view/overlays.h"
#include "view/sounds.h"

typedef struct App App;
typedef struct Screen Screen;

// A choice that the command line did not make.
enum { LAUNCH_UNSET = -1 };

// How the program was started. These apply to every game and scene that it opens.
typedef struct Launch {
    int broad, resolver; // or LAUNCH_UNSET
    double cell_size;    // or 0
    double hz;
    OverlaySet overlays;
    uint64_t seed; // of the first game
    bool autopilot;
    bool scripted;      // no one is watching: never drop a tick to keep up
    const char *folder; // for the user's files; NULL to keep none
    ButtonNamer name_button;
} Launch;

typedef enum Drag { DRAG_NONE, DRAG_VIEW, DRAG_BODY, DRAG_TIME } Drag;

// The world that is running, as a game or in the lab, and how it is being looked at.
typedef struct Bench {
    Session session;
    Caption caption;
    World opened; // as the scene was when it was opened
    bool autopilot;

    OverlaySet overlays;
    Paint paint;
    Framing framing;
    bool panel;
    int slowness; // steps of slow motion
    double pace;  // the share of real time that it has been able to simulate lately
    uint32_t picked[2];
    Survey survey;
    Curves curves;
    Effects effects;

    Drag drag;
    uint32_t dragged;
    Vec2 drag_start, drag_last;
} Bench;

// What follows a death.
typedef struct Aftermath {
    uint64_t death_tick; // of the last death that has been replayed
    Session replay;
    size_t next_snapshot;
    double seconds; // on the present screen
    Score score;    // while its name is being typed
} Aftermath;

// A place on the page that does something when it is clicked.
typedef struct Hotspot {
    Rect rect;
    void (*act)(App *app, int argument);
    int argument;
} Hotspot;

enum { APP_DEEPEST = 8 };

// One of the screens that are open. The first shows the bench, and the last takes the input.
typedef struct Layer {
    const Screen *screen;
    int selected; // in its menu
} Layer;

struct App {
    Launch launch;
    Random random;
    Settings settings;
    Scores scores;
    Controls controls;
    Bench bench;
    Aftermath aftermath;

    Layer layers[APP_DEEPEST];
    int depth;
    ARRAY(Hotspot) hotspots; // of the last picture
    Vec2 pointer;
    bool on_pad;    // a gamepad was used last, so prompts name its buttons
    int pad_switch; // the one that a gamepad has selected on the desk
    Control rebinding;
    Error notice;
    double notice_seconds;

    // For the frame loop to read.
    DrawList picture;
    Sounds sounds; // and to empty
    bool quit;
};

// Loads the user's files. Then open one of the things below.
void app_init(App *app, const Launch *launch);
void app_open_title(App *app);
void app_open_game(App *app);

// On failure, whatever was running is left alone.
bool app_open_scene(App *app, const char *source, Error *error);
bool app_open_builtin(App *app, size_t index, Error *error);

void app_input(App *app, const Input *input);
void app_update(App *app, double seconds);
void app_draw(App *app);

bool app_wants_typing(const App *app);

// Saves a score that is still unsaved, and frees everything.
void app_free(App *app);
