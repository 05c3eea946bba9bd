// Lays out and draws the bench: the world, its overlays, and the panels around it.

#include "app/bench.h"
#include "view/hud.h"
#include "view/panels.h"
#include "view/sprites.h"

enum {
    DESK_WIDTH = 318,
    DOCK_WIDTH = 252,
    TIMELINE_HEIGHT = 26,
    CAPTION_TEXT = 13,
    STRIP_PAD = 6,
    WORLD_MARGIN = 6
};

static TextStyle caption_style(const App *app) {
    const double size = real_max(round(CAPTION_TEXT * app_text_scale(app)), WIDGET_TEXT);
    return (TextStyle){FONT_MONO, size, COLOR_TEXT, ALIGN_LEFT, 0};
}

static Rect text_room(Rect strip) {
    return (Rect){{strip.min.x + WIDGET_PAD, strip.min.y + STRIP_PAD},
                  {strip.max.x - WIDGET_PAD, strip.max.y}};
}

static double padded(double height) {
    return height > 0 ? height + 2 * STRIP_PAD : 0;
}

Layout stage_layout(const App *app) {
    const Bench *bench = &app->bench;
    // The first pick opens nothing, or the second body would move from under the pointer.
    const bool docked = overlays_has(bench->overlays, OVERLAY_FUNNEL) ||
                        overlays_has(bench->overlays, OVERLAY_PLOTS) || bench->picked[1];
    Layout layout;
    Rect rest = DRAW_PAGE;
    layout.bar = widget_cut_top(&rest, HUD_HEIGHT);
    layout.desk = widget_cut_right(&rest, bench->panel ? DESK_WIDTH : 0);
    layout.dock = widget_cut_left(&rest, docked ? DOCK_WIDTH : 0);
    layout.timeline = widget_cut_bottom(&rest, bench->panel ? TIMELINE_HEIGHT : 0);
    layout.compare = widget_cut_bottom(
        &rest, overlays_has(bench->overlays, OVERLAY_COMPARE) ? PANEL_COMPARE_HEIGHT : 0);
    const char *caption = bench->panel ? bench->caption.text : "";
    layout.caption = widget_cut_top(
        &rest, padded(widget_paragraph(NULL, text_room(rest), caption_style(app), caption)));
    layout.legend = widget_cut_bottom(
        &rest, padded(overlays_legend(NULL, text_room(rest), &bench->session, bench->overlays)));
    layout.world = rect_grow(rest, -WORLD_MARGIN);
    return layout;
}

Field stage_field(App *app, Rect window) {
    const Session *session = &app->bench.session;
    return (Field){&app->picture, session,
                   camera_frame(window, &session->game.world.arena, app->bench.framing)};
}

void stage_draw_world(App *app, Field field) {
    const Bench *bench = &app->bench;
    const bool game = bench->session.has_rules;
    const bool flashes = app->settings.values[SETTING_FLASHES];
    if (game) {
        field.camera.origin = vec2_step(field.camera.origin, effects_shake(&bench->effects),
                                        settings_share(&app->settings, SETTING_SHAKE));
        sprites_stars(&field);
    }
    field_arena(&field);
    overlays_draw(&field, bench->overlays, true);
    if (game) {
        sprites_draw(&field, flashes);
        effects_draw(&bench->effects, &field, flashes, app_text_scale(app));
    } else {
        field_bodies(&field, bench->paint);
    }
    overlays_draw(&field, bench->overlays, false);
    panel_verdict_marks(&field, bench->picked);
    const Body *dragged = world_find(&bench->session.game.world, bench->dragged);
    if (bench->drag == DRAG_BODY && dragged && !game) {
        draw_arrow(
            field.list,
            camera_point(&field.camera, session_mover(&bench->session, dragged).motion.position),
            app->pointer, (Pen){COLOR_LIVE, 2, 4});
    }
}

static void draw_dock(App *app, Rect dock) {
    Bench *bench = &app->bench;
    draw_clip(&app->picture, dock);
    draw_rect(&app->picture, dock, COLOR_PANEL);
    if (overlays_has(bench->overlays, OVERLAY_FUNNEL)) {
        survey_take(&bench->survey, &bench->session);
        panel_funnel(&app->picture, widget_cut_top(&dock, PANEL_FUNNEL_HEIGHT), &bench->session,
                     &bench->survey);
    }
    if (overlays_has(bench->overlays, OVERLAY_PLOTS)) {
        panel_plots(&app->picture, widget_cut_top(&dock, PANEL_PLOTS_HEIGHT), &bench->session);
    }
    if (bench->picked[0]) {
        panel_verdict(&app->picture, widget_cut_top(&dock, PANEL_VERDICT_HEIGHT), &bench->session,
                      bench->picked);
    }
}

Rect stage_track(const Layout *layout) {
    Rect track = rect_grow(layout->timeline, -WIDGET_PAD);
    widget_cut_left(&track, 13 * WIDGET_ADVANCE);
    return track;
}

static void draw_timeline(App *app, const Layout *layout) {
    const History *history = &app->bench.session.history;
    const Rect track = stage_track(layout);
    const double share =
        history->count > 1 ? (double)(history->cursor - 1) / (double)(history->count - 1) : 1;
    const double past = history->count ? history_at(history, history->count - 1)->time -
                                             history_at(history, 0)->time
                                       : 0;
    widget_panel(&app->picture, layout->timeline, NULL);
    widget_label(&app->picture, rect_grow(layout->timeline, -WIDGET_PAD),
                 widget_mono(COLOR_QUIET, ALIGN_LEFT), text_format("Last %4.1f s", past).text);
    widget_bar(&app->picture, track, share, COLOR_WALL);
    draw_disc(&app->picture, (Vec2){track.min.x + share * rect_size(track).x, rect_centre(track).y},
              6, COLOR_SHIP);
}

static bool has_room(Rect rect) {
    return rect_size(rect).x > 0 && rect_size(rect).y > 0;
}

void stage_draw(App *app, const Layout *layout, void (*words)(App *app, const Field *field)) {
    const Bench *bench = &app->bench;
    DrawList *list = &app->picture;
    const Field field = stage_field(app, layout->world);
    if (bench->curves.open) {
        panel_curves(list, layout->world, &bench->curves);
    } else if (overlays_has(bench->overlays, OVERLAY_SPLIT)) {
        panel_split(list, layout->world, &bench->session, bench->framing);
    } else {
        stage_draw_world(app, field);
        if (words) {
            words(app, &field);
        }
    }
    if (has_room(layout->caption)) {
        widget_panel(list, layout->caption, NULL);
        widget_paragraph(list, text_room(layout->caption), caption_style(app), bench->caption.text);
    }
    if (has_room(layout->legend)) {
        widget_panel(list, layout->legend, NULL);
        overlays_legend(list, text_room(layout->legend), &bench->session, bench->overlays);
    }
    if (has_room(layout->compare)) {
        panel_compare(list, layout->compare, &bench->session);
    }
    if (has_room(layout->dock)) {
        draw_dock(app, layout->dock);
    }
    if (bench->panel) {
        draw_timeline(app, layout);
        desk_draw(app, layout->desk);
    }
}
