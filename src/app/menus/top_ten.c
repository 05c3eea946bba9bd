// The page of high scores.

#include "app/menus/menus.h"
#include "app/shell/menu.h"
#include "base/number.h"

#include <time.h>

static void scores_draw(Layer *layer, Ui *ui) {
    (void)layer;
    const Rect rest = menu_page(ui, "Top ten", (Vec2){800, 600}, "Esc goes back.");
    const double size = 22 * ui_text_scale(ui);
    if (!ui->scores.count) {
        widget_label(&ui->picture, rest, widget_title(size, COLOR_TEXT, ALIGN_CENTRE),
                     "No scores yet. Go and set one.");
    }
    for (int i = 0; i < ui->scores.count; i++) {
        const Score *score = &ui->scores.entries[i];
        const Color color = i ? COLOR_TEXT : COLOR_LIVE;
        const TextStyle quiet = widget_title(0.8 * size, COLOR_QUIET, ALIGN_RIGHT);
        const time_t when = (time_t)score->when;
        struct tm day;
        char date[32] = "";
        if (localtime_r(&when, &day)) {
            strftime(date, sizeof date, "%Y-%m-%d", &day);
        }
        Rect row = widget_cell(rest, 1, SCORES_KEPT, i);
        widget_label(&ui->picture, widget_cut_left(&row, 36), quiet, text_format("%d", i + 1).text);
        widget_cut_left(&row, 24);
        widget_label(&ui->picture, widget_cut_right(&row, 150), quiet, date);
        widget_label(&ui->picture, widget_cut_right(&row, 130), quiet,
                     text_format("wave %d", score->wave).text);
        widget_label(&ui->picture, widget_cut_right(&row, 160),
                     widget_title(size, color, ALIGN_RIGHT),
                     number_grouped((uint64_t)score->points).text);
        widget_label(&ui->picture, row, widget_title(size, color, ALIGN_LEFT), score->name);
    }
}

const Screen scores_screen = {.draw = scores_draw};
