#include "app/lab/blocks.h"

#include "app/lab/bars.h"
#include "app/lab/caption.h"
#include "app/lab/toolbar.h"
#include "view/kit/panel.h"
#include "view/lab/instant.h"
#include "view/lab/panels.h"

enum { CAPTION_TEXT = 13, WORDS_PAD = 6 };

#define VOLUMES_SHOWN (1U << OVERLAY_CIRCLES | 1U << OVERLAY_BOXES | 1U << OVERLAY_ORIENTED)

// Without a list it only measures.
static double write_words(const Workspace *workspace, const App *app, DrawList *list, Block block,
                          Rect rect) {
    const Session *session = &workspace->session;
    const Rect room = {{rect.min.x + PANEL_PAD, rect.min.y + WORDS_PAD},
                       {rect.max.x - PANEL_PAD, rect.max.y}};
    double height = 0;
    if (block == BLOCK_CAPTION) {
        const TextStyle style = {FONT_MONO, round(CAPTION_TEXT * ui_text_scale(app->ui)),
                                 COLOR_TEXT, ALIGN_LEFT, 0};
        height = draw_paragraph(list, room, style,
                                caption_for(app, workspace->opened.caption.text).text);
    } else if (block == BLOCK_INSTANT) {
        height = instant_words(list, room, session, caption_for(app, "{one-hit}").text);
    } else if (block == BLOCK_LEGEND) {
        const bool whole = workspace_shows_one_world(workspace);
        height = overlays_legend(list, room, session, whole ? workspace->overlays : 0,
                                 whole ? workspace->paint : PAINT_PLAIN);
    }
    return height > 0 ? height + 2 * WORDS_PAD : 0;
}

static double height_of(const Workspace *workspace, const App *app, Block block, double width) {
    const OverlaySet on = workspace->overlays;
    switch (block) {
    case BLOCK_PAIR:
        return workspace->picked[0] ? PANEL_PAIR_HEIGHT : 0;
    case BLOCK_FUNNEL:
        return overlays_has(on, OVERLAY_FUNNEL) ? PANEL_FUNNEL_HEIGHT : 0;
    case BLOCK_VOLUMES:
        return overlays_has(on, OVERLAY_FUNNEL) && on & VOLUMES_SHOWN ? PANEL_VOLUMES_HEIGHT : 0;
    case BLOCK_PLOTS:
        return overlays_has(on, OVERLAY_PLOTS) ? PANEL_PLOTS_HEIGHT : 0;
    case BLOCK_RACE:
        return overlays_has(on, OVERLAY_COMPARE) ? bars_height(workspace, app, width) : 0;
    case BLOCK_RACE_TABLE:
        return overlays_has(on, OVERLAY_COMPARE) && workspace->race_table
                   ? panel_race_table_height(&instruments_of(&workspace->session)->race, width)
                   : 0;
    default:
        return write_words(workspace, app, NULL, block, rect_at(0, 0, width, 0));
    }
}

double blocks_height(const Workspace *workspace, const App *app, BlockSet blocks, double width) {
    double height = 0;
    for (int block = 0; block < BLOCKS; block++) {
        height += blocks & BLOCK_BIT(block) ? height_of(workspace, app, (Block)block, width) : 0;
    }
    return height;
}

static void draw_block(Workspace *workspace, App *app, Block block, Rect rect) {
    const Session *session = &workspace->session;
    DrawList *list = &app->ui->picture;
    if (block == BLOCK_PAIR) {
        panel_pair(list, rect, session, workspace->picked);
    } else if (block == BLOCK_FUNNEL) {
        panel_funnel(list, rect, session);
    } else if (block == BLOCK_VOLUMES) {
        panel_volumes(list, rect, session);
    } else if (block == BLOCK_PLOTS) {
        panel_plots(list, rect, session);
    } else if (block == BLOCK_RACE) {
        bars_draw(workspace, app, rect);
    } else if (block == BLOCK_RACE_TABLE) {
        panel_race_table(list, rect, session);
    } else {
        write_words(workspace, app, list, block, rect);
    }
}

double blocks_draw(Workspace *workspace, App *app, BlockSet blocks, Rect rect) {
    for (int block = 0; block < BLOCKS; block++) {
        if (!(blocks & BLOCK_BIT(block))) {
            continue;
        }
        const double height = height_of(workspace, app, (Block)block, rect_size(rect).x);
        if (block == BLOCK_FEATURED) {
            toolbar_draw_featured(workspace, app, &rect);
        } else if (block == BLOCK_SECTIONS) {
            toolbar_draw_sections(workspace, app, &rect);
        } else if (height > 0) {
            draw_block(workspace, app, (Block)block, rect_cut_top(&rect, height));
        }
    }
    return rect.min.y;
}
