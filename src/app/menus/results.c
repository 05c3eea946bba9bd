// The best results, on a tab for each way to play.

#include "app/menus/menus.h"
#include "app/shell/form.h"
#include "base/number.h"
#include "game/state/difficulty.h"
#include "system/scenes.h"
#include "view/kit/star.h"

#include <inttypes.h>

// In a dialog narrower than this, the details go under the name.
enum { ONE_LINE_FROM = 680, ROW_HEIGHT = 44, LEAST_ROW_HEIGHT = 25, TAB_HEIGHT = 40, TAB_GAP = 8 };
enum { STAR_SIZE = 17, ROW_PAD = 8 };

typedef struct Results {
    int tab;
    Difficulty difficulty; // of the runs that are listed
    int players;           // whose runs and storms are listed
    Score score;           // the last that was pressed
    Scroll scroll;
} Results;

// The lines of a tab, as they are drawn.
typedef struct Sheet {
    App *app;
    Results *results;
    Rect rest;
    double row_height;
    bool stacked;
} Sheet;

typedef struct Line {
    Phrase rank, name, figure, detail;
    bool best;
    int stars; // if any, they go before the detail
    Action act;
    int argument;
} Line;

// Its argument is an index among all the scores.
static void open_score(Call call) {
    Results *results = call.state;
    results->score = call.app->profile.scores.all.items[call.argument];
    app_go(call.app, (Route){.to = SCREEN_SCORE_MENU, .state = &results->score});
}

static void open_table(Call call) {
    app_go(call.app, (Route){.to = SCREEN_TABLE, .index = (size_t)call.argument});
}

// Declares the row as one widget, so that a screen reader does not read it cell by cell.
static Rect add_row(Sheet *sheet, const Line *line, double height) {
    Ui *ui = sheet->app->ui;
    const Phrase stars = line->stars ? text_format("%d stars, ", line->stars) : (Phrase){""};
    const Phrase label = text_format("%.9s%s%.90s", line->rank.text, line->rank.text[0] ? ". " : "",
                                     line->name.text);
    const Phrase text =
        text_format("%.30s%s%.12s%.90s", line->figure.text, line->figure.text[0] ? ", " : "",
                    stars.text, line->detail.text);
    Widget row = {.label = label.text,
                  .text = text.text,
                  .rect = rect_cut_top(&sheet->rest, height),
                  .act = line->act,
                  .state = sheet->results,
                  .argument = line->argument};
    const WidgetState state = ui_add(ui, row);
    if (state.hovered || state.pressed) {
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

static void draw_subheading(Sheet *sheet, const char *text) {
    Ui *ui = sheet->app->ui;
    draw_label(&ui->picture, rect_cut_top(&sheet->rest, TAB_HEIGHT),
               style_title(16 * ui_text_scale(ui), COLOR_SHIP, ALIGN_CENTRE), text);
}

// From a number such as 20270131. A day's seed is its date, but any other can be asked for.
static Phrase day_of(uint64_t date) {
    const int month = (int)(date / 100 % 100);
    const int day = (int)(date % 100);
    const int year = (int)(date / 10000 % 10000);
    const bool dated =
        date < 21000000 && year >= 1969 && month >= 1 && month <= 12 && day >= 1 && day <= 31;
    return dated ? text_format("%d-%02d-%02d", year, month, day)
                 : text_format("Seed %" PRIu64, date);
}

static Phrase detail_of(const Score *score) {
    const Phrase sector =
        board_info(score->board)->has_sector
            ? text_format("%s %d, ", score->won ? "Won, sector" : "Sector", score->sector)
            : (Phrase){""};
    const Phrase seed =
        score->unseeded ? (Phrase){""} : text_format("seed %" PRIu64 ", ", score->seed);
    return text_format("%.30s%.30s%.30s", sector.text, seed.text,
                       day_of(clock_local_date(score->when)).text);
}

static void draw_score(Sheet *sheet, const Score *score, int place) {
    draw_line_of(sheet, &(Line){text_format("%d", place + 1), text_format("%s", score->name),
                                number_grouped((uint64_t)score->points), detail_of(score),
                                .best = !place, .act = open_score,
                                .argument = (int)(score - sheet->app->profile.scores.all.items)});
}

static void draw_ranking(Sheet *sheet, Ranking ranking) {
    for (int place = 0; place < ranking.count; place++) {
        draw_score(sheet, &ranking.entries[place], place);
    }
}

// Under today's rules, for the chosen number of players.
static Ranking ranking_on(const Sheet *sheet, Board kind) {
    return scores_ranking(&sheet->app->profile.scores, board_for(kind, sheet->results->players), 0);
}

static bool has_two_players(const App *app) {
    bool any = false;
    ARRAY_EACH (const Score, score, &app->profile.scores.all) {
        any |= score->age == 0 && board_players(score->board) > 1;
    }
    return any;
}

static bool has_earlier(const App *app) {
    bool any = false;
    ARRAY_EACH (const Score, score, &app->profile.scores.all) {
        any |= score->age != 0;
    }
    return any;
}

static void choose_difficulty(Call call) {
    ((Results *)call.state)->difficulty = (Difficulty)call.argument;
}

static void draw_runs(Sheet *sheet) {
    Ui *ui = sheet->app->ui;
    const Difficulty chosen = sheet->results->difficulty;
    const Rect strip = rect_cut_top(&sheet->rest, ui_target(ui, LEAST_ROW_HEIGHT + TAB_GAP));
    for (int i = 0; i < DIFFICULTIES; i++) {
        ui_row(ui,
               (Widget){.role = ROLE_CHOICE,
                        .label = difficulties[i].title,
                        .rect = rect_cell(strip, DIFFICULTIES, 1, i),
                        .act = choose_difficulty,
                        .state = sheet->results,
                        .argument = i,
                        .on = i == (int)chosen},
               16 * ui_text_scale(ui));
    }
    const Ranking ranking = ranking_on(sheet, (Board)chosen);
    draw_ranking(sheet, ranking);
    if (!ranking.count) {
        draw_nothing(sheet, has_earlier(sheet->app)
                                ? "No runs yet. Your older scores are under Earlier."
                                : "No runs yet. Go and set a score.");
    }
}

static void draw_earlier(Sheet *sheet) {
    const Scores *scores = &sheet->app->profile.scores;
    ARRAY_EACH (const Score, score, &scores->all) {
        const Ranking ranking = scores_ranking(scores, score->board, score->age);
        if (score->age != 0 && score == ranking.entries) {
            draw_subheading(sheet, text_format("%s%s, edition %d of the rules",
                                               board_info(score->board)->title,
                                               board_players(score->board) > 1 ? " for two" : "",
                                               score_edition(score))
                                       .text);
            draw_ranking(sheet, ranking);
        }
    }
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
                                .best = true,
                                .act = choose_screen,
                                .argument = SCREEN_TABLES});
    for (int i = 0; i < total.tables; i++) {
        const Phrase name = scene_builtin_table((size_t)i);
        const TableResult result = stars_of(&sheet->app->profile.stars, name.text);
        if (result.stars) {
            draw_line_of(sheet, &(Line){text_format("%d", i + 1),
                                        text_format("%s", scene_builtin_caption(name.text).title),
                                        number_grouped((uint64_t)result.score),
                                        text_format("%d stroke%s", result.strokes,
                                                    result.strokes == 1 ? "" : "s"),
                                        .stars = result.stars, .act = open_table, .argument = i});
        }
    }
}

typedef struct Listed {
    const Score *score;
} Listed;

// Within a day they keep the order of their ranking.
static int compare_latest_first(const void *a, const void *b) {
    const Score *first = ((const Listed *)a)->score;
    const Score *second = ((const Listed *)b)->score;
    const int by_day = (first->seed < second->seed) - (first->seed > second->seed);
    return by_day ? by_day : (first > second) - (first < second);
}

static void draw_days(Sheet *sheet, Board kind) {
    const uint64_t today = launch_daily_seed(&sheet->app->launch);
    const Ranking ranking = ranking_on(sheet, kind);
    ARRAY(Listed) list = {0};
    bool played_today = false;
    for (int i = 0; i < ranking.count; i++) {
        array_push(&list, (Listed){&ranking.entries[i]});
        played_today |= ranking.entries[i].seed == today;
    }
    array_sort(&list, compare_latest_first);
    if (!played_today) {
        draw_subheading(sheet, "Today: not yet played");
    }
    int place = 0;
    for (size_t i = 0; i < list.count; i++) {
        const Score *score = list.items[i].score;
        place = i && score->seed == list.items[i - 1].score->seed ? place + 1 : 0;
        if (!place) {
            const Phrase day = score->seed == today ? text_format("Today") : day_of(score->seed);
            const char *remark = score == ranking.entries ? ", the best of all" : "";
            draw_subheading(sheet, text_format("%.30s%s", day.text, remark).text);
        }
        draw_score(sheet, score, place);
    }
    array_free(&list);
}

static void draw_storms(Sheet *sheet) {
    draw_days(sheet, BOARD_STORM);
}

static void draw_daily_runs(Sheet *sheet) {
    draw_days(sheet, BOARD_DAILY);
}

// The last shows only to a player who has such scores.
static const struct {
    const char *label, *footnote;
    void (*draw)(Sheet *sheet);
    bool by_players;
} tabs[] = {
    {"Run", "The ten best at each difficulty.", draw_runs, true},
    {"Tables", "The best on each table.", draw_tables, false},
    {"Storm", "The five best of each day.", draw_storms, true},
    {"Daily", "The best run of each day.", draw_daily_runs, true},
    {"Earlier", "Set under earlier rules.", draw_earlier, false},
};

static int count_tabs(const App *app) {
    return (int)COUNT_OF(tabs) - !has_earlier(app);
}

static void *results_open(App *app, const Route *route, Error *error) {
    (void)route;
    (void)error;
    app_reload_results(app);
    Results *results = memory_zeroed(1, sizeof *results);
    results->difficulty = app->profile.progress.difficulty;
    const Score *newest = scores_newest(&app->profile.scores);
    results->players = newest && newest->age == 0 ? board_players(newest->board) : 1;
    return results;
}

static void turn_to(Call call) {
    Results *results = call.state;
    results->tab = call.argument;
    results->scroll = (Scroll){0};
}

static void toggle_players(Call call) {
    Results *results = call.state;
    results->players = results->players % MOST_PLAYERS + 1;
    results->scroll = (Scroll){0};
}

static void draw_tabs(Results *results, App *app, Rect strip) {
    const int count = count_tabs(app);
    const double size = real_clamp(rect_size(strip).x / count / 4.5, 13, 18);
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
                  style_title(size * ui_text_scale(app->ui), COLOR_TEXT, ALIGN_CENTRE));
    }
}

// What the tab shows, and for those who have played in company, whose scores.
static void draw_foot(Results *results, App *app, Rect strip) {
    Ui *ui = app->ui;
    TextStyle style = style_title(16 * ui_text_scale(ui), COLOR_TEXT, ALIGN_CENTRE);
    if (tabs[results->tab].by_players && (has_two_players(app) || results->players > 1)) {
        Widget toggle = {.role = ROLE_TOGGLE,
                         .label = "Two players",
                         .act = toggle_players,
                         .state = results,
                         .key = KEY_T,
                         .pad = PAD_X,
                         .on = results->players > 1};
        toggle.rect = rect_cut_right(&strip, ui_button_width(ui, toggle, style));
        ui_button(ui, toggle, style);
        rect_cut_right(&strip, TAB_GAP);
    }
    const char *footnote = tabs[results->tab].footnote;
    const Phrase longer = text_format("%s Choose one to play it again.", footnote);
    style.color = COLOR_QUIET;
    style.size = label_width(style, longer.text) > rect_size(strip).x ? LABEL_SIZE : style.size;
    if (app->profile.scores.all.count &&
        draw_paragraph(NULL, strip, style, longer.text) <= rect_size(strip).y) {
        footnote = longer.text;
    }
    rect_cut_top(&strip, (rect_size(strip).y - draw_paragraph(NULL, strip, style, footnote)) / 2);
    draw_paragraph(&ui->picture, strip, style, footnote);
}

static void results_draw(Layer *layer, App *app) {
    Ui *ui = app->ui;
    Results *results = layer->state;
    const double button = ui_target(ui, TAB_HEIGHT);
    Rect room =
        ui_dialog(ui, (Dialog){.title = "Scores",
                               .size = {820, 2 * button + TAB_GAP + (SCORES_KEPT + 1) * ROW_HEIGHT},
                               .close = choose_back});
    draw_tabs(results, app, rect_cut_top(&room, button));
    rect_cut_top(&room, TAB_GAP);
    const Rect foot = rect_cut_bottom(&room, button);
    const bool stacked = rect_size(room).x < ONE_LINE_FROM;
    const double height =
        real_clamp(rect_size(room).y / (SCORES_KEPT + 1),
                   stacked ? ROW_HEIGHT : ui_target(ui, LEAST_ROW_HEIGHT), ROW_HEIGHT);
    const Rect rest = ui_scroll_begin(ui, &results->scroll, room, tabs[results->tab].footnote);
    Sheet sheet = {app, results, rest, height, stacked};
    tabs[results->tab].draw(&sheet);
    ui_scroll_end(ui, sheet.rest.min.y);
    draw_foot(results, app, foot);
}

const Screen scores_screen = {.open = results_open, .close = form_close, .draw = results_draw};
