// The card that follows a clear. Its state is the Attempt.

#include "app/shell/screen.h"
#include "app/tables/actions.h"
#include "app/tables/tables.h"
#include "view/kit/star.h"

#define STARS_A_SECOND 3.5
#define DEAF_SECONDS 0.35 // to a press that was meant to hurry the balls

enum { STARS_HEIGHT = 84, LINE_HEIGHT = 28, CHOICE_HEIGHT = 50, CHOICE_COLUMNS = 2 };

static void retry(Call call) {
    action_retry(call);
    app_close(call.app);
}

static Menu choices_for(const Attempt *attempt, const App *app) {
    Menu menu = {0};
    const bool earned = attempt->outcome.result.stars;
    if (!earned) {
        menu_add_choice(&menu, "Play it yourself", retry);
    }
    if (actions_has_next(attempt)) {
        menu_add_choice(&menu, "Next table", action_next);
    }
    menu_add_end_trial(&menu, app);
    if (!app->on_trial) {
        menu_add_link(&menu, "Tables", SCREEN_TABLES);
    }
    if (earned) {
        menu_add_choice(&menu, "Play again", retry);
    }
    menu_add_browser_request(&menu, app, "Copy link", BROWSER_COPY_LINK);
    return menu;
}

// The state is the layer, and the argument is the choice's index.
static void choose(Call call) {
    Layer *layer = call.state;
    const Attempt *attempt = layer->state;
    const MenuItem item = choices_for(attempt, call.app).items[call.argument];
    if (attempt->outcome.seconds > DEAF_SECONDS) {
        layer->selected = call.argument;
        sounds_click(&call.app->sounds, true);
        item.choose((Call){call.app, layer->state, item.argument});
    }
}

static bool cleared_input(Layer *layer, App *app, const Input *input) {
    Attempt *attempt = layer->state;
    const Button meaning = ui_meaning(input);
    const Hotspot *hotspot = pointing_hotspot_at(app, input->point);
    if (meaning == KEY_ESCAPE) {
        return false;
    }
    if (meaning == KEY_ENTER) {
        choose((Call){app, layer, layer->selected});
    } else if (meaning) {
        const int count = choices_for(attempt, app).count;
        const int step = meaning == KEY_RIGHT || meaning == KEY_DOWN ? 1 : count - 1;
        layer->selected = (layer->selected + step) % count;
        sounds_click(&app->sounds, false);
    } else if (input->kind == INPUT_POINT && hotspot && hotspot->act == choose) {
        layer->selected = hotspot->argument;
    } else if (input->button != KEY_P && actions_input(attempt, app, input) &&
               !table_is_cleared(attempt_game(attempt))) {
        app_close(app);
    }
    return true;
}

static double stars_landed(const Outcome *outcome) {
    return real_min(STARS_A_SECOND * outcome->seconds, outcome->result.stars);
}

// Each star rings the next note of a chord as it lands, and sets off a firework.
static void cleared_update(Layer *layer, App *app, double seconds) {
    static const float notes[STARS_MOST] = {784, 1047, 1319};
    Attempt *attempt = layer->state;
    Outcome *outcome = &attempt->outcome;
    const Arena arena = arena_of(attempt_game(attempt)->world);
    const int before = (int)stars_landed(outcome);
    outcome->seconds += seconds;
    for (int star = before; star < (int)stars_landed(outcome) && star < STARS_MOST; star++) {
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

static void draw_result(const Attempt *attempt, App *app, Rect rest) {
    const Game *game = attempt_game(attempt);
    const int strokes = table_state(game)->strokes;
    draw_label(&app->ui->picture, rect_cut_bottom(&rest, LINE_HEIGHT),
               style_title(16, COLOR_QUIET, ALIGN_CENTRE), remark_on(attempt).text);
    draw_label(&app->ui->picture, rect_cut_bottom(&rest, LINE_HEIGHT),
               style_title(20, COLOR_TEXT, ALIGN_CENTRE),
               text_format("%d stroke%s, par %d: %s points", strokes, strokes == 1 ? "" : "s",
                           table_state(game)->par, number_grouped((uint64_t)game->score).text)
                   .text);
    star_row(&app->ui->picture, rect_grow(rest, -4), STARS_MOST, stars_landed(&attempt->outcome));
}

static void cleared_draw(Layer *layer, App *app) {
    const Attempt *attempt = layer->state;
    const Menu menu = choices_for(attempt, app);
    // An odd one out is the first, which gets a row to itself.
    const int odd = menu.count % CHOICE_COLUMNS;
    const int rows = (menu.count + odd) / CHOICE_COLUMNS;
    Rect rest = card_draw(app, (Card){.title = verdict_on(table_state(attempt_game(attempt))),
                                      .size = {400, STARS_HEIGHT + 2 * LINE_HEIGHT + PANEL_PAD +
                                                        rows * CHOICE_HEIGHT}});
    const Rect grid = rect_cut_bottom(&rest, rows * CHOICE_HEIGHT);
    for (int i = 0; i < menu.count; i++) {
        const Rect cell = odd && !i ? rect_cell(grid, 1, rows, 0)
                                    : rect_cell(grid, CHOICE_COLUMNS, rows, i + odd);
        const bool selected = i == layer->selected;
        ui_button(app, (Hotspot){cell, choose, layer, i},
                  style_title(20, selected ? COLOR_SHIP : COLOR_TEXT, ALIGN_CENTRE),
                  menu.items[i].label.text, selected);
    }
    rect_cut_bottom(&rest, PANEL_PAD);
    draw_result(attempt, app, rest);
}

const Screen table_cleared_screen = {
    .draw = cleared_draw, .input = cleared_input, .update = cleared_update, .lets_root_run = true};
