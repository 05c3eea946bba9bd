#include "app/play/summary.h"

#include "base/number.h"
#include "view/kit/signs.h"

enum { SCORE_HEIGHT = 58, REMARK_HEIGHT = 28, ROW_HEIGHT = 23, CHOICE_HEIGHT = 48, GAP = 12 };
enum { COLUMN_WIDTH = 380, REPLAY_WIDTH = 560, REPLAY_HEIGHT = 330, LEAST_REPLAY_HEIGHT = 110 };
enum { SIDE_BY_SIDE_FROM = 600, MOST_ROWS = 5 };
enum { FIRST_ROW_CHOICES = 2, TWO_ROWS_FROM = 400 };

typedef struct Row {
    const char *name;
    Phrase value;
    unsigned upgrades; // a bit for each sign that stands in its place
} Row;

typedef struct Rows {
    Row all[MOST_ROWS];
    int count;
} Rows;

static void add_row(Rows *rows, const char *name, Phrase value) {
    rows->all[rows->count++] = (Row){name, value, 0};
}

static Rows rows_of(const Workspace *workspace) {
    const Game *game = workspace->session.sim.game;
    const GameStats *stats = &game->stats;
    const Chain *best = &stats->best;
    const int seconds = (int)(stats->ticks / GAME_HZ);
    const double share = (double)stats->carom_points / real_max((double)stats->points, 1);
    Rows rows = {0};
    add_row(&rows, "Best chain",
            best->links ? text_format("%d broken, for %.20s", best->links,
                                      number_grouped((uint64_t)best->points).text)
                        : text_format("none"));
    add_row(&rows, "Caroms",
            text_format("%d, for %.0f%% of the points", stats->caroms, 100 * share));
    add_row(&rows, "Time", text_format("%d:%02d", seconds / 60, seconds % 60));
    add_row(&rows, "Seed", text_format("%llu", (unsigned long long)workspace->origin.seed));
    if (game->upgrades) {
        rows.all[rows.count++] = (Row){.name = "Upgrades", .upgrades = game->upgrades};
    }
    return rows;
}

static void draw_upgrades(DrawList *list, Rect strip, unsigned upgrades) {
    int count = 0;
    for (unsigned upgrade = 0; upgrade < UPGRADES; upgrade++) {
        count += (int)(upgrades >> upgrade & 1U);
    }
    const double width =
        real_min(1.25 * rect_size(strip).y, rect_size(strip).x / real_max(count, 1));
    for (unsigned upgrade = 0; upgrade < UPGRADES; upgrade++) {
        if (upgrades >> upgrade & 1U) {
            sign_draw(list, signs_of_upgrades[upgrade],
                      rect_grow(rect_cut_right(&strip, width), -1.5));
        }
    }
}

static void draw_rows(Ui *ui, Rect rest, const Rows *rows) {
    const double height = rect_size(rest).y / rows->count;
    const double size = real_min(16, 0.72 * height) * ui_text_scale(ui);
    for (const Row *row = rows->all; row < rows->all + rows->count; row++) {
        Rect strip = rect_cut_top(&rest, height);
        draw_label(&ui->picture, rect_cut_left(&strip, 6 * real_max(size, LABEL_SIZE)),
                   style_title(size, COLOR_QUIET, ALIGN_LEFT), row->name);
        draw_label(&ui->picture, strip, style_title(size, COLOR_TEXT, ALIGN_RIGHT),
                   row->value.text);
        draw_upgrades(&ui->picture, strip, row->upgrades);
    }
}

// Each is as wide as its words need, and they share what is left over.
static void draw_choices(Ui *ui, Rect strip, const Widget *choices, int count, double size) {
    const TextStyle style = style_title(size * ui_text_scale(ui), COLOR_TEXT, ALIGN_CENTRE);
    double spare = rect_size(strip).x;
    for (int i = 0; i < count; i++) {
        spare -= ui_keyed_button_width(ui, choices[i], style);
    }
    for (int i = 0; i < count; i++) {
        Widget choice = choices[i];
        choice.rect =
            rect_cut_left(&strip, ui_keyed_button_width(ui, choice, style) + spare / count);
        ui_keyed_button(ui, choice, style);
    }
}

static void draw_replay(Ui *ui, Rect rest, const Highlight *highlight) {
    draw_label(&ui->picture, rect_cut_bottom(&rest, ROW_HEIGHT),
               style_title(14 * ui_text_scale(ui), COLOR_QUIET, ALIGN_CENTRE), "Your best chain");
    highlight_draw(highlight, ui, rest);
}

static double players_height(const Game *game) {
    return game->setup.players > 1 ? REMARK_HEIGHT : 0;
}

static void draw_players(DrawList *list, Rect strip, const Game *game, double size) {
    SHIPS_EACH (const Ship, ship, game) {
        draw_label(
            list, rect_cell(strip, game->setup.players, 1, ship->player),
            style_title(size, player_color(ship->player), ALIGN_CENTRE),
            text_format("P%d  %.20s", ship->player + 1, number_grouped((uint64_t)ship->score).text)
                .text);
    }
}

// The score stays in sight even above a phone's keyboard. The stats may not.
static void draw_column(Ui *ui, Rect rest, const Summary *summary, const Rows *rows) {
    const double room = rect_size(rest).y;
    const Game *game = summary->workspace->session.sim.game;
    const double head = SCORE_HEIGHT + players_height(game) + REMARK_HEIGHT;
    const bool stats = room >= 0.7 * (head + rows->count * ROW_HEIGHT + GAP);
    const double table = stats ? rows->count * ROW_HEIGHT + GAP : 0;
    const double squeeze = real_min(room / (head + table), 1.2);
    const double scale = real_min(squeeze, 1) * ui_text_scale(ui);
    draw_label(&ui->picture, rect_cut_top(&rest, SCORE_HEIGHT * squeeze),
               style_title(52 * scale, COLOR_TEXT, ALIGN_CENTRE),
               number_grouped((uint64_t)game->score).text);
    if (game->setup.players > 1) {
        draw_players(&ui->picture, rect_cut_top(&rest, REMARK_HEIGHT * squeeze), game, 20 * scale);
    }
    draw_label(&ui->picture, rect_cut_top(&rest, REMARK_HEIGHT * squeeze),
               style_title(18 * scale, COLOR_QUIET, ALIGN_CENTRE), summary->remark);
    if (stats) {
        rect_cut_top(&rest, GAP * squeeze / 2);
        draw_rows(ui, rect_cut_top(&rest, (table - GAP) * squeeze), rows);
    }
}

void summary_draw(Ui *ui, const Summary *summary) {
    const Rows rows = rows_of(summary->workspace);
    const Vec2 page = ui_page(ui).max;
    const double column = SCORE_HEIGHT + players_height(summary->workspace->session.sim.game) +
                          REMARK_HEIGHT + summary->extra_height + rows.count * ROW_HEIGHT + GAP;
    const bool replay = highlight_exists(summary->highlight);
    const bool beside = replay && page.x >= SIDE_BY_SIDE_FROM && page.x > page.y;
    const double above = replay && !beside ? real_min(REPLAY_HEIGHT, 0.72 * page.x) : 0;
    const Vec2 size =
        beside ? (Vec2){REPLAY_WIDTH + 2 * GAP + COLUMN_WIDTH, real_max(column, REPLAY_HEIGHT)}
               : (Vec2){REPLAY_WIDTH, above + column};
    const int count = summary->choice_count;
    const bool two_rows = count > FIRST_ROW_CHOICES + 1 && !beside && page.y >= TWO_ROWS_FROM;
    const int first_row = two_rows ? FIRST_ROW_CHOICES : count;
    const double buttons = (1 + two_rows) * CHOICE_HEIGHT;
    Rect rest =
        ui_dialog(ui, (Dialog){.title = summary->title, .size = {size.x, size.y + GAP + buttons}});
    Rect choices = rect_cut_bottom(&rest, buttons);
    rect_cut_bottom(&rest, GAP / 2.0);
    const Vec2 room = rect_size(rest);
    if (beside) {
        draw_replay(ui, rect_cut_left(&rest, room.x * REPLAY_WIDTH / size.x), summary->highlight);
        rect_cut_left(&rest, 2 * GAP);
    } else if (replay && room.y - 0.85 * column >= LEAST_REPLAY_HEIGHT) {
        draw_replay(ui, rect_cut_top(&rest, real_min(above, room.y - 0.85 * column)),
                    summary->highlight);
    }
    const Rect extra = rect_cut_bottom(&rest, summary->extra_height);
    draw_column(ui, rest, summary, &rows);
    summary->draw_extra((Call){.app = ui->app, .state = summary->state}, extra);
    const double widest = real_max(first_row, count - first_row);
    const double words = real_clamp(room.x / widest / (ui_on_touch(ui) ? 6 : 8), 14, 19);
    draw_choices(ui, rect_cut_top(&choices, CHOICE_HEIGHT), summary->choices, first_row, words);
    draw_choices(ui, choices, summary->choices + first_row, count - first_row, words);
}
