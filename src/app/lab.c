// The lab: a scene on the bench, with no rules.

#include "app/bench.h"
#include "base/number.h"

enum { PAN_STEP = 40 };

static void open_menu(App *app, int unused) {
    (void)unused;
    app_push(app, &pause_screen);
}

static bool lab_input(App *app, const Input *input) {
    if (switches_input(app, input) || pointer_input(app, input) || desk_input(app, input)) {
        return true;
    }
    const Button meaning = menu_meaning(input);
    if (meaning == KEY_ESCAPE) {
        open_menu(app, 0);
    } else if (meaning == KEY_ENTER) {
        switches_toggle_pause(app, 0);
    } else if (meaning) {
        const Vec2 way = {(meaning == KEY_RIGHT) - (meaning == KEY_LEFT),
                          (meaning == KEY_DOWN) - (meaning == KEY_UP)};
        pointer_pan(app, vec2_scale(way, PAN_STEP));
    }
    return true;
}

static void draw_link(App *app, Rect *bar, const char *text, void (*act)(App *app, int argument)) {
    const Rect button = rect_grow(widget_cut_right(bar, 106), -7);
    draw_rect(&app->picture, button, COLOR_BUTTON);
    widget_label(&app->picture, button, widget_mono(COLOR_TEXT, ALIGN_CENTRE), text);
    app_add_hotspot(app, button, act, 0);
}

static void lab_draw(App *app) {
    const Bench *bench = &app->bench;
    const Session *session = &bench->session;
    const Layout layout = stage_layout(app);
    stage_draw(app, &layout, NULL);

    Rect bar = layout.bar;
    widget_panel(&app->picture, bar, NULL);
    widget_cut_left(&bar, WIDGET_PAD);
    draw_link(app, &bar, "Esc Menu", open_menu);
    draw_link(app, &bar, "Tab Panel", switches_toggle_panel);
    widget_label(&app->picture, widget_cut_left(&bar, 232),
                 widget_title(22, COLOR_LIVE, ALIGN_LEFT), bench->caption.title);
    widget_cut_left(&bar, 2 * WIDGET_PAD);
    widget_label(&app->picture, widget_cut_right(&bar, 150), widget_mono(COLOR_LIVE, ALIGN_RIGHT),
                 bench_status(app).text);
    widget_label(&app->picture, bar, widget_mono(COLOR_TEXT, ALIGN_LEFT),
                 text_format("%s, %s, %g Hz   Bodies %s   Impacts %s   Time %.3f s",
                             broad_names[session->broad],
                             resolver_names[session->physics.options.resolver], session->hz,
                             number_grouped(session->game.world.bodies.count).text,
                             number_grouped(session_shown_impacts(session)).text,
                             session_shown_time(session))
                     .text);
}

const Screen lab_screen = {.draw = lab_draw, .input = lab_input, .update = bench_update};
