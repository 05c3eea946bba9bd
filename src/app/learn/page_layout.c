#include "app/learn/page_layout.h"

#include "app/figure/control_view.h"
#include "app/figure/figure_view.h"
#include "app/learn/bars.h"
#include "app/learn/listing.h"

enum { WIDEST = 1500, GAP = 8, LEAST_TEXT_HEIGHT = 40 };

#define MOST_GROWTH 1.15

typedef struct PageLayout {
    Reading *reading;
    App *app;
    double ease; // from 0 on a phone to 1 on a laptop
    double prose_size, control_size;
} PageLayout;

// The title, the text, and any hint. Without a list it only measures.
static double lay_text(const PageLayout *layout, DrawList *list, Rect rect) {
    const Reading *reading = layout->reading;
    const Page *page = reading->live.page;
    const double top = rect.min.y;
    const double size = layout->prose_size;
    const Color color = reading->solved ? COLOR_GREEN : page->hint ? COLOR_LIVE : COLOR_TEXT;
    const Phrase title = text_format("%s%s", page->hint ? "Challenge: " : "", page->title);
    rect.min.y +=
        draw_paragraph(list, rect, style_title(round(1.3 * size), color, ALIGN_LEFT), title.text) +
        layout->ease * GAP;
    Words words = words_parse(page->text ? page->text : "", COLOR_TEXT);
    rect.min.y += words_draw(list, rect, size, ALIGN_LEFT, &words);
    if (reading->hinted && !reading->solved) {
        words = words_parse(page->hint, COLOR_LIVE);
        rect.min.y += GAP;
        rect.min.y += words_draw(list, rect, size, ALIGN_LEFT, &words);
    }
    return rect.min.y - top;
}

// Text takes what room there is to spare, for those at the back.
static void grow_text(PageLayout *layout, Rect room) {
    const double least = layout->prose_size;
    layout->prose_size = round(MOST_GROWTH * least);
    while (layout->prose_size > least && lay_text(layout, NULL, room) > rect_size(room).y) {
        layout->prose_size--;
    }
}

static void draw_praise(const PageLayout *layout, Rect figure) {
    DrawList *list = &layout->app->ui->picture;
    const TextStyle style = style_title(layout->control_size + 4, COLOR_SPACE, ALIGN_CENTRE);
    const double width = 5 * style.size;
    const Rect tab = rect_at(figure.max.x - width, figure.min.y, width, 1.6 * style.size);
    draw_frame(list, figure, (Pen){COLOR_GREEN, 2.5, 8});
    draw_rect(list, tab, COLOR_GREEN);
    draw_label(list, tab, style, "Solved!");
    layout->app->ui->notice.room.min.y = tab.max.y;
}

static void draw_text_in(const PageLayout *layout, Rect window) {
    Reading *reading = layout->reading;
    const Rect rect = scroll_begin(layout->app, &reading->text, window);
    scroll_end(layout->app, &reading->text,
               rect.min.y + lay_text(layout, &layout->app->ui->picture, rect));
    if (reading->hinted && !reading->hint_shown) {
        scroll_by(&reading->text, reading->text.height);
        reading->hint_shown = true;
    }
}

static void draw_controls(const PageLayout *layout, Rect *rest) {
    LivePage *live = &layout->reading->live;
    const double height = control_view_height(live, layout->app, *rest, layout->control_size);
    control_view_draw(live, layout->app, rect_cut_bottom(rest, height), layout->control_size);
    rect_cut_bottom(rest, height > 0 ? GAP / 2.0 : 0);
}

static void draw_figure(const PageLayout *layout, Rect rect) {
    Reading *reading = layout->reading;
    DrawList *list = &layout->app->ui->picture;
    layout->app->ui->notice.room = rect;
    if (reading_is_on_code(reading)) {
        listing_draw(layout->app, &reading->code, rect, lessons[reading->index]);
        return;
    }
    const Rect whole = rect;
    const double size = round(real_clamp(rect_size(rect).y / 25, 13, 15 + 8 * layout->ease));
    const Rect inside = rect_grow(rect, -GAP / 2.0);
    const double needed = figure_view_formula(&reading->live, NULL, inside, size);
    reading->formula_height = real_max(reading->formula_height, needed);
    const double pad = reading->formula_height > 0 ? 4 + 6 * layout->ease : 0;
    const Rect strip = rect_cut_bottom(&rect, reading->formula_height + 2 * pad);
    figure_view_draw(&reading->live, layout->app, rect);
    draw_rect(list, strip, COLOR_PANEL);
    figure_view_formula(&reading->live, list, (Rect){{inside.min.x, strip.min.y + pad}, inside.max},
                        size);
    draw_frame(list, whole, (Pen){COLOR_RULE, 1.2, 0});
    if (reading->solved) {
        draw_praise(layout, whole);
    }
}

static void draw_wide(PageLayout *layout, Rect rest) {
    const double share = reading_is_on_code(layout->reading) ? 0.3 : 0.42 - 0.08 * layout->ease;
    Rect side = rect_cut_left(&rest, real_max(share * rect_size(rest).x, 230));
    rect_cut_left(&rest, 14 + 12 * layout->ease);
    draw_figure(layout, rest);
    draw_controls(layout, &side);
    grow_text(layout, side);
    draw_text_in(layout, side);
}

static void draw_tall(PageLayout *layout, Rect rest) {
    const LivePage *live = &layout->reading->live;
    draw_controls(layout, &rest);
    const Vec2 size = rect_size(rest);
    const double figure =
        0.85 * size.x * live->figure.size.y / live->figure.size.x + layout->reading->formula_height;
    const double most = real_max(size.y - figure, real_max(0.25 * size.y, LEAST_TEXT_HEIGHT));
    grow_text(layout, rect_at(0, 0, size.x, most - 0.15 * figure));
    Rect text = rect_cut_top(&rest, real_min(lay_text(layout, NULL, rest), most));
    rect_cut_top(&rest, GAP);
    draw_figure(layout, rest);
    draw_text_in(layout, text);
}

void page_layout_draw(Reading *reading, App *app) {
    const Vec2 page = rect_size(ui_page(app->ui));
    const double ease = real_clamp(real_min((page.x - 600) / 680, (page.y - 390) / 330), 0, 1);
    const double prose = real_max(round((14 + 6 * ease) * ui_text_scale(app->ui)), LABEL_SIZE);
    PageLayout layout = {reading, app, ease, prose, round(14 + 4 * ease)};
    if (vec2_distance(page, reading->page_size) > 0) {
        reading->page_size = page;
        reading->formula_height = 0;
    }
    const double margin = real_max(10 + 14 * ease, (page.x - WIDEST) / 2);
    Rect rest = {{margin, 2 + 6 * ease}, {page.x - margin, page.y - 6 - 4 * ease}};
    const bool wide = page.x > 1.15 * page.y;
    bars_draw(reading, app, &rest, wide, layout.control_size);
    (wide ? draw_wide : draw_tall)(&layout, rest);
}
