// The dialog that follows a clear, or a match. Its state is the Attempt.

#include "app/tables/actions.h"
#include "app/tables/scoreboard.h"
#include "app/tables/tables.h"
#include "view/kit/panel.h"
#include "view/kit/star.h"

#define STARS_A_SECOND 3.5

enum { STARS_HEIGHT = 84, LINE_HEIGHT = 28, CHOICE_HEIGHT = 46, LOW_PAGE = 360 };

static Menu choices_for(Attempt *attempt, App *app) {
    Ui *ui = app->ui;
    Menu menu = {0};
    const bool match = attempt_is_match(attempt);
    const bool earned = attempt->outcome.result.stars;
    const Widget retry = {.label = match    ? "Rematch"
                                   : earned ? "Play again"
                                            : "Play it yourself",
                          .act = actions_run_and_close,
                          .argument = match ? ACTION_REMATCH : ACTION_RETRY};
    if (!earned) {
        menu_add(ui, &menu, retry);
    }
    if (!earned && attempt_undo_restores(attempt)) {
        menu_add(ui, &menu,
                 (Widget){.label = "Back to mine", .act = retry.act, .argument = ACTION_UNDO});
    }
    if (actions_has_next(attempt)) {
        menu_add(ui, &menu, actions_button(attempt, ACTION_NEXT));
    }
    menu_add_end_trial(app, &menu);
    if (!app->on_trial) {
        menu_add(ui, &menu, actions_button(attempt, ACTION_LIST));
    }
    if (earned) {
        menu_add(ui, &menu, retry);
    }
    if (match || earned || attempt->borrowed) {
        menu_add(ui, &menu, link_to("Picture", SCREEN_TABLE_POSTER));
    }
    menu_add_browser_request(app, &menu, "Copy link", BROWSER_COPY_LINK);
    for (int i = 0; i < menu.count; i++) {
        menu.rows[i].state = attempt;
    }
    return menu;
}

// A match shows no stars, but ends with the fanfare of all three.
static double stars_landed(const Attempt *attempt) {
    return real_min(STARS_A_SECOND * attempt->outcome.seconds,
                    attempt_is_match(attempt) ? STARS_MOST : attempt->outcome.result.stars);
}

// Each star rings the next note of a chord as it lands, and sets off a firework.
static void cleared_update(Layer *layer, App *app, double seconds) {
    static const float notes[STARS_MOST] = {784, 1047, 1319};
    Attempt *attempt = layer->state;
    Outcome *outcome = &attempt->outcome;
    const Arena arena = arena_of(attempt_game(attempt)->world);
    const int before = (int)stars_landed(attempt);
    outcome->seconds += seconds;
    if (!attempt_is_decided(attempt)) { // a key has undone the clear
        app_close(app);
    }
    for (int star = before; star < (int)stars_landed(attempt) && star < STARS_MOST; star++) {
        const float hz = notes[star];
        effects_firework(&attempt->workspace.effects, arena_rect(&arena));
        array_push(&app->sounds.tones, (Tone){TIMBRE_SINE, hz, hz, 0.7F, 0.3F, 0, 0, 0});
        array_push(&app->sounds.tones, (Tone){TIMBRE_SINE, 2 * hz, 2 * hz, 0.3F, 0.1F, 0, 0, 0});
    }
}

static const char *verdict_on(const TableState *table) {
    return table->strokes < table->par    ? "Under par"
           : table->strokes == table->par ? "Par"
                                          : "Cleared";
}

static Phrase remark_on(const Attempt *attempt) {
    const TableResult *result = &attempt->outcome.result;
    const TableResult *best = &attempt->outcome.best;
    if (!result->stars) {
        return text_format(attempt->borrowed ? "Strokes that are shown earn no stars."
                                             : "Only the exact resolver earns stars.");
    }
    if (best->stars && (result->strokes < best->strokes || result->score > best->score)) {
        return text_format("Your best yet.");
    }
    if (result->stars < STARS_MOST) {
        return text_format("Clear it in %d for three stars.",
                           table_state(attempt_game(attempt))->par);
    }
    return best->stars
               ? text_format("Your best is %s points.", number_grouped((uint64_t)best->score).text)
               : (Phrase){""};
}

static void draw_result(const Attempt *attempt, DrawList *list, Rect rest) {
    const Game *game = attempt_game(attempt);
    const int strokes = table_state(game)->strokes;
    const Rect remark = rect_cut_bottom(&rest, LINE_HEIGHT);
    const Rect figures = rect_cut_bottom(&rest, LINE_HEIGHT);
    const TextStyle style = style_title(20, COLOR_TEXT, ALIGN_CENTRE);
    star_row(list, rect_grow(rest, -4), STARS_MOST, stars_landed(attempt));
    draw_text_block(
        list, TEXT_PLAIN, rest, style,
        text_of(text_format("%d of %d stars", attempt->outcome.result.stars, STARS_MOST).text));
    draw_label(list, figures, style,
               text_format("%d stroke%s, par %d: %s points", strokes, strokes == 1 ? "" : "s",
                           table_state(game)->par, number_grouped((uint64_t)game->score).text)
                   .text);
    draw_label(list, remark, style_title(16, COLOR_QUIET, ALIGN_CENTRE), remark_on(attempt).text);
}

static void cleared_draw(Layer *layer, App *app) {
    Attempt *attempt = layer->state;
    Ui *ui = app->ui;
    const Menu menu = choices_for(attempt, app);
    const int columns = ui_page(ui).max.y < LOW_PAGE && menu.count > 4 ? 3 : 2;
    const int rows = (menu.count + columns - 1) / columns;
    const double height = STARS_HEIGHT + 2 * LINE_HEIGHT + PANEL_PAD + rows * CHOICE_HEIGHT;
    const Game *game = attempt_game(attempt);
    const Phrase title = table_is_match(game) ? scoreboard_headline(game)
                                              : text_format("%s", verdict_on(table_state(game)));
    Rect rest = ui_dialog(
        ui, (Dialog){.title = title.text, .size = {200 * columns, height}, .close = choose_back});
    Rect grid = rect_cut_bottom(&rest, rows * CHOICE_HEIGHT);
    rect_cut_bottom(&rest, PANEL_PAD);
    if (table_is_match(game)) {
        scoreboard_draw_result(&ui->picture, rest, game);
    } else {
        draw_result(attempt, &ui->picture, rest);
    }
    // The first row is the short one, so that the likeliest choice is the largest.
    for (int first = 0, count = menu.count - (rows - 1) * columns; first < menu.count;
         first += count, count = columns) {
        const Rect row = rect_cut_top(&grid, CHOICE_HEIGHT);
        for (int i = 0; i < count; i++) {
            Widget button = menu.rows[first + i];
            button.rect = rect_cell(row, count, 1, i);
            button.preferred = first + i == 0;
            ui_button(ui, button, style_title(20, COLOR_TEXT, ALIGN_CENTRE));
        }
    }
    actions_add_keys(attempt, ui);
}

// Presses that were meant to hurry the balls are still coming in as it opens.
const Screen table_cleared_screen = {
    .draw = cleared_draw, .update = cleared_update, .lets_root_run = true, .guarded = true};
