// Random inputs through every screen, and games on autopilot. CAROM_SOAK_EVENTS and
// CAROM_SOAK_SECONDS make them longer, which is best done under ASan.

#include "app/walk.h"
#include "platform/sdl/parts.h"

enum { USUAL_SECONDS = 30 };
enum { MOST_BODIES = 400, EVENTS_A_VISIT = 80, EVENTS_A_PAINTING = 100 };

typedef struct Soak {
    Shell *shell;
    Random random;
    Path folder;
    Canvas canvas;
    Fonts fonts;
    Typesetter typesetter;
    long events; // so far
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
    static const char *const files[] = {"empty.scene", "tiny.scene", "scores.txt", "missing", ""};
    if (random_chance(&soak->random, 0.6)) {
        drop(soak->shell, PICK(soak, scenes));
    } else {
        drop(soak->shell, path_in(soak->folder.text, PICK(soak, files)).text);
    }
}

static void send_something(Soak *soak) {
    static const InputKind kinds[] = {
        INPUT_PRESS,   INPUT_PRESS,   INPUT_PRESS,         INPUT_PRESS,     INPUT_PRESS,
        INPUT_REPEAT,  INPUT_RELEASE, INPUT_STEER,         INPUT_TEXT,      INPUT_POINT,
        INPUT_POINT,   INPUT_CLICK,   INPUT_UNCLICK,       INPUT_SCROLL,    INPUT_OTHER_CLICK,
        INPUT_CLICK,   INPUT_TOUCH,   INPUT_TOUCH_MOVE,    INPUT_TOUCH_END, INPUT_TOUCH_CANCEL,
        INPUT_RELEASE, INPUT_UNCLICK, INPUT_OTHER_UNCLICK, INPUT_AIM};
    static const char *const texts[] = {"", "a", " ", "é", "Юя", "🚀", "\"\\#", "\xC3", "%s\n"};
    Input input = {.kind = random_chance(&soak->random, 0.01) ? INPUT_CANCEL : PICK(soak, kinds)};
    input.button = input.kind <= INPUT_RELEASE ? any_button(soak) : BUTTON_NONE;
    input.modifier =
        input.button && random_chance(&soak->random, 0.05) ? KEY_LEFT_CTRL : BUTTON_NONE;
    const Rect reach = rect_grow(ui_page(&soak->shell->ui), 40);
    input.point = vec2_add(reach.min, random_point(&soak->random, rect_size(reach)));
    input.finger = input.kind >= INPUT_TOUCH ? (int)random_below(&soak->random, 3) : 0;
    input.amount = input.button ? 0 : random_between(&soak->random, -1, 1);
    input.amount *= input.kind == INPUT_SCROLL ? 20 : 1;
    input.text = PICK(soak, texts);
    shell_input(soak->shell, &input);
    soak->shell->app.quit = false; // it may have chosen Quit
}

// Chance seldom lands on a widget, so one is worked outright, and a slider often to an extreme.
static void work_a_widget(Soak *soak) {
    Ui *ui = &soak->shell->ui;
    shell_refresh(soak->shell);
    const Nodes *nodes = &ui->list.nodes;
    const Node node = nodes->items[random_below(&soak->random, (uint32_t)nodes->count)];
    const SliderRange range = node.widget.range;
    const Rect page = ui_page(ui);
    if (node.widget.role == ROLE_HANDLE) {
        touch(soak->shell, INPUT_CLICK, 0, rect_centre(node.widget.rect));
        const Vec2 anywhere = random_point(&soak->random, vec2_scale(page.max, 2));
        touch(soak->shell, INPUT_UNCLICK, 0, vec2_step(anywhere, page.max, -0.5));
    } else if (node.widget.role == ROLE_SLIDER) {
        const double share = random_between(&soak->random, -0.5, 1.5);
        ui_set_value(ui, node.id, range.low + share * (range.high - range.low));
    } else {
        ui_press(ui, node.id);
    }
    shell_grant_requests(soak->shell);
    soak->shell->widgets_stale = true;
    soak->shell->app.quit = false;
}

static void resize_and_paint(Soak *soak) {
    static const int sizes[][2] = {{1, 1},   {1000, 300}, {3, 700},   {641, 359},
                                   {97, 55}, {390, 844},  {1283, 721}};
    const int *size = PICK(soak, sizes);
    shell_resize(soak->shell, (Vec2){size[0], size[1]});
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

static void soak_screen(void *context, Shell *shell, const char *name) {
    (void)name;
    Soak *soak = context;
    soak->shell = shell;
    for (int event = 0; event < EVENTS_A_VISIT; event++, soak->events++) {
        // Several inputs may arrive within one frame.
        if (!event || random_chance(&soak->random, 0.6)) {
            run_frame(soak);
        }
        if (random_chance(&soak->random, 1.0 / EVENTS_A_PAINTING)) {
            resize_and_paint(soak);
        }
        const double choice = random_between(&soak->random, 0, 1);
        (choice < 0.005 ? drop_something : choice < 0.15 ? work_a_widget : send_something)(soak);
    }
    send(shell, INPUT_HIDDEN, BUTTON_NONE);
    Profile profile;
    Warnings warnings = {0};
    profile_load(&profile, shell->app.launch.folder, false, &warnings);
    assert_int_equal(warnings.count, 0); // all that was saved loads again
    profile_free(&profile);
}

TEST(random_inputs_on_every_screen_break_nothing) {
    Soak soak = {.random = {1}, .folder = new_folder()};
    assert_int_equal(chdir(scratch_folder()), 0); // where downloads go
    soak.typesetter.source = glyphs_source(&soak.fonts);
    put(soak.folder.text, "empty.scene", "arena w=1000000 h=1 edges=wrap\n");
    put(soak.folder.text, "tiny.scene", "arena w=4 h=4 edges=walls\ncircle x=2 y=2 r=1 vx=90\n");
    put(soak.folder.text, "scores.txt", "scores version=1\n");
    assert_int_equal(TTF_Init(), 0);
    while (soak.events < length_of_run("CAROM_SOAK_EVENTS", 1)) {
        walk_screens((Walk){.visit = soak_screen, .context = &soak, .keeps_files = true});
    }
    canvas_free(&soak.canvas);
    typeset_free(&soak.typesetter);
    glyphs_close(&soak.fonts);
    TTF_Quit();
}

RUN_TESTS(CASE(the_autopilot_plays_on_and_breaks_nothing),
          CASE(random_inputs_on_every_screen_break_nothing))
