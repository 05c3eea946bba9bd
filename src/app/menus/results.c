// The best results, on a tab for each way to play.

#include "app/menus/menus.h"
#include "app/shell/screen.h"
#include "base/number.h"
#include "system/scenes.h"
#include "view/kit/star.h"

#include <inttypes.h>
#include <time.h>

// In a card narrower than this, the details go under the name.
enum { ONE_LINE_FROM = 680, ROW_HEIGHT = 44, LEAST_ROW_HEIGHT = 25, TAB_HEIGHT = 40, TAB_GAP = 8 };
enum { STAR_SIZE = 17 };

// The lines of a tab, as they are drawn.
typedef struct Sheet {
    App *app;
    Rect rest;
    double row_height;
    bool stacked;
} Sheet;

typedef struct Line {
    Phrase rank, name, figure, detail;
    bool best;
    int stars; // if any, they go before the detail
} Line;

static void draw_line_of(Sheet *sheet, const Line *line) {
    DrawList *list = &sheet->app->ui->picture;
    Rect row = rect_cut_top(&sheet->rest, sheet->row_height);
    const Color color = line->best ? COLOR_LIVE : COLOR_TEXT;
    const double size = (sheet->stacked ? 18 : real_min(21, 0.66 * sheet->row_height)) *
                        ui_text_scale(sheet->app->ui);
    const TextStyle quiet = style_title(round(0.7 * size), COLOR_QUIET, ALIGN_LEFT);
    if (line->rank.text[0]) {
        draw_label(list, rect_cut_left(&row, sheet->stacked ? 24 : 34), quiet, line->rank.text);
    }
    Rect detail = sheet->stacked ? rect_cut_bottom(&row, ROW_HEIGHT / 2.0)
                                 : rect_cut_right(&row, 0.5 * rect_size(row).x);
    rect_cut_left(&detail, sheet->stacked ? 0 : 28);
    rect_cut_bottom(&detail, sheet->stacked ? 6 : 0);
    if (line->stars) {
        const double top = rect_centre(detail).y - STAR_SIZE / 2.0;
        const double left = rect_cut_left(&detail, STARS_MOST * STAR_SIZE + TAB_GAP).min.x;
        star_row(list, rect_at(left, top, STARS_MOST * STAR_SIZE, STAR_SIZE), STARS_MOST,
                 line->stars);
    }
    draw_label(list, detail, quiet, line->detail.text);
    draw_label(list, rect_cut_right(&row, 0.34 * rect_size(row).x),
               style_title(size, color, ALIGN_RIGHT), line->figure.text);
    draw_label(list, row, style_title(size, color, ALIGN_LEFT), line->name.text);
}

static void draw_nothing(Sheet *sheet, const char *text) {
    rect_cut_top(&sheet->rest, ROW_HEIGHT);
    const TextStyle style =
        style_title(20 * ui_text_scale(sheet->app->ui), COLOR_TEXT, ALIGN_CENTRE);
    rect_cut_top(&sheet->rest, draw_paragraph(&sheet->app->ui->picture, sheet->rest, style, text));
}

static Phrase date_of(const Score *score) {
    const time_t when = (time_t)score->when;
    struct tm day;
    Phrase date = {""};
    if (localtime_r(&when, &day)) {
        strftime(date.text, sizeof date.text, "%Y-%m-%d", &day);
    }
    return date;
}

static Phrase detail_of(const Score *score) {
    if (score->board == BOARD_CLASSIC) {
        return text_format("Wave %d, %.20s", score->wave, date_of(score).text);
    }
    return text_format("%s %d, seed %" PRIu64 ", %.20s", score->won ? "Won, sector" : "Sector",
                       score->wave, score->seed, date_of(score).text);
}

static void draw_top_ten(Sheet *sheet, Board board) {
    const Ranking *ranking = &sheet->app->profile.scores.boards[board];
    for (int place = 0; place < ranking->count; place++) {
        const Score *score = &ranking->entries[place];
        draw_line_of(sheet, &(Line){text_format("%d", place + 1), text_format("%s", score->name),
                                    number_grouped((uint64_t)score->points), detail_of(score),
                                    .best = !place});
    }
    if (!ranking->count) {
        draw_nothing(sheet, sheet->app->profile.scores.boards[BOARD_CLASSIC].count
                                ? "No runs yet. Your earlier scores are under Classic."
                                : "No runs yet. Go and set a score.");
    }
}

static void draw_runs(Sheet *sheet) {
    draw_top_ten(sheet, BOARD_RUN);
}

static void draw_classics(Sheet *sheet) {
    draw_top_ten(sheet, BOARD_CLASSIC);
}

static void draw_tables(Sheet *sheet) {
    const StarTotal total = stars_total(&sheet->app->profile.stars);
    if (!total.cleared) {
        draw_nothing(sheet, "No table is cleared yet.");
        return;
    }
    draw_line_of(sheet, &(Line){.name = text_format("%d of %d stars", total.won, total.most),
                                .detail = text_format("%d of %d tables cleared", total.cleared,
                                                      total.tables),
                                .best = true});
    for (int i = 0; i < total.tables; i++) {
        const Phrase name = scene_builtin_table((size_t)i);
        const TableResult result = stars_of(&sheet->app->profile.stars, name.text);
        if (result.stars) {
            draw_line_of(sheet, &(Line){text_format("%d", i + 1),
                                        text_format("%s", scene_builtin_caption(name.text).title),
                                        number_grouped((uint64_t)result.score),
                                        text_format("%d stroke%s", result.strokes,
                                                    result.strokes == 1 ? "" : "s"),
                                        .stars = result.stars});
        }
    }
}

// A day's seed is its date, but any other can be asked for.
static Phrase day_of(uint64_t seed) {
    const int month = (int)(seed / 100 % 100);
    const int day = (int)(seed % 100);
    const bool dated = seed / 1000000 == 20 && month >= 1 && month <= 12 && day >= 1 && day <= 31;
    return dated ? text_format("%d-%02d-%02d", (int)(seed / 10000), month, day)
                 : text_format("Seed %" PRIu64, seed);
}

static int compare_latest_first(const void *a, const void *b) {
    const uint64_t first = ((const Score *)a)->seed;
    const uint64_t second = ((const Score *)b)->seed;
    return (first < second) - (first > second);
}

static void draw_storms(Sheet *sheet) {
    const uint64_t today = launch_daily_seed(&sheet->app->launch);
    Ranking days = sheet->app->profile.scores.boards[BOARD_STORM];
    const int64_t record = days.entries[0].points;
    qsort(days.entries, (size_t)days.count, sizeof *days.entries, compare_latest_first);
    if (!scores_best(&sheet->app->profile.scores, BOARD_STORM, today)) {
        draw_line_of(sheet, &(Line){.name = {"Today"}, .detail = {"Not yet played"}});
    }
    for (const Score *score = days.entries; score < days.entries + days.count; score++) {
        const bool best = score->points == record;
        draw_line_of(
            sheet,
            &(Line){.name = score->seed == today ? text_format("Today") : day_of(score->seed),
                    .figure = number_grouped((uint64_t)score->points),
                    .detail = text_format("%s%s", score->name, best ? ", the best of all" : ""),
                    .best = best});
    }
}

// The last shows only to a player who has such scores.
static const struct {
    const char *label, *footnote;
    void (*draw)(Sheet *sheet);
} tabs[] = {
    {"Run", "The ten best runs.", draw_runs},
    {"Tables", "The best on each table.", draw_tables},
    {"Storm", "The best of each day.", draw_storms},
    {"Classic", "Set under the rules of earlier versions.", draw_classics},
};

static int count_tabs(const App *app) {
    return (int)COUNT_OF(tabs) - !app->profile.scores.boards[BOARD_CLASSIC].count;
}

// The state is the layer, whose `selected` is the tab.
static void turn_to(Call call) {
    Layer *layer = call.state;
    layer->selected = call.argument;
    layer->scroll.offset = 0;
    sounds_click(&call.app->sounds, false);
}

static bool results_input(Layer *layer, App *app, const Input *input) {
    const Button meaning = ui_meaning(input);
    const int count = count_tabs(app);
    const bool sideways = meaning == KEY_LEFT || meaning == KEY_RIGHT;
    if (sideways) {
        turn_to(
            (Call){app, layer, (layer->selected + (meaning == KEY_LEFT ? count - 1 : 1)) % count});
    }
    return sideways;
}

static void draw_tabs(Layer *layer, App *app, Rect strip) {
    const int count = count_tabs(app);
    for (int i = 0; i < count; i++) {
        const bool on = i == layer->selected;
        ui_button(
            app, (Hotspot){rect_cell(strip, count, 1, i), turn_to, layer, i},
            style_title(18 * ui_text_scale(app->ui), on ? COLOR_SHIP : COLOR_TEXT, ALIGN_CENTRE),
            tabs[i].label, on);
    }
}

static void results_draw(Layer *layer, App *app) {
    const Phrase footnote =
        text_format("%s%s", tabs[layer->selected].footnote,
                    ui_on_touch(app->ui) ? "" : " Left and right turn the tabs.");
    const double tab_height = ui_target(app->ui, TAB_HEIGHT);
    Rect room =
        card_draw(app, (Card){.title = "Scores",
                              .size = {820, tab_height + TAB_GAP + SCORES_KEPT * ROW_HEIGHT},
                              .footnote = footnote.text});
    draw_tabs(layer, app, rect_cut_top(&room, tab_height));
    rect_cut_top(&room, TAB_GAP);
    const bool stacked = rect_size(room).x < ONE_LINE_FROM;
    const double height = real_clamp(rect_size(room).y / SCORES_KEPT,
                                     stacked ? ROW_HEIGHT : LEAST_ROW_HEIGHT, ROW_HEIGHT);
    Sheet sheet = {app, scroll_begin(app, &layer->scroll, room), height, stacked};
    tabs[layer->selected].draw(&sheet);
    card_end_page(layer, app, sheet.rest.min.y);
}

const Screen scores_screen = {.draw = results_draw, .input = results_input};
