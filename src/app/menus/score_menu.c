// What can be done with a score in the lists. Its route's state is that Score.

#include "app/menus/menus.h"
#include "app/play/challenge.h"
#include "app/shell/form.h"
#include "base/number.h"

typedef struct ScoreMenu {
    Score *score; // the list's, which outlasts this menu
    GameSetup setup;
} ScoreMenu;

static void *score_menu_open(App *app, const Route *route, Error *error) {
    (void)app;
    (void)error;
    ScoreMenu *menu = memory_zeroed(1, sizeof *menu);
    *menu = (ScoreMenu){route->state, score_setup(route->state)};
    return menu;
}

static void play_seed(Call call) {
    const ScoreMenu *menu = call.state;
    app_go(call.app, (Route){.to = SCREEN_PLAY, .again = &menu->setup, .seed = &menu->setup.seed});
}

static void copy_link(Call call) {
    challenge_copy_link(call.app, ((const ScoreMenu *)call.state)->score);
}

static void change_name(Call call) {
    const ScoreMenu *menu = call.state;
    app_close(call.app);
    app_go(call.app, (Route){.to = SCREEN_SCORE_NAME, .state = menu->score});
}

static const char *remark_on(const Score *score, const App *app) {
    if (score->unseeded) {
        return "This score is from before seeds were kept, so its game cannot be played again.";
    }
    return score->age ? "This score was set under other rules, so its seed now gives a different "
                        "game. The link says so."
                      : challenge_link_help(app);
}

static void score_menu_draw(Layer *layer, App *app) {
    const Score *score = ((const ScoreMenu *)layer->state)->score;
    const Widget rows[] = {
        {.label = "Play this seed", .act = play_seed, .key = KEY_R, .disabled = score->unseeded},
        {.label = "Copy challenge link",
         .act = copy_link,
         .key = KEY_C,
         .disabled = score->unseeded},
        {.label = "Change name", .act = change_name, .key = KEY_F2, .pad = PAD_X},
    };
    Menu menu = {0};
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        Widget row = rows[i];
        row.state = layer->state;
        menu_add(app->ui, &menu, row);
    }
    const Phrase title =
        text_format("%s: %.30s", score->name, number_grouped((uint64_t)score->points).text);
    ui_menu_dialog(app->ui, &menu, &layer->scroll,
                   (Dialog){.title = title.text,
                            .size.x = 420,
                            .footnote = remark_on(score, app),
                            .close = choose_back});
}

const Screen score_menu_screen = {
    .open = score_menu_open, .close = form_close, .draw = score_menu_draw};
