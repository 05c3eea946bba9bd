#include "app/lab/display.h"

#include "app/lab/blocks.h"
#include "app/lab/caption.h"
#include "app/lab/cursor.h"
#include "app/lab/readout.h"
#include "app/lab/toolbar.h"
#include "view/game/backdrop.h"
#include "view/game/shield.h"
#include "view/game/sprites.h"
#include "view/kit/panel.h"
#include "view/lab/instant.h"
#include "view/lab/panels.h"

enum { CLOSE_WIDTH = 86, CLOSE_HEIGHT = 28, HELP_HEIGHT = 2 * LABEL_LINE + PANEL_PAD };
enum { TIMELINE_WORDS = 92 };

static void draw_pull(const Field *field, BodyDrag drag) {
    carom_Body body;
    if (drag.flinging && carom_body_get(field->session->sim.world, drag.body, &body, NULL)) {
        draw_arrow(field->list, camera_point(&field->camera, body.motion.position), drag.point,
                   (Pen){COLOR_LIVE, 2, 4});
    }
}

// Only velocities change from round to round, and the marks of impacts would give away later ones.
static void draw_overlays(const Field *field, OverlaySet set) {
    if (instant_is_shared(&field->session->instant)) {
        overlays_draw(field, (set | 1U << OVERLAY_VELOCITIES) & ~(1U << OVERLAY_IMPACTS), false);
        instant_draw_contacts(field);
    } else {
        overlays_draw(field, set, false);
    }
}

void display_world(const Workspace *workspace, App *app, Rect window) {
    Field field = field_frame(&app->ui->picture, &workspace->session, window, workspace->framing);
    const bool game = workspace->session.sim.game;
    const bool flashes = app->profile.settings.values[SETTING_FLASHES];
    if (game) {
        field.camera.origin = vec2_step(field.camera.origin, effects_shake(&workspace->effects),
                                        settings_share(&app->profile.settings, SETTING_SHAKE));
        backdrop_draw(&field);
    }
    field_arena(&field);
    overlays_draw(&field, workspace->overlays, true);
    if (game) {
        spectacle_draw(&workspace->effects.spectacle, &field, flashes);
        sprites_draw(&field, flashes);
        shield_draw_meter(&field, flashes);
        aiming_draw(&workspace->aiming, &field, ui_text_scale(app->ui));
        effects_draw(&workspace->effects, &field, flashes, ui_text_scale(app->ui));
    } else {
        field_bodies(&field, workspace->paint);
    }
    draw_overlays(&field, workspace->overlays);
    panel_pair_marks(&field, workspace->picked);
    draw_pull(&field, workspace->drag);
    instant_draw_words(&field, caption_for(app, "{one-hit}").text);
}

static Vec2 close_size(const App *app) {
    return (Vec2){CLOSE_WIDTH, ui_target(app->ui, CLOSE_HEIGHT)};
}

bool display_middle(const Workspace *workspace, App *app, const Layout *layout) {
    app->ui->notice.room = layout->notice;
    if (workspace->curves.open) {
        panel_curves(&app->ui->picture, layout->world, &workspace->curves, close_size(app));
        return false;
    }
    if (overlays_has(workspace->overlays, OVERLAY_SPLIT)) {
        panel_split(&app->ui->picture, layout->world, &workspace->session, workspace->framing);
        return false;
    }
    display_world(workspace, app, layout->world);
    return true;
}

static void seek(Call call) {
    Workspace *workspace = call.state;
    session_seek(&workspace->session, (size_t)call.value);
    workspace_advance(workspace, call.app);
}

static void draw_timeline(Workspace *workspace, Ui *ui, Rect strip) {
    const History *history = &workspace->session.history;
    const Phrase span = text_format("Last %4.1f s", history_seconds(history));
    const TextStyle quiet = style_mono(COLOR_QUIET, ALIGN_LEFT);
    panel_draw(&ui->picture, strip, NULL);
    rect_cut_left(&strip, PANEL_PAD);
    rect_cut_right(&strip, PANEL_PAD / 2.0);
    draw_label(&ui->picture, rect_cut_left(&strip, TIMELINE_WORDS), quiet, span.text);
    ui_slider(ui,
              (Widget){.label = "Timeline",
                       .text = text_format("%.3f s", session_time(&workspace->session)).text,
                       .help = "Go back in time, or forward again",
                       .rect = strip,
                       .act = seek,
                       .state = workspace,
                       .range = {real_max((double)history->cursor - 1, 0), 0,
                                 real_max((double)history->count - 1, 0), 1, false}},
              (TextStyle){.color = COLOR_WALL});
}

static void close_curves(Call call) {
    curves_close(call.state);
}

static void draw_close(Curves *curves, App *app, Rect world) {
    const Vec2 size = close_size(app);
    const Rect rect = rect_at(world.max.x - size.x - 4, world.min.y + 4, size.x, size.y);
    draw_clip(&app->ui->picture, world);
    ui_keyed_button(app->ui,
                    (Widget){.label = "Close",
                             .help = "Close the curves",
                             .rect = rect,
                             .act = close_curves,
                             .state = curves,
                             .key = KEY_ESCAPE,
                             .pad = PAD_B},
                    style_mono(COLOR_TEXT, ALIGN_CENTRE));
}

static void choose_tab(Call call) {
    Workspace *workspace = call.state;
    workspace->tab = (Pane)call.argument;
}

static const char *name_of(const Workspace *workspace, Pane pane) {
    static const char *const names[PANES] = {"Scene", "Tools", "Readings", "Caption", "Legend"};
    return pane == PANE_SCENE && workspace->session.sim.game ? "Game" : names[pane];
}

static void draw_tabs(Workspace *workspace, Ui *ui, Rect strip) {
    panel_draw(&ui->picture, strip, NULL);
    ui_group(ui, "Panes");
    for (int tab = 0; tab < PANE_TABS; tab++) {
        ui_button(ui,
                  (Widget){.role = ROLE_CHOICE,
                           .label = name_of(workspace, (Pane)tab),
                           .rect = rect_cell(strip, PANE_TABS, 1, tab),
                           .act = choose_tab,
                           .state = workspace,
                           .argument = tab,
                           .on = tab == (int)workspace->tab},
                  style_title(14, COLOR_TEXT, ALIGN_CENTRE));
    }
}

static void write_aside(App *app, Rect rect, const char *text) {
    rect = rect_shift(rect_grow(rect, -PANEL_PAD), (Vec2){0, -PANEL_PAD / 2.0});
    draw_paragraph(&app->ui->picture, rect, style_mono(COLOR_QUIET, ALIGN_LEFT), text);
}

static void draw_pane(Workspace *workspace, App *app, Pane which, Rect pane, BlockSet blocks) {
    const bool helps = blocks & BLOCK_BIT(BLOCK_SECTIONS) && !ui_on_touch(app->ui);
    panel_draw(&app->ui->picture, pane, NULL);
    const Rect foot = rect_cut_bottom(&pane, helps ? HELP_HEIGHT : 0);
    const char *name = name_of(workspace, which);
    ui_group(app->ui, "");
    Rect rect = ui_scroll_begin(app->ui, &workspace->scrolls[which], layout_window(pane), name);
    rect.max.x = pane.max.x;
    const double bottom = blocks_draw(workspace, app, blocks, rect);
    ui_scroll_end(app->ui, bottom);
    if (helps) {
        write_aside(app, foot, toolbar_help(workspace, app));
    } else if (bottom == rect.min.y) {
        write_aside(app, pane, "Pick two bodies, or turn on one of the instruments under Tools.");
    }
}

void display_panels(Workspace *workspace, App *app, const Layout *layout) {
    cursor_draw(workspace, app->ui, layout);
    if (layout_shows(layout->readout)) {
        readout_draw(workspace, app, layout->readout);
    }
    if (layout_shows(layout->tabs)) {
        draw_tabs(workspace, app->ui, layout->tabs);
    }
    for (int pane = 0; pane < PANES; pane++) {
        if (layout_shows(layout->panes[pane])) {
            draw_pane(workspace, app, (Pane)pane, layout->panes[pane], layout->blocks[pane]);
        }
    }
    ui_group(app->ui, "");
    if (layout_shows(layout->timeline)) {
        draw_timeline(workspace, app->ui, layout->timeline);
    }
    if (workspace->curves.open) {
        draw_close(&workspace->curves, app, layout->world);
    }
    draw_clip(&app->ui->picture, ui_page(app->ui));
}
