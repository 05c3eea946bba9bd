// Running, drawing and handling the bench, which the game and the lab share. Private to app.
#pragma once

#include "app/screen.h"

// Where everything goes. Panels take their room from the world, so nothing is ever covered.
typedef struct Layout {
    Rect bar, desk, dock, compare, caption, timeline, legend, world;
} Layout;

// Full speed, and three of slow motion.
enum { BENCH_SLOW_STEPS = 4 };

// bench.c
void bench_free(Bench *bench);
// Applies what the command line chose, over the words of a scene's setup.
void bench_set_up(App *app, const char *setup);
void bench_show(Bench *bench, OverlaySet overlays);
// What the ship is told to do in the next tick.
GameInput bench_game_input(App *app);
// Seconds of the world in each real one.
double bench_speed(const App *app);
void bench_update(App *app, double seconds);
// A few words if time is not running as usual; otherwise empty.
Phrase bench_status(const App *app);
void bench_restart_scene(Bench *bench);

// stage.c
Layout stage_layout(const App *app);
Field stage_field(App *app, Rect window);
void stage_draw_world(App *app, Field field);
// The part of the timeline that stands for the history.
Rect stage_track(const Layout *layout);
// Everything but the bar at the top. `words` draws over the world, if it is given.
void stage_draw(App *app, const Layout *layout, void (*words)(App *app, const Field *field));

// pointer.c: picking, flinging, panning, zooming and scrubbing with the mouse.
bool pointer_input(App *app, const Input *input);
void pointer_pan(App *app, Vec2 on_page);
void pointer_zoom(App *app, double doublings, Vec2 about);
void pointer_pick(Bench *bench, uint32_t id);
// False if there is no room.
bool pointer_add(App *app, Vec2 point);
void pointer_remove(Bench *bench, uint32_t id);
void pointer_fling(Bench *bench, uint32_t id, Vec2 velocity);

// switches.c: one table of all that can be done to the bench, for the keys, the desk and the help.
typedef enum Place {
    PLACE_ANY,
    PLACE_PANEL, // in a game, only with the panel open: a slip from the flying keys would be fatal
    PLACE_LAB,
} Place;

typedef struct Switch {
    const char *heading; // set on the first of each group
    const char *label, *help;
    Button key;
    Place place;
    void (*act)(App *app, int argument);
    bool (*is_on)(const App *app, int argument); // may be NULL
    int argument;
    bool repeats; // while its key is held
} Switch;

// Ended by an entry with no label.
extern const Switch switch_table[];

bool switch_is_available(const App *app, const Switch *entry);
bool switches_input(App *app, const Input *input);
// The lab has other ways to work these two.
void switches_toggle_panel(App *app, int unused);
void switches_toggle_pause(App *app, int unused);

// desk.c: the side panel of switches.
void desk_draw(App *app, Rect rect);
bool desk_input(App *app, const Input *input);
