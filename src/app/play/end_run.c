// Asks before a game in progress is left. It is lent the Play.

#include "app/play/play.h"
#include "base/number.h"

static void leave_for_later(Call call) {
    Play *play = call.state;
    play->left_for_later = true;
}

static void end_run(Call call) {
    Play *play = call.state;
    play->game_over.ended = true;
}

static Phrase note_on_saved_run(const Standing *standing) {
    return text_format("The run is kept. Continue, on the title screen, takes you to the %s of "
                       "sector %d with %d ship%s. End it, and it is over for good.",
                       standing->wait ? "end" : "start", standing->sector, standing->lives,
                       standing->lives == 1 ? "" : "s");
}

// Empty if the score has no place.
static Phrase note_on_score(const GameOver *over, const App *app) {
    const Score score = game_over_score(over, app);
    const Scores *scores = &app->profile.scores;
    if (scores_find(scores, &score) < 0 && scores_place(scores, &score) >= SCORES_KEPT) {
        return (Phrase){""};
    }
    return text_format(
        "Its %.20s points are kept under the name %.48s. You can change that in Scores.",
        number_grouped((uint64_t)score.points).text, score.name);
}

static void end_run_draw(Layer *layer, App *app) {
    Play *play = layer->state;
    const bool storm = play->workspace.session.sim.game->mode == &storm_mode;
    const bool kept = autosave_is_kept(&play->autosave);
    const Phrase footnote = kept ? note_on_saved_run(&play->autosave.run.standing)
                                 : note_on_score(&play->game_over, app);
    const char *question = storm ? "End this storm?" : "End this run?";
    Menu menu = {0};
    menu_add(app->ui, &menu, (Widget){.label = "Keep playing", .act = choose_back});
    if (kept) {
        menu_add(app->ui, &menu,
                 (Widget){.label = "Leave it for later", .act = leave_for_later, .state = play});
    }
    menu_add(app->ui, &menu, (Widget){.label = "End it", .act = end_run, .state = play});
    ui_menu_dialog(app->ui, &menu, &layer->scroll,
                   (Dialog){.title = kept ? "Leave this run?" : question,
                            .size.x = 360,
                            .footnote = footnote.text[0] ? footnote.text : NULL,
                            .close = choose_back});
}

const Screen end_run_screen = {.draw = end_run_draw};
