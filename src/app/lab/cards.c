#include "app/lab/cards.h"

#include "app/lab/caption.h"
#include "app/lab/toolbar.h"
#include "view/instant.h"
#include "view/panels.h"

enum { CAPTION_TEXT = 13, WORDS_PAD = 6 };

// Without a list it only measures.
static double write_words(const Workspace *workspace, const Ui *ui, DrawList *list, Card card,
                          Rect rect) {
    const Session *session = &workspace->session;
    const Rect room = {{rect.min.x + WIDGET_PAD, rect.min.y + WORDS_PAD},
                       {rect.max.x - WIDGET_PAD, rect.max.y}};
    double height = 0;
    if (card == CARD_CAPTION) {
        const TextStyle style = {FONT_MONO, round(CAPTION_TEXT * ui_text_scale(ui)), COLOR_TEXT,
                                 ALIGN_LEFT, 0};
        height = widget_paragraph(list, room, style,
                                  caption_for(ui, workspace->opened.caption.text).text);
    } else if (card == CARD_INSTANT) {
        height = instant_words(list, room, session, caption_for(ui, "{one-hit}").text);
    } else if (card == CARD_LEGEND) {
        height = overlays_legend(list, room, session, workspace->overlays);
    }
    return height > 0 ? height + 2 * WORDS_PAD : 0;
}

static double height_of(const Workspace *workspace, const Ui *ui, Card card, double width) {
    const OverlaySet on = workspace->overlays;
    switch (card) {
    case CARD_PAIR:
        return workspace->picked[0] ? PANEL_PAIR_HEIGHT : 0;
    case CARD_FUNNEL:
        return overlays_has(on, OVERLAY_FUNNEL) ? PANEL_FUNNEL_HEIGHT : 0;
    case CARD_PLOTS:
        return overlays_has(on, OVERLAY_PLOTS) ? PANEL_PLOTS_HEIGHT : 0;
    case CARD_COMPARE:
        return overlays_has(on, OVERLAY_COMPARE) ? panel_compare_height(&workspace->session, width)
                                                 : 0;
    default:
        return write_words(workspace, ui, NULL, card, rect_at(0, 0, width, 0));
    }
}

double cards_height(const Workspace *workspace, const Ui *ui, CardSet cards, double width) {
    double height = 0;
    for (int card = 0; card < CARDS; card++) {
        height += cards & CARD_BIT(card) ? height_of(workspace, ui, (Card)card, width) : 0;
    }
    return height;
}

static void draw_card(const Workspace *workspace, Ui *ui, Card card, Rect rect) {
    const Session *session = &workspace->session;
    DrawList *list = &ui->picture;
    if (card == CARD_PAIR) {
        panel_pair(list, rect, session, workspace->picked);
    } else if (card == CARD_FUNNEL) {
        panel_funnel(list, rect, session);
    } else if (card == CARD_PLOTS) {
        panel_plots(list, rect, session);
    } else if (card == CARD_COMPARE) {
        panel_compare(list, rect, session);
    } else {
        write_words(workspace, ui, list, card, rect);
    }
}

double cards_draw(Workspace *workspace, Ui *ui, CardSet cards, Rect rect) {
    for (int card = 0; card < CARDS; card++) {
        if (!(cards & CARD_BIT(card))) {
            continue;
        }
        const double height = height_of(workspace, ui, (Card)card, rect_size(rect).x);
        if (card == CARD_FEATURED) {
            toolbar_draw_featured(workspace, ui, &rect);
        } else if (card == CARD_SECTIONS) {
            toolbar_draw_sections(workspace, ui, &rect);
        } else if (height > 0) {
            draw_card(workspace, ui, (Card)card, widget_cut_top(&rect, height));
        }
    }
    return rect.min.y;
}
