// The page of high scores.

#include "app/menus/menus.h"
#include "app/shell/card.h"
#include "base/number.h"

#include <time.h>

// In a card narrower than this, the wave and the date go under the name.
enum { ONE_LINE_FROM = 560, ROW_HEIGHT = 44, LEAST_ROW_HEIGHT = 28 };

static Phrase date_of(const Score *score) {
    const time_t when = (time_t)score->when;
    struct tm day;
    Phrase date = {""};
    if (localtime_r(&when, &day)) {
        strftime(date.text, sizeof date.text, "%Y-%m-%d", &day);
    }
    return date;
}

static void draw_score(Ui *ui, Rect row, int place, bool stacked) {
    DrawList *list = &ui->picture;
    const Score *score = &ui->scores.boards[BOARD_RUN].entries[place];
    const Color color = place ? COLOR_TEXT : COLOR_LIVE;
    const double size = (stacked ? 18 : real_min(22, 0.62 * rect_size(row).y)) * ui_text_scale(ui);
    const TextStyle quiet = widget_title(0.75 * size, COLOR_QUIET, ALIGN_RIGHT);
    widget_label(list, widget_cut_left(&row, 24), quiet, text_format("%d", place + 1).text);
    widget_cut_left(&row, stacked ? 10 : 20);
    Rect detail = stacked ? widget_cut_bottom(&row, ROW_HEIGHT / 2.0)
                          : widget_cut_right(&row, 0.36 * rect_size(row).x);
    widget_cut_left(&detail, stacked ? 0 : 28);
    widget_cut_bottom(&detail, stacked ? 6 : 0);
    widget_label(list, widget_cut_right(&detail, 0.58 * rect_size(detail).x), quiet,
                 date_of(score).text);
    widget_label(list, detail, widget_title(quiet.size, COLOR_QUIET, ALIGN_LEFT),
                 text_format("wave %d", score->wave).text);
    widget_label(list, widget_cut_right(&row, 0.38 * rect_size(row).x),
                 widget_title(size, color, ALIGN_RIGHT),
                 number_grouped((uint64_t)score->points).text);
    widget_label(list, row, widget_title(size, color, ALIGN_LEFT), score->name);
}

static void scores_draw(Layer *layer, Ui *ui) {
    const int count = ui->scores.boards[BOARD_RUN].count;
    const Rect room =
        card_draw(ui, (Card){.title = "Top ten", .size = {720, real_max(count, 3) * ROW_HEIGHT}});
    const bool stacked = rect_size(room).x < ONE_LINE_FROM;
    const double height = real_clamp(rect_size(room).y / real_max(count, 1),
                                     stacked ? ROW_HEIGHT : LEAST_ROW_HEIGHT, ROW_HEIGHT);
    Rect rest = scroll_begin(ui, &layer->scroll, room);
    if (!count) {
        widget_label(&ui->picture, rest,
                     widget_title(22 * ui_text_scale(ui), COLOR_TEXT, ALIGN_CENTRE),
                     "No scores yet. Go and set one.");
    }
    for (int place = 0; place < count; place++) {
        draw_score(ui, widget_cut_top(&rest, height), place, stacked);
    }
    card_end_page(layer, ui, rest.min.y);
}

const Screen scores_screen = {.draw = scores_draw};
