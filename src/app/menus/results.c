// The best results, on a tab for each way to play.

#include "app/menus/menus.h"
#include "app/shell/form.h"
#include "base/number.h"
#include "system/scenes.h"
#include "view/kit/star.h"

#include <inttypes.h>
#include <time.h>

// In a dialog narrower than this, the details go under the name.
enum { ONE_LINE_FROM = 680, ROW_HEIGHT = 44, LEAST_ROW_HEIGHT = 25, TAB_HEIGHT = 40, TAB_GAP = 8 };
enum { STAR_SIZE = 17, ROW_PAD = 8 };

typedef struct Results {
    int tab;
    int row;     // the selected one, from 1; 0 for none
    Score score; // of that row; it has no points if the row is not a score
    Scroll scroll;
} Results;

// The lines of a tab, as they are drawn.
typedef struct Sheet {
    App *app;
    Results *results;
    Rect rest;
    double row_height;
    bool stacked;
    int rows; // so far
} Sheet;

typedef struct Line {
    Phrase rank, name, figure, detail;
    bool best;
    int stars;          // if any, they go before the detail
    const Score *score; // or NULL
} Line;

static void change_name(Call call) {
    Results *results = call.state;
    app_go(call.app, (Route){.to = SCREEN_SCORE_NAME, .state = &results->score});
}

// A second press is a short way to the row's name.
static void select_row(Call call) {
    Results *results = call.state;
    if (results->row == call.argument && results->score.points) {
        change_name(call);
    }
    results->row = call.argument;
}

// Declares the row as one widget, so that a screen reader does not read it cell by cell.
static Rect add_row(Sheet *sheet, const Line *line, double height) {
    Ui *ui = sheet->app->ui;
    Results *results = sheet->results;
    const Phrase stars = line->stars ? text_format("%d stars, ", line->stars) : (Phrase){""};
    const Phrase label = text_format("%.9s%s%.90s", line->rank.text, line->rank.text[0] ? ". " : "",
                                     line->name.text);
    const Phrase text =
        text_format("%.30s%s%.12s%.90s", line->figure.text, line->figure.text[0] ? ", " : "",
                    stars.text, line->detail.text);
    const int number = ++sheet->rows;
    Widget row = {.role = ROLE_CHOICE,
                  .label = label.text,
                  .text = text.text,
                  .rect = rect_cut_top(&sheet->rest, height),
                  .act = select_row,
                  .state = results,
                  .argument = number,
                  .on = number == results->row};
    const WidgetState state = ui_add(ui, row);
    if (row.on) {
        results->score = line->score ? *line->score : (Score){0};
    }
    if (row.on || state.pressed) {
        draw_rect(&ui->picture, rect_grow(row.rect, -1), color_fade(UI_ACCENT, 0.16));
    }
    rect_cut_left(&row.rect, ROW_PAD);
    rect_cut_right(&row.rect, ROW_PAD);
    return row.rect;
}

static void draw_line_of(Sheet *sheet, const Line *line) {
    DrawList *list = &sheet->app->ui->picture;
    const Color color = line->best ? COLOR_LIVE : COLOR_TEXT;
    const double size = (sheet->stacked ? 18 : real_min(21, 0.66 * sheet->row_height)) *
                        ui_text_scale(sheet->app->ui);
    const TextStyle quiet = style_title(round(0.7 * size), COLOR_QUIET, ALIGN_LEFT);
    // A detail that does not fit under the name even in small type takes a second line.
    const TextStyle small = style_title(LABEL_SIZE, COLOR_QUIET, ALIGN_LEFT);
    const Rect inside = rect_at(0, 0, rect_size(sheet->rest).x - 2 * ROW_PAD, 0);
    const double prose = draw_paragraph(NULL, inside, small, line->detail.text);
    const double extra = sheet->stacked && prose > 1.5 * LABEL_LINE ? prose - LABEL_LINE : 0;
    Rect row = add_row(sheet, line, sheet->row_height + extra);
    const size_t blocks = list->blocks.count;
    Rect detail = sheet->stacked ? rect_cut_bottom(&row, ROW_HEIGHT / 2.0 + extra)
                                 : rect_cut_right(&row, 0.5 * rect_size(row).x);
    if (line->rank.text[0]) {
        draw_label(list, rect_cut_left(&row, sheet->stacked ? 24 : 34), quiet, line->rank.text);
    }
    rect_cut_left(&detail, sheet->stacked ? 0 : 28);
    rect_cut_bottom(&detail, sheet->stacked ? 4 : 0);
    if (line->stars) {
        const double top = rect_centre(detail).y - STAR_SIZE / 2.0;
        const double left = rect_cut_left(&detail, STARS_MOST * STAR_SIZE + TAB_GAP).min.x;
        star_row(list, rect_at(left, top, STARS_MOST * STAR_SIZE, STAR_SIZE), STARS_MOST,
                 line->stars);
    }
    if (extra > 0) {
        draw_paragraph(list, detail, small, line->detail.text);
    } else {
        draw_label(list, detail, quiet, line->detail.text);
    }
    draw_label(list, rect_cut_right(&row, (line->figure.text[0] ? 0.34 : 0) * rect_size(row).x),
               style_title(size, color, ALIGN_RIGHT), line->figure.text);
    draw_label(list, row, style_title(size, color, ALIGN_LEFT), line->name.text);
    list->blocks.count = blocks;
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
        return text_format("Sector %d, %.20s", score->sector, date_of(score).text);
    }
    return text_format("%s %d, seed %" PRIu64 ", %.20s", score->won ? "Won, sector" : "Sector",
                       score->sector, score->seed, date_of(score).text);
}

static void draw_top_ten(Sheet *sheet, Board board) {
    const Ranking *ranking = &sheet->app->profile.scores.boards[board];
    for (int place = 0; place < ranking->count; place++) {
        const Score *score = &ranking->entries[place];
        draw_line_of(sheet, &(Line){text_format("%d", place + 1), text_format("%s", score->name),
                                    number_grouped((uint64_t)score->points), detail_of(score),
                                    .best = !place, .score = score});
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
                    .best = best,
                    .score = score});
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

static void *results_open(App *app, const Route *route, Error *error) {
    (void)route;
    (void)error;
    app_reload_results(app);
    return memory_zeroed(1, sizeof(Results));
}

static void turn_to(Call call) {
    *(Results *)call.state = (Results){.tab = call.argument};
}

static void draw_tabs(Results *results, App *app, Rect strip) {
    const int count = count_tabs(app);
    for (int i = 0; i < count; i++) {
        ui_button(app->ui,
                  (Widget){.role = ROLE_CHOICE,
                           .label = tabs[i].label,
                           .rect = rect_cell(strip, count, 1, i),
                           .act = turn_to,
                           .state = results,
                           .argument = i,
                           .key = (Button)(KEY_1 + i),
                           .on = i == results->tab},
                  style_title(18 * ui_text_scale(app->ui), COLOR_TEXT, ALIGN_CENTRE));
    }
}

// What can be done with the selected row, or else what the tab shows.
static void draw_foot(Results *results, Ui *ui, Rect strip) {
    if (!results->score.points) {
        draw_label(&ui->picture, strip,
                   style_title(16 * ui_text_scale(ui), COLOR_QUIET, ALIGN_CENTRE),
                   tabs[results->tab].footnote);
        return;
    }
    const TextStyle style = style_title(16 * ui_text_scale(ui), COLOR_TEXT, ALIGN_CENTRE);
    Widget button = {
        .label = "Change name", .act = change_name, .state = results, .key = KEY_F2, .pad = PAD_X};
    const double width = ui_keyed_button_width(ui, button, style);
    rect_cut_left(&strip, (rect_size(strip).x - width) / 2);
    button.rect = rect_cut_left(&strip, width);
    ui_keyed_button(ui, button, style);
}

static void results_draw(Layer *layer, App *app) {
    Ui *ui = app->ui;
    Results *results = layer->state;
    const double button = ui_target(ui, TAB_HEIGHT);
    Rect room =
        ui_dialog(ui, (Dialog){.title = "Scores",
                               .size = {820, 2 * button + TAB_GAP + SCORES_KEPT * ROW_HEIGHT},
                               .close = choose_back});
    draw_tabs(results, app, rect_cut_top(&room, button));
    rect_cut_top(&room, TAB_GAP);
    const Rect foot = rect_cut_bottom(&room, button);
    const bool stacked = rect_size(room).x < ONE_LINE_FROM;
    const double height =
        real_clamp(rect_size(room).y / SCORES_KEPT,
                   stacked ? ROW_HEIGHT : ui_target(ui, LEAST_ROW_HEIGHT), ROW_HEIGHT);
    const Rect rest = ui_scroll_begin(ui, &results->scroll, room, tabs[results->tab].footnote);
    Sheet sheet = {app, results, rest, height, stacked, 0};
    tabs[results->tab].draw(&sheet);
    ui_scroll_end(ui, sheet.rest.min.y);
    draw_foot(results, ui, foot);
}

const Screen scores_screen = {.open = results_open, .close = form_close, .draw = results_draw};
