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
    Shell *shell;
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
        drop(soak->shell, PICK(soak, scenes));
    } else {
        drop(soak->shell, path_in(soak->folder.text, PICK(soak, files)).text);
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
    const Rect reach = rect_grow(ui_page(&soak->shell->ui), 40);
    input.point = vec2_add(reach.min, random_point(&soak->random, rect_size(reach)));
    input.finger = (int)random_below(&soak->random, 3);
    input.amount = random_between(&soak->random, -1, 1) * (input.kind == INPUT_SCROLL ? 20 : 1);
    input.text = PICK(soak, texts);
    shell_input(soak->shell, &input);
    soak->shell->app.quit = false; // it may have chosen Quit
}

static void lose_last_ship(Shell *shell) {
    go(shell, SCREEN_PLAY);
    shell->app.profile.settings.values[SETTING_REPLAYS] = 1;
    Game *game = game_of(shell);
    run_frames(shell, 30);
    game->lives = 1;
    game->score = 100;
    game->ship.shielded = false;
    ship_kill(game, (Death){.killer = KIND_ROCK, .point = game->wave.spawn, .normal = {1, 0}});
    run_until(shell, SCREEN_REPLAY);
}

static void visit_table(Soak *soak) {
    Shell *shell = soak->shell;
    const Route route = {
        .to = SCREEN_TABLE,
        .index = soak->seen[SCREEN_TABLE_CLEARED]
                     ? random_below(&soak->random,
                                    (uint32_t)stars_total(&shell->app.profile.stars).tables)
                     : 0};
    Error error;
    assert_true(shell_open(shell, route, &error));
    if (!soak->seen[SCREEN_TABLE_CLEARED]) {
        tap(shell, KEY_T);
        run_until(shell, SCREEN_TABLE_CLEARED);
    } else if (!soak->seen[SCREEN_TABLE_PAUSE]) {
        tap(shell, KEY_ESCAPE);
    } else if (!soak->seen[SCREEN_TABLES]) {
        go(shell, SCREEN_TABLES);
    }
}

static void discard_work(Shell *shell) {
    while (shell_has_unsaved_work(shell)) {
        go(shell, SCREEN_TITLE);
        choose(shell, "Discard");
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
    Shell *shell = soak->shell;
    discard_work(shell);
    shell->app.launch.mode = &run_mode; // a storm has no waves
    if (turn % 8 == 5) {
        go_by_editor(shell, (ScreenId)(SCREEN_EDITOR + turn / 8 % 5));
    } else if (turn % 4 == 3) {
        visit_table(soak);
    } else if (turn % 2 && !soak->seen[SCREEN_STEPS]) {
        go(shell, SCREEN_LAB);
        tap(shell, KEY_F7);
    } else if (turn % 2) {
        drop_something(soak);
    } else if (turn % 8 == 0) {
        lose_last_ship(shell);
        if (turn % 16) {
            run_until(shell, SCREEN_GAME_OVER);
        }
    } else if (turn % 8 == 2 && !soak->seen[SCREEN_ENDING]) {
        go(shell, SCREEN_PLAY);
        run_state(game_of(shell))->wait = WAIT_ENDING;
        run_until(shell, SCREEN_ENDING);
    } else if (turn % 8 == 2 && !soak->seen[SCREEN_UPGRADES]) {
        go(shell, SCREEN_PLAY);
        offer_upgrades(shell);
    } else if (turn % 8 == 2) {
        go(shell, SCREEN_PLAY);
        wave_begin(game_of(shell), 1 + (int)random_below(&soak->random, 12));
    } else {
        const char *const *route = routes[(size_t)(turn / 8 * 2 + turn / 2 % 2) % COUNT_OF(routes)];
        go(shell, SCREEN_TITLE);
        for (int step = 0; step < 3 && route[step]; step++) {
            choose(shell, route[step]);
        }
    }
}

static void resize_and_paint(Soak *soak) {
    static const int sizes[][2] = {{1, 1},   {1000, 300}, {3, 700},   {641, 359},
                                   {97, 55}, {390, 844},  {1283, 721}};
    const int *size = PICK(soak, sizes);
    soak->shell->ui.window = (Vec2){size[0], size[1]};
    shell_draw(soak->shell);
    const Viewport viewport = viewport_fit(size[0], size[1], soak->shell->ui.picture.size);
    canvas_paint(&soak->canvas, &soak->shell->ui.picture, &viewport, &soak->typesetter);
}

static void run_frame(Soak *soak) {
    Shell *shell = soak->shell;
    const Screen *root = shell->layers[0].screen;
    const bool running = root != app_screens[SCREEN_LESSON] && root != app_screens[SCREEN_EDITOR];
    if (running && carom_body_count(sim_of(shell)->world) > MOST_BODIES) {
        drop(shell, "fifty");
    }
    // The curves are timed by the real clock, so they are seldom left open.
    if (running && workspace_of(shell)->curves.open && random_chance(&soak->random, 0.5)) {
        curves_close(&workspace_of(shell)->curves);
    }
    shell_update(shell, random_between(&soak->random, 0, 2 * FRAME));
    shell_draw(shell);
    shell->app.sounds.tones.count = 0;
    for (int i = 0; i < SCREENS; i++) {
        soak->seen[i] |= is_on(shell, (ScreenId)i);
    }
    ARRAY_EACH (const Vec2, point, &shell->ui.picture.points) {
        assert_true(isfinite(point->x) && isfinite(point->y));
    }
}

static long length_of_run(const char *variable, long usual) {
    const char *asked = getenv(variable);
    return asked ? strtol(asked, NULL, 10) : usual;
}

TEST(the_autopilot_plays_on_and_breaks_nothing) {
    const long frames = 60 * length_of_run("CAROM_SOAK_SECONDS", USUAL_SECONDS);
    Shell *shell = start(NULL);
    shell->app.launch.autopilot = true;
    go(shell, SCREEN_PLAY);
    uint64_t ticks = 0;
    double seconds = 0; // of the game's, which slows for the last rock of a sector
    for (long frame = 0; frame < frames; frame++) {
        const uint64_t before = game_of(shell)->ticks;
        shell_update(shell, FRAME);
        shell_draw(shell);
        shell->app.sounds.tones.count = 0;
        ticks += game_of(shell)->ticks - before;
        seconds += FRAME * (1 - workspace_of(shell)->drama.drop);
        if (is_on(shell, SCREEN_GAME_OVER)) {
            tap(shell, KEY_ENTER);
        }
    }
    assert_near((double)ticks, seconds * GAME_HZ, 1 + (double)frames / 1000);
    assert_string_equal(notice_of(shell), "");
    finish(shell);
}

// Chance seldom lands on a control, so half the time one is set outright, often to an extreme.
static void work_page(Soak *soak, size_t lesson, int page) {
    Shell *shell = soak->shell;
    if (!is_on(shell, SCREEN_LESSON) || reading_of(shell)->index != lesson ||
        reading_of(shell)->page + 1 != page) {
        discard_work(shell);
        go_to_page(shell, lesson, page);
    }
    LivePage *live = &reading_of(shell)->live;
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
    soak.shell = start(soak.folder.text);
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
    finish(soak.shell);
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
