#include "app/lab/layout.h"

#include "app/lab/caption.h"
#include "view/hud.h"
#include "view/panels.h"

enum {
    TOOLBAR_WIDTH = 318,
    DOCK_WIDTH = 252,
    TIMELINE_HEIGHT = 26,
    CAPTION_TEXT = 13,
    STRIP_PAD = 6,
    WORLD_MARGIN = 6
};

TextStyle layout_caption_style(const Ui *ui) {
    const double size = real_max(round(CAPTION_TEXT * ui_text_scale(ui)), WIDGET_TEXT);
    return (TextStyle){FONT_MONO, size, COLOR_TEXT, ALIGN_LEFT, 0};
}

Rect layout_text_room(Rect strip) {
    return (Rect){{strip.min.x + WIDGET_PAD, strip.min.y + STRIP_PAD},
                  {strip.max.x - WIDGET_PAD, strip.max.y}};
}

static double padded(double height) {
    return height > 0 ? height + 2 * STRIP_PAD : 0;
}

// Returns what is left for the world.
static Rect cut_panels(Layout *layout, const Workspace *workspace, const Ui *ui) {
    const Session *session = &workspace->session;
    const OverlaySet overlays = workspace->overlays;
    // The first pick opens nothing, or the second body would move from under the pointer.
    const bool docked = overlays_has(overlays, OVERLAY_FUNNEL) ||
                        overlays_has(overlays, OVERLAY_PLOTS) || workspace->picked[1];
    const Caption caption = caption_for(ui, workspace->panel ? workspace->opened.caption.text : "");
    Rect rest = DRAW_PAGE;
    layout->bar = widget_cut_top(&rest, HUD_HEIGHT);
    layout->toolbar = widget_cut_right(&rest, workspace->panel ? TOOLBAR_WIDTH : 0);
    layout->dock = widget_cut_left(&rest, docked ? DOCK_WIDTH : 0);
    layout->timeline = widget_cut_bottom(&rest, workspace->panel ? TIMELINE_HEIGHT : 0);
    layout->compare = widget_cut_bottom(
        &rest, overlays_has(overlays, OVERLAY_COMPARE) ? panel_compare_height(session) : 0);
    layout->caption =
        widget_cut_top(&rest, padded(widget_paragraph(NULL, layout_text_room(rest),
                                                      layout_caption_style(ui), caption.text)));
    layout->legend = widget_cut_bottom(
        &rest, padded(overlays_legend(NULL, layout_text_room(rest), session, overlays)));
    return rest;
}

Layout layout_of(const Workspace *workspace, const Ui *ui) {
    const Arena arena = arena_of(workspace->session.sim.world);
    const bool headed = workspace->curves.open || overlays_has(workspace->overlays, OVERLAY_SPLIT);
    Layout layout;
    const Rect rest = cut_panels(&layout, workspace, ui);
    layout.world = layout.notice = rect_grow(rest, -WORLD_MARGIN);
    widget_cut_top(&layout.notice, headed ? 2 * WIDGET_LINE : 0);
    layout.track = rect_grow(layout.timeline, -WIDGET_PAD);
    widget_cut_left(&layout.track, 13 * WIDGET_ADVANCE);
    layout.camera = camera_frame(layout.world, &arena, workspace->framing);
    return layout;
}
