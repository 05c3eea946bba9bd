#include "app/bench.h"

#include <assert.h>
#include <stdarg.h>

enum { NOTICE_MARGIN = 16 };

#define NOTICE_SECONDS 2.5
#define NOTICE_SECONDS_PER_BYTE 0.05

void app_init(App *app, const Launch *launch) {
    *app = (App){.launch = *launch,
                 .random = {launch->seed},
                 .settings = settings_usual(),
                 .pointer = {-1, -1}};
    const Store stores[] = {settings_store(launch->folder), scores_store(launch->folder)};
    void *const contents[] = {&app->settings, &app->scores};
    for (size_t i = 0; i < COUNT_OF(stores); i++) {
        Error error;
        if (!store_load(&stores[i], contents[i], &error)) {
            app_warn(app, &error);
        }
    }
}

static void clear_bench(App *app, const Screen *screen) {
    game_over_record(app);
    bench_free(&app->bench);
    session_free(&app->aftermath.replay);
    app->aftermath = (Aftermath){0};
    app->depth = 0;
    app_push(app, screen);
}

void app_free(App *app) {
    clear_bench(app, &title_screen);
    array_free(&app->hotspots);
    array_free(&app->sounds.tones);
    draw_free(&app->picture);
}

void app_open_title(App *app) {
    clear_bench(app, &title_screen);
    session_start_game(&app->bench.session, random_bits(&app->random), (PhysicsOptions){0});
    app->bench.autopilot = true;
    bench_set_up(app, "");
}

void app_open_game(App *app) {
    clear_bench(app, &play_screen);
    session_start_game(&app->bench.session, app->launch.seed++, (PhysicsOptions){0});
    app->bench.autopilot = app->launch.autopilot;
    bench_set_up(app, "");
}

static void open_lab(App *app, Scene scene, const char *source) {
    clear_bench(app, &lab_screen);
    Bench *bench = &app->bench;
    ARRAY_EACH (Body, body, &scene.world.bodies) {
        const bool left = body->mover.motion.position.x < scene.world.arena.size.x / 2;
        body->groups = left ? FIELD_LEFT_GROUP : 0;
    }
    world_copy(&bench->opened, &scene.world);
    session_start_world(&bench->session, scene.world, app->launch.hz, (PhysicsOptions){0});
    bench->caption = scene.caption;
    if (!scene.caption.title[0]) {
        const char *slash = strrchr(source, '/');
        snprintf(bench->caption.title, sizeof bench->caption.title, "%.60s",
                 text_excerpt(text_of(slash ? slash + 1 : source)).text);
    }
    bench->panel = true;
    bench_set_up(app, scene.caption.setup);
}

bool app_open_scene(App *app, const char *source, Error *error) {
    Scene scene;
    const bool loaded = scene_load(&scene, source, error);
    if (loaded) {
        open_lab(app, scene, source);
    }
    return loaded;
}

bool app_open_builtin(App *app, size_t index, Error *error) {
    Scene scene;
    const Phrase name = scene_builtin(index);
    const bool loaded = scene_load_builtin(&scene, name.text, error);
    if (loaded) {
        open_lab(app, scene, name.text);
    }
    return loaded;
}

const Screen *app_top(const App *app) {
    return app->layers[app->depth - 1].screen;
}

// Whatever was held belongs to the screen that it was pressed on.
static void change_screen(App *app, int depth, const Screen *passing) {
    app->depth = depth;
    app->controls = passing->hands_on ? app->controls : (Controls){0};
    app->bench.drag = DRAG_NONE;
    app->hotspots.count = 0;
}

void app_push(App *app, const Screen *screen) {
    assert(app->depth < APP_DEEPEST);
    app->layers[app->depth] = (Layer){screen, 0};
    change_screen(app, app->depth + 1, screen);
}

void app_pop(App *app, int unused) {
    (void)unused;
    change_screen(app, app->depth - (app->depth > 1), app_top(app));
}

void app_go_title(App *app, int unused) {
    (void)unused;
    app_open_title(app);
}

void app_go_game(App *app, int unused) {
    (void)unused;
    app_open_game(app);
}

void app_notify(App *app, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(app->notice.text, sizeof app->notice.text, format, arguments);
    va_end(arguments);
    app->notice_seconds =
        NOTICE_SECONDS + NOTICE_SECONDS_PER_BYTE * (double)strlen(app->notice.text);
}

void app_warn(App *app, const Error *error) {
    fprintf(stderr, "carom: %s\n", error->text);
    app_notify(app, "%s", error->text);
}

void app_add_hotspot(App *app, Rect rect, void (*act)(App *app, int argument), int argument) {
    array_push(&app->hotspots, (Hotspot){rect, act, argument});
}

void app_save_settings(App *app) {
    Error error;
    if (!settings_save(&app->settings, app->launch.folder, &error)) {
        app_warn(app, &error);
    }
}

double app_text_scale(const App *app) {
    return settings_share(&app->settings, SETTING_TEXT_SIZE);
}

Phrase app_control_name(const App *app, Control control) {
    const Button button = app->settings.buttons[control][settings_first_binding(app->on_pad)];
    return button ? app->launch.name_button(button) : text_format("(no key)");
}

Phrase app_bindings(const App *app, Control control, bool pad) {
    const Button *buttons = &app->settings.buttons[control][settings_first_binding(pad)];
    const Phrase one = buttons[0] ? app->launch.name_button(buttons[0]) : text_format("none");
    return buttons[1] ? text_format("%s, %s", one.text, app->launch.name_button(buttons[1]).text)
                      : one;
}

bool app_wants_typing(const App *app) {
    return app_top(app) == &game_over_screen;
}

static bool click_hotspot(App *app, Vec2 point) {
    ARRAY_EACH (const Hotspot, hotspot, &app->hotspots) {
        if (rect_contains(hotspot->rect, point)) {
            hotspot->act(app, hotspot->argument);
            return true;
        }
    }
    return false;
}

// What works the same on every screen.
static bool handle_anywhere(App *app, const Input *input) {
    Error error;
    if (input->kind == INPUT_QUIT) {
        app->quit = true;
    } else if (input->kind == INPUT_DROP) {
        if (!app_open_scene(app, input->text, &error)) {
            app_warn(app, &error);
        }
    } else if (input->kind == INPUT_PRESS && input->button == KEY_F11) {
        app->settings.values[SETTING_FULL_SCREEN] = !app->settings.values[SETTING_FULL_SCREEN];
        app_save_settings(app);
    } else if (input->kind == INPUT_PRESS && input->button == KEY_F1) {
        if (app_top(app) == &keys_screen) {
            app_pop(app, 0);
        } else {
            app_push(app, &keys_screen);
        }
    } else {
        return input->kind == INPUT_CLICK && click_hotspot(app, input->point);
    }
    return true;
}

void app_input(App *app, const Input *input) {
    if (input->kind >= INPUT_POINT && input->kind <= INPUT_UNCLICK) {
        app->pointer = input->point;
    } else if (input->kind == INPUT_PRESS) {
        app->on_pad = input->button >= PAD_A;
    } else if (input->kind == INPUT_LET_GO) {
        app->bench.drag = DRAG_NONE; // the button will be released in some other window
    }
    const Screen *screen = app_top(app);
    if (!handle_anywhere(app, input) && !(screen->input && screen->input(app, input))) {
        menu_input(app, input);
    }
}

void app_update(App *app, double seconds) {
    app->notice_seconds -= seconds;
    const Screen *first = app->layers[0].screen;
    const Screen *top = app_top(app);
    if (top != first && (top->lively || first == &title_screen)) {
        bench_update(app, seconds);
    }
    if (top->update) {
        top->update(app, seconds);
    }
}

static void draw_notice(App *app) {
    const TextStyle style = {FONT_MONO, round(14 * real_max(app_text_scale(app), 1)), COLOR_TEXT,
                             ALIGN_CENTRE, 0};
    Rect world = rect_grow(stage_layout(app).world, -NOTICE_MARGIN);
    const bool headed = app->bench.curves.open || overlays_has(app->bench.overlays, OVERLAY_SPLIT);
    widget_cut_top(&world, headed ? 2 * WIDGET_LINE : 0);
    const double width = real_min(
        DRAW_MONO_ADVANCE * style.size * (widget_length(app->notice.text) + 1), rect_size(world).x);
    Rect room = rect_at(rect_centre(world).x - width / 2, world.min.y, width, 0);
    room.max.y += widget_paragraph(NULL, room, style, app->notice.text);
    draw_clip(&app->picture, DRAW_PAGE);
    draw_rect(&app->picture, rect_grow(room, WIDGET_PAD), COLOR_BUTTON);
    draw_frame(&app->picture, rect_grow(room, WIDGET_PAD), (Pen){COLOR_LIVE, 1.2, 0});
    widget_paragraph(&app->picture, room, style, app->notice.text);
}

void app_draw(App *app) {
    draw_begin(&app->picture, COLOR_SPACE);
    if (app->depth > 1) {
        app->layers[0].screen->draw(app);
    }
    app->hotspots.count = 0;
    app_top(app)->draw(app);
    if (app->notice_seconds > 0) {
        draw_notice(app);
    }
}
