// Draws what surround.c has laid out.

#include "app/lab/layout.h"
#include "app/tables/actions.h"
#include "app/tables/dead_end.h"
#include "app/tables/scoreboard.h"
#include "app/tables/surround.h"
#include "view/game/hud.h"
#include "view/kit/panel.h"
#include "view/kit/star.h"

enum { COUNT_WIDTH = 150, STAR_SIZE = 18, KEYS_SHOWN_FROM = 1000, SCROLL_BAR_ROOM = 6, GAP = 6 };
enum { SCOREBOARD_WIDTH = 340 };

static void toggle_lab(Call call) {
    Attempt *attempt = call.state;
    workspace_toggle_panel(&attempt->workspace);
}

// They share the strip if they are to `fill` it, and otherwise take its right end off it.
static void draw_buttons(Attempt *attempt, Ui *ui, Rect *strip, bool fill, bool covered) {
    const Workspace *workspace = &attempt->workspace;
    Widget buttons[5] = {actions_button(attempt, ACTION_UNDO),
                         actions_button(attempt, ACTION_RETRY),
                         actions_button(attempt, ACTION_SOLVE)};
    int count = attempt_is_match(attempt) ? 0 : attempt_caption(attempt)->solution[0] ? 3 : 2;
    buttons[count++] = (Widget){.role = ROLE_TOGGLE,
                                .label = "Lab",
                                .help = "Show or hide the lab's panel",
                                .act = toggle_lab,
                                .state = attempt,
                                .key = KEY_TAB,
                                .on = workspace->panel};
    buttons[count++] = (Widget){.label = "Menu",
                                .act = choose_screen,
                                .state = attempt,
                                .argument = SCREEN_TABLE_PAUSE,
                                .key = workspace->curves.open ? BUTTON_NONE : KEY_ESCAPE,
                                .pad = PAD_START};
    const TextStyle style = style_title(14, COLOR_TEXT, ALIGN_CENTRE);
    // While the lab's panel is open, some of these keys are the lab's.
    const bool keyed = ui_page(ui).max.x >= KEYS_SHOWN_FROM && !workspace->panel;
    double wanted = 0;
    for (int i = 0; i < count; i++) {
        buttons[i].key = keyed ? buttons[i].key : BUTTON_NONE;
        buttons[i].pad = keyed ? buttons[i].pad : BUTTON_NONE;
        wanted += ui_keyed_button_width(ui, buttons[i], style) + GAP;
    }
    Rect row = rect_cut_right(strip, fill ? rect_size(*strip).x : wanted);
    const double spare = (rect_size(row).x - wanted) / count + GAP;
    for (int i = 0; i < count && !covered; i++) {
        buttons[i].rect = rect_cut_left(&row, ui_keyed_button_width(ui, buttons[i], style) + spare);
        ui_keyed_button(ui, buttons[i], style);
    }
}

static void draw_title(DrawList *list, Rect strip, Color color, const char *title) {
    rect_cut_left(&strip, PANEL_PAD);
    rect_cut_right(&strip, GAP);
    draw_heading(list, strip, style_title(20, color, ALIGN_LEFT), title);
}

// The stars are those that can still be won.
static void draw_standing(const Attempt *attempt, DrawList *list, Rect strip) {
    const TableState *table = table_state(attempt_game(attempt));
    const int stars = table_stars(table->strokes + attempt_is_ready(attempt), table->par);
    const char *title = attempt_caption(attempt)->title;
    const Vec2 middle = rect_centre(rect_cut_right(&strip, STARS_MOST * STAR_SIZE + PANEL_PAD));
    const Rect count = rect_cut_right(&strip, real_min(COUNT_WIDTH, 0.48 * rect_size(strip).x));
    draw_title(list, strip, COLOR_SHIP,
               attempt_has_stars(attempt) ? text_format("%d. %s", attempt->number, title).text
                                          : title);
    draw_label(list, count,
               style_title(16, table->strokes > table->par ? COLOR_FIRE : COLOR_TEXT, ALIGN_RIGHT),
               text_format("Strokes %d, par %d", table->strokes, table->par).text);
    star_row(list, rect_around(middle, STAR_SIZE / 2.0), STARS_MOST,
             attempt_is_borrowed(attempt) || dead_end_piece(attempt) ? 0 : stars);
}

// The scores have the middle of one row, or the second row to themselves.
static void draw_match_bar(Attempt *attempt, Ui *ui, Rect bar, bool covered) {
    const double beside = (rect_size(bar).x - SCOREBOARD_WIDTH) / 2;
    const bool two_rows = rect_size(bar).y > HUD_HEIGHT;
    Rect scores = two_rows ? rect_cut_bottom(&bar, rect_size(bar).y - HUD_HEIGHT) : bar;
    draw_buttons(attempt, ui, &bar, false, covered);
    if (!two_rows) {
        scores.max.x = real_min(scores.max.x - beside, bar.max.x);
        bar.max.x = scores.min.x = scores.max.x - SCOREBOARD_WIDTH;
    }
    draw_title(&ui->picture, bar, COLOR_TEXT, attempt_caption(attempt)->title);
    scoreboard_draw(&ui->picture, scores, attempt_game(attempt));
}

static void draw_bar(Attempt *attempt, Ui *ui, Rect bar, bool covered) {
    const bool two_rows = rect_size(bar).y > HUD_HEIGHT;
    draw_rect(&ui->picture, bar, COLOR_PANEL);
    ui_group(ui, "The table");
    if (attempt_is_match(attempt)) {
        draw_match_bar(attempt, ui, bar, covered);
        return;
    }
    Rect row = two_rows ? rect_cut_bottom(&bar, HUD_HEIGHT) : bar;
    draw_buttons(attempt, ui, &row, two_rows, covered);
    draw_standing(attempt, &ui->picture, two_rows ? bar : row);
}

// The latest stroke, for a player who has just been handed the phone.
static Phrase match_news_of(const Attempt *attempt) {
    const Game *game = attempt_game(attempt);
    if (attempt_undo_restores(attempt)) {
        return text_format("The menu can bring the last match back.");
    }
    return table_is_at_rest(game) && table_strokes_ended(game) ? scoreboard_last_stroke(attempt)
                                                               : (Phrase){""};
}

// What is going on, if that is unusual.
static Phrase news_of(const Attempt *attempt) {
    const Game *game = attempt_game(attempt);
    if (attempt->workspace.session.paused) {
        return text_format("Frozen");
    }
    if (attempt->cue.grip == GRIP_PULL || attempt->cue.grip == GRIP_SLING) {
        return text_format("Let go to %s.", cue_stroke(&attempt->cue).power > 0
                                                ? "strike, or go back to call it off"
                                                : "call it off");
    }
    if (table_is_match(game)) {
        return match_news_of(attempt);
    }
    if (game_is_over(game) && !table_is_cleared(game)) {
        return text_format("No strokes are left. Undo or retry.");
    }
    if (attempt_undo_restores(attempt)) {
        return text_format(attempt_is_borrowed(attempt)
                               ? "These earn no stars. Undo brings yours back."
                               : "Undo brings your strokes back.");
    }
    if (attempt_is_borrowed(attempt)) {
        return text_format("Strokes that are shown earn no stars. Retry to play.");
    }
    return (Phrase){""};
}

// A long hint shrinks to fit, and beyond that it scrolls. Where the legend shares its room, news
// goes above the hint and the usual instructions below.
static void draw_words(Attempt *attempt, Ui *ui, const Surround *surround) {
    DrawList *list = &ui->picture;
    const char *hint =
        surround->verdict.text[0] ? surround->verdict.text : attempt_caption(attempt)->text;
    const Phrase news = news_of(attempt);
    const char *legend = news.text[0] ? news.text : surround_legend(ui);
    const bool shares = !layout_shows(surround->legend);
    TextStyle style = surround_hint_style(ui);
    style.color = surround->verdict.text[0] ? COLOR_FIRE : style.color;
    Rect window = surround->hint;
    rect_cut_left(&window, SCROLL_BAR_ROOM);
    rect_cut_right(&window, SCROLL_BAR_ROOM);
    const double room = rect_size(window).y;
    while (style.size > LABEL_SIZE && draw_paragraph(NULL, window, style, hint) > room) {
        style.size--;
    }
    ui_group(ui, "");
    Rect rest = ui_scroll_begin(ui, &attempt->hint_scroll, window, "Hint");
    if (shares && news.text[0]) {
        rest.min.y += draw_paragraph(list, rest, surround_legend_style(), legend) + GAP;
    }
    rest.min.y += draw_paragraph(list, rest, style, hint);
    if (shares && !news.text[0]) {
        rest.min.y += GAP;
        rest.min.y += draw_paragraph(list, rest, surround_legend_style(), legend);
    }
    ui_scroll_end(ui, rest.min.y);
    if (!shares) {
        draw_paragraph(list, surround->legend, surround_legend_style(), legend);
    }
}

void surround_draw(Attempt *attempt, Ui *ui, const Surround *surround, bool covered) {
    draw_clip(&ui->picture, ui_page(ui));
    if (!covered && workspace_shows_one_world(&attempt->workspace)) {
        stroke_controls_draw(attempt, ui, surround);
    }
    draw_bar(attempt, ui, surround->bar, covered);
    if (layout_shows(surround->banner)) {
        scoreboard_draw_banner(&ui->picture, surround->banner, attempt_game(attempt));
    }
    if (!covered && !workspace_has_tools(&attempt->workspace)) {
        draw_words(attempt, ui, surround);
    }
}
