#include "app/learn/page_layout.h"

#include "app/learn/bars.h"
#include "app/learn/listing.h"
#include "lessons/figure/control_view.h"
#include "lessons/figure/figure_view.h"

enum { WIDEST = 1500, GAP = 8, LEAST_TEXT_HEIGHT = 40, SCROLL_STEP = 48 };

#define MOST_GROWTH 1.15

typedef struct PageLayout {
    Reading *reading;
    Ui *ui;
    double ease; // from 0 on a phone to 1 on a laptop
    double prose_size, control_size;
} PageLayout;

// The title, the text, and any hint. Without a list it only measures.
static double lay_text(const PageLayout *layout, DrawList *list, Rect rect) {
    const Reading *reading = layout->reading;
    const Page *page = reading->live->page;
    const double top = rect.min.y;
    const double size = layout->prose_size;
    const Color color = reading->live->solved ? COLOR_GREEN : page->hint ? COLOR_LIVE : COLOR_TEXT;
    const Phrase title = text_format("%s%s", page->hint ? "Challenge: " : "", page->title);
    rect.min.y +=
        draw_paragraph(list, rect, style_title(round(1.3 * size), color, ALIGN_LEFT), title.text) +
        layout->ease * GAP;
    if (list) {
        list->blocks.items[list->blocks.count - 1].kind = TEXT_HEADING;
    }
    Words words = words_parse(page->text ? page->text : "", COLOR_TEXT);
    rect.min.y += words_draw(list, rect, size, ALIGN_LEFT, &words);
    if (reading->live->hinted && !reading->live->solved) {
        words = words_parse(page->hint, COLOR_LIVE);
        rect.min.y += GAP;
        rect.min.y += words_draw(list, rect, size, ALIGN_LEFT, &words);
    }
    return rect.min.y - top;
}

// The text grows into any spare room, so that it can be read on a projector.
static void grow_text(PageLayout *layout, Rect room) {
    const double least = layout->prose_size;
    layout->prose_size = round(MOST_GROWTH * least);
    while (layout->prose_size > least && lay_text(layout, NULL, room) > rect_size(room).y) {
        layout->prose_size--;
    }
}

// Once it has been solved, the tab says whether the figure still shows an answer.
static void draw_solved(const PageLayout *layout, Rect figure) {
    DrawList *list = &layout->ui->picture;
    const bool met = layout->reading->live->met;
    const char *words = met ? "Solved!" : "Solved earlier";
    const TextStyle style = style_title(layout->control_size + (met ? 4 : -2),
                                        met ? COLOR_SPACE : COLOR_QUIET, ALIGN_CENTRE);
    const double width = label_width(style, words) + 2 * GAP;
    const Rect tab = rect_at(figure.max.x - width, figure.min.y, width, 1.6 * style.size);
    if (met) {
        draw_frame(list, figure, (Pen){COLOR_GREEN, 2.5, 8});
    }
    draw_rect(list, tab, met ? COLOR_GREEN : COLOR_BUTTON);
    draw_label(list, tab, style, words);
    layout->ui->notice.room.min.y = tab.max.y;
}

static void draw_text_in(const PageLayout *layout, Rect window) {
    Reading *reading = layout->reading;
    Ui *ui = layout->ui;
    const Rect rect = ui_scroll_begin(ui, &reading->text, window, "Text");
    ui_scroll_end(ui, rect.min.y + lay_text(layout, &ui->picture, rect));
    if (reading->live->hinted && !reading->hint_shown) {
        scroll_show(&reading->text, reading->text.height, reading->text.height);
        reading->hint_shown = true;
    }
}

static Rect cut_controls(const PageLayout *layout, Rect *rest) {
    const double height =
        control_view_height(layout->reading->live, layout->ui, *rest, layout->control_size);
    const Rect rect = rect_cut_bottom(rest, height);
    rect_cut_bottom(rest, height > 0 ? GAP / 2.0 : 0);
    return rect;
}

static void scroll_down(Scroll *scroll, double distance) {
    const double top = scroll->offset + distance;
    scroll_show(scroll, top, top + rect_size(scroll->window).y);
}

// While no control has the focus, the arrows turn the pages and scroll. Space is for a stepper.
static bool browse(Call call, const Input *input) {
    Reading *reading = call.state;
    const Button meaning = ui_meaning(input);
    const bool steps = live_page_find(reading->live, PAGE_STEPPER) != NO_CONTROL;
    const bool enters = meaning == KEY_ENTER && !(steps && input->button == KEY_SPACE);
    const Vec2 way = enters ? RIGHT_OF : ui_direction(meaning);
    if (way.x != 0 && input->kind == INPUT_PRESS) {
        call.argument = (int)way.x;
        call.app->ui->feedback = FEEDBACK_MOVED;
        reading_turn(call);
    } else if (way.y != 0) {
        scroll_down(&reading->text, way.y * SCROLL_STEP);
        scroll_down(&reading->code, way.y * SCROLL_STEP);
    }
    return way.x != 0 || way.y != 0;
}

static void draw_figure(const PageLayout *layout, Rect rect) {
    Reading *reading = layout->reading;
    DrawList *list = &layout->ui->picture;
    layout->ui->notice.room = rect;
    ui_group(layout->ui, "Figure");
    ui_add(layout->ui, (Widget){.role = ROLE_CANVAS,
                                .label = reading_is_on_code(reading) ? "Listing" : "Figure",
                                .rect = rect,
                                .state = reading,
                                .keys = browse});
    if (reading_is_on_code(reading)) {
        listing_draw(layout->ui, &reading->code, rect, lessons[reading->index]);
        return;
    }
    const Rect whole = rect;
    const double size = round(real_clamp(rect_size(rect).y / 25, 13, 15 + 8 * layout->ease));
    const Rect inside = rect_grow(rect, -GAP / 2.0);
    const double needed = figure_view_formula(reading->live, NULL, inside, size);
    reading->formula_height = real_max(reading->formula_height, needed);
    const double pad = reading->formula_height > 0 ? 4 + 6 * layout->ease : 0;
    const Rect strip = rect_cut_bottom(&rect, reading->formula_height + 2 * pad);
    figure_view_draw(reading->live, layout->ui, rect);
    draw_rect(list, strip, COLOR_PANEL);
    figure_view_formula(reading->live, list, (Rect){{inside.min.x, strip.min.y + pad}, inside.max},
                        size);
    draw_frame(list, whole, (Pen){COLOR_RULE, 1.2, 0});
    if (reading->live->solved) {
        draw_solved(layout, whole);
    }
}

// In the order in which a screen reader and Tab meet them.
static void draw_parts(const PageLayout *layout, Rect text, Rect figure, Rect controls) {
    draw_text_in(layout, text);
    draw_figure(layout, figure);
    control_view_draw(layout->reading->live, layout->ui, controls, layout->control_size);
}

static void draw_wide(PageLayout *layout, Rect rest) {
    const double share = reading_is_on_code(layout->reading) ? 0.3 : 0.42 - 0.08 * layout->ease;
    Rect side = rect_cut_left(&rest, real_max(share * rect_size(rest).x, 250));
    rect_cut_left(&rest, 14 + 12 * layout->ease);
    const Rect controls = cut_controls(layout, &side);
    grow_text(layout, side);
    draw_parts(layout, side, rest, controls);
}

static void draw_tall(PageLayout *layout, Rect rest) {
    const LivePage *live = layout->reading->live;
    const Rect controls = cut_controls(layout, &rest);
    const Vec2 size = rect_size(rest);
    const double figure =
        0.85 * size.x * live->figure.size.y / live->figure.size.x + layout->reading->formula_height;
    const double most = real_max(size.y - figure, real_max(0.25 * size.y, LEAST_TEXT_HEIGHT));
    grow_text(layout, rect_at(0, 0, size.x, most - 0.15 * figure));
    Rect text = rect_cut_top(&rest, real_min(lay_text(layout, NULL, rest), most));
    rect_cut_top(&rest, GAP);
    draw_parts(layout, text, rest, controls);
}

void page_layout_draw(Reading *reading, Ui *ui, const Solved *solved) {
    const Vec2 page = rect_size(ui_page(ui));
    const double ease = real_clamp(real_min((page.x - 600) / 680, (page.y - 390) / 330), 0, 1);
    const double prose = real_max(round((14 + 6 * ease) * ui_text_scale(ui)), LABEL_SIZE);
    PageLayout layout = {reading, ui, ease, prose, round(14 + 4 * ease)};
    if (vec2_distance(page, reading->page_size) > 0) {
        reading->page_size = page;
        reading->formula_height = 0;
    }
    const double margin = real_max(10 + 14 * ease, (page.x - WIDEST) / 2);
    Rect rest = {{margin, 2 + 6 * ease}, {page.x - margin, page.y - 6 - 4 * ease}};
    const bool wide = page.x > 1.15 * page.y;
    const Bars bars = bars_cut(reading, ui, &rest, wide, layout.control_size);
    bars_draw_name(&bars, solved);
    (wide ? draw_wide : draw_tall)(&layout, rest);
    bars_draw_buttons(&bars);
}
