#include "app/lab/layout.h"

#include "app/lab/blocks.h"
#include "app/lab/header.h"
#include "app/lab/readout.h"
#include "app/lab/room.h"
#include "app/shell/thumbs.h"
#include "view/game/hud.h"
#include "view/kit/panel.h"

enum {
    TOOLBAR_WIDTH = 318,
    DOCK_WIDTH = 252,
    RACE_DOCK_WIDTH = 310,
    TIMELINE_HEIGHT = 26,
    TABS_HEIGHT = 28
};
enum { WORLD_MARGIN = 6, SHEET_LEAST_WIDTH = 260, SHEET_MOST_WIDTH = 400 };
enum { SPLIT_LEAST_HEIGHT = 300 }; // with less, the split view needs the timeline's room too
enum { LOW_HEIGHT = 240 };         // with less, the readout goes over the readings, not the world

// Over a ship that is flown by touch, readings take only what the world can spare.
enum { FLOWN_LEAST_HEIGHT = 200, READINGS_LEAST_HEIGHT = 76, READINGS_MOST_HEIGHT = 190 };

// The most that each takes of the room that it is cut from. The world keeps the larger part.
#define BOTTOM_SHARE 0.42
#define SIDE_SHARE 0.35
#define LEGEND_SHARE 0.22

#define INSTRUMENTS                                                                                \
    (BLOCK_BIT(BLOCK_RACE) | BLOCK_BIT(BLOCK_FUNNEL) | BLOCK_BIT(BLOCK_VOLUMES) |                  \
     BLOCK_BIT(BLOCK_PLOTS))

// The first pick opens nothing, or the second body would move from under the pointer.
static bool has_readings(const Workspace *workspace, const App *app, BlockSet blocks) {
    return workspace->picked[1] || blocks_height(workspace, app, blocks, DOCK_WIDTH) > 0;
}

static double area_of(Rect rect) {
    return rect_size(rect).x * rect_size(rect).y;
}

// A playback has one of its own, in the foot.
static void cut_timeline(Layout *layout, Rect *rest, const Workspace *workspace, const App *app) {
    const bool shown = workspace->panel && !session_is_playback(&workspace->session);
    layout->timeline = rect_cut_bottom(rest, shown ? ui_target(app->ui, TIMELINE_HEIGHT) : 0);
}

static void cut_readout(Layout *layout, Rect *rest, const Workspace *workspace, const App *app) {
    layout->readout = rect_cut_top(rest, readout_height(workspace, app, rect_size(*rest).x));
}

static void surround(Layout *layout, Rect *rest, const Workspace *workspace, const App *app) {
    BlockSet *blocks = layout->blocks;
    Rect *panes = layout->panes;
    blocks[PANE_TOOLS] = BLOCK_BIT(BLOCK_FEATURED) | BLOCK_BIT(BLOCK_SECTIONS);
    blocks[PANE_READINGS] = BLOCK_BIT(BLOCK_PAIR) | INSTRUMENTS;
    blocks[PANE_ABOVE] = workspace->panel ? BLOCK_BIT(BLOCK_CAPTION) : 0;
    blocks[PANE_BELOW] = BLOCK_BIT(BLOCK_LEGEND) | BLOCK_BIT(BLOCK_RACE_TABLE);
    panes[PANE_TOOLS] = rect_cut_right(rest, workspace->panel ? TOOLBAR_WIDTH : 0);
    cut_readout(layout, rest, workspace, app);
    const double dock =
        overlays_has(workspace->overlays, OVERLAY_COMPARE) ? RACE_DOCK_WIDTH : DOCK_WIDTH;
    panes[PANE_READINGS] =
        rect_cut_left(rest, has_readings(workspace, app, INSTRUMENTS) ? dock : 0);
    cut_timeline(layout, rest, workspace, app);

    // The strips scroll sooner than leave the world smaller than the toolbar.
    const Vec2 world = rect_size(rect_grow(*rest, -WORLD_MARGIN));
    const double least = real_max(area_of(panes[PANE_TOOLS]) / world.x, BOTTOM_SHARE * world.y);
    const double spare = floor(world.y - least);
    const double above = blocks_height(workspace, app, blocks[PANE_ABOVE], rect_size(*rest).x);
    const double below = blocks_height(workspace, app, blocks[PANE_BELOW], rect_size(*rest).x);
    const double kept = real_min(above, round(spare / 3));
    const double most = real_min(spare - kept, floor((world.y - above) / 2) - WORLD_MARGIN);
    const double shown = real_min(below, real_max(most, round(spare / 2)));
    panes[PANE_BELOW] = rect_cut_bottom(rest, shown);
    panes[PANE_ABOVE] = rect_cut_top(rest, real_min(above, spare - shown));
}

// Under the world on an upright page, and otherwise beside it.
static Rect cut_sheet(Rect *rest) {
    const Vec2 room = rect_size(*rest);
    const double width = real_clamp(SIDE_SHARE * room.x, SHEET_LEAST_WIDTH, SHEET_MOST_WIDTH);
    return room.y > room.x || room.x < 2 * width
               ? rect_cut_bottom(rest, round(BOTTOM_SHARE * room.y))
               : rect_cut_right(rest, round(width));
}

// Readings keep out from under the thumbs: over the world on an upright page, and otherwise in the
// top right corner. They leave no room for the legend.
static void cut_around_thumbs(Layout *layout, Rect *rest, const Workspace *workspace,
                              const App *app) {
    const Vec2 page = rect_size(ui_page(app->ui));
    const double height = blocks_height(workspace, app, layout->blocks[PANE_READINGS], page.x);
    Rect *pane = &layout->panes[PANE_READINGS];
    if (page.y > page.x) {
        cut_readout(layout, rest, workspace, app);
        rect_cut_bottom(rest, THUMBS_HEIGHT);
        const double spare =
            real_min(rect_size(*rest).y - FLOWN_LEAST_HEIGHT, READINGS_MOST_HEIGHT);
        *pane = rect_cut_top(rest, spare < READINGS_LEAST_HEIGHT ? 0 : real_min(height, spare));
    } else {
        const bool fits = height > 0 && rect_size(*rest).y - THUMBS_HEIGHT > READINGS_LEAST_HEIGHT;
        *pane = rect_cut_right(rest, fits ? SHEET_LEAST_WIDTH : 0);
        rect_cut_bottom(pane, THUMBS_HEIGHT);
        cut_readout(layout, rest, workspace, app);
    }
    layout->blocks[PANE_BELOW] = height > 0 ? 0 : layout->blocks[PANE_BELOW];
}

static void share_one_sheet(Layout *layout, Rect *rest, const Workspace *workspace,
                            const App *app) {
    const BlockSet instruments = INSTRUMENTS | BLOCK_BIT(BLOCK_RACE_TABLE);
    BlockSet *blocks = layout->blocks;
    blocks[PANE_READINGS] = BLOCK_BIT(BLOCK_INSTANT) | BLOCK_BIT(BLOCK_PAIR) | instruments;
    blocks[PANE_SCENE] =
        BLOCK_BIT(BLOCK_CAPTION) | BLOCK_BIT(BLOCK_FEATURED) | blocks[PANE_READINGS];
    blocks[PANE_TOOLS] = BLOCK_BIT(BLOCK_SECTIONS);
    blocks[PANE_BELOW] = BLOCK_BIT(BLOCK_LEGEND);
    const bool reads = !workspace->panel && has_readings(workspace, app, instruments);
    const bool in_sheet = reads && rect_size(*rest).y < LOW_HEIGHT;
    if (!room_has_thumbs(workspace, app) && !in_sheet) {
        cut_readout(layout, rest, workspace, app);
    }
    if (workspace->panel) {
        layout->panes[workspace->tab] = cut_sheet(rest);
        layout->tabs =
            rect_cut_top(&layout->panes[workspace->tab], ui_target(app->ui, TABS_HEIGHT));
    } else if (room_has_thumbs(workspace, app)) {
        cut_around_thumbs(layout, rest, workspace, app);
    } else if (reads) {
        layout->panes[PANE_READINGS] = cut_sheet(rest);
        if (in_sheet) {
            cut_readout(layout, &layout->panes[PANE_READINGS], workspace, app);
        }
    }
    if (workspace_shows_one_world(workspace) || rect_size(*rest).y > SPLIT_LEAST_HEIGHT) {
        cut_timeline(layout, rest, workspace, app);
    }
    const Vec2 room = rect_size(*rest);
    const double legend = blocks_height(workspace, app, blocks[PANE_BELOW], room.x);
    const double lines = real_max(floor((LEGEND_SHARE * room.y - WORLD_MARGIN) / LABEL_LINE), 1);
    layout->panes[PANE_BELOW] =
        rect_cut_bottom(rest, real_min(legend, WORLD_MARGIN + lines * LABEL_LINE));
}

double layout_game_bar(const Workspace *workspace, const Ui *ui) {
    return workspace->bar_height > 0 ? workspace->bar_height : hud_height(ui_page(ui).max.x);
}

Layout layout_of(const Workspace *workspace, const App *app) {
    const Arena arena = arena_of(workspace->session.sim.world);
    const bool headed = !workspace_shows_one_world(workspace);
    Layout layout = {0};
    Rect rest = ui_page(app->ui);
    const Vec2 page = rect_size(rest);
    layout.bar =
        rect_cut_top(&rest, workspace->session.sim.game ? layout_game_bar(workspace, app->ui)
                                                        : header_height(workspace, app, page.x));
    layout.foot = rect_cut_bottom(&rest, workspace->foot_height);
    if (room_is_ample(app)) {
        surround(&layout, &rest, workspace, app);
    } else if (!workspace->curves.open) { // which need all of a small page
        share_one_sheet(&layout, &rest, workspace, app);
    }
    layout.world = layout.notice = rect_grow(rest, -WORLD_MARGIN);
    rect_cut_top(&layout.notice, headed ? 2 * LABEL_LINE : 0);
    layout.camera = camera_frame(layout.world, &arena, workspace->framing);
    return layout;
}

Rect layout_window(Rect pane) {
    return (Rect){pane.min, {pane.max.x - PANEL_PAD + 1, pane.max.y}};
}

void layout_reveal(Workspace *workspace, const App *app, Block reading) {
    workspace->tab = PANE_READINGS;
    const Layout layout = layout_of(workspace, app);
    const BlockSet blocks = layout.blocks[PANE_READINGS];
    const double width = rect_size(layout.panes[PANE_READINGS]).x;
    if (blocks & BLOCK_BIT(reading)) {
        Scroll *scroll = &workspace->scrolls[PANE_READINGS];
        scroll->window = layout_window(layout.panes[PANE_READINGS]);
        scroll->height = blocks_height(workspace, app, blocks, width);
        scroll->offset = blocks_height(workspace, app, blocks & (BLOCK_BIT(reading) - 1), width);
    }
}
