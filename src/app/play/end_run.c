// Asks before a game in progress is left. It is lent the game's GameOver.

#include "app/play/play.h"
#include "base/number.h"

static void end_run(Call call) {
    GameOver *over = call.state;
    over->ended = true;
}

static void end_run_draw(Layer *layer, App *app) {
    GameOver *over = layer->state;
    const bool storm = over->workspace->session.sim.game->mode == &storm_mode;
    const Score score = game_over_score(over, app);
    const Scores *scores = &app->profile.scores;
    const bool kept =
        scores_find(scores, &score) >= 0 || scores_place(scores, &score) < SCORES_KEPT;
    const Phrase footnote = text_format(
        "Its %.20s points are kept under the name %.48s. You can change that in Scores.",
        number_grouped((uint64_t)score.points).text, score.name);
    Menu menu = {0};
    menu_add(app->ui, &menu, (Widget){.label = "Keep playing", .act = choose_back});
    menu_add(app->ui, &menu, (Widget){.label = "End it", .act = end_run, .state = over});
    ui_menu_dialog(app->ui, &menu, &layer->scroll,
                   (Dialog){.title = storm ? "End this storm?" : "End this run?",
                            .size.x = 360,
                            .footnote = kept ? footnote.text : NULL,
                            .close = choose_back});
}

const Screen end_run_screen = {.draw = end_run_draw};
