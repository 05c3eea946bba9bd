// Random inputs through every screen, and games on autopilot. CAROM_SOAK_EVENTS and
// CAROM_SOAK_SECONDS make them longer, which is best done under ASan.

#include "app/lesson_driver.h"
#include "game/modes/run/wave.h"
#include "game/rules/ship.h"
#include "platform/sdl/parts.h"

enum { USUAL_EVENTS = 6000, USUAL_SECONDS = 30 };
enum { MOST_BODIES = 400, EVENTS_A_VISIT = 60, EVENTS_A_PAINTING = 100 };
enum { EVENTS_A_PAGE_IN = 200 }; // each page of a lesson gets one event in this many

typedef struct Soak {
    Shell *app;
    Random random;
    Path folder;
    Canvas canvas;
    Fonts fonts;
    Typesetter typesetter;
    bool seen[SCREENS];
} Soak;

#define PICK(soak, table) ((table)[random_below(&(soak)->random, COUNT_OF(table))])

static Button any_button(Soak *soak) {
    static const Button common[] = {KEY_UP,    KEY_DOWN,  KEY_DOWN,   KEY_LEFT, KEY_RIGHT,
                                    KEY_ENTER, KEY_SPACE, KEY_ESCAPE, KEY_TAB,  KEY_LEFT_SHIFT};
    switch (random_below(&soak->random, 4)) {
    case 0:
        return PICK(soak, common);
    case 1:
        return (Button)(PAD_A + random_below(&soak->random, BUTTONS - PAD_A));
    default:
        return (Button)random_below(&soak->random, KEY_F11 + 1);
    }
}

static void drop_something(Soak *soak) {
    static const char *const scenes[] = {"break",  "cradle", "fifty", "pi",
                                         "rubble", "sticks", "tiles", "tunnel"};
    static const char *const files[] = {"empty.scene", "tiny.scene", "saved-1.scene",
                                        "scores.txt",  "missing",    ""};
    if (random_chance(&soak->random, 0.6)) {
        drop(soak->app, PICK(soak, scenes));
    } else {
        drop(soak->app, path_in(soak->folder.text, PICK(soak, files)).text);
    }
}

static void send_something(Soak *soak) {
    static const InputKind kinds[] = {
        INPUT_PRESS,  INPUT_PRESS,   INPUT_PRESS,      INPUT_PRESS,    INPUT_PRESS,
        INPUT_REPEAT, INPUT_RELEASE, INPUT_STEER,      INPUT_TEXT,     INPUT_POINT,
        INPUT_POINT,  INPUT_CLICK,   INPUT_UNCLICK,    INPUT_SCROLL,   INPUT_OTHER_CLICK,
        INPUT_CLICK,  INPUT_TOUCH,   INPUT_TOUCH_MOVE, INPUT_TOUCH_END};
    static const char *const texts[] = {"", "a", " ", "é", "Юя", "🚀", "\"\\#", "\xC3", "%s\n"};
    Input input = {.kind = random_chance(&soak->random, 0.01) ? INPUT_CANCEL : PICK(soak, kinds)};
    input.button = input.kind <= INPUT_RELEASE ? any_button(soak) : BUTTON_NONE;
    input.modifier =
        input.button && random_chance(&soak->random, 0.05) ? KEY_LEFT_CTRL : BUTTON_NONE;
    const Rect reach = rect_grow(ui_page(&soak->app->ui), 40);
    input.point = vec2_add(reach.min, random_point(&soak->random, rect_size(reach)));
    input.finger = (int)random_below(&soak->random, 3);
    input.amount = random_between(&soak->random, -1, 1) * (input.kind == INPUT_SCROLL ? 20 : 1);
    input.text = PICK(soak, texts);
    shell_input(soak->app, &input);
    soak->app->ui.quit = false; // it may have chosen Quit
}

static void lose_last_ship(Shell *app) {
    go(app, SCREEN_PLAY);
    app->ui.profile.settings.values[SETTING_REPLAYS] = 1;
    Game *game = game_of(app);
    run_frames(app, 30);
    game->lives = 1;
    game->score = 100;
    game->ship.shielded = false;
    ship_kill(game, (Death){.killer = KIND_ROCK, .point = game->wave.spawn, .normal = {1, 0}});
    run_until(app, SCREEN_REPLAY);
}

static void visit_table(Soak *soak) {
    Shell *app = soak->app;
    const Route route = {
        .to = SCREEN_TABLE,
        .index =
            soak->seen[SCREEN_TABLE_CLEARED]
                ? random_below(&soak->random, (uint32_t)stars_total(&app->ui.profile.stars).tables)
                : 0};
    Error error;
    assert_true(shell_open(app, route, &error));
    if (!soak->seen[SCREEN_TABLE_CLEARED]) {
        tap(app, KEY_T);
        run_until(app, SCREEN_TABLE_CLEARED);
    } else if (!soak->seen[SCREEN_TABLE_PAUSE]) {
        tap(app, KEY_ESCAPE);
    } else if (!soak->seen[SCREEN_TABLES]) {
        go(app, SCREEN_TABLES);
    }
}

static void discard_work(Shell *app) {
    while (shell_has_unsaved_work(app)) {
        go(app, SCREEN_TITLE);
        choose(app, "Discard");
    }
}

// Chance alone would seldom reach the deeper screens, so each is visited in turn.
static void visit(Soak *soak, long turn) {
    static const char *const routes[][3] = {{"Run"},
                                            {"Lab"},
                                            {"Learn"},
                                            {"Scores"},
                                            {"Help"},
                                            {"Settings"},
                                            {"Settings", "Controls", "Fire"}};
    Shell *app = soak->app;
    discard_work(app);
    app->ui.launch.mode = &run_mode; // a storm has no waves
    if (turn % 8 == 5) {
        go_by_editor(app, (ScreenId)(SCREEN_EDITOR + turn / 8 % 5));
    } else if (turn % 4 == 3) {
        visit_table(soak);
    } else if (turn % 2 && !soak->seen[SCREEN_STEPS]) {
        go(app, SCREEN_LAB);
        tap(app, KEY_F7);
    } else if (turn % 2) {
        drop_something(soak);
    } else if (turn % 8 == 0) {
        lose_last_ship(app);
        if (turn % 16) {
            run_until(app, SCREEN_GAME_OVER);
        }
    } else if (turn % 8 == 2 && !soak->seen[SCREEN_ENDING]) {
        go(app, SCREEN_PLAY);
        run_state(game_of(app))->wait = WAIT_ENDING;
        run_until(app, SCREEN_ENDING);
    } else if (turn % 8 == 2 && !soak->seen[SCREEN_UPGRADES]) {
        go(app, SCREEN_PLAY);
        offer_upgrades(app);
    } else if (turn % 8 == 2) {
        go(app, SCREEN_PLAY);
        wave_begin(game_of(app), 1 + (int)random_below(&soak->random, 12));
    } else {
        const char *const *route = routes[(size_t)(turn / 8 * 2 + turn / 2 % 2) % COUNT_OF(routes)];
        go(app, SCREEN_TITLE);
        for (int step = 0; step < 3 && route[step]; step++) {
            choose(app, route[step]);
        }
    }
}

static void resize_and_paint(Soak *soak) {
    static const int sizes[][2] = {{1, 1},   {1000, 300}, {3, 700},   {641, 359},
                                   {97, 55}, {390, 844},  {1283, 721}};
    const int *size = PICK(soak, sizes);
    soak->app->ui.window = (Vec2){size[0], size[1]};
    shell_draw(soak->app);
    const Viewport viewport = viewport_fit(size[0], size[1], soak->app->ui.picture.size);
    canvas_paint(&soak->canvas, &soak->app->ui.picture, &viewport, &soak->typesetter);
}

static void run_frame(Soak *soak) {
    Shell *app = soak->app;
    const Screen *root = app->layers[0].screen;
    const bool running = root != app_screens[SCREEN_LESSON] && root != app_screens[SCREEN_EDITOR];
    if (running && carom_body_count(sim_of(app)->world) > MOST_BODIES) {
        drop(app, "fifty");
    }
    // The curves are timed by the real clock, so they are seldom left open.
    if (running && workspace_of(app)->curves.open && random_chance(&soak->random, 0.5)) {
        curves_close(&workspace_of(app)->curves);
    }
    shell_update(app, random_between(&soak->random, 0, 2 * FRAME));
    shell_draw(app);
    app->ui.sounds.tones.count = 0;
    for (int i = 0; i < SCREENS; i++) {
        soak->seen[i] |= is_on(app, (ScreenId)i);
    }
    ARRAY_EACH (const Vec2, point, &app->ui.picture.points) {
        assert_true(isfinite(point->x) && isfinite(point->y));
    }
}

static long length_of_run(const char *variable, long usual) {
    const char *asked = getenv(variable);
    return asked ? strtol(asked, NULL, 10) : usual;
}

TEST(the_autopilot_plays_on_and_breaks_nothing) {
    const long frames = 60 * length_of_run("CAROM_SOAK_SECONDS", USUAL_SECONDS);
    Shell *app = start(NULL);
    app->ui.launch.autopilot = true;
    go(app, SCREEN_PLAY);
    uint64_t ticks = 0;
    double seconds = 0; // of the game's, which slows for the last rock of a sector
    for (long frame = 0; frame < frames; frame++) {
        const uint64_t before = game_of(app)->ticks;
        shell_update(app, FRAME);
        shell_draw(app);
        app->ui.sounds.tones.count = 0;
        ticks += game_of(app)->ticks - before;
        seconds += FRAME * (1 - workspace_of(app)->drama.drop);
        if (is_on(app, SCREEN_GAME_OVER)) {
            tap(app, KEY_ENTER);
        }
    }
    assert_near((double)ticks, seconds * GAME_HZ, 1 + (double)frames / 1000);
    assert_string_equal(notice_of(app), "");
    finish(app);
}

// Chance seldom lands on a control, so half the time one is set outright, often to an extreme.
static void work_page(Soak *soak, size_t lesson, int page) {
    Shell *app = soak->app;
    if (!is_on(app, SCREEN_LESSON) || reading_of(app)->index != lesson ||
        reading_of(app)->page + 1 != page) {
        discard_work(app);
        go_to_page(app, lesson, page);
    }
    LivePage *live = &reading_of(app)->live;
    if (live->controls.count && random_chance(&soak->random, 0.5)) {
        const uint32_t control = random_below(&soak->random, (uint32_t)live->controls.count);
        const Rect range = live->controls.items[control].range;
        const Vec2 corner = random_chance(&soak->random, 0.5) ? range.min : range.max;
        const Vec2 within = vec2_add(range.min, random_point(&soak->random, rect_size(range)));
        live_page_set(live, (int)control, random_chance(&soak->random, 0.5) ? corner : within);
    }
    send_something(soak);
    run_frame(soak);
}

static void visit_lessons(Soak *soak, long events) {
    for (size_t i = 0; lessons[i]; i++) {
        for (int page = 1; page <= lesson_pages(lessons[i]); page++) {
            for (long event = 0; event < events; event++) {
                work_page(soak, i, page);
            }
            resize_and_paint(soak);
        }
    }
}

TEST(random_inputs_reach_every_screen_and_break_nothing) {
    const long events = length_of_run("CAROM_SOAK_EVENTS", USUAL_EVENTS);
    Soak soak = {.random = {1}, .folder = new_folder()};
    soak.typesetter.source = glyphs_source(&soak.fonts);
    put(soak.folder.text, "empty.scene", "arena w=1000000 h=1 edges=wrap\n");
    put(soak.folder.text, "tiny.scene", "arena w=4 h=4 edges=walls\ncircle x=2 y=2 r=1 vx=90\n");
    assert_int_equal(TTF_Init(), 0);
    soak.app = start(soak.folder.text);
    for (long event = 0; event < events; event++) {
        if (event % EVENTS_A_VISIT == 0) {
            visit(&soak, event / EVENTS_A_VISIT);
        }
        // Several inputs may arrive within one frame.
        if (event % EVENTS_A_VISIT == 0 || random_chance(&soak.random, 0.6)) {
            run_frame(&soak);
        }
        if (random_chance(&soak.random, 1.0 / EVENTS_A_PAINTING)) {
            resize_and_paint(&soak);
        }
        send_something(&soak);
    }
    visit_lessons(&soak, events / EVENTS_A_PAGE_IN);
    finish(soak.app);
    canvas_free(&soak.canvas);
    typeset_free(&soak.typesetter);
    glyphs_close(&soak.fonts);
    TTF_Quit();
    for (int i = 0; i < SCREENS && events >= USUAL_EVENTS; i++) {
        if (!soak.seen[i]) {
            fail_msg("screen %d was never reached", i);
        }
    }
    Shell *next = start(soak.folder.text);
    assert_string_equal(notice_of(next), ""); // all that was saved loads again
    finish(next);
}

RUN_TESTS(CASE(the_autopilot_plays_on_and_breaks_nothing),
          CASE(random_inputs_reach_every_screen_and_break_nothing))
