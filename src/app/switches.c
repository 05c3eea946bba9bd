#include "app/bench.h"
#include "base/number.h"
#include "lab/edit.h"

enum { NEXT = -1, PLACING_TRIES = 30, PICKING_TRIES = 16, FIRST_CELL = 32, SCRUB_SHARE = 100 };

// Broad phases and resolvers

static void use_broad(App *app, int kind) {
    Session *session = &app->bench.session;
    session_select_broad(
        session, (BroadKind)(kind == NEXT ? ((int)session->broad + 1) % BROAD_KINDS : kind));
    if (!app->bench.panel) {
        app_notify(app, "Broad phase: %s", broad_title(session->broad));
    }
}

static bool uses_broad(const App *app, int kind) {
    return (int)app->bench.session.broad == kind;
}

static void explain_cell(App *app, double cell) {
    size_t too_large = 0;
    ARRAY_EACH (const Bounds, box, &app->bench.session.physics.neighbours.boxes) {
        too_large += bounds_size(*box) > cell;
    }
    if (too_large) {
        app_notify(app,
                   "Cells of %.4g px are too small for %s of the boxes, which go to coarser ones.",
                   cell, number_grouped(too_large).text);
    } else {
        app_notify(app, "Cells of %.4g px hold every box.", cell);
    }
}

static void change_cell(App *app, int direction) {
    Session *session = &app->bench.session;
    double *cell = &session->physics.options.cell_size;
    const double in_use = session->physics.neighbours.broad.cell_in_use;
    const double chosen = in_use > 0 ? in_use : FIRST_CELL;
    const double half_doublings = round(2 * log2(*cell > 0 ? *cell : chosen)) + direction;
    *cell = direction ? exp2(real_clamp(half_doublings / 2, -6, 21)) : 0;
    session_refresh(session);
    if (direction) {
        explain_cell(app, *cell);
    } else {
        app_notify(app, "The grid chooses its cells.");
    }
}

static bool chooses_cell(const App *app, int unused) {
    (void)unused;
    return app->bench.session.physics.options.cell_size == 0;
}

static void use_resolver(App *app, int resolver) {
    Session *session = &app->bench.session;
    Resolver *used = &session->physics.options.resolver;
    *used = (Resolver)(resolver == NEXT ? ((int)*used + 1) % RESOLVERS : resolver);
    session->misses.count = 0;
    if (!app->bench.panel) {
        app_notify(app, "Resolver: %s", resolver_names[*used]);
    }
}

static bool uses_resolver(const App *app, int resolver) {
    return (int)app->bench.session.physics.options.resolver == resolver;
}

// Overlays and instruments

static void toggle(App *app, int overlay) {
    bench_show(&app->bench, app->bench.overlays ^ 1U << (unsigned)overlay);
}

static bool shows(const App *app, int overlay) {
    return overlays_has(app->bench.overlays, (Overlay)overlay);
}

static void clear(App *app, int unused) {
    (void)unused;
    pointer_pick(&app->bench, 0);
    bench_show(&app->bench, 0);
}

static void toggle_curves(App *app, int unused) {
    (void)unused;
    Bench *bench = &app->bench;
    if (bench->curves.open) {
        curves_close(&bench->curves);
    } else {
        curves_open(&bench->curves, &bench->session.physics.neighbours.boxes);
    }
}

static bool shows_curves(const App *app, int unused) {
    (void)unused;
    return app->bench.curves.open;
}

static void next_paint(App *app, int unused) {
    static const char *const meanings[PAINTS] = {"none", "speed, from blue (slow) to yellow (fast)",
                                                 "the side that each body started on"};
    (void)unused;
    app->bench.paint = (Paint)((app->bench.paint + 1) % PAINTS);
    app_notify(app, "Colour: %s", meanings[app->bench.paint]);
}

// Time

void switches_toggle_pause(App *app, int unused) {
    (void)unused;
    app->bench.session.paused = !app->bench.session.paused;
}

static bool is_paused(const App *app, int unused) {
    (void)unused;
    return app->bench.session.paused;
}

static void step(App *app, int to_impact) {
    if (!to_impact) {
        session_step_tick(&app->bench.session, bench_game_input(app));
    } else if (!session_step_impact(&app->bench.session, bench_game_input(app))) {
        app_notify(app, "No impact yet. Press again to look further.");
    }
}

static void slow_down(App *app, int unused) {
    (void)unused;
    app->bench.slowness = (app->bench.slowness + 1) % BENCH_SLOW_STEPS;
}

static bool is_slow(const App *app, int unused) {
    (void)unused;
    return app->bench.slowness > 0;
}

static void scrub(App *app, int direction) {
    const History *history = &app->bench.session.history;
    const double stride = ceil((double)history->count / SCRUB_SHARE);
    const double index =
        real_min((double)history->cursor - 1 + direction * stride, (double)history->count - 1);
    session_seek(&app->bench.session, (size_t)real_max(index, 0));
}

static void change_rate(App *app, int direction) {
    static const double rates[] = {1, 2, 5, 10, 15, 30, 60, 120, 240, 480, 1000};
    Session *session = &app->bench.session;
    const double old = session->hz;
    for (size_t i = 0; i < COUNT_OF(rates) && session->hz == old; i++) {
        const double rate = rates[direction > 0 ? i : COUNT_OF(rates) - 1 - i];
        session->hz = (rate - old) * direction > 0 ? rate : old;
    }
    session_settle(session);
    session_refresh(session);
}

// Bodies

static Vec2 point_in_sight(App *app) {
    const Field field = stage_field(app, stage_layout(app).world);
    const Rect view =
        rect_intersection(camera_view(&field.camera), arena_rect(&field.session->game.world.arena));
    return vec2_add(view.min, random_point(&app->random, rect_size(view)));
}

// The last one picked, or else one in sight.
static uint32_t some_body(App *app) {
    const Bench *bench = &app->bench;
    const uint32_t picked = bench->picked[1] ? bench->picked[1] : bench->picked[0];
    return world_find(&bench->session.game.world, picked)
               ? picked
               : inspect_moving_body_near(&bench->session, point_in_sight(app));
}

// A pair that gets past the broad phase has more to show, so it looks a few times for a new one.
static void pick_pair(App *app, int unused) {
    (void)unused;
    const Session *session = &app->bench.session;
    uint32_t *picked = app->bench.picked;
    const uint32_t old[2] = {picked[0], picked[1]};
    Verdict verdict;
    for (int i = 0; i < PICKING_TRIES; i++) {
        picked[0] = inspect_moving_body_near(session, point_in_sight(app));
        picked[1] = inspect_neighbour(session, picked[0]);
        if (!inspect_pair(session, picked[0], picked[1], &verdict) ||
            (verdict.ruling != RULING_BOXES && picked[0] != old[0] && picked[0] != old[1])) {
            return;
        }
    }
}

static void add_body(App *app, int unused) {
    (void)unused;
    for (int i = 0; i < PLACING_TRIES; i++) {
        if (pointer_add(app, point_in_sight(app))) {
            return;
        }
    }
    app_notify(app, "There is no room for another body.");
}

static void remove_body(App *app, int unused) {
    (void)unused;
    pointer_remove(&app->bench, some_body(app));
}

static void fling_body(App *app, int unused) {
    (void)unused;
    const double speed = vec2_taxicab(app->bench.session.game.world.arena.size) / 2;
    const uint32_t id = some_body(app);
    pointer_fling(&app->bench, id, random_vector(&app->random, speed, speed));
}

static void change_count(App *app, int direction) {
    Session *session = &app->bench.session;
    session_settle(session);
    if (direction < 0) {
        edit_halve(&session->game.world);
    } else {
        app_notify(app, "Found room for %s more.",
                   number_grouped(edit_double(&session->game.world, &app->random)).text);
    }
    session_refresh(session);
}

// The view and the scene

static void zoom(App *app, int direction) {
    if (direction) {
        pointer_zoom(app, direction / 2.0, rect_centre(stage_layout(app).world));
    } else {
        app->bench.framing = (Framing){0};
    }
}

static void open_screen(App *app, int keys) {
    app_push(app, keys ? &keys_screen : &scenes_screen);
}

static void restart(App *app, int unused) {
    (void)unused;
    bench_restart_scene(&app->bench);
}

static void save(App *app, int unused) {
    (void)unused;
    Session *session = &app->bench.session;
    if (!session->has_rules) { // a game's state is never touched
        session_settle(session);
        session_refresh(session);
    }
    char path[FILE_MAX_PATH];
    int number = 0;
    do {
        snprintf(path, sizeof path, "%ssaved-%d.scene",
                 app->launch.folder ? app->launch.folder : "", ++number);
    } while (file_exists(path));
    SafeFile file;
    Error message;
    if (safe_file_open(&file, path, &message)) {
        scene_write(&session->game.world, &app->bench.caption, file.stream);
        if (safe_file_commit(&file, &message)) {
            error_set(&message, "Saved %s", path);
        }
    }
    app_warn(app, &message);
}

void switches_toggle_panel(App *app, int unused) {
    (void)unused;
    app->bench.panel = !app->bench.panel;
}

#define OVERLAY(heading, label, key, overlay, help)                                                \
    { heading, label, help, key, PLACE_ANY, toggle, shows, overlay, false }

// clang-format off
const Switch switch_table[] = {
    {"Broad phase", "Grid", "Cells of one size", BUTTON_NONE, PLACE_ANY, use_broad, uses_broad, BROAD_GRID, false},
    {NULL, "Brute force", "Every box against every other", BUTTON_NONE, PLACE_ANY, use_broad, uses_broad, BROAD_BRUTE, false},
    {NULL, "Sweep+prune", "Boxes sorted along one axis", BUTTON_NONE, PLACE_ANY, use_broad, uses_broad, BROAD_SAP, false},
    {NULL, "Quadtree", "Squares that split where bodies crowd", BUTTON_NONE, PLACE_ANY, use_broad, uses_broad, BROAD_QUADTREE, false},
    {NULL, "AABB tree", "Nested boxes that follow the bodies", BUTTON_NONE, PLACE_ANY, use_broad, uses_broad, BROAD_TREE, false},
    {NULL, "Next", "Next broad phase", KEY_B, PLACE_ANY, use_broad, NULL, NEXT, false},
    {NULL, "Cell -", "Smaller grid cells", KEY_LEFT_BRACKET, PLACE_ANY, change_cell, NULL, -1, true},
    {NULL, "Cell +", "Larger grid cells", KEY_RIGHT_BRACKET, PLACE_ANY, change_cell, NULL, 1, true},
    {NULL, "Auto cell", "Let the grid choose its cells", KEY_BACKSLASH, PLACE_ANY, change_cell, chooses_cell, 0, false},

    {"Resolver", "Exact", "Every impact, at its own instant", BUTTON_NONE, PLACE_ANY, use_resolver, uses_resolver, RESOLVER_EXACT, false},
    {NULL, "Rewind", "Back up from overlaps, 16 times at most", BUTTON_NONE, PLACE_ANY, use_resolver, uses_resolver, RESOLVER_REWIND, false},
    {NULL, "Discrete", "Test only where the tick ends", BUTTON_NONE, PLACE_ANY, use_resolver, uses_resolver, RESOLVER_DISCRETE, false},
    {NULL, "Next", "Next resolver", KEY_R, PLACE_ANY, use_resolver, NULL, NEXT, false},

    OVERLAY("Overlays", "Structure", KEY_1, OVERLAY_STRUCTURE, "Cells, intervals or nodes"),
    OVERLAY(NULL, "Circles", KEY_2, OVERLAY_CIRCLES, "Bounding circles"),
    OVERLAY(NULL, "Boxes", KEY_3, OVERLAY_BOXES, "Axis-aligned boxes"),
    OVERLAY(NULL, "Oriented", KEY_4, OVERLAY_ORIENTED, "Smallest oriented boxes"),
    OVERLAY(NULL, "Hierarchy", KEY_5, OVERLAY_HIERARCHY, "Convex pieces of hulls"),
    OVERLAY(NULL, "Swept", KEY_6, OVERLAY_SWEPT, "Boxes around this tick's paths"),
    OVERLAY(NULL, "Velocity", KEY_7, OVERLAY_VELOCITIES, "Velocities"),
    OVERLAY(NULL, "Tiles", KEY_8, OVERLAY_TILES, "What occupies each tile"),
    OVERLAY(NULL, "Checks", KEY_9, OVERLAY_CHECKS, "A line for each check made"),
    OVERLAY(NULL, "Pairs", KEY_0, OVERLAY_PAIRS, "A line for each candidate pair"),
    OVERLAY(NULL, "Impacts", KEY_I, OVERLAY_IMPACTS, "Impacts, normals and ghosts"),
    {NULL, "All off", "Hide all overlays and panels", KEY_O, PLACE_ANY, clear, NULL, 0, false},

    OVERLAY("Instruments", "Funnel", KEY_F, OVERLAY_FUNNEL, "Counters for each stage"),
    OVERLAY(NULL, "Plots", KEY_G, OVERLAY_PLOTS, "Costs and energy over time"),
    OVERLAY(NULL, "Compare", KEY_C, OVERLAY_COMPARE, "Race all five broad phases"),
    OVERLAY(NULL, "Split", KEY_V, OVERLAY_SPLIT, "All five structures at once"),
    {NULL, "Curves", "Cost by count and by cell size", KEY_X, PLACE_ANY, toggle_curves, shows_curves, 0, false},
    {NULL, "Colour", "Colour by speed or by side", KEY_APOSTROPHE, PLACE_LAB, next_paint, NULL, 0, false},

    {"Time", "Freeze", "Freeze or run", KEY_K, PLACE_ANY, switches_toggle_pause, is_paused, 0, false},
    {NULL, "One tick", "Go on one tick", KEY_PERIOD, PLACE_ANY, step, NULL, false, true},
    {NULL, "One hit", "Go on to the next impact", KEY_SLASH, PLACE_ANY, step, NULL, true, true},
    {NULL, "Slow", "Slow motion, in three steps", KEY_M, PLACE_ANY, slow_down, is_slow, 0, false},
    {NULL, "Back", "Scrub back", KEY_COMMA, PLACE_ANY, scrub, NULL, -1, true},
    {NULL, "Forward", "Scrub forward again", KEY_SEMICOLON, PLACE_ANY, scrub, NULL, 1, true},
    {NULL, "Rate -", "Fewer ticks a second", KEY_T, PLACE_LAB, change_rate, NULL, -1, false},
    {NULL, "Rate +", "More ticks a second", KEY_Y, PLACE_LAB, change_rate, NULL, 1, false},

    {"Bodies", "Pick pair", "Pick two near bodies", KEY_J, PLACE_ANY, pick_pair, NULL, 0, false},
    {NULL, "Add", "Add a body", KEY_N, PLACE_LAB, add_body, NULL, 0, true},
    {NULL, "Remove", "Remove the picked body", KEY_Z, PLACE_LAB, remove_body, NULL, 0, true},
    {NULL, "Fling", "Fling the picked body", KEY_U, PLACE_LAB, fling_body, NULL, 0, false},
    {NULL, "Halve", "Halve the bodies", KEY_MINUS, PLACE_LAB, change_count, NULL, -1, false},
    {NULL, "Double", "Double the bodies", KEY_EQUALS, PLACE_LAB, change_count, NULL, 1, false},

    {"View and scene", "Zoom out", "Zoom out (in a game, after Tab)", KEY_Q, PLACE_PANEL, zoom, NULL, -1, true},
    {NULL, "Zoom in", "Zoom in (in a game, after Tab)", KEY_E, PLACE_PANEL, zoom, NULL, 1, true},
    {NULL, "Fit", "Show the whole arena", KEY_H, PLACE_ANY, zoom, NULL, 0, false},
    {NULL, "Scenes", "Open a built-in scene", KEY_L, PLACE_LAB, open_screen, NULL, false, false},
    {NULL, "Restart", "Start the scene again", KEY_F2, PLACE_LAB, restart, NULL, 0, false},
    {NULL, "Save", "Save this state as a scene", KEY_F5, PLACE_ANY, save, NULL, 0, false},
    {NULL, "Keys", "List every key", KEY_F1, PLACE_ANY, open_screen, NULL, true, false},
    {NULL, "Panel", "Show or hide the panel", KEY_TAB, PLACE_ANY, switches_toggle_panel, NULL, 0, false},
    {0},
};
// clang-format on

bool switch_is_available(const App *app, const Switch *entry) {
    return entry->place == PLACE_ANY || !app->bench.session.has_rules ||
           (entry->place == PLACE_PANEL && app->bench.panel);
}

bool switches_input(App *app, const Input *input) {
    if (input->kind == INPUT_PRESS && input->button == KEY_ESCAPE && app->bench.curves.open) {
        curves_close(&app->bench.curves);
        return true;
    }
    for (const Switch *entry = switch_table; entry->label && input->button; entry++) {
        const bool pressed =
            input->kind == INPUT_PRESS || (input->kind == INPUT_REPEAT && entry->repeats);
        if (pressed && entry->key == input->button && switch_is_available(app, entry)) {
            entry->act(app, entry->argument);
            return true;
        }
    }
    return false;
}
