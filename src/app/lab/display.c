#include "app/lab/display.h"

#include "app/lab/blocks.h"
#include "app/lab/caption.h"
#include "app/lab/toolbar.h"
#include "view/game/shield.h"
#include "view/game/sprites.h"
#include "view/lab/instant.h"
#include "view/lab/panels.h"

enum { CLOSE_WIDTH = 84, CLOSE_HEIGHT = 28, HELP_HEIGHT = 2 * LABEL_LINE + PANEL_PAD };

static void draw_pull(const Field *field, Drag drag) {
    carom_Body body;
    if (drag.kind == DRAG_BODY &&
        carom_body_get(field->session->sim.world, drag.body, &body, NULL)) {
        draw_arrow(field->list, camera_point(&field->camera, body.motion.position), drag.last,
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
        sprites_stars(&field);
    }
    field_arena(&field);
    overlays_draw(&field, workspace->overlays, true);
    if (game) {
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

static void draw_timeline(const History *history, DrawList *list, const Layout *layout) {
    const Rect track = layout->track;
    const double share =
        history->count > 1 ? (double)(history->cursor - 1) / (double)(history->count - 1) : 1;
    panel_draw(list, layout->timeline, NULL);
    draw_label(list, rect_grow(layout->timeline, -PANEL_PAD), style_mono(COLOR_QUIET, ALIGN_LEFT),
               text_format("Last %4.1f s", history_seconds(history)).text);
    panel_bar(list, track, share, COLOR_WALL);
    draw_disc(list, (Vec2){track.min.x + share * rect_size(track).x, rect_centre(track).y}, 6,
              COLOR_SHIP);
}

static void close_curves(Call call) {
    curves_close(call.state);
}

static void draw_close(Curves *curves, App *app, Rect world) {
    const Vec2 size = close_size(app);
    const Rect rect = rect_at(world.max.x - size.x - 4, world.min.y + 4, size.x, size.y);
    draw_clip(&app->ui->picture, world);
    ui_button(app, (Hotspot){rect, close_curves, curves, 0}, style_mono(COLOR_TEXT, ALIGN_CENTRE),
              caption_names_keys(app) ? "Esc Close" : "Close", false);
}

static void choose_tab(Call call) {
    Workspace *workspace = call.state;
    workspace->tab = (Pane)call.argument;
}

static void draw_tabs(Workspace *workspace, App *app, Rect strip) {
    const char *const names[PANE_TABS] = {workspace->session.sim.game ? "Game" : "Scene", "Tools",
                                          "Readings"};
    panel_draw(&app->ui->picture, strip, NULL);
    for (int tab = 0; tab < PANE_TABS; tab++) {
        const bool chosen = tab == (int)workspace->tab;
        ui_button(app, (Hotspot){rect_cell(strip, PANE_TABS, 1, tab), choose_tab, workspace, tab},
                  style_title(14, chosen ? COLOR_SHIP : COLOR_TEXT, ALIGN_CENTRE), names[tab],
                  chosen);
    }
}

static void write_aside(App *app, Rect rect, const char *text) {
    rect = rect_shift(rect_grow(rect, -PANEL_PAD), (Vec2){0, -PANEL_PAD / 2.0});
    draw_paragraph(&app->ui->picture, rect, style_mono(COLOR_QUIET, ALIGN_LEFT), text);
}

static void draw_pane(Workspace *workspace, App *app, Scroll *scroll, Rect pane, BlockSet blocks) {
    const bool helps = blocks & BLOCK_BIT(BLOCK_SECTIONS) && !ui_on_touch(app->ui);
    panel_draw(&app->ui->picture, pane, NULL);
    const Rect foot = rect_cut_bottom(&pane, helps ? HELP_HEIGHT : 0);
    // The scroll bar lies in the blocks' margin.
    const Rect window = {pane.min, {pane.max.x - PANEL_PAD + 1, pane.max.y}};
    Rect rect = scroll_begin(app, scroll, window);
    rect.max.x = pane.max.x;
    const double bottom = blocks_draw(workspace, app, blocks, rect);
    scroll_end(app, scroll, bottom);
    if (helps) {
        write_aside(app, foot, toolbar_help(workspace, app));
    } else if (bottom == rect.min.y) {
        write_aside(app, pane, "Pick two bodies, or turn on one of the instruments under Tools.");
    }
}

void display_panels(Workspace *workspace, App *app, const Layout *layout) {
    if (layout_shows(layout->tabs)) {
        draw_tabs(workspace, app, layout->tabs);
    }
    for (int pane = 0; pane < PANES; pane++) {
        if (layout_shows(layout->panes[pane])) {
            draw_pane(workspace, app, &workspace->scrolls[pane], layout->panes[pane],
                      layout->blocks[pane]);
        }
    }
    if (layout_shows(layout->timeline)) {
        draw_timeline(&workspace->session.history, &app->ui->picture, layout);
    }
    if (workspace->curves.open) {
        draw_close(&workspace->curves, app, layout->world);
    }
}
