#include "app/lab/display.h"

#include "app/lab/caption.h"
#include "app/lab/toolbar.h"
#include "view/instant.h"
#include "view/panels.h"
#include "view/sprites.h"

static void draw_pull(const Field *field, Drag drag, Vec2 pointer) {
    carom_Body body;
    if (drag.kind == DRAG_BODY &&
        carom_body_get(field->session->sim.world, drag.body, &body, NULL)) {
        draw_arrow(field->list, camera_point(&field->camera, body.motion.position), pointer,
                   (Pen){COLOR_LIVE, 2, 4});
    }
}

// Only velocities change from round to round, and the marks of impacts would give away later ones.
static void draw_overlays(const Field *field, OverlaySet set) {
    if (instant_is_shared(&field->session->instruments.instant)) {
        overlays_draw(field, (set | 1U << OVERLAY_VELOCITIES) & ~(1U << OVERLAY_IMPACTS), false);
        instant_draw_contacts(field);
    } else {
        overlays_draw(field, set, false);
    }
}

void display_world(const Workspace *workspace, Ui *ui, Rect window) {
    Field field = field_frame(&ui->picture, &workspace->session, window, workspace->framing);
    const bool game = workspace->session.sim.game;
    const bool flashes = ui->settings.values[SETTING_FLASHES];
    if (game) {
        field.camera.origin = vec2_step(field.camera.origin, effects_shake(&workspace->effects),
                                        settings_share(&ui->settings, SETTING_SHAKE));
        sprites_stars(&field);
    }
    field_arena(&field);
    overlays_draw(&field, workspace->overlays, true);
    if (game) {
        sprites_draw(&field, flashes);
        effects_draw(&workspace->effects, &field, flashes, ui_text_scale(ui));
    } else {
        field_bodies(&field, workspace->paint);
    }
    draw_overlays(&field, workspace->overlays);
    panel_pair_marks(&field, workspace->picked);
    draw_pull(&field, workspace->drag, ui->pointer);
    instant_draw_words(&field);
}

bool display_middle(const Workspace *workspace, Ui *ui, const Layout *layout) {
    ui->notice.room = layout->notice;
    if (workspace->curves.open) {
        panel_curves(&ui->picture, layout->world, &workspace->curves);
        return false;
    }
    if (overlays_has(workspace->overlays, OVERLAY_SPLIT)) {
        panel_split(&ui->picture, layout->world, &workspace->session, workspace->framing);
        return false;
    }
    display_world(workspace, ui, layout->world);
    return true;
}

static void draw_dock(const Workspace *workspace, DrawList *list, Rect dock) {
    const Session *session = &workspace->session;
    draw_clip(list, dock);
    draw_rect(list, dock, COLOR_PANEL);
    if (overlays_has(workspace->overlays, OVERLAY_FUNNEL)) {
        panel_funnel(list, widget_cut_top(&dock, PANEL_FUNNEL_HEIGHT), session);
    }
    if (overlays_has(workspace->overlays, OVERLAY_PLOTS)) {
        panel_plots(list, widget_cut_top(&dock, PANEL_PLOTS_HEIGHT), session);
    }
    if (workspace->picked[0]) {
        panel_pair(list, widget_cut_top(&dock, PANEL_PAIR_HEIGHT), session, workspace->picked);
    }
}

static void draw_timeline(const History *history, DrawList *list, const Layout *layout) {
    const Rect track = layout->track;
    const double share =
        history->count > 1 ? (double)(history->cursor - 1) / (double)(history->count - 1) : 1;
    widget_panel(list, layout->timeline, NULL);
    widget_label(list, rect_grow(layout->timeline, -WIDGET_PAD),
                 widget_mono(COLOR_QUIET, ALIGN_LEFT),
                 text_format("Last %4.1f s", history_seconds(history)).text);
    widget_bar(list, track, share, COLOR_WALL);
    draw_disc(list, (Vec2){track.min.x + share * rect_size(track).x, rect_centre(track).y}, 6,
              COLOR_SHIP);
}

static bool has_room(Rect rect) {
    return rect_size(rect).x > 0 && rect_size(rect).y > 0;
}

void display_panels(Workspace *workspace, Ui *ui, const Layout *layout) {
    const Session *session = &workspace->session;
    DrawList *list = &ui->picture;
    if (has_room(layout->caption)) {
        widget_panel(list, layout->caption, NULL);
        widget_paragraph(list, layout_text_room(layout->caption), layout_caption_style(ui),
                         caption_for(ui, workspace->opened.caption.text).text);
    }
    if (has_room(layout->legend)) {
        widget_panel(list, layout->legend, NULL);
        overlays_legend(list, layout_text_room(layout->legend), session, workspace->overlays);
    }
    if (has_room(layout->compare)) {
        panel_compare(list, layout->compare, session);
    }
    if (has_room(layout->dock)) {
        draw_dock(workspace, list, layout->dock);
    }
    if (workspace->panel) {
        draw_timeline(&session->history, list, layout);
        toolbar_draw(workspace, ui, layout->toolbar);
    }
}
