#include "app/play/game_over.h"

#include "app/play/summary.h"

#include <time.h>

enum { STANDING_HEIGHT = 26, NAME_WIDTH = 300, BUTTON_WIDTH = 64 };

Score game_over_score(const GameOver *over, const App *app) {
    const Workspace *workspace = over->workspace;
    const Game *game = workspace->session.sim.game;
    const Score *filed = &over->entry.filed;
    Score score = score_of_setup(&game->setup);
    score.points = workspace_is_practice(workspace) ? 0 : game->score;
    score.sector = game->sector.number;
    score.when = filed->points ? filed->when : time(NULL);
    score.won = game_beat_boss(game);
    if (over->earlier.points > score.points) {
        score = over->earlier;
    } else if (over->earlier.when) {
        score.when = over->earlier.when;
        score.age = over->earlier.age;
    }
    scores_set_name(&score, SCORE_NO_NAME);
    scores_set_name(&score, filed->points ? filed->name : scores_last_name(&app->profile.scores));
    scores_set_name(&score, field_trimmed(&over->name).text);
    return score;
}

void game_over_save(GameOver *over, App *app) {
    Profile *profile = &app->profile;
    const Score *filed = &over->entry.filed;
    const Score score = game_over_score(over, app);
    const bool changed = score.points != filed->points || score.sector != filed->sector ||
                         score.won != filed->won || strcmp(score.name, filed->name) != 0;
    const bool due = filed->points ? changed : scores_place(&profile->scores, &score) < SCORES_KEPT;
    Error error;
    if (due && !scores_file(&profile->scores, &over->entry, &score, profile->folder, &error)) {
        app_warn(app, &error);
    }
}

// From 0; -1 if the score is not listed.
static int rank_of(const GameOver *over, const App *app) {
    const Score *filed = &over->entry.filed;
    return filed->points > over->earlier.points ? scores_find(&app->profile.scores, filed) : -1;
}

static void offer_name(GameOver *over, const App *app) {
    over->name.most = SCORE_NAME_LETTERS;
    field_offer(&over->name, game_over_score(over, app).name);
}

void game_over_show(GameOver *over, App *app) {
    game_over_save(over, app);
    over->ended = true;
    over->naming = rank_of(over, app) >= 0;
    offer_name(over, app);
    over->workspace->effects.labels.all.count = 0; // they would stand still, half hidden
    highlight_begin(&over->highlight, &over->workspace->session);
    app_go(app, (Route){.to = SCREEN_GAME_OVER, .state = over});
}

static void confirm_name(Call call) {
    GameOver *over = call.state;
    game_over_save(over, call.app);
    over->naming = false;
    call.app->ui->focus = 0; // so that it goes to the preferred button
}

static void play_again(Call call) {
    const GameOver *over = call.state;
    app_go(call.app,
           (Route){.to = SCREEN_PLAY, .again = &over->workspace->session.sim.game->setup});
}

static void play_same_seed(Call call) {
    const Workspace *workspace = ((const GameOver *)call.state)->workspace;
    app_go(call.app, (Route){.to = SCREEN_PLAY,
                             .again = &workspace->session.sim.game->setup,
                             .seed = &workspace->origin.seed});
}

static void open_share(Call call) {
    offer_name(call.state, call.app);
    app_go(call.app, (Route){.to = SCREEN_SHARE, .state = call.state});
}

Widget share_button(GameOver *over, bool has_key) {
    return (Widget){.label = over->challenge.target.points ? "Answer" : "Share",
                    .act = open_share,
                    .state = over,
                    .key = has_key ? KEY_C : BUTTON_NONE};
}

static void watch(Call call) {
    app_go(call.app, (Route){.to = SCREEN_WATCH, .state = call.state});
}

Widget watch_button(GameOver *over, bool has_key) {
    return (Widget){.label = "Watch",
                    .act = watch,
                    .state = over->workspace,
                    .key = has_key ? KEY_V : BUTTON_NONE};
}

static void game_over_back(Layer *layer, App *app) {
    (void)layer;
    app_go(app, (Route){.to = SCREEN_TITLE});
}

static void game_over_update(Layer *layer, App *app, double seconds) {
    GameOver *over = layer->state;
    const bool won = game_has_won(over->workspace->session.sim.game);
    app->sounds.mood = (Mood){.theme = won ? THEME_VICTORY : THEME_TITLE};
    highlight_update(&over->highlight, seconds, app->tick_budget);
}

static Phrase rank_in_words(const GameOver *over, int rank) {
    const BoardInfo *board = board_info(over->entry.filed.board);
    if (!board->per_seed) {
        return text_format("Number %d in the top ten", rank + 1);
    }
    return rank ? text_format("Number %d on this seed", rank + 1)
                : text_format("The best on this seed");
}

static void draw_name(GameOver *over, Ui *ui, Rect rest, int rank) {
    const TextStyle style = style_title(18 * ui_text_scale(ui), COLOR_LIVE, ALIGN_CENTRE);
    const Phrase standing = rank_in_words(over, rank);
    const char *request = ui_on_pad(ui) ? ". Spell your name:" : ". Your name:";
    Rect row = rect_cut_bottom(&rest, UI_TOUCH_TARGET);
    draw_label(&ui->picture, rest, style,
               text_format("%.40s%s", standing.text, over->naming ? request : "").text);
    if (!over->naming) {
        draw_label(&ui->picture, row, style_title(1.4 * style.size, COLOR_TEXT, ALIGN_CENTRE),
                   over->entry.filed.name);
        return;
    }
    const double margin = real_max(rect_size(row).x - NAME_WIDTH, 0) / 2;
    rect_cut_left(&row, margin);
    rect_cut_right(&row, margin);
    const Rect button = rect_cut_right(&row, BUTTON_WIDTH);
    // A phone's keyboard would hide the summary, so there the field waits for a tap.
    ui_field(ui, (Widget){.label = "Your name",
                          .rect = row,
                          .act = confirm_name,
                          .state = over,
                          .preferred = !ui_on_touch(ui),
                          .field = &over->name});
    ui_button(ui, (Widget){.label = "OK", .rect = button, .act = confirm_name, .state = over},
              style_title(style.size, COLOR_TEXT, ALIGN_CENTRE));
}

static void draw_outcome_and_name(Call call, Rect rest) {
    GameOver *over = call.state;
    challenge_draw_outcome(&over->challenge, over->workspace, call.app->ui,
                           rect_cut_top(&rest, challenge_outcome_height(&over->challenge)));
    const int rank = rank_of(over, call.app);
    if (rank >= 0) {
        draw_name(over, call.app->ui, rest, rank);
    }
}

static const char *title_of(const Game *game) {
    return game_has_won(game) ? "The run is won" : game->mode->ticks ? "Time is up" : "Game over";
}

static Phrase remark_on(const Session *session) {
    const Game *game = session->sim.game;
    const char *kind = game->setup.daily ? "Daily run" : difficulties[game->setup.difficulty].title;
    const Phrase reached = game->mode->ticks
                               ? text_format("%s", game->mode->title)
                               : text_format("%s, sector %d", kind, game->sector.number);
    return text_format("%.40s%s", reached.text,
                       session->assisted ? ". Practice: no high score." : "");
}

static void game_over_draw(Layer *layer, App *app) {
    Ui *ui = app->ui;
    GameOver *over = layer->state;
    const Session *session = &over->workspace->session;
    const double name = rank_of(over, app) < 0 ? 0 : STANDING_HEIGHT + UI_TOUCH_TARGET;
    const Phrase remark = remark_on(session);
    // While there is a name to type, Enter and the letters belong to its field.
    const bool typing = over->naming && !ui_on_touch(ui);
    const Widget choices[] = {
        {.label = "Play again",
         .act = play_again,
         .state = over,
         .key = typing ? BUTTON_NONE : KEY_ENTER,
         .pad = typing ? BUTTON_NONE : PAD_A,
         .preferred = !typing},
        {.label = "Play this seed",
         .act = play_same_seed,
         .state = over,
         .key = typing ? BUTTON_NONE : KEY_R,
         .pad = PAD_X},
        watch_button(over, !typing),
        share_button(over, !typing),
        {.label = "Title", .act = choose_back, .key = KEY_ESCAPE, .pad = PAD_B},
    };
    summary_draw(ui, &(Summary){.title = title_of(session->sim.game),
                                .remark = remark.text,
                                .workspace = over->workspace,
                                .highlight = &over->highlight,
                                .extra_height = challenge_outcome_height(&over->challenge) + name,
                                .choices = choices,
                                .choice_count = COUNT_OF(choices),
                                .draw_extra = draw_outcome_and_name,
                                .state = over});
}

const Screen game_over_screen = {
    .draw = game_over_draw, .update = game_over_update, .back = game_over_back, .guarded = true};
